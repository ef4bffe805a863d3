"""Finding a call on which an implementation goes wrong."""

import time
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace

from sigbench.backends import Backend
from sigbench.build import Artifact
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import Config
from sigbench.catalog.fields import locate
from sigbench.check.candidate import Candidate
from sigbench.check.diagnosis import diagnosing
from sigbench.check.known_answers import first_difference
from sigbench.check.steps import pick
from sigbench.check.verdict import Verdict
from sigbench.measure.sequential import measure_sequentially
from sigbench.measure.subject import Subject, reference_workload
from sigbench.measure.workload import WHILE_MEASURED, Workload
from sigbench.store.vocabulary import BASIC_OPERATIONS, kind_of
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Reply, Target

TIMED_INPUTS, TIMED_SECONDS = 1000, 5  # of each operation, as many as a run takes
MESSAGE_BYTES = 59

History = list[tuple[Call, Reply]]


@dataclass(frozen=True)
class Side:
    cell: Cell
    backend: Backend
    artifact: Artifact

    @classmethod
    def built(cls, cell: Cell, backend: Backend) -> "Side":
        backend.require(cell)
        return cls(cell, backend, backend.build(cell))

    @property
    def name(self) -> str:
        return self.cell.id.implementation


@dataclass(frozen=True)
class Symptom:
    failure: CellFailure | None  # None if it passes its checks, as it may without known answers
    call: Call | None = None
    difference: str = ""  # from the other side's reply; empty if the call itself failed


def difference(cell: Cell, call: Call, got: Reply, expected: Reply) -> str:
    kind = kind_of(call.operation)
    if (got.result == 0) != (expected.result == 0):
        verdict = "accepts what should be refused" if expected.result else "refuses what is valid"
        return f"it {verdict}" if kind == "verify" else f"it returns {got.result}"
    if got.observed != expected.observed:
        return "its output differs"
    outputs = {"pk": (got.pk, expected.pk), "sk": (got.sk, expected.sk)}
    if kind == "sign" and call.operation != "sign-online" and not cell.recipe.keys_only:
        outputs["signature"] = got.signed, expected.signed
    for name, pair in outputs.items():
        if where := first_difference(name, *pair):
            field = locate(cell.scheme.fields.get(name, {}), *pair)
            return f"{name} differs in {field}" if field else where
    return ""


def _try_measured_inputs(side: Side, candidate: Candidate, workload: Workload) -> None:
    cell = replace(side.cell, operations=BASIC_OPERATIONS, metrics=("latency",))
    if not side.backend.interleaved:
        name = cell.id
        cells = {
            "schemes": name.scheme,
            "implementations": name.implementation,
            "platforms": name.platform,
        }
        config = Config.model_validate(
            cells | {"seed": candidate.seed, "timeout": candidate.timeout}
        )
        subject = Subject(cell, side.backend, side.artifact, Verdict("ok", [], [], {}))
        measure_sequentially(subject, config)
        return
    for operation in (name for name in side.cell.operations if kind_of(name) != "kernel"):
        deadline = time.monotonic() + TIMED_SECONDS
        for index in (at for at in range(TIMED_INPUTS) if time.monotonic() < deadline):
            call = workload.call(operation, index, MESSAGE_BYTES)
            workload.judge(call, index, candidate.target.call(call), not cell.recipe.keys_only)


def _first_departure(side: Side, history: History, other: Target) -> tuple[Call, str] | None:
    for call, reply in history:
        if call.operation in other.operations and (
            found := difference(side.cell, call, reply, other.call(call))
        ):
            return call, found
    return None


def _failure(
    side: Side, candidate: Candidate, workload: Workload, history: History
) -> CellFailure | None:
    try:
        with diagnosing(side.cell, side.backend, side.artifact, candidate.timeout):
            candidate.target.history = history
            for step, case in pick("run", candidate):
                step.check(candidate, *case)
            candidate.target.history = None
            _try_measured_inputs(side, candidate, workload)
    except CellFailure as failure:
        if failure.status == "unavailable":
            raise
        return failure
    return None


def find_symptom(
    side: Side, other: Side | None, records: int, seed: int, timeout: float
) -> Symptom | None:
    """It makes a run's checks and calls, and then puts those calls to `other`."""
    candidate = Candidate(side.cell, side.backend, side.artifact, records, timeout, seed)
    history: History = []
    with ExitStack() as resources:
        resources.enter_context(closing(candidate))
        workload = reference_workload(side.cell, seed, resources)
        workload = workload or Workload(candidate.target, seed, None)
        failure = _failure(side, candidate, workload, history)
        call = failure.call if failure and isinstance(failure.call, Call) else None
        with suppress(CellFailure):
            candidate.target.history = history
            if failure and not call:  # kernels are checked in programs of their own
                for kernel in side.cell.recipe.kernel_outputs():
                    candidate.target.call(replace(workload.call(kernel, 0, 0), observe="output"))
            elif failure and call and failure.fault.problem.startswith(WHILE_MEASURED):
                candidate.target.call(call)
    if other:
        with other.backend.open(other.cell, other.artifact, timeout) as target:
            if found := _first_departure(side, history, target):
                return Symptom(failure, *found)
    return Symptom(failure, call) if failure else None
