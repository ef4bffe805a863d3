"""The guides, followed to the letter. docs/contributing/testing.md says how their blocks are read.

Installing is tried by tests/package, and the workflow for GitHub by tests/publishing."""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from artix7.conftest import private_cache, stand_in_vivado  # noqa: F401
from cortex_m4.pqm4_checkout import make_checkout
from harness.workbench import GIT_ENVIRONMENT, ROOT, cells, figure

from sigbench.store import load_run

pytestmark = pytest.mark.full
BLOCK = re.compile(r'(?s)```(\w+)(?: title="(.*?)")?\n(.*?)```')


def words(text):
    """Its lines, less what varies with the compiler and the terminal."""
    lines = (re.sub(r"[\d,.]*\d", "N", line).replace("─", "") for line in text.splitlines())
    return [" ".join(line.split()) for line in lines if line.strip()]


class Reader:
    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "examples", folder / "examples")

    def shell(self, script):
        """A last line that ends in `# fails` must exit with 1."""
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        log = self.folder.parent / "output"
        with log.open("w") as output:
            process = subprocess.Popen(
                ["sh", "-ec", script],
                cwd=self.folder,
                env=os.environ | GIT_ENVIRONMENT | {"PATH": path},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        try:
            status = process.wait(900)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
        said = log.read_text(errors="replace")
        assert status == script.endswith("# fails\n"), said[-3000:]
        return said

    def follow(self, guide, scheme="ml-dsa-44"):
        said = ""
        page = (ROOT / f"docs/guides/{guide}.md").read_text().replace("ml-dsa-44", scheme)
        for language, title, text in BLOCK.findall(page):
            if title:
                (self.folder / title).parent.mkdir(parents=True, exist_ok=True)
                (self.folder / title).write_text(text)
            elif language == "sh":
                said = self.shell(text)
            elif language == "text":
                printed = "\n".join(words(said))
                assert [line for line in words(text) if line not in printed] == [], said


@pytest.fixture
def reader(tmp_path):
    return Reader(tmp_path / "work")


@pytest.mark.parametrize(
    "guide",
    [
        "run-a-config",
        "add-your-code",
        "reproduce-a-paper",
        "ci-and-publishing",
        "many-machines",
        "write-a-platform",
    ],
)
def test_a_guide_works_as_written(reader, guide):
    reader.follow(guide)


def test_a_variant_is_tuned_and_ends_in_a_pdf(reader):
    reader.follow("tune-and-debug")
    reader.follow("paper-table")
    log = (reader.folder / "paper.log").read_text(errors="replace")
    assert "Overfull" not in log and "undefined" not in log
    printed = " ".join(reader.shell("pdftotext paper.pdf -").split())
    own = cells(reader.folder, "results/idea")["mine/ntt"]
    latency, speedup = (figure(own, "sign", name).value for name in ("latency", "speedup"))
    assert f"takes {latency / 1e6:.2f} million modelled cycles" in printed
    assert f"saves {100 * (1 - 1 / speedup):.1f}%" in printed
    assert "pqm4 [2]" in printed and "3,943" in printed and "Kannwischer" in printed
    assert (reader.folder / "idea.zip").is_file()


def test_coming_from_pqm4_with_a_stand_in_for_its_checkout(reader, tmp_path):
    make_checkout(tmp_path / "pqm4")
    reader.follow("from-pqm4", scheme="lamport-a")
    assert "pqm4/m4 [" in (reader.folder / "benchmarks.csv").read_text()


def test_boards_and_vivado_with_stand_ins(reader, stand_in_vivado, monkeypatch):  # noqa: F811
    monkeypatch.setenv("PATH", f"{stand_in_vivado.parent}:{os.environ['PATH']}")
    reader.follow("boards-and-vivado")
    [cell] = load_run(reader.folder / "results/routed").cells
    assert cell.figure("", "fmax").evidence == "measured"
