"""Handing groups of cells to workers, and storing what comes back."""

import math
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sigbench.catalog.cell import Cell
from sigbench.plan import Plan, costliest_first, group_cells
from sigbench.run.cluster import tasks
from sigbench.run.cluster.bundle import named_origins, pack
from sigbench.run.cluster.connection import DEFAULT_WAIT, connected
from sigbench.run.cluster.job import Job, JobOutcome, as_written
from sigbench.run.cluster.needs import Needs, needs_of
from sigbench.run.cluster.roster import ANSWER_SECONDS, Roster, Worker
from sigbench.run.outcomes import failed_outcome
from sigbench.run.progress import Progress
from sigbench.run.recording import Recording, recording
from sigbench.store import CellResult, Run, load_run
from sigbench.system.errors import CellFailure, UserError

POLL_SECONDS = 0.25
ATTEMPTS = 3  # so that a group that kills its worker does not kill them all


@dataclass(eq=False)
class _Group:
    cells: list[Cell]
    needs: Needs
    served_at: float = field(default_factory=time.monotonic)  # when a fit worker was last seen
    failed_on: list[str] = field(default_factory=list)  # the worker of each attempt that was lost
    lacked_on: set[str] = field(default_factory=set)  # workers that found a cell unavailable
    unavailable: float = math.inf  # how many, in the outcome that is stored

    def __str__(self) -> str:
        return f"{self.cells[0].id.scheme} on {self.cells[0].id.platform}"

    def fits(self, worker: Worker) -> bool:
        return self.needs.are_met_by(worker.declared) and worker.address not in self.lacked_on


@dataclass(frozen=True)
class _Running:
    group: _Group
    worker: Worker
    future: Any


