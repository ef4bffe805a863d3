"""The order of work in a run, and what of an interrupted one need not be done again.

First every cell is built and checked, several at once; cells with exact counts are measured and
stored then too. Timed cells follow, a group at a time, when nothing else is running.
"""

import threading
import uuid
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, as_completed
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path

from sigbench.build import Artifact
from sigbench.build.objects import processors
from sigbench.catalog.cell import Cell
from sigbench.check.diagnosis import diagnosing
from sigbench.check.kernels import require_same, without_kernels
from sigbench.check.verdict import check_cell
from sigbench.measure.contest import segments_for
from sigbench.measure.interleaved import measure_interleaved
from sigbench.measure.patience import Patience
from sigbench.measure.sequential import measure_sequentially
from sigbench.measure.subject import Subject, Task
from sigbench.plan import Plan, group_cells, group_name
from sigbench.run.outcomes import CellOutcome, build_facts, failed_outcome, passed_outcome
from sigbench.run.progress import Progress
from sigbench.run.recording import recording
from sigbench.store import CellId, CellResult, Run, load_run
from sigbench.system import processes
from sigbench.system.context import thread_pool
from sigbench.system.errors import CellFailure
from sigbench.system.machine_lock import machine_lock

Turn = Callable[[], AbstractContextManager[None]]
TooNoisy = Callable[[Sequence[Subject], Task], bool]


class Runner:
    def __init__(
        self,
        plan: Plan,
        write: Callable[[CellOutcome], None],
        earlier: Mapping[CellId, CellResult],
        progress: Progress,
    ) -> None:
        self.plan, self.config, self.write = plan, plan.config, write
        self.earlier, self.progress = earlier, progress
        self.prepared: dict[Cell, Future[Subject | None]] = {}
        self.patience = Patience(plan.config, progress.doing)
        self.devices = {label: threading.Lock() for label in plan.backends}

    def store(self, outcome: CellOutcome) -> None:
        if processes.is_stopping():  # a failure now is the interruption's doing
            raise KeyboardInterrupt
        self.write(outcome)

    def store_failure(self, cell: Cell, failure: CellFailure, artifact: Artifact | None) -> None:
        self.store(failed_outcome(cell.id, cell.scheme.facts, failure, artifact, self.config.seed))

    def baselines(self, cell: Cell, group: Sequence[Cell]) -> Callable[[str], Subject | None]:
        """Gives, for an operation, the cell's baseline if that has passed."""

        def baseline_for(operation: str) -> Subject | None:
            baseline = self.plan.baseline_of(cell, operation, group)
            subject = self.prepared[baseline].result() if baseline else None
            return None if subject is None or subject.failure else subject

        return baseline_for

    def prepare(self, cell: Cell) -> Subject | None:
        """Builds and checks the cell, and measures it if that can be done alongside others."""
        backend, artifact = self.plan.backends[cell.id.platform], None
        try:
            backend.require(cell)
            self.progress.doing(f"building {cell.id}")
            artifact = backend.build(cell)
            turn = self.devices[cell.id.platform] if backend.exclusive else nullcontext()
            with turn, diagnosing(cell, backend, artifact, self.config.timeout):
                self.progress.doing(f"checking {cell.id}")
                verdict = check_cell(cell, backend, artifact, self.config.timeout)
                measured = without_kernels(cell, verdict.removed_kernels)
                subject = Subject(measured, backend, artifact, verdict)
                if not backend.interleaved:
                    self.progress.doing(f"measuring {cell.id}")
                    measure_sequentially(subject, self.config)
                elif subject.wants_counts:  # linked now, so that nothing is built between calls
                    for segment in segments_for(backend.options.samples or self.config.samples):
                        subject.layout(segment, self.config.seed)
            return subject
        except CellFailure as failure:
            self.store_failure(cell, failure, artifact)
            return None

    def conclude(self, subject: Subject, group: Sequence[Cell], session: str = "") -> None:
        try:
            if subject.failure:
                raise subject.failure
            subject.synthesise(self.progress.doing)
            baseline_for = self.baselines(subject.cell, group)
            for name, output in subject.verdict.kernel_outputs.items():
                baseline = baseline_for(name)
                if baseline and baseline.cell.scheme == subject.cell.scheme:
                    expected = baseline.verdict.kernel_outputs.get(name)
                    require_same(name, output, expected, baseline.cell)
            self.store(passed_outcome(subject, baseline_for, self.config, session))
        except CellFailure as failure:
            self.store_failure(subject.cell, failure, subject.artifact)

    def finish_alone(self, cell: Cell, group: Sequence[Cell]) -> None:
        subject = self.prepared[cell].result()
        if subject and not subject.backend.interleaved:
            self.conclude(subject, group)
        self.progress.advance()

    def prepare_all(self, groups: list[list[Cell]], of_what: str = "") -> None:
        self.progress.begin(f"Building and checking {of_what}".strip(), sum(map(len, groups)))
        # Storing a cell waits for its baseline, so it has threads of its own.
        with thread_pool(processors()) as pool, thread_pool(processors()) as finishers:
            try:
                jobs = []
                for group in groups:
                    baselines = {name for cell in group for name in self.plan.baseline_ids(cell)}
                    ordered = sorted(group, key=lambda cell: cell.id not in baselines)
                    self.prepared |= {cell: pool.submit(self.prepare, cell) for cell in ordered}
                    jobs += [finishers.submit(self.finish_alone, cell, group) for cell in ordered]
                for job in as_completed(jobs):
                    job.result()
            except BaseException:
                processes.stop_everything()
                for executor in (pool, finishers):
                    executor.shutdown(wait=False, cancel_futures=True)
                raise

    def is_stored(self, cells: Sequence[Cell]) -> bool:
        """Whether an interrupted run measured these cells together, as they would be now."""
        stored = [self.earlier.get(cell.id) for cell in cells]
        passed = [result for result in stored if result and result.passed]
        if len(passed) < len(cells) or len({result.session for result in passed}) != 1:
            return False
        backend = self.plan.backends[cells[0].id.platform]
        try:
            now = [build_facts(cell, backend, backend.build(cell), self.config) for cell in cells]
        except CellFailure:
            return False
        return all(
            (facts.fingerprint, facts.recipe) == (result.build.fingerprint, result.build.recipe)
            for facts, result in zip(now, passed, strict=True)
        )

    def to_time(self, group: Sequence[Cell]) -> list[Subject]:
        """Those of a prepared group that have passed, unless they need no timing."""
        subjects = [subject for cell in group if (subject := self.prepared[cell].result())]
        passing = [subject.cell for subject in subjects]
        is_due = subjects and subjects[0].backend.interleaved and not self.is_stored(passing)
        return subjects if is_due else []

    def run(
        self,
        cells: Sequence[Cell],
        withdraw: Callable[[list[CellId]], None] = lambda cells: None,
        turn: Turn | None = None,
    ) -> None:
        """`withdraw` is told which stored cells will be measured again, before any is."""
        groups = [group for group in group_cells(cells) if not self.is_stored(group)]
        standing = {
            cell.id for group in groups if self.is_stored(self._passed(group)) for cell in group
        }
        withdraw([cell.id for group in groups for cell in group if cell.id not in standing])
        self.prepare_all(groups)
        time_together([(self, group) for group in groups], self.progress, turn)

    def _passed(self, group: Sequence[Cell]) -> list[Cell]:
        return [cell for cell in group if (old := self.earlier.get(cell.id)) and old.passed]


