"""docs/guide.md, followed to the letter."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from harness.workbench import ROOT, cells, figure


@pytest.mark.full
def test_the_guide_leads_from_new_to_a_pdf(tmp_path):
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}

    def shell(command):
        options = {"cwd": tmp_path, "env": environment, "capture_output": True, "text": True}
        done = subprocess.run(
            ["sh", "-c", command], stdin=subprocess.DEVNULL, timeout=900, **options
        )
        assert done.returncode == command.endswith("# fails"), done.stdout[-3000:] + done.stderr
        return done.stdout

    blocks = re.findall(
        r'(?s)```(\w+)(?: title="(.*?)")?\n(.*?)```', (ROOT / "docs/guide.md").read_text()
    )
    said = ""
    for language, title, text in blocks:
        if title:
            (tmp_path / title).write_text(text)
        elif language == "sh":
            said = "".join(map(shell, text.splitlines()))
        else:
            assert text in said

    log = (tmp_path / "paper.log").read_text(errors="replace")
    assert "Overfull" not in log and "undefined" not in log
    printed = " ".join(shell("pdftotext paper.pdf -").split())
    own = cells(tmp_path, "results/idea")["mine/ntt"]
    latency, speedup = (figure(own, "sign", name).value for name in ("latency", "speedup"))
    assert f"takes {latency / 1e6:.2f} million modelled cycles" in printed
    assert f"saves {100 * (1 - 1 / speedup):.1f}%" in printed
    assert "pqm4 [2]" in printed and "3,943" in printed and "Kannwischer" in printed
    assert (tmp_path / "idea.zip").is_file()
