"""The steps of `sigbench kat` and `sigbench check`, which remember nothing."""

from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import Literal

from sigbench.backends import Backend
from sigbench.catalog.cell import Cell
from sigbench.check import simde
from sigbench.check.candidate import Candidate, LeftOut, Vectors
from sigbench.check.diagnosis import diagnosing
from sigbench.check.steps import KNOWN_ANSWERS, STEP_NAMES, STEPS, pick
from sigbench.check.verdict import NO_KNOWN_ANSWERS
from sigbench.system.errors import CellFailure, Status

# After these, the remaining steps could only fail in the same way, and more slowly.
HOPELESS: tuple[Status, ...] = ("timeout", "does-not-fit")

StepResult = Literal["passed", "FAILED", "NOT RUN", "left out"]


@contextmanager
def _watching(candidate: Candidate) -> Iterator[None]:
    cell, backend, artifact = candidate.cell, candidate.backend, candidate.artifact
    with diagnosing(cell, backend, artifact, candidate.timeout), closing(candidate):
        yield


def check_against(
    cell: Cell, backend: Backend, vectors: Vectors | None, records: int, timeout: float
) -> tuple[Status, list[str]]:
    """The status that `kat` gives, and what passed. A failure is raised."""
    backend.require(cell)
    candidate = Candidate(cell, backend, backend.build(cell), records, timeout, vectors=vectors)
    passed = []
    with _watching(candidate):
        for step, case in pick("kat", candidate):
            passed += step.check(candidate, *case)
    return ("ok", passed) if passed else ("unverified", [NO_KNOWN_ANSWERS])


@dataclass
class Findings:
    status: Status = "ok"  # of the first failure; or else `unavailable` if a step could not run
    steps: dict[str, tuple[StepResult, list[str]]] = field(default_factory=dict)

    def fail(self, name: str, failure: CellFailure) -> None:
        if not self.has("FAILED"):
            self.status = failure.status
        result: StepResult = "NOT RUN" if failure.status == "unavailable" else "FAILED"
        self.steps[name] = result, [failure.reason, *failure.log.rstrip().splitlines()]

    def has(self, wanted: StepResult) -> bool:
        return any(result == wanted for result, _ in self.steps.values())


def _steps_called(name: str, candidate: Candidate) -> list[str]:
    """Says what passed. The steps start their own program, so that a crash costs no others."""
    passed = []
    with _watching(candidate):
        for step, case in pick("check", candidate):
            if step.name == name:
                passed += step.check(candidate, *case)
    if not passed:
        reason = next(step.why_not(candidate) for step in STEPS if step.name == name)
        raise LeftOut(NO_KNOWN_ANSWERS if name == KNOWN_ANSWERS else reason or "it has no cases")
    return passed


def examine(
    cell: Cell,
    backend: Backend,
    wanted: Collection[str],
    records: int,
    seed: int,
    timeout: float,
    with_simde: bool = False,
) -> Findings:
    findings = Findings()
    try:
        if with_simde:
            cell = simde.through_simde(cell)
        backend.require(cell)
        candidate = Candidate(cell, backend, backend.build(cell), records, timeout, seed)
    except CellFailure as failure:
        findings.fail("build", failure)
        return findings
    for name in STEP_NAMES:
        try:
            if name not in wanted:
                raise LeftOut("as asked")
            if findings.status in HOPELESS:
                raise LeftOut(f"after {findings.status}")
            findings.steps[name] = "passed", _steps_called(name, candidate)
        except LeftOut as reason:
            findings.steps[name] = "left out", [str(reason)]
            if name == KNOWN_ANSWERS:
                findings.status = "unverified"
        except CellFailure as failure:
            findings.fail(name, failure)
    if not findings.has("passed") and not findings.has("FAILED"):
        findings.status = "unavailable"
    return findings