def time_together(
    groups: Sequence[tuple[Runner, list[Cell]]],
    progress: Progress,
    turn: Turn | None = None,
    is_too_noisy: TooNoisy = lambda subjects, task: False,
) -> None:
    """Prepared groups of one name take turns, whichever runner they are of.

    `turn` keeps other runs off the machine meanwhile; by default, its lock is taken for each group.
    A task that `is_too_noisy` is measured for longer.
    """
    waiting = "Waiting for another run of sigbench to finish timing on this machine"
    turn = turn or partial(
        machine_lock, True, processes.is_stopping, partial(progress.say, waiting)
    )
    contests: dict[str, list[tuple[Runner, list[Cell], list[Subject]]]] = {}
    for runner, group in groups:
        if subjects := runner.to_time(group):
            contests.setdefault(group_name(group[0]), []).append((runner, group, subjects))
    if contests:
        progress.begin("Timing", len(contests))
    for name, teams in contests.items():
        progress.doing(f"timing {name}")
        everyone = [subject for _, _, subjects in teams for subject in subjects]
        first, group, _ = teams[0]
        with turn():
            baselines, needs_more = (
                first.baselines(everyone[0].cell, group),
                partial(is_too_noisy, everyone),
            )
            measure_interleaved(everyone, first.config, first.patience, baselines, needs_more)
        session = uuid.uuid4().hex[:12]
        for runner, group, subjects in teams:
            for subject in subjects:
                runner.conclude(subject, group, session)
        for subject in everyone:
            subject.samples, subject.controls = {}, {}
        progress.advance()


def execute(
    plan: Plan,
    results: Path,
    progress: Progress | None = None,
    shard: tuple[int, int] | None = None,
) -> Run:
    """Runs the plan into `results`, continuing an unfinished run of the same plan there."""
    progress = progress or Progress()
    with progress, recording(plan, results, progress, shard) as record:
        Runner(plan, record.write, record.earlier, progress).run(record.cells, record.withdraw)
    return load_run(results)
