"""Results of every released format keep opening. The runs in stored/ are never rewritten."""

import gzip
import json
import shutil
import subprocess
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from harness.workbench import exported_rows
from package.frozen import unpack_frozen_runs
from report.synthetic import cell, run, showcase, store

from sigbench import load_samples
from sigbench.analysis.series import weights_of
from sigbench.importers.base import published_cell
from sigbench.importers.saving import save
from sigbench.store import Observations, RunFolder, Series, load_run
from sigbench.system.files import write_atomically

STORED = sorted((Path(__file__).parent / "stored").iterdir())


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_a_stored_run_opens_whole_and_reports(sigbench, folder):
    stored = load_run(folder)
    assert [each.id for each in stored.cells] == stored.info.planned and not stored.lost
    exported = exported_rows(sigbench, folder)
    assert len(exported) == sum(max(len(each.figures), 1) for each in stored.cells)
    sigbench("report", folder, "--reports", "reports")


def test_format_1_keeps_every_figure_call_and_weight(tmp_path):
    weighted = 0
    for folder in (STORED[0], *unpack_frozen_runs(tmp_path).iterdir()):
        for each in load_run(folder).cells:
            written = json.loads((folder / f"cells/{each.id.slug}.json").read_text())
            samples, profile = written.pop("samples", []), written.pop("profile", [])
            assert each.model_dump(mode="json", exclude_unset=True) == written
            observations = each.observations()
            assert [entry.model_dump() for entry in observations.profile] == profile
            for old, series in zip(samples, observations.series, strict=True):
                assert weights_of(series) == pytest.approx(old.pop("weights", []), abs=1e-12)
                assert series.model_dump(include=set(old)) == old
                weighted += bool(series.population)
    assert weighted


def test_a_run_of_format_1_that_is_added_to_loses_nothing(tmp_path):
    folder = shutil.copytree(STORED[0], tmp_path / "run")
    RunFolder(folder).upgrade()
    assert RunFolder(folder).stored_format() == 2
    assert load_run(folder).cells == load_run(STORED[0]).cells
    assert load_samples(folder).equals(load_samples(STORED[0]))
    assert load_run(next(folder.glob("earlier/*"))) == load_run(STORED[0])


def test_observations_are_read_only_when_they_are_asked_for(sigbench, tmp_path):
    folder = store(tmp_path / "run", showcase())
    for path in folder.glob("observations/*"):
        path.write_text("damaged")
    assert exported_rows(sigbench, folder)
    assert "observations/" in sigbench("report", folder, status=2).stderr


@pytest.mark.parametrize("kind", ["cells", "observations"])
def test_a_lost_file_marks_every_figure_and_the_badge(sigbench, tmp_path, kind):
    folder = store(tmp_path / "run", run(*showcase().cells[:3]))
    min(folder.glob(f"{kind}/*")).unlink()
    assert all("has lost 1 file" in row["notes"] for row in exported_rows(sigbench, folder))
    sigbench("publish", folder, "--site", "site")
    assert "incomplete" in (tmp_path / "site/badges/demo.svg").read_text()


@pytest.mark.parametrize("made", [lambda path: store(path, showcase()), None], ids=["2", "1"])
def test_stray_files_are_named_and_never_read_or_published(sigbench, tmp_path, made):
    folder = made(tmp_path / "run") if made else shutil.copytree(STORED[0], tmp_path / "run")
    before, first = load_run(folder).cells, min(folder.glob("cells/*"))
    shutil.copy(first, folder / f"cells/copy of {first.name}")
    (folder / "cells/._x.json").write_bytes(b"\0\5\26\7")
    other = store(tmp_path / "other", run(cell("another/run")))
    shutil.copy(next(other.glob("cells/*")), folder / "cells")
    assert load_run(folder).cells == before
    assert "ignoring 2 files" in sigbench("export", folder).stderr
    sigbench("publish", folder, "--site", "site")
    names = " ".join(zipfile.ZipFile(next(tmp_path.glob("site/runs/*/results.zip"))).namelist())
    assert first.name in names and "copy" not in names and "another" not in names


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
    folder = store(tmp_path, run(first := cell(), cell("toy/other")))
    subprocess.run(["gzip", *folder.glob("cells/*")], check=True, timeout=60)
    RunFolder(folder).write_cell(first.model_copy(update={"reason": "again"}))
    assert [each.reason for each in load_run(folder).cells] == ["again", ""]
    assert len([*folder.glob("cells/*")]) == 2


@pytest.mark.parametrize("damage", [lambda data: data[:-9], lambda data: data[20:], bytes.upper])
def test_a_damaged_gzip_file_is_named(sigbench, tmp_path, damage):
    path = min(gzipped(tmp_path).glob("cells/*"))
    path.write_bytes(damage(path.read_bytes()))
    complaint = sigbench("report", "gzipped", status=2).stderr
    assert f"{path.name}: not a whole gzip file" in complaint


@pytest.mark.parametrize("writes", range(0, 12, 2))
def test_an_interrupted_upgrade_leaves_the_run_whole(tmp_path, monkeypatch, writes):
    folder, left = shutil.copytree(STORED[0], tmp_path / "run"), iter(range(writes))

    def write_until_stopped(path, content):
        next(left)
        write_atomically(path, content)

    monkeypatch.setattr("sigbench.store.folder.write_atomically", write_until_stopped)
    with suppress(StopIteration):
        RunFolder(folder).upgrade()
    assert load_run(folder).cells == load_run(STORED[0]).cells
    assert load_samples(folder).equals(load_samples(STORED[0]))


def test_adding_to_a_run_does_not_hide_what_it_has_lost(tmp_path):
    folder, calls = tmp_path / "run", Observations(series=[Series(operation="sign")])
    save([published_cell("toy", "first").observed(calls)], folder)
    (gone := min(folder.glob("observations/*"))).unlink()
    save([published_cell("toy", "theirs")], folder)
    assert load_run(folder).lost == [f"observations/{gone.name}"]


def test_a_gzipped_log_goes_with_its_run_and_a_link_is_no_log(tmp_path):
    folder = RunFolder(store(tmp_path / "run", run(first := cell())))
    folder.write_cell(first, "what it said")
    subprocess.run(["gzip", log := min(folder.path.glob("logs/*"))], check=True, timeout=60)
    assert RunFolder(folder.set_aside()).log_of(first.id) == "what it said"
    (tmp_path / "mine").write_text("private")
    log.symlink_to(tmp_path / "mine")
    assert folder.log_of(first.id) == ""
