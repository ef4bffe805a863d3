"""The registry of check steps, from which `run`, `kat` and `check` pick."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from sigbench.backends.native import NativeBackend
from sigbench.check import behaviour, edge_cases, kernels, rtl
from sigbench.check.candidate import Candidate
from sigbench.check.constant_time import constant_time, where_watched
from sigbench.check.convention import calling_convention, on_a_processor
from sigbench.check.sanitisers import sanitisers
from sigbench.check.vectors import known_answers

CheckingCommand = Literal["run", "kat", "check"]
KNOWN_ANSWERS, NEGATIVE_TESTS = "known-answers", "negative-tests"
EDGE_CASES = "edge-cases"


@dataclass(frozen=True)
class CheckStep:
    name: str  # as `check` prints and selects it; several steps may share one
    check: Callable[..., list[str]]  # takes the candidate and a case; says what passed, or raises
    commands: tuple[CheckingCommand, ...] = ("check",)
    why_not: Callable[[Candidate], str] = lambda candidate: ""  # empty where the step applies
    cases: Callable[[Candidate], Iterable[Sequence[str]]] = lambda candidate: [()]
    # What it reads beside the program, the platform and the case. `run` remembers a pass by these.
    reads: Callable[[Candidate], object] = lambda candidate: candidate.answers
    gives_flaws: bool = False  # it says which declared faults it found, not what passed
    # What a run says of figures that it keeps although the step failed; empty if they are lost.
    limitation: Callable[[Candidate], str] = lambda candidate: ""


def _on_this_machine(tools: str, candidate: Candidate) -> str:
    if isinstance(candidate.backend, NativeBackend):
        return ""
    return f"{tools} cannot run on {candidate.backend.label}, only on this machine"


_edge_step = partial(
    CheckStep, EDGE_CASES, why_not=edge_cases.without_cases, reads=edge_cases.what_is_read
)
_RUN_TOO: tuple[CheckingCommand, ...] = ("run", "check")
STEPS = (
    CheckStep(KNOWN_ANSWERS, known_answers, ("run", "kat", "check")),
    _edge_step(edge_cases.every_case),
    _edge_step(edge_cases.cheap_cases, ("run",)),
    _edge_step(
        edge_cases.declared_faults, ("run",), cases=edge_cases.declared_rules, gives_flaws=True
    ),
    _edge_step(edge_cases.no_declared_fault, ("kat",), cases=edge_cases.declared_rules),
    CheckStep(NEGATIVE_TESTS, behaviour.basic_functions, _RUN_TOO),
    CheckStep(
        NEGATIVE_TESTS,
        behaviour.further_operation,
        _RUN_TOO,
        cases=lambda candidate: [[name] for name in candidate.further_operations],
    ),
    CheckStep(NEGATIVE_TESTS, kernels.none_is_removed),
    CheckStep(
        NEGATIVE_TESTS, kernels.same_output, _RUN_TOO, cases=kernels.cases, reads=kernels.judges
    ),
    CheckStep(NEGATIVE_TESTS, behaviour.many_forgeries),
    CheckStep(
        NEGATIVE_TESTS,
        rtl.check_signer,
        _RUN_TOO,
        cases=rtl.signers,
        reads=lambda candidate: candidate.cell.recipe.rtl.get("commands"),
    ),
    CheckStep(
        NEGATIVE_TESTS,
        rtl.check_disturbances,
        _RUN_TOO,
        cases=rtl.disturbed_operations,
        reads=lambda candidate: None,
        limitation=rtl.undisturbed_only,
    ),
    CheckStep(
        NEGATIVE_TESTS,
        behaviour.platform_checks,
        _RUN_TOO,
        cases=lambda candidate: [sorted(candidate.cell.operations)],
    ),
    CheckStep("agreement", behaviour.agreement, why_not=behaviour.with_a_reference),
    CheckStep("calling-convention", calling_convention, why_not=on_a_processor),
    CheckStep("sanitisers", sanitisers, why_not=partial(_on_this_machine, "ASan and UBSan")),
    CheckStep("constant-time", constant_time, why_not=where_watched),
)
STEP_NAMES = list(dict.fromkeys(step.name for step in STEPS))


def pick(
    command: CheckingCommand, candidate: Candidate
) -> Iterator[tuple[CheckStep, Sequence[str]]]:
    """Each of the command's steps that applies, with each of its cases."""
    for step in STEPS:
        if command in step.commands and not step.why_not(candidate):
            yield from ((step, case) for case in step.cases(candidate))
