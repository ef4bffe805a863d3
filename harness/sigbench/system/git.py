"""Running git, and naming the commit that a folder's files are of."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sigbench.system.errors import UserError
from sigbench.system.processes import LOG_LIMIT, Finished, run_tool
from sigbench.system.tools import GIT

GIT_SECONDS = 900
QUESTION_SECONDS = 10
CHANGES = "+changes"
# A repository may keep reference runs, and replacing those changes nothing that is measured.
_ALL_BUT_OUTPUTS = (":/", ":(top,exclude)results", ":(top,exclude)reports")


def run_git(
    *arguments: str,
    cwd: Path | None = None,
    settings: Sequence[str] = (),
    env: Mapping[str, str] | None = None,
    timeout: float = GIT_SECONDS,
    limit: int = LOG_LIMIT,
) -> Finished:
    """`settings` are NAME=VALUE pairs that overrule the user's own."""
    if not (program := GIT.find()):
        raise UserError(GIT.complaint)
    options = [word for setting in settings for word in ("-c", setting)]
    return run_tool([program, *options, *arguments], cwd=cwd, env=env, timeout=timeout, limit=limit)


def commit_of(folder: Path) -> str:
    """Empty outside a repository, or without git."""
    if not GIT.find() or not folder.is_dir():
        return ""
    head = run_git("rev-parse", "HEAD", cwd=folder, timeout=QUESTION_SECONDS)
    if not head.ok:
        return ""
    changes = run_git(
        "diff", "--quiet", "HEAD", "--", *_ALL_BUT_OUTPUTS, cwd=folder, timeout=QUESTION_SECONDS
    )
    return head.output.strip() + ("" if changes.ok else CHANGES)
