import shutil

import pytest
from harness.workbench import ROOT, config, git
from spread.counting import COUNTED, counting_platform
from spread.made_up import compare_runs
from spread.repository import commit, plugin, snapshot, start

from sigbench.run.checkout import check_out
from sigbench.run.revisions import run_revisions
from sigbench.store import load_run
from sigbench.system import paths
from sigbench.system.errors import UserError

SIGNING = {"operations": "sign", "metrics": "latency"}
WORK = 2000  # turns of the toy's loop


def compared(tmp_path, path, old, new, **options):
    return compare_runs(*map(load_run, run_revisions(old, new, path, tmp_path / "out", **options)))


def start_counting(repo):
    """Like `start`, but timed by a clock that does not depend on the host."""
    plugin(repo, **COUNTED)
    path = config(repo, "mine", platforms=counting_platform(repo), samples=200, **SIGNING)
    git(repo, "init", "-q")
    commit(repo, "first")
    return path


def test_a_timed_change_within_the_threshold_passes(tmp_path):
    repo = tmp_path / "repo"
    path = start_counting(repo)
    plugin(repo, defines={"WORK": WORK + WORK // 100}, **COUNTED)
    comparison = compared(tmp_path, path, "first", ".")
    [change] = comparison.figures
    assert change.figure.evidence == "measured" and not comparison.failed
    assert change.figure.n == 200
    assert change.ratio.value == pytest.approx(1.01, abs=0.002)


@pytest.mark.full
def test_a_change_that_is_too_noisy_is_measured_for_longer_and_does_not_pass(sigbench, tmp_path):
    repo = tmp_path / "repo"
    path = start_counting(repo)
    plugin(repo, defines={"WORK": WORK + WORK // 20}, **COUNTED)
    shown = sigbench("compare", "first", ".", "--config", path, status=3).stdout
    assert shown.endswith("No verdict: 1 figure too noisy to tell.\n")
    assert load_run(tmp_path / "results/compare/new").cells[0].figures[0].n == 4 * 200


def test_a_slower_revision_fails_and_the_repository_is_untouched(sigbench, tmp_path):
    repo = tmp_path / "my repo"
    path = start_counting(repo)
    plugin(repo, defines={"WORK": WORK + WORK // 10}, **COUNTED)
    commit(repo, "slower")
    (repo / "plugins/mine/toy.c").write_text("work in progress")
    git(repo, "add", "-A")
    before = snapshot(repo)
    shown = sigbench("compare", "first", "HEAD", "--config", path, status=1).stdout
    assert snapshot(repo) == before
    assert shown.endswith("1 regression.\n")
    assert git(repo, "rev-parse", "first")[:12] in shown
    again = sigbench("compare", "results/compare/old", "results/compare/new", status=1)
    assert again.stdout == shown
    [change] = compared(tmp_path, path, "HEAD", ".").cells
    assert (change.verdict, change.new.status) == ("newly failing", "build-failed")


@pytest.mark.full
def test_a_revision_may_lack_what_the_config_names(tmp_path):
    repo = tmp_path / "repo"
    start(repo)
    plugin(repo, "added")
    (repo / "plugins/mine/toy.c").write_text(
        f"// words\n{(repo / 'plugins/mine/toy.c').read_text()}"
    )
    path = config(repo, ["mine", "added"], **SIGNING)
    commit(repo, "second")
    comparison = compared(tmp_path, path, "first", "second")
    assert [(each.id.implementation, each.verdict) for each in comparison.cells] == [
        ("added", "new")
    ]
    [change] = comparison.figures
    assert change.verdict == "unchanged"
    assert change.remarks == ("same program",)
    assert [each.verdict for each in compared(tmp_path, path, "second", "first").cells] == [
        "vanished"
    ]
    assert not compared(tmp_path, path, "first", "second", shard=(2, 2)).new.cells


def test_mistakes_are_explained(tmp_path):
    repo = tmp_path / "repo"
    path = start(repo)
    for name in ("mian", "--all", "first..HEAD", "^first", ""):
        with pytest.raises(UserError, match="knows no revision"):
            compared(tmp_path, path, name, "HEAD")
    with pytest.raises(UserError, match=r"test.yaml:\d+: in HEAD: .*did you mean 'mine'"):
        compared(tmp_path, config(repo, "mien"), "first", "HEAD")
    shutil.copytree(repo / "plugins", tmp_path / "elsewhere")
    with pytest.raises(UserError, match="both sides would be the same"):
        compared(tmp_path, config(repo, "mine", plugins="../elsewhere"), "first", "HEAD")
    (repo / "plugins/mine/impl.yaml").write_text("name: mine\nsorces: x\n")
    commit(repo, "broken")
    with pytest.raises(UserError, match=f"in broken: {repo}/plugins/mine/impl.yaml:2"):
        compared(tmp_path, config(repo, "mine"), "broken", "first")
    assert not (tmp_path / "out").exists()


def test_a_revision_has_its_submodules_and_what_archives_leave_out(tmp_path):
    inner, repo = tmp_path / "inner", tmp_path / "repo"
    start(inner)
    start(repo)
    (repo / ".gitattributes").write_text("plugins export-ignore\n")
    git(repo, "submodule", "add", inner, "vendor")
    commit(repo, "second")
    (repo / "vendor/test.yaml").write_text("changed")
    commit(repo / "vendor", "moved-on")
    folder = check_out(repo, "second").folder
    assert (folder / "plugins/mine/toy.c").is_file()
    assert (folder / "vendor/test.yaml").read_text() == (inner / "test.yaml").read_text()
    git(repo, "submodule", "deinit", "-f", "vendor")
    assert [str(path) for path in check_out(repo, "second").absent] == ["vendor"]


@pytest.mark.full
def test_two_percent_on_the_cortex_m4_is_caught(tmp_path):
    repo = tmp_path / "repo"
    path = start(repo, platforms="cortex-m4", samples=2, **SIGNING)
    plugin(repo, defines={"WORK": WORK + 46})
    commit(repo, "slower")
    [change] = compared(tmp_path, path, "first", "slower").figures
    assert (change.verdict, change.figure.evidence) == ("regression", "modelled")
    assert change.ratio.value == pytest.approx(1.02, abs=0.002)


@pytest.mark.full
def test_built_in_implementations_come_from_each_revision(tmp_path, monkeypatch):
    repo = tmp_path / "repo"
    shutil.copytree(ROOT / "impls/common", repo / "impls/common")
    (repo / "impls/schemes.yaml").write_text("family: toys\nschemes: {toy: {}}\n")
    shutil.move(plugin(repo), repo / "impls")
    (repo / "plugins").rmdir()
    path = config(repo, "mine", operations="sign", metrics="stack")
    git(repo, "init", "-q")
    commit(repo, "first")
    with (repo / "impls/mine/impl.yaml").open("a") as manifest:
        manifest.write("defines: [USES_MEMORY]\n")
    monkeypatch.setattr(paths, "IMPLS", repo / "impls")
    [change] = compared(tmp_path, path, "HEAD", ".").figures
    assert change.verdict == "regression"
    assert change.old.value < 100_000 < change.new.value
