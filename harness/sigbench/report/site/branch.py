"""Keeps a site on a branch of a git remote, where several publishers may meet.

It uses the current repository for its remotes and credentials, with an index of its own, so that
no branch, index or file of that repository changes. A push is never forced.
"""

import random
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.report.site.folder import LOCK_FILE, SiteFolder, require_site
from sigbench.system.errors import UserError
from sigbench.system.git import GIT_SECONDS, run_git
from sigbench.system.processes import Finished
from sigbench.system.tools import GIT

ATTEMPTS = 8
_NO_SUCH_REFERENCE = 2  # from ls-remote --exit-code
# Neither the user's line ends nor a sparse checkout may alter the site.
_SETTINGS = ("core.autocrlf=false", "core.sparseCheckout=false")
_UNNAMED = {"NAME": "sigbench", "EMAIL": "sigbench@localhost"}


class Branch:
    def __init__(self, remote: str, name: str) -> None:
        if not GIT.find():
            raise UserError(f"--branch: {GIT.complaint}")
        self._remote, self._reference = remote, f"refs/heads/{name}"
        self._title = f"branch {name} of {remote}"
        self._environment = {"GIT_TERMINAL_PROMPT": "0"}
        if remote.startswith("-") or not remote:
            raise UserError(f"--remote: {remote!r} is not a remote; give one such as origin")
        if not self._try("check-ref-format", self._reference).ok:
            raise UserError(f"--branch: {name!r} cannot name a branch; give one such as gh-pages")
        if not (found := self._try("rev-parse", "--absolute-git-dir")).ok:
            raise UserError(
                f"--branch: {Path.cwd()} is not in a git repository; run the command in a clone"
            )
        self._directory = found.output.strip()
        if not self._try("var", "GIT_COMMITTER_IDENT").ok:
            for role in ("AUTHOR", "COMMITTER"):
                self._environment |= {f"GIT_{role}_{key}": v for key, v in _UNNAMED.items()}

    def _try(self, *arguments: str, tree: Path | None = None) -> Finished:
        options = [f"--git-dir={self._directory}", "--work-tree=."] if tree else []
        return run_git(*options, *arguments, cwd=tree, settings=_SETTINGS, env=self._environment)

    def _failure(self, verb: str, done: Finished) -> UserError:
        said = " ".join(done.output.split())[-400:]
        problem = f"did not end in {GIT_SECONDS} s" if done.status is None else f"failed ({said})"
        return UserError(
            f"{self._title}: git {verb} {problem}; check --remote, --branch and the right to push"
        )

    def _git(self, verb: str, *arguments: str, tree: Path | None = None) -> str:
        if not (done := self._try(verb, *arguments, tree=tree)).ok:
            raise self._failure(verb, done)
        return done.output.strip()

    def _hash(self, verb: str, *arguments: str, tree: Path | None = None) -> str:
        return self._git(verb, *arguments, tree=tree).split()[-1]  # after any warning

    def _tip(self) -> str | None:
        """Fetches the branch's last commit, if there is such a branch."""
        listed = self._try("ls-remote", "--exit-code", self._remote, self._reference)
        if listed.status == _NO_SUCH_REFERENCE:
            return None
        if not listed.ok:
            raise self._failure("ls-remote", listed)
        is_shallow = self._git("rev-parse", "--is-shallow-repository") == "true"
        depth = ["--depth=1"] if is_shallow else []
        self._git("fetch", "-q", "--no-tags", *depth, self._remote, self._reference)
        return self._hash("rev-parse", "FETCH_HEAD")

    def _lay_over(self, tip: str, site: SiteFolder) -> None:
        """The branch's files replace the folder's; runs that only the folder has stay."""
        names = self._git("ls-tree", "--full-tree", "--name-only", tip).splitlines()
        require_site(names, self._title, "give --branch a new name")
        site.update_settings({})  # marks the folder as ours, should this be interrupted
        self._git("read-tree", tip, tree=site.path)
        self._git("checkout-index", "--all", "--force", tree=site.path)

    def _commit(self, tip: str | None, folder: Path) -> str | None:
        """Returns the new commit, or None if the branch has all this already."""
        self._git("add", "--all", "--force", "--", ".", f":!{LOCK_FILE}", tree=folder)
        tree = self._hash("write-tree", tree=folder)
        if tip and tree == self._hash("rev-parse", f"{tip}^{{tree}}"):
            return None
        parent = ["-p", tip] if tip else []
        return self._hash("commit-tree", *parent, "-m", "Publish results", tree)

    def update(self, site: SiteFolder, change: Callable[[], None]) -> None:
        """Starts again from the branch whenever another publisher has pushed first."""
        tip = self._tip()
        with TemporaryDirectory(prefix="sigbench-") as temporary:
            for attempt in range(ATTEMPTS):
                self._environment["GIT_INDEX_FILE"] = f"{temporary}/index-{attempt}"
                if tip:
                    self._lay_over(tip, site)
                change()
                if not (commit := self._commit(tip, site.path)):
                    return
                pushed = self._try("push", "-q", self._remote, f"{commit}:{self._reference}")
                if pushed.ok:
                    return
                time.sleep(random.uniform(0, attempt + 1))  # so that rivals fall out of step
                before, tip = tip, self._tip()
                if tip == before:
                    raise self._failure("push", pushed)
        raise UserError(
            f"{self._title} changed {ATTEMPTS} times during this command; the site is whole in "
            f"{site.path}, so repeat the command"
        )
