import json
import subprocess
import sys
from importlib import import_module

import pytest
import yaml
from harness.workbench import ROOT

FOLDER = ROOT / "scripts/mutation"
SOURCE = """#include <a1.h>
int f(int *a) { /* 1 + 2 */
    int b = *a;
    if (b < 0x10) {
        g(b);
    }
    SIGBENCH_PUBLIC(a, 4);
    return b - *a;
}
"""


def benchmark(*options):
    command = [sys.executable, FOLDER / "benchmark.py", *map(str, options)]
    return subprocess.run(command, capture_output=True, text=True, timeout=900)


def test_every_place_in_the_code_is_drawn_and_nothing_else(monkeypatch):
    monkeypatch.syspath_prepend(FOLDER)
    drawn = import_module("c_edits").drawn
    edits = list(drawn({"f.c": SOURCE}, 1))
    assert edits == list(drawn({"f.c": SOURCE}, 1))
    assert sorted((SOURCE[edit.start : edit.end], edit.new) for edit in edits) == [
        ("-", "+"),
        ("0x10", "15"),
        ("0x10", "17"),
        ("<", "<="),
        ("b < 0x10", "0"),
        ("g(b);", ";"),
    ]


def test_the_docs_give_the_stored_figure_and_each_reason_is_for_a_survivor():
    done = benchmark("--summary")
    assert done.returncode == 0, done.stdout + done.stderr
    assert "\n".join(f"    {line}" for line in done.stdout.splitlines()[:2]) in (
        ROOT / "docs/method/checking.md"
    ).read_text(encoding="utf-8")
    files = FOLDER.glob("outcomes/*.json")
    outcomes = [each for file in files for each in json.loads(file.read_text())]
    survivors = {each["edit"] for each in outcomes if each["outcome"] == "survived"}
    assert len(outcomes) >= 200
    assert yaml.safe_load((FOLDER / "equivalent.yaml").read_text()).keys() <= survivors


@pytest.mark.full
def test_it_runs(tmp_path):
    done = benchmark("--edits", 2, "--to", tmp_path)
    assert "4 edits compile" in done.stdout, done.stderr
