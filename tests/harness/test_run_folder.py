"""A run holds its own cells, all from like sources, and sigbench touches no other file."""

import json
import shutil
import subprocess
import sys
import zipfile

import pytest
from harness.workbench import TOY, cells, config, git, toy, write_yaml

from sigbench.catalog.config import Config
from sigbench.plan import make_plan
from sigbench.run import Progress
from sigbench.run.outcomes import CellOutcome
from sigbench.run.recording import recording
from sigbench.store import CellResult, load_run
from sigbench.system.machine_lock import machine_lock

QUICK = {"operations": "sign", "samples": 8}


def own_copy(tmp_path, name, **keys):
    """A toy whose sources may be edited."""
    shutil.copytree(TOY, tmp_path / "plugins" / name, dirs_exist_ok=True)
    toy(tmp_path, name, root=".", **keys)
    return tmp_path / "plugins" / name


def interrupt(results):
    path = results / "run.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"finished": None}))


def test_cells_without_their_run_are_set_aside_and_never_adopted(sigbench, tmp_path):
    toy(tmp_path, "a"), toy(tmp_path, "b")
    sigbench("run", config(tmp_path, ["a", "b"], **QUICK))
    (tmp_path / "results/test/run.json").unlink()
    sigbench("run", config(tmp_path, "a", **QUICK))
    assert list(cells(tmp_path)) == ["a"] and not load_run(tmp_path / "results/test").strays
    assert len([*tmp_path.glob("results/test/earlier/*/cells/*")]) == 2


@pytest.mark.full
@pytest.mark.parametrize("kind", ["cells", "observations"])
def test_a_file_of_another_run_of_the_config_is_refused(sigbench, tmp_path, kind):
    toy(tmp_path, "a")
    for results in ("one", "two"):
        sigbench("run", config(tmp_path, "a", **QUICK), "--results", results)
    shutil.copytree(tmp_path / "one" / kind, tmp_path / "two" / kind, dirs_exist_ok=True)
    assert "it is not of the run in run.json" in sigbench("report", "two", status=2).stderr


def test_the_users_files_are_neither_moved_nor_published(sigbench, tmp_path):
    toy(tmp_path, "a", defines={"CRASHES": 1})
    theirs = [tmp_path / "mine" / name for name in ("logs/server.log", "cells/notes.json", "x.md")]
    for path in theirs:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("private")
    for _ in range(2):
        sigbench("run", config(tmp_path, "a", **QUICK), "--results", "mine", status=1)
    assert [path.read_text() for path in theirs] == ["private"] * 3
    sigbench("publish", "mine", "--site", "site", "--logs")
    with zipfile.ZipFile(next(tmp_path.glob("site/runs/*/results.zip"))) as archive:
        assert sum(name.startswith("logs/") for name in archive.namelist()) == 1
        assert b"private" not in b"".join(map(archive.read, archive.namelist()))


@pytest.mark.full
@pytest.mark.parametrize(
    "edit",
    [
        {"digests": {"sha256_1": "a" * 64}},
        {"support": ["extra.c"]},
        {"kat": "keys-only"},
    ],
    ids=lambda edit: next(iter(edit)),
)
def test_a_continued_run_keeps_no_cell_whose_manifest_was_edited(sigbench, tmp_path, edit):
    (own_copy(tmp_path, "a") / "extra.c").write_text("int extra(int x) { return 7 * x; }\n")
    path = config(tmp_path, "a", **QUICK)
    sigbench("run", path)
    first = cells(tmp_path)["a"]
    interrupt(tmp_path / "results/test")
    sigbench("run", path)
    assert cells(tmp_path)["a"] == first
    interrupt(tmp_path / "results/test")
    toy(tmp_path, "a", root=".", **edit)
    assert "no longer stand" in sigbench("run", path, status=None).stderr
    assert cells(tmp_path)["a"].stint != first.stint
    assert load_run(next(tmp_path.glob("results/test/earlier/*"))).cells == [first]


def test_each_cell_has_the_commit_at_which_it_was_made(sigbench, tmp_path):
    toy(tmp_path, "a", schemes="toy"), toy(tmp_path, "b", schemes="other", defines={"CRASHES": 1})
    path = config(tmp_path, ["a", "b"], schemes=["toy", "other"], **QUICK)
    git(tmp_path, "init", "-q")
    commits = []
    for status in (1, 0):
        git(tmp_path, "add", "plugins", path)
        git(tmp_path, "commit", "-qm", "A change")
        commits.append(git(tmp_path, "rev-parse", "HEAD"))
        sigbench("run", path, status=status)
        interrupt(tmp_path / "results/test")
        toy(tmp_path, "b", schemes="other")
    run = load_run(tmp_path / "results/test")
    commit_of = {stint.id: stint.commit for stint in run.info.stints}
    assert [commit_of[cell.stint] for cell in run.cells] == commits


def test_a_continued_run_still_owns_to_its_uncommitted_sources(sigbench, tmp_path):
    own_copy(tmp_path, "a")
    path = config(tmp_path, "a", **QUICK)
    git(tmp_path, "init", "-q")
    git(tmp_path, "add", path)
    git(tmp_path, "commit", "-qm", "Only the config")
    for _ in range(2):
        sigbench("run", path)
        assert load_run(tmp_path / "results/test").info.commit.endswith("+changes")
        interrupt(tmp_path / "results/test")