class _Dispatcher:
    def __init__(self, plan: Plan, record: Recording, roster: Roster, wait: float) -> None:
        self.record, self.roster, self.progress, self.wait = record, roster, roster.progress, wait
        self.path = plan.path.absolute()
        folders = {
            "plugins": [str(folder.absolute()) for folder in plan.plugins],
            "origins": {name: str(folder) for name, folder in named_origins(plan).items()},
        }
        self.config = plan.config.model_copy(update=folders)
        groups = [
            _Group(cells, needs_of(plan.backends[cells[0].id.platform], cells[0].metrics))
            for cells in costliest_first(group_cells(record.cells))
        ]
        # Few workers can do the first kind; the last kind keeps a machine's other workers idle.
        self.waiting = sorted(groups, key=lambda group: (not group.needs.names, group.needs.alone))
        self.running: list[_Running] = []

    def earlier(self, group: _Group) -> list[CellResult]:
        """With no more than a worker needs to tell whether they still stand."""
        found = (self.record.earlier.get(cell.id) for cell in group.cells)
        return [
            CellResult(id=each.id, status=each.status, session=each.session, build=each.build)
            for each in found
            if each
        ]

    def has_room(self, worker: Worker, needs: Needs) -> bool:
        for other in self.running:
            is_beside = other.worker.machine == worker.machine
            if (
                other.worker.address == worker.address
                or (is_beside and (needs.alone or other.group.needs.alone))
                or (needs.remote and needs.remote == other.group.needs.remote)
            ):
                return False
        return True

    def start(self, group: _Group, worker: Worker) -> None:
        job = Job(
            installation=self.roster.installation,
            config=as_written(self.config),
            path=self.path,
            home=Path.home(),
            root=Path(worker.root),
            cells=[cell.id for cell in group.cells],
            earlier=self.earlier(group),
        ).model_dump_json()
        future = self.roster.client.submit(
            tasks.run_job, job, group.needs.alone, workers=[worker.address], pure=False
        )
        self.waiting.remove(group)
        self.running.append(_Running(group, worker, future))
        self.progress.doing(f"{group}: started at {worker.address}")

    def hand_out(self) -> None:
        now, workers = time.monotonic(), list(self.roster.workers.values())
        for group in list(self.waiting):
            if fitting := [worker for worker in workers if group.fits(worker)]:
                group.served_at = now
                untried = [worker for worker in fitting if worker.address not in group.failed_on]
                free = (each for each in untried or fitting if self.has_room(each, group.needs))
                if worker := next(free, None):
                    self.start(group, worker)
            elif group.lacked_on:  # no other worker is left to try
                self.waiting.remove(group)
                self.progress.advance()

    def give_up(self, group: _Group, failure: CellFailure) -> None:
        if any(result.passed for result in self.earlier(group)):
            raise UserError(
                f"{group}: {failure.reason}. The cells that are stored are kept, and the same "
                "command continues the run"
            )
        if not group.lacked_on:
            for cell in group.cells:
                facts = cell.scheme.facts
                self.record.write(failed_outcome(cell.id, facts, failure, None, self.config.seed))
        self.progress.advance()

    def retry(self, done: _Running, reason: str) -> None:
        group = done.group
        group.failed_on.append(done.worker.address)
        if len(group.failed_on) >= ATTEMPTS:
            problem = f"{ATTEMPTS} attempts on workers came to nothing"
            self.give_up(group, CellFailure("crashed", problem, quote=f"in the last, {reason}"))
        else:
            self.progress.say(f"{group}: at {done.worker.address}, {reason}; doing it again")
            self.put_back(group)

    def put_back(self, group: _Group) -> None:
        group.served_at = time.monotonic()
        self.waiting.insert(0, group)

    def accept(self, done: _Running, outcome: JobOutcome) -> None:
        """Cells that one worker lacks a tool or a processor for may be within another's reach."""
        group = done.group
        unavailable = sum(cell.result.status == "unavailable" for cell in outcome.cells)
        if unavailable < group.unavailable:
            group.unavailable = unavailable
            self.record.withdraw(cell.result.id for cell in outcome.cells)
            for cell in outcome.cells:
                self.record.write(cell)
        self.progress.doing(f"{group}: ended at {done.worker.address}")
        if unavailable:
            group.lacked_on.add(done.worker.address)
            self.put_back(group)
        else:
            self.progress.advance()

    def outcome_of(self, running: _Running) -> JobOutcome | None:
        if running.worker.address not in self.roster.workers:
            return JobOutcome(error="the worker was lost")
        if not running.future.done():
            return None
        try:
            answer = running.future.result(timeout=ANSWER_SECONDS)
        except Exception as error:  # whatever was raised over there
            return JobOutcome(error=f"Dask reported {type(error).__name__}")
        return JobOutcome.model_validate_json(answer)

    def collect(self) -> None:
        for running in list(self.running):
            if (outcome := self.outcome_of(running)) is None:
                continue
            self.running.remove(running)
            running.future.release()
            if outcome.refusal:
                self.roster.refuse(running.worker.address, outcome.refusal)
                self.put_back(running.group)
            elif outcome.error:
                self.retry(running, outcome.error)
            else:
                self.accept(running, outcome)

    def check_deadlines(self) -> None:
        """While anything runs, waiting for more workers costs nothing."""
        now = time.monotonic()
        if self.running or any(now - group.served_at <= self.wait for group in self.waiting):
            return
        if self.waiting and not self.roster.workers:
            refused = "".join(
                f"; refused {address}, as {why}" for address, why in self.roster.refused.items()
            )
            raise UserError(
                f"{self.roster.scheduler} had no usable worker for {self.wait:g} s{refused}; start "
                "one with `sigbench worker` from the same sigbench, or give a longer --wait. The "
                "same command continues the run"
            )
        while self.waiting:
            group = self.waiting.pop(0)
            name = group.needs.names[0]
            remedy = f"start one with `sigbench worker --has {name}`"
            self.give_up(group, CellFailure("unavailable", f"no worker has {name}", remedy=remedy))

    def run(self) -> None:
        self.progress.begin("Running on the workers", len(self.waiting))
        while self.waiting or self.running:
            self.roster.refresh()
            self.collect()
            self.hand_out()
            self.check_deadlines()
            time.sleep(POLL_SECONDS)


def execute_on_cluster(
    plan: Plan,
    results: Path,
    scheduler: str,
    progress: Progress | None = None,
    shard: tuple[int, int] | None = None,
    *,
    wait: float = DEFAULT_WAIT,
    credentials: Path | None = None,
) -> Run:
    """As `execute`. `wait` is how many seconds work may be without a worker that can do it."""
    progress = progress or Progress()
    with connected(scheduler, credentials, wait) as client, progress:
        roster = Roster(client, pack(plan), progress)
        roster.check_scheduler()
        with recording(plan, results, progress, shard) as record:
            _Dispatcher(plan, record, roster, wait).run()
    return load_run(results)
