"""Beginning a run in its folder, or taking up an interrupted one, and marking it finished."""

import sysconfig
import threading
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from sigbench import __version__
from sigbench.build.provenance import locate_sources
from sigbench.catalog.cell import Cell
from sigbench.plan import Plan, shard_of
from sigbench.run.installation import installation
from sigbench.run.outcomes import CellOutcome, failed_outcome
from sigbench.run.progress import Progress
from sigbench.store import CellId, CellResult, RunFolder, RunInfo
from sigbench.store.folder import OBSERVATIONS, file_name, now
from sigbench.store.results import Stint
from sigbench.system import paths
from sigbench.system.errors import CellFailure
from sigbench.system.files import digest_of
from sigbench.system.git import CHANGES, WorkingTree, working_tree

_Trees = dict[str, WorkingTree | None]  # by the field of a stint that holds the commit


class Recording:
    """A run that is being written. Its methods are called from several threads."""

    def __init__(
        self, folder: RunFolder, info: RunInfo, cells: list[Cell], progress: Progress, trees: _Trees
    ) -> None:
        self.folder, self.info, self.progress = folder, info, progress
        self.cells = cells  # all that this run is to hold
        self.earlier: dict[CellId, CellResult] = {}  # what it held when it was interrupted
        self._trees = trees
        self._read: dict[tuple[str, str], str] = {}  # digests, by implementation and file
        self._writing = threading.Lock()

    def write(self, outcome: CellOutcome) -> None:
        with self._writing:
            outcome = self._unless_edited(outcome)
            result = outcome.result.model_copy(update={"stint": self.info.stints[-1].id})
            old = self.earlier.get(result.id)
            if old and old.figures != result.figures:  # its group was measured again after all
                self.withdraw([result.id])
            known = self.info.sources.get(result.id.implementation, {})
            is_marked = self.mark_uncommitted(result.id, outcome.sources)
            if is_marked or not outcome.sources.items() <= known.items():
                self.info.sources[result.id.implementation] = known | outcome.sources
                self.folder.write_info(self.info)
        self.folder.write_cell(result.observed(outcome.observations), outcome.log)
        if not result.passed:
            self.progress.say(f"{result.id}: {result.status}: {self.folder.whole_reason(result)}")

    def _unless_edited(self, outcome: CellOutcome) -> CellOutcome:
        """One name in a run must stand for one version of the code."""
        name = outcome.result.id
        for file, digest in outcome.sources.items():
            if self._read.setdefault((name.implementation, file), digest) != digest:
                problem = "it was edited during the run"
                failure = CellFailure("build-failed", problem, place=file, remedy="run again")
                return failed_outcome(
                    name, outcome.result.scheme, failure, None, outcome.result.seed
                )
        return outcome

    def mark_uncommitted(self, name: CellId, sources: dict[str, str]) -> bool:
        """Marks each commit that lacks a file that went into the cell. False if none is new."""
        stint, marked = self.info.stints[-1], False
        files = {
            file
            for cell in self.cells
            if cell.id == name
            for file in locate_sources(cell, sources)
            if not _is_installed(file)
        }
        for field, tree in self._trees.items():
            commit = getattr(stint, field)
            if tree and not commit.endswith(CHANGES) and tree.departs_in(files):
                setattr(stint, field, commit + CHANGES)
                self.info.commit, marked = stint.commit, True
        return marked

    def withdraw(self, cells: Iterable[CellId]) -> None:
        """Stored cells that are to be measured again must not stay beside the new ones."""
        stored = [self.earlier.pop(name) for name in cells if name in self.earlier]
        passed = [result.id for result in stored if result.passed]
        if moved := self.folder.set_aside(passed):
            self.progress.say(f"Stored cells that no longer stand are now in {moved}")


def _is_installed(path: Path) -> bool:
    """Such a file may lie in someone's repository without being part of it."""
    folders = (Path(sysconfig.get_path("purelib")), paths.cache_dir())
    return paths.is_installed_file(path) or any(map(path.is_relative_to, folders))


def _tree_around(path: Path) -> WorkingTree | None:
    return None if paths.is_installed_file(path) else working_tree(path.parent)


def _is_whole(folder: RunFolder, cell: CellResult) -> bool:
    """An unfinished run lists no files, but a figure from calls must have its observations."""
    has_calls = any(figure.n for figure in cell.figures)
    return not has_calls or bool(folder.find(file_name(OBSERVATIONS, cell.id)))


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
    pinned: tuple[str, list[Cell]] | None = None,
) -> Iterator[Recording]:
    """The run is finished if the block ends without an exception.

    `pinned` gives the commit and the cells of a run that is always begun afresh.
    """
    theirs, ours = _tree_around(plan.path), _tree_around(paths.DRIVER)
    commit, cells = pinned or (
        theirs.commit if theirs else "",
        shard_of(plan.cells, *shard) if shard else plan.cells,
    )
    stint = Stint(
        id=uuid.uuid4().hex[:12],
        started=now(),
        commit=commit,
        version=__version__,
        sigbench_commit=ours.commit if ours else "",
        sigbench_digest=digest_of(installation()),
    )
    info = RunInfo(
        name=plan.name,
        version=stint.version,
        started=stint.started,
        commit=commit,
        stints=[stint],
        config=plan.understood(),
        config_digest=plan.digest(),
        shard=shard,
        planned=[cell.id for cell in cells],
        tables=plan.tables,
    )
    folder = RunFolder(results)
    with folder.locked():
        trees = {"commit": theirs, "sigbench_commit": ours}
        record, held = Recording(folder, info, cells, progress, trees), folder.info()
        if held and not pinned and _is_start_of(held, info):
            record.earlier = {
                each.id: each for each in folder.cells(held) if _is_whole(folder, each)
            }
            info.started, info.imported, info.sources = held.started, held.imported, held.sources
            info.stints[:0] = held.stints
            progress.say(
                f"Continuing the run in {results}, which has {len(record.earlier)} of "
                f"{len(cells)} cells"
            )
        elif moved := folder.set_aside():
            progress.say(f"The run that was in {results} is now in {moved}")
        folder.write_info(info)
        yield record
        for kept in record.earlier:
            record.mark_uncommitted(kept, info.sources.get(kept.implementation, {}))
        info.finished = now()
        folder.write_info(info)
