"""A revision's files, as a folder in the cache. The repository itself is only read."""

import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from sigbench.system import cache
from sigbench.system.errors import UserError
from sigbench.system.git import commit_of, run_git
from sigbench.system.keys import key
from sigbench.system.processes import Finished, require_room

WORKING_TREE = "."
SUBMODULE_MODE = "160000"
# These would leave files out of the copy, or write beside the user's index.
SETTINGS = ("core.sparseCheckout=false", "core.splitIndex=false", "core.fsmonitor=false")


@dataclass(frozen=True)
class Revision:
    name: str  # as the user wrote it
    commit: str
    folder: Path
    absent: tuple[Path, ...] = ()  # submodules whose commit is not on this machine


def _git(folder: Path, *arguments: str, env: Mapping[str, str] | None = None) -> Finished:
    return run_git(*arguments, cwd=folder, settings=SETTINGS, env=env)


def repository_of(path: Path) -> Path:
    found = _git(path.parent, "rev-parse", "--show-toplevel")
    if not found.ok:
        said = found.output.strip().partition("\n")[0]
        raise UserError(
            f"{path}: git finds no repository around it ({said}); give --config a file in the "
            "repository whose revisions these are"
        )
    return Path(found.output.removesuffix("\n"))


def _find_commit(repository: Path, name: str) -> str | None:
    """In two steps, since a suffix would become part of a name such as `:/message`."""
    for suffix in ("", "^{commit}"):
        found = _git(repository, "rev-parse", "--verify", "-q", "--end-of-options", name + suffix)
        if not found.ok or (name := found.output.strip()).startswith("^"):
            return None
    return name


def _trees(repository: Path, commit: str) -> Iterator[tuple[Path, str | None]]:
    """The repository and each submodule, with its commit; None where that is not here."""
    yield repository, commit
    for entry in _git(repository, "ls-tree", "-r", "-z", commit).output.split("\0"):
        if entry.startswith(SUBMODULE_MODE):
            about, _, name = entry.partition("\t")
            inner, wanted = repository / name, about.split()[2]
            if (inner / ".git").exists() and _find_commit(inner, wanted):
                yield from _trees(inner, wanted)
            else:
                yield inner, None


def _write_files(repository: Path, commit: str, folder: Path) -> None:
    """Through an index of its own: `git archive` would obey export-ignore."""
    with tempfile.TemporaryDirectory() as scratch:
        env = {"GIT_INDEX_FILE": f"{scratch}/index"}
        for step in (("read-tree", commit), ("checkout-index", "-a", "-f", f"--prefix={folder}/")):
            if not (finished := _git(repository, *step, env=env)).ok:
                require_room()
                said = finished.output.strip().rpartition("\n")[2]
                raise UserError(
                    f"{repository}: git cannot write out {commit} ({said}); "
                    "check that it is fetched whole"
                )


def check_out(repository: Path, name: str) -> Revision:
    if name == WORKING_TREE:
        return Revision("the working tree", commit_of(repository), repository)
    if not (commit := _find_commit(repository, name)):
        raise UserError(
            f"{repository}: git knows no revision '{name}'; name a branch, tag or commit, or . for "
            "the working tree. A shallow clone has to fetch it first"
        )
    trees = {path.relative_to(repository): at for path, at in _trees(repository, commit)}

    def write(folder: Path) -> None:
        for relative, at in trees.items():
            if at:
                _write_files(repository / relative, at, folder / relative)

    folder = cache.folder(key("revisions", trees=list(trees.items())), write)
    return Revision(name, commit, folder, tuple(path for path, at in trees.items() if not at))
