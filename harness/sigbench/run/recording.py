"""Beginning a run in its folder, or taking up an interrupted one, and marking it finished."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from sigbench import __version__, paths
from sigbench.cell import Cell
from sigbench.git import commit_of
from sigbench.plan import Plan, shard_of
from sigbench.run.progress import Progress
from sigbench.store import CellId, CellResult, RunFolder, RunInfo
from sigbench.store.folder import now


@dataclass(frozen=True)
class Record:
    folder: RunFolder
    cells: list[Cell]  # all that this run is to hold
    earlier: dict[CellId, CellResult]  # what it held when it was interrupted


def _is_start_of(held: RunInfo, wanted: RunInfo) -> bool:
    return (
        not held.finished
        and (held.config_digest, held.shard) == (wanted.config_digest, wanted.shard)
        and set(held.planned) <= set(wanted.planned)
    )


@contextmanager
def recording(
    plan: Plan,
    results: Path,
    progress: Progress,
    shard: tuple[int, int] | None = None,
    annotations: Mapping[str, JsonValue] | None = None,
    *,
    pinned: tuple[str, list[Cell]] | None = None,
) -> Iterator[Record]:
    """The run is finished if the block ends without an exception.

    `pinned` gives the commit and the cells of a run that is always begun afresh.
    """
    folder = RunFolder(results)
    if pinned:
        commit, cells = pinned
    else:
        cells = shard_of(plan.cells, *shard) if shard else plan.cells
        # An installed config may lie in someone's repository without being part of it.
        commit = "" if paths.is_installed_file(plan.path) else commit_of(plan.path.parent)
    info = RunInfo(
        name=plan.name,
        version=__version__,
        started=now(),
        commit=commit,
        config=plan.understood(),
        config_digest=plan.digest(),
        shard=shard,
        planned=[cell.id for cell in cells],
        tables=plan.tables,
    )
    with folder.locked():
        held, earlier = folder.info(), {}
        if held and not pinned and _is_start_of(held, info):
            # Only cells whose programs are unchanged are kept, so the run is of today's commit.
            earlier = {result.id: result for result in folder.cells()}
            info.started, info.config = held.started, held.config
            progress.say(
                f"Continuing the run in {results}, which has {len(earlier)} of {len(cells)} cells"
            )
        elif moved := folder.set_aside():
            progress.say(f"The run that was in {results} is now in {moved}")
        info.config |= annotations or {}
        folder.write_info(info)
        yield Record(folder, cells, earlier)
        info.finished = now()
        folder.write_info(info)
