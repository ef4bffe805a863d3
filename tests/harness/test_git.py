"""The commit that a run is stamped with."""

import shutil

import pytest
from harness.workbench import TOY, config, git, toy

from sigbench.store import load_run
from sigbench.system.git import commit_of, run_git

FILES = ("configs/a.yaml", "impls/results/a.c", "results/a/run.json", "reports/a/report.md")
FILES += ("elsewhere/run.json", "elsewhere/cells/a.json")


@pytest.mark.parametrize("changed", FILES)
def test_only_changed_sources_mark_the_commit(tmp_path, changed):
    for name in FILES:
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text("one")
    author = ("user.name=test", "user.email=test@localhost")
    for step in (("init",), ("add", "."), ("commit", "-m", "first")):
        assert run_git(*step, cwd=tmp_path, settings=author).ok
    clean = commit_of(tmp_path / "configs")
    assert len(clean) == 40

    (tmp_path / changed).write_text("two")
    is_output = changed.startswith(("results", "reports", "elsewhere"))
    assert commit_of(tmp_path / "configs") == (clean if is_output else f"{clean}+changes")


def test_there_is_none_outside_a_repository(tmp_path):
    assert commit_of(tmp_path) == ""


def test_what_git_says_beside_its_answer_is_left_out(tmp_path, monkeypatch):
    git(tmp_path, "init")
    git(tmp_path, "commit", "--allow-empty", "-m", "first")
    commit = git(tmp_path, "rev-parse", "HEAD")
    monkeypatch.setenv("GIT_TRACE", "1")
    assert commit_of(tmp_path) == commit
    assert "nonsense" in run_git("rev-parse", "nonsense", "--", cwd=tmp_path).output


def test_an_ignored_file_marks_the_commit_only_if_it_is_compiled_in(sigbench, tmp_path):
    folder = shutil.copytree(TOY, tmp_path / "plugins/a")
    (folder / "tuned.c").write_text('#if __has_include("../t.h")\n#include "../t.h"\n#endif\n')
    (tmp_path / ".gitignore").write_text("t.h\n")
    toy(tmp_path, "a", root=".")
    path = config(tmp_path, "a", operations="sign", samples=8)
    for step in (("init",), ("add", "."), ("commit", "-m", "first")):
        git(tmp_path, *step)
    commit = git(tmp_path, "rev-parse", "HEAD")
    for added, suffix in ((folder / "unread.h", ""), (tmp_path / "plugins/t.h", "+changes")):
        added.touch()
        sigbench("run", path, "--results", "plugins/a/out")
        info = load_run(folder / "out").info
        assert info.commit == info.stints[-1].commit == commit + suffix
