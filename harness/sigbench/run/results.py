"""Putting together what is stored of a cell."""

from collections.abc import Callable, Iterator

from sigbench.backends import Backend
from sigbench.build import Artifact
from sigbench.cell import Cell
from sigbench.errors import CellFailure
from sigbench.files import digest_of
from sigbench.measure import figures
from sigbench.measure.subject import Subject
from sigbench.store import CellResult, Figure

BUSY_SHARE = 0.05  # of wall-clock time spent waiting for the processor
NOTABLE_UNCERTAINTY = 0.005
UNSIZED_NOTE = (
    "No code size or RAM: its objects are not machine code (-flto), were built elsewhere, or are "
    "not where its manifest's `library.objects` says."
)


def fingerprint(backend: Backend, artifact: Artifact) -> str:
    """Tells whether a cell that an interrupted run stored is still what would be measured."""
    return digest_of(artifact.key, backend.identity)


def failed_result(
    cell: Cell, failure: CellFailure, artifact: Artifact | None, seed: int
) -> CellResult:
    return CellResult(
        id=cell.id,
        status=failure.status,
        reason=failure.reason,
        build=artifact.info if artifact else {},
        seed=seed,
    )


def _figures(subject: Subject, baseline_for: Callable[[str], Subject | None]) -> Iterator[Figure]:
    evidence = subject.backend.evidence
    for task, samples in subject.samples.items():
        yield from figures.counted_figures(samples, evidence)
        if (baseline := baseline_for(task[0])) and task in baseline.samples:
            name = baseline.cell.id.implementation
            if found := figures.speedup(baseline.samples[task], samples, name, evidence):
                yield found
        yield from figures.memory_figures(samples, subject.artifact, evidence)
    yield from figures.code_size(subject.artifact, evidence)


def _was_busy(subject: Subject) -> bool:
    counters = [samples.series.counters for samples in subject.samples.values()]
    wall, own = (sum(sum(each.get(name, [])) for each in counters) for name in ("wall-ns", "ns"))
    return wall * (1 - BUSY_SHARE) > own


def _uncertainty_notes(subject: Subject) -> Iterator[str]:
    for (operation, _), samples in subject.samples.items():
        counters = samples.series.counters
        if doubtful := sum(counters.get("uncertain-cycles", [])):
            share = doubtful / sum(counters["cycles"])
            if share >= NOTABLE_UNCERTAINTY:
                yield (
                    f"The model cannot see the operands of divisions, which could move {operation} "
                    f"of {subject.cell.id.implementation} by up to {share:.1%} either way."
                )


def passed_result(
    subject: Subject, baseline_for: Callable[[str], Subject | None], seed: int, session: str = ""
) -> CellResult:
    cell, backend, verdict = subject.cell, subject.backend, subject.verdict
    found = list(_figures(subject, baseline_for))
    found += backend.further_figures(cell, subject.artifact, found)
    notes = [*backend.notes(cell), *subject.artifact.notes, *verdict.notes]
    notes += _uncertainty_notes(subject)
    if _was_busy(subject):
        notes.append("Other programs competed for the processor; time spent waiting is taken out.")
    is_sized = any(figure.metric == "code-size" for figure in found)
    if "code-size" in cell.metrics and backend.measures_memory and not is_sized:
        notes.append(UNSIZED_NOTE)
    controls = [
        figures.speedup(subject.samples[task], twin, cell.id.implementation, backend.evidence)
        for task, twin in subject.controls.items()
    ]
    first_lengths = {
        samples.series.operation: samples for samples in reversed(subject.samples.values())
    }
    return CellResult(
        id=cell.id,
        status=verdict.status,
        reason=verdict.reason,
        checks=verdict.checks,
        notes=notes,
        sizes=verdict.sizes,
        machine={**subject.description, **backend.machine()},
        build={**subject.artifact.info, "fingerprint": fingerprint(backend, subject.artifact)},
        seed=seed,
        session=session,
        figures=[figure for figure in found if figure.metric in cell.metrics],
        controls=[control for control in controls if control],
        samples=[samples.series for samples in subject.samples.values() if len(samples)],
        profile=[
            entry for each in reversed(first_lengths.values()) for entry in figures.profile_of(each)
        ],
    )
