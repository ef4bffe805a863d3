"""The steps that stand before any figure, and the memory of which programs have passed them."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial

from sigbench.backends import Backend
from sigbench.build import Artifact
from sigbench.catalog.cell import Cell
from sigbench.check import kernels
from sigbench.check.candidate import Candidate
from sigbench.check.known_answers import records_covered
from sigbench.check.steps import KNOWN_ANSWERS, CheckStep, pick
from sigbench.check.vectors import OFFICIAL_RECORDS, of_official
from sigbench.system import cache
from sigbench.system.errors import CellFailure, Status
from sigbench.system.keys import Key, key

NO_KNOWN_ANSWERS = "no known answers: give its manifest `vectors`, `digests` or `nistkat-sha256`"


@dataclass(frozen=True)
class Verdict:
    status: Status  # ok, unverified or flawed; anything else is raised
    checks: list[str]
    notes: list[str]
    sizes: dict[str, int]
    removed_kernels: list[str] = field(default_factory=list)  # which get no figure
    kernel_outputs: dict[str, kernels.KernelOutput] = field(default_factory=dict)
    reason: str = ""  # why it is not ok


def candidate_for_run(
    cell: Cell, backend: Backend, artifact: Artifact, timeout: float
) -> Candidate:
    is_asked = backend.options.records is not None
    return Candidate(
        cell, backend, artifact, backend.records, timeout, with_notable_records=is_asked
    )


def keyed_steps(candidate: Candidate) -> list[tuple[CheckStep, Sequence[str], Key]]:
    """The steps and cases of a run, each with the key of all that it reads."""
    program, platform = candidate.artifact.key, candidate.backend.identity
    key_of = partial(key, "checks", program=program, platform=platform)
    return [
        (step, case, key_of(step=step.check.__name__, case=case, read=step.reads(candidate)))
        for step, case in pick("run", candidate)
    ]


def check_cell(cell: Cell, backend: Backend, artifact: Artifact, timeout: float) -> Verdict:
    """A pass of each case is remembered, so the program may never start; a failure never is."""
    status: Status = "unverified"
    checks: list[str] = []
    flaws: list[str] = []
    notes: list[str] = []
    with closing(candidate_for_run(cell, backend, artifact, timeout)) as candidate:
        greeting = key("checks", program=artifact.key, platform=backend.identity)
        sizes = cache.value(greeting, lambda: candidate.target.sizes)
        for step, case, inputs in keyed_steps(candidate):
            try:
                passed = cache.value(inputs, partial(step.check, candidate, *case))
            except CellFailure as failure:
                is_wrong = failure.status in ("check-failed", "timeout")
                if not (is_wrong and (limitation := step.limitation(candidate))):
                    raise
                notes.append(limitation)
                continue
            if passed and step.name == KNOWN_ANSWERS:
                status = "ok"
            (flaws if step.gives_flaws else checks).extend(passed)
        removed, outputs = kernels.removed_from_run(candidate), kernels.outputs(candidate)
    notes += [kernels.removal_note(cell, name) for name in removed]
    if 0 < (count := records_covered(cell.scheme.digests, backend.records)) < OFFICIAL_RECORDS:
        notes.append(f"Checked against {of_official(count)}.")
    reason = "; ".join([*flaws, NO_KNOWN_ANSWERS] if status == "unverified" else flaws)
    return Verdict("flawed" if flaws else status, checks, notes, sizes, removed, outputs, reason)
