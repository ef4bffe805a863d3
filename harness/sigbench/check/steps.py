"""`sigbench check`: all that can be tested of an implementation, beyond what a figure needs."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Literal

from sigbench.check.behaviour import agreement, known_answers, negative_tests
from sigbench.check.constant_time import constant_time
from sigbench.check.sanitisers import sanitisers
from sigbench.check.subject import LeftOut, Subject
from sigbench.system.errors import CellFailure, Status

KNOWN_ANSWERS = "known-answers"

# Each says what passed. Each starts its own program, so that a crash in one costs no other.
STEPS: dict[str, Callable[[Subject], list[str]]] = {
    KNOWN_ANSWERS: known_answers,
    "negative-tests": negative_tests,
    "agreement": agreement,
    "sanitisers": sanitisers,
    "constant-time": constant_time,
}

# After these, the remaining steps could only fail in the same way, and more slowly.
HOPELESS: tuple[Status, ...] = ("timeout", "does-not-fit")


@dataclass(frozen=True)
class Outcome:
    step: str
    result: Literal["passed", "FAILED", "left out"]
    lines: list[str]


@dataclass
class Findings:
    status: Status = "ok"  # of the first failure, if there is one
    outcomes: list[Outcome] = field(default_factory=list)

    def fail(self, step: str, failure: CellFailure) -> None:
        if not self.has("FAILED"):
            self.status = failure.status
        lines = [failure.reason, *failure.log.rstrip().splitlines()]
        self.outcomes.append(Outcome(step, "FAILED", lines))

    def has(self, result: str) -> bool:
        return any(outcome.result == result for outcome in self.outcomes)


def examine(subject: Subject, wanted: Collection[str]) -> Findings:
    findings = Findings()
    try:
        subject.prepare()
    except CellFailure as failure:
        findings.fail("build", failure)
        return findings
    for name, step in STEPS.items():
        try:
            if name not in wanted:
                raise LeftOut("as asked")
            if findings.status in HOPELESS:
                raise LeftOut(f"after {findings.status}")
            findings.outcomes.append(Outcome(name, "passed", step(subject)))
        except LeftOut as reason:
            findings.outcomes.append(Outcome(name, "left out", [str(reason)]))
            if name == KNOWN_ANSWERS:
                findings.status = "unverified"
        except CellFailure as failure:
            findings.fail(name, failure)
    if not findings.has("passed") and not findings.has("FAILED"):
        findings.status = "unavailable"
    return findings
