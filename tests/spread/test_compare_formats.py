"""A run of results format 1 against one of format 2."""

import shutil

from harness.workbench import ROOT
from spread.made_up import compare_runs

from sigbench.store import RunFolder, load_run

STORED = ROOT / "tests/harness/stored/format-1"


def upgraded(tmp_path):
    folder = RunFolder(shutil.copytree(STORED, tmp_path / "new"))
    folder.upgrade()
    assert folder.stored_format() == 2
    return folder


def test_the_format_alone_is_no_change(tmp_path):
    old, new = load_run(STORED), load_run(upgraded(tmp_path).path)
    for changes in (compare_runs(old, new), compare_runs(new, old)):
        assert [cell.verdict for cell in changes.cells] == ["still failing"]
        assert {change.verdict for change in changes.figures} <= {"unchanged", "unjudged"}
        assert len(changes.figures) > 10
        assert not any(change.size for change in changes.figures)


def test_a_regression_since_format_1_is_found(sigbench, tmp_path):
    folder = upgraded(tmp_path)
    cell = next(cell for cell in folder.cells(folder.info()) if cell.figure("sign", "stack"))
    cell.figure("sign", "stack").value *= 2
    folder.write_cell(cell)
    shown = sigbench("compare", STORED, "new", status=1).stdout
    assert "+100.00%" in shown
    assert shown.endswith("1 regression.\n")
