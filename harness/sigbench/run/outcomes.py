"""Putting together what is stored of a cell."""

from collections.abc import Callable, Iterator

from pydantic import BaseModel

from sigbench.analysis import figures
from sigbench.analysis.baselines import speedup
from sigbench.backends import Backend
from sigbench.build import Artifact, section_sizes
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import Config
from sigbench.check.verdict import candidate_for_run, keyed_steps
from sigbench.measure.subject import Subject, sampling_key, tasks_of
from sigbench.store import Build, CellId, CellResult, Figure, Machine, Observations, SchemeFacts
from sigbench.store.folder import log_heading
from sigbench.store.results import Baseline
from sigbench.system.errors import CellFailure
from sigbench.system.files import digest_of, file_digest

NOTABLE_UNCERTAINTY = 0.005
UNSIZED_NOTE = (
    "No code size or RAM: its objects are not machine code (-flto), were built elsewhere, or are "
    "not where its manifest's `library.objects` says."
)

BaselineFor = Callable[[str], Subject | None]  # by operation


class CellOutcome(BaseModel):
    """All that goes into a run's folder for one cell. It comes from a worker as JSON."""

    result: CellResult
    observations: Observations = Observations()
    log: str = ""
    sources: dict[str, str] = {}


def build_facts(cell: Cell, backend: Backend, artifact: Artifact, config: Config) -> Build:
    """Equal facts mean that a stored cell is still what would be checked and measured."""
    steps = keyed_steps(candidate_for_run(cell, backend, artifact, config.timeout))
    tasks = tasks_of(cell, config.message_lengths)
    recipe = digest_of(
        [inputs for _, _, inputs in steps],
        [sampling_key(cell, backend, artifact, config, task) for task in tasks],
        [file_digest(path) for path in artifact.code_objects],
        cell.metrics,
        artifact.sources,
    )
    fingerprint = digest_of(artifact.key, backend.identity)
    return Build.model_validate({**artifact.info, "fingerprint": fingerprint, "recipe": recipe})


def failed_outcome(
    cell: CellId,
    scheme: SchemeFacts,
    failure: CellFailure,
    artifact: Artifact | None,
    seed: int | None,
) -> CellOutcome:
    result = CellResult(
        id=cell,
        scheme=scheme,
        status=failure.status,
        reason=failure.fault.in_words(),
        fault=failure.fault,
        build=Build.model_validate(artifact.info if artifact else {}),
        seed=seed,
    )
    log = log_heading(cell, failure.status, failure.reason) + failure.log
    return CellOutcome(result=result, log=log, sources=artifact.sources if artifact else {})


def _figures(subject: Subject, baseline_for: BaselineFor) -> Iterator[Figure]:
    evidence, artifact = subject.backend.evidence, subject.artifact
    own = static = None
    if artifact.code_objects:
        own = section_sizes(artifact.code_objects)
        static = section_sizes([*artifact.code_objects, *artifact.hash_objects])
    for task, samples in subject.samples.items():
        yield from figures.counted_figures(samples.series, evidence)
        if (baseline := baseline_for(task[0])) and task in baseline.samples:
            name = Baseline.of(baseline.cell.id, subject.cell.id)
            if found := speedup(baseline.samples[task].series, samples.series, name, evidence):
                yield found
        yield from figures.memory_figures(samples.series, static, evidence)
    if own:
        yield figures.code_size("code-size", own, evidence)
    if artifact.hash_objects and (hashing := section_sizes(artifact.hash_objects)):
        yield figures.code_size("hash-size", hashing, evidence)
    every = [samples.series for samples in subject.samples.values()]
    yield from figures.size_figures(subject.verdict.sizes, every, evidence)


def _observations(subject: Subject) -> Observations:
    first_lengths = {
        samples.series.operation: samples for samples in reversed(subject.samples.values())
    }
    return Observations(
        series=[samples.series for samples in subject.samples.values()],
        controls=[samples.series for samples in subject.controls.values()],
        profile=[
            entry
            for samples in reversed(first_lengths.values())
            for entry in figures.profile_of(samples.series, samples.profile)
        ],
    )


def _sampling_notes(implementation: str, observations: Observations) -> Iterator[str]:
    for series in observations.series:
        if doubtful := sum(series.counters.get("uncertain-cycles", [])):
            share = doubtful / sum(series.counters["cycles"])
            if share >= NOTABLE_UNCERTAINTY:
                yield (
                    "The model cannot see the operands of divisions, which could move "
                    f"{series.operation} of {implementation} by up to {share:.1%} either way."
                )


def passed_outcome(
    subject: Subject, baseline_for: BaselineFor, config: Config, session: str = ""
) -> CellOutcome:
    cell, backend, verdict = subject.cell, subject.backend, subject.verdict
    name, observations = cell.id.implementation, _observations(subject)
    error = backend.model_error()
    found = [figures.with_model_error(each, error) for each in _figures(subject, baseline_for)]
    found += list(figures.with_figures_at_fmax(subject.synthesised, found))
    further = backend.further_figures(cell, subject.artifact, found)
    replaced = {(figure.operation, figure.metric) for figure in further}
    found = [each for each in found if (each.operation, each.metric) not in replaced] + further
    notes = [*backend.notes(cell), *subject.artifact.notes, *verdict.notes]
    notes += _sampling_notes(name, observations)
    untimed = [at for at in cell.operations if all(at != task[0] for task in subject.samples)]
    if untimed and subject.wants_counts:
        notes.append(f"No latency for {', '.join(untimed)}: the manifest gives no `bench`.")
    is_sized = any(figure.metric == "code-size" for figure in found)
    if "code-size" in cell.metrics and backend.measures_memory and not is_sized:
        notes.append(UNSIZED_NOTE)
    controls = [
        speedup(subject.samples[task].series, twin.series, Baseline(name), backend.evidence)
        for task, twin in subject.controls.items()
    ]
    result = CellResult(
        id=cell.id,
        status=verdict.status,
        reason=verdict.reason,
        checks=verdict.checks,
        notes=notes,
        sizes=verdict.sizes,
        scheme=cell.scheme.facts,
        machine=Machine.model_validate({**subject.description, **backend.machine()}),
        build=build_facts(cell, backend, subject.artifact, config),
        seed=config.seed,
        session=session,
        figures=[figure for figure in found if figure.metric in cell.metrics],
        controls=[control for control in controls if control],
    )
    return CellOutcome(result=result, observations=observations, sources=subject.artifact.sources)
