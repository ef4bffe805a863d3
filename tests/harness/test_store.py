"""Results of every released format keep opening. The runs in stored/ are never rewritten."""

import gzip
import json
import shutil
from pathlib import Path

import pytest
from harness.workbench import exported_rows

from sigbench.store import RunFolder, load_run

STORED = sorted((Path(__file__).parent / "stored").iterdir())


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_a_stored_run_opens_whole_and_reports(sigbench, folder):
    run = load_run(folder)
    written = [json.loads(path.read_text()) for path in folder.glob("cells/*.json")]
    assert [cell.id for cell in run.cells] == run.info.planned
    for cell in run.cells:
        assert cell.model_dump(mode="json", exclude_unset=True) in written
    exported = exported_rows(sigbench, folder)
    assert len(exported) == sum(max(len(cell.figures), 1) for cell in run.cells)
    sigbench("report", folder, "--reports", "reports")


def test_a_newer_or_damaged_run_is_refused_with_the_remedy(sigbench, tmp_path):
    info = shutil.copytree(STORED[0], tmp_path / "run") / "run.json"
    info.write_text(json.dumps(json.loads(info.read_text()) | {"format": 99}))
    assert "upgrade sigbench" in sigbench("report", "run", status=2).stderr
    info.write_text("{")
    assert "run.json: not valid JSON" in sigbench("report", "run", status=2).stderr


def gzipped(tmp_path):
    folder = shutil.copytree(STORED[0], tmp_path / "gzipped")
    for path in folder.glob("cells/*.json"):
        path.with_suffix(".json.gz").write_bytes(gzip.compress(path.read_bytes()))
        path.unlink()
    return folder


def test_gzipped_cells_are_the_same_run(sigbench, tmp_path):
    folder = gzipped(tmp_path)
    assert load_run(folder) == load_run(STORED[0])
    sigbench("publish", folder, "--site", "site")
    assert "Already there: 1 run" in sigbench("publish", STORED[0], "--site", "site").stdout


def test_a_cell_written_again_replaces_its_gzipped_file(tmp_path):
    folder = gzipped(tmp_path)
    first, *others = load_run(folder).cells
    RunFolder(folder).write_cell(first.model_copy(update={"reason": "again"}))
    assert [cell.reason for cell in load_run(folder).cells] == [
        "again",
        *(cell.reason for cell in others),
    ]


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[20:], bytes.upper])
def test_a_damaged_gzip_file_is_named(sigbench, tmp_path, damage):
    path = min(gzipped(tmp_path).glob("cells/*"))
    path.write_bytes(damage(path.read_bytes()))
    complaint = sigbench("report", "gzipped", status=2).stderr
    assert f"{path.name}: not a whole gzip file" in complaint
