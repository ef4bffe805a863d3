"""Checking and measuring one operation as a run does, and then dividing its cycles."""

import os
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from sigbench.analysis.shares import Profile
from sigbench.backends.fpga.bench import Bench
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import Config
from sigbench.inputs.mapping import MappingDocument
from sigbench.measure.subject import Subject, reference_workload, tasks_of
from sigbench.measure.workload import Workload
from sigbench.plan import Plan, make_plan
from sigbench.report.wording import cell_notes
from sigbench.run.outcomes import CellOutcome
from sigbench.run.profile.functions import modelled, sampled
from sigbench.run.profile.states import by_state
from sigbench.run.progress import Progress
from sigbench.run.runner import Runner
from sigbench.store import CellResult
from sigbench.system.errors import CellFailure

LONGEST_WAIT = 10  # seconds, for a quiet core


def _profile(plan: Plan, subject: Subject, result: CellResult) -> Profile:
    config, is_rtl = plan.config, isinstance(subject.artifact, Bench)
    [task] = tasks_of(subject.cell, config.message_lengths)
    if not (total := result.figure(task[0], "latency-io" if is_rtl else "latency")):
        raise CellFailure("unavailable", " ".join([f"{task[0]} has no latency.", *result.notes]))
    with ExitStack() as resources:
        workload = reference_workload(subject.cell, config.seed, resources)
        workload = workload or Workload(subject.start(config.timeout, resources), config.seed, None)
        call_on = partial(workload.call, task[0], length=task[1])
        if subject.backend.interleaved:
            found = sampled(subject, total, call_on, config.timeout)
        elif is_rtl or subject.backend.tracing():
            divide = by_state if is_rtl else modelled
            found = divide(subject, subject.samples[task], total, call_on, config.timeout)
        else:
            raise CellFailure("unavailable", "only a model or this machine can be profiled")
    return found._replace(notes=[*found.notes, *cell_notes(result)])


def profiles(
    cells: Sequence[Cell],
    operation: str,
    plugins: Sequence[Path],
    timeout: float,
    progress: Progress,
) -> Iterator[Profile]:
    """The cells are of one scheme and platform. Raises CellFailure for one that fails."""
    config = {
        "schemes": [cells[0].scheme.name],
        "implementations": [cell.id.implementation for cell in cells],
        "platforms": [cells[0].platform.name],
        "operations": [operation],
        "metrics": ["latency", "latency-io"],
        "plugins": plugins,
        "timeout": timeout,
    }
    plan = make_plan(MappingDocument(config), _impatient)
    outcomes: list[CellOutcome] = []
    with progress:
        runner = Runner(plan, outcomes.append, {}, progress)
        runner.run(plan.cells)
    for cell in plan.cells:
        [outcome] = [each for each in outcomes if each.result.id == cell.id]
        result, subject = outcome.result, runner.prepared[cell].result()
        if not (subject and result.passed):
            problem = f"{cell.id.implementation}: {result.reason}"
            raise CellFailure(result.status, problem, outcome.log)
        yield _profile(plan, subject, result)


def _impatient(config: Config) -> Config:
    is_set = "SIGBENCH_WAIT" in os.environ
    return config if is_set else config.model_copy(update={"wait": LONGEST_WAIT})
