"""A site kept on a branch of a local remote."""

import pytest
from harness.workbench import GIT_ENVIRONMENT, git
from publishing.sites import stored

from sigbench.report.site import publish, publishing
from sigbench.system.errors import UserError


@pytest.fixture
def remote(tmp_path, monkeypatch):
    """The current folder becomes a subfolder of a clone of it."""
    clone = tmp_path / "clone"
    git(tmp_path, "init", "--bare", "-b", "main", "remote.git")
    git(tmp_path, "clone", "remote.git", clone)
    (clone / "inner").mkdir()
    (clone / ".gitignore").write_text("*.zip\nsite\n")
    git(clone, "add", ".")
    git(clone, "commit", "-m", "Start")
    git(clone, "push", "origin", "HEAD:main")
    monkeypatch.chdir(clone / "inner")
    for key, value in GIT_ENVIRONMENT.items():
        monkeypatch.setenv(key, value)
    return tmp_path / "remote.git"


def days_on(remote):
    files = git(remote, "ls-tree", "-r", "--name-only", "pages").split()
    assert ".lock" not in files
    return [int(name[11:13]) for name in files if name.endswith("results.zip")]


def test_a_publisher_that_loses_the_race_keeps_both_runs(remote, tmp_path, monkeypatch):
    update = publishing._update

    def overtaken(*arguments):
        monkeypatch.setattr(publishing, "_update", update)
        publish([stored(tmp_path, 2)], tmp_path / "rival", branch="pages")
        return update(*arguments)

    monkeypatch.setattr(publishing, "_update", overtaken)
    done = publish([stored(tmp_path, 1)], tmp_path / "clone" / "site", branch="pages")
    assert (len(done.added), done.total, days_on(remote)) == (1, 2, [1, 2])
    assert "<h1>2 runs</h1>" in git(remote, "show", "pages:runs.html")
    publish([tmp_path / "day-1"], tmp_path / "fresh", branch="pages")
    assert git(remote, "rev-list", "--count", "pages") == "2"
    assert git(tmp_path / "clone", "status", "--porcelain") == ""
    assert git(tmp_path / "clone", "branch", "--format=%(refname:short)") == "main"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"branch": "main"}, r"main of origin holds \.gitignore and is not a site"),
        ({"branch": "two words"}, "cannot name a branch"),
        ({"branch": "pages", "remote": "../absent.git"}, "git ls-remote failed"),
        ({"branch": "main/below"}, "git push failed"),
    ],
)
def test_a_wrong_branch_or_remote_is_refused(remote, tmp_path, options, message):
    before = git(remote, "show-ref")
    with pytest.raises(UserError, match=message):
        publish([stored(tmp_path, 1)], tmp_path / "site", **options)
    assert git(remote, "show-ref") == before