def test_figures_that_are_timed_again_beside_a_mended_cell_are_kept(sigbench, tmp_path):
    toy(tmp_path, "a"), toy(tmp_path, "b", defines={"CRASHES": 1})
    path = config(tmp_path, ["a", "b"], **QUICK)
    sigbench("run", path, status=1)
    first = cells(tmp_path)["a"]
    interrupt(tmp_path / "results/test")
    toy(tmp_path, "b")
    sigbench("run", path)
    assert load_run(next(tmp_path.glob("results/test/earlier/*"))).cells == [first]


@pytest.mark.full
def test_shards_from_unlike_sources_are_not_joined(sigbench, tmp_path):
    folder = own_copy(tmp_path, "a", schemes=["toy", "other"])
    path = config(tmp_path, "a", schemes=["toy", "other"], **QUICK)
    for number in (1, 2):
        sigbench("run", path, "--shard", f"{number}/2", "--results", f"shards/{number}")
    sigbench("merge", "shards", "--results", "joined")
    damaged = shutil.copytree(tmp_path / "shards", tmp_path / "damaged")
    min(damaged.glob("2/observations/*")).write_text("{")
    sigbench("merge", "damaged", "--results", "joined", status=2)
    assert load_run(tmp_path / "joined").info.finished
    with (folder / "toy.c").open("a") as source:
        source.write("int added;\n")
    sigbench("run", path, "--shard", "2/2", "--results", "shards/2")
    complaint = sigbench("merge", "shards", "--results", "mixed", status=2).stderr
    assert "unlike sources: toy.c of a differs" in complaint


def test_the_stored_config_is_whole_and_names_no_host(tmp_path):
    toy(tmp_path, "a")
    platforms = [{"name": "cortex-a72", "label": "pi", "ssh": "me@box.invalid:2222", "cpu": 2}]
    exclude = [{"operation": "keygen"}]
    stored = make_plan(config(tmp_path, "a", platforms=platforms, exclude=exclude)).understood()
    assert stored["plugins"] == ["plugins"] and stored["exclude"][0]["operation"] == ["keygen"]
    options = stored["platform-options"]["pi"]
    assert (options["name"], options["cpu"], options["ssh"]) == ("cortex-a72", 2, "withheld")
    assert "box.invalid" not in json.dumps(stored)


def test_a_new_default_or_key_leaves_a_runs_identity_alone(tmp_path, monkeypatch):
    class Later(Config):
        seed: int = 2
        novelty: bool = True

    toy(tmp_path, "a")
    path = config(tmp_path, "a")
    before = make_plan(path).digest()
    monkeypatch.setattr("sigbench.plan.planner.Config", Later)
    assert make_plan(path).config.seed == 2 and make_plan(path).digest() == before
    assert make_plan(config(tmp_path, "a", seed=3)).digest() != before


@pytest.mark.parametrize("without", ["a", "b"])
def test_a_metric_is_left_out_only_for_the_cells_named(sigbench, tmp_path, without):
    toy(tmp_path, "a"), toy(tmp_path, "b")
    exclude = [{"implementation": without, "metric": "latency"}]
    keys = {"metrics": ["latency", "stack"], "exclude": exclude}
    sigbench("run", config(tmp_path, ["a", "b"], **QUICK, **keys))
    timed = [name for name, cell in cells(tmp_path).items() if cell.figure("sign", "latency")]
    assert timed == [name for name in "ab" if name != without]


def test_timing_waits_for_the_machine_and_says_so(tmp_path):
    toy(tmp_path, "a")
    command = [sys.executable, "-m", "sigbench", "run", config(tmp_path, "a", **QUICK)]
    with machine_lock(True, lambda: False):
        process = subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True)
        assert any("Waiting for another run" in line for line in process.stderr)
        assert not cells(tmp_path)
    process.communicate(timeout=600)
    assert process.returncode == 0 and cells(tmp_path)["a"].figures


def test_reports_that_cannot_be_written_are_found_before_measuring(sigbench, tmp_path):
    toy(tmp_path, "a")
    write_yaml(tmp_path / "taken/tables", {})
    done = sigbench("run", config(tmp_path, "a", **QUICK), "--reports", "taken", status=2)
    assert "give --reports another folder" in done.stderr and not (tmp_path / "results").exists()


def test_one_run_never_holds_two_versions_of_a_source(tmp_path):
    toy(tmp_path, "a", schemes=["toy", "other"])
    plan = make_plan(config(tmp_path, "a", schemes=["toy", "other"]))
    with recording(plan, tmp_path / "out", Progress()) as record:
        for cell, digest in zip(plan.cells, ("before", "after"), strict=True):
            result = CellResult(id=cell.id, status="ok")
            record.write(CellOutcome(result=result, sources={"toy.c": digest}))
    first, second = load_run(tmp_path / "out").cells
    assert first.passed and second.reason == "toy.c: it was edited during the run; run again"


def test_a_continued_run_measures_again_what_has_lost_its_observations(sigbench, tmp_path):
    toy(tmp_path, "a")
    sigbench("run", path := config(tmp_path, "a", **QUICK))
    interrupt(tmp_path / "results/test")
    shutil.rmtree(tmp_path / "results/test/observations")
    sigbench("run", path)
    assert cells(tmp_path)["a"].observations().series
