"""Running git, and naming the commit that a folder's files are of."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from sigbench.system.errors import UserError
from sigbench.system.processes import Finished, run_tool
from sigbench.system.tools import GIT

GIT_SECONDS = 900
QUESTION_SECONDS = 60
LISTING_BYTES = 1 << 28
CHANGES = "+changes"
# A repository may keep runs and reports, and replacing those changes nothing that is measured.
OUTPUT_FOLDERS = ("results", "reports")
SIGNS_OF_OUTPUT = ("run.json", ".sigbench", "report.html")


def run_git(
    *arguments: str,
    cwd: Path | None = None,
    settings: Sequence[str] = (),
    env: Mapping[str, str] | None = None,
    timeout: float = GIT_SECONDS,
) -> Finished:
    """`settings` are NAME=VALUE pairs that overrule the user's own. Warnings are left out."""
    if not (program := GIT.find()):
        raise UserError(GIT.complaint)
    options = [word for setting in settings for word in ("-c", setting)]
    command = [program, *options, *arguments]
    return run_tool(command, cwd=cwd, env=env, timeout=timeout, limit=LISTING_BYTES, as_data=True)


@dataclass(frozen=True)
class WorkingTree:
    top: Path
    commit: str  # with CHANGES if a tracked file differs from it, other than a run's output
    unchanged: frozenset[str]  # the files that are as the commit has them

    def departs_in(self, files: Iterable[Path]) -> bool:
        """Whether one of the files lies in this tree, and is untracked, ignored or changed."""
        reals = (
            real for file in files for real in (file.parent.resolve() / file.name, file.resolve())
        )
        return any(
            real.is_relative_to(self.top) and str(real.relative_to(self.top)) not in self.unchanged
            for real in reals
        )


def working_tree(folder: Path) -> WorkingTree | None:
    """The one around `folder`; None if there is no repository, no commit or no git."""
    if not GIT.find() or not folder.is_dir():
        return None
    found = run_git("rev-parse", "--show-toplevel", "HEAD", cwd=folder, timeout=QUESTION_SECONDS)
    if not found.ok:
        return None
    name, _, commit = found.output.rstrip("\n").rpartition("\n")
    top = Path(name)
    listings = [
        run_git(*question, cwd=top, timeout=QUESTION_SECONDS)
        for question in (
            ("ls-files", "-z", "--recurse-submodules"),
            ("diff", "-z", "--name-only", "--no-renames", "HEAD", "--"),
        )
    ]
    tracked, changed = ({*listing.output.split("\0")} - {""} for listing in listings)

    def is_output(file: Path) -> bool:
        signs = (
            parent / sign
            for parent in file.parents
            if not folder.resolve().is_relative_to(top / parent)
            for sign in SIGNS_OF_OUTPUT
        )
        return file.parts[0] in OUTPUT_FOLDERS or any(
            str(sign) in changed or (top / sign).exists() for sign in signs
        )

    is_clean = all(each.ok for each in listings) and all(map(is_output, map(Path, changed)))
    return WorkingTree(top, commit if is_clean else commit + CHANGES, frozenset(tracked - changed))


def commit_of(folder: Path) -> str:
    """The commit of the working tree around `folder`, or nothing."""
    return tree.commit if (tree := working_tree(folder)) else ""
