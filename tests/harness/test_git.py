"""The commit that a run is stamped with."""

import pytest

from sigbench.system.git import commit_of, run_git

FILES = ("configs/a.yaml", "impls/results/a.c", "results/a/run.json", "reports/a/report.md")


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
    is_output = changed.startswith(("results", "reports"))
    assert commit_of(tmp_path / "configs") == (clean if is_output else f"{clean}+changes")


def test_there_is_none_outside_a_repository(tmp_path):
    assert commit_of(tmp_path) == ""
