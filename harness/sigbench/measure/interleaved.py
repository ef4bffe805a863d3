"""Timing cells that are compared, on a shared processor, and waiting for it to be quiet."""

import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack

from sigbench.catalog.config import Config
from sigbench.measure.contest import SEGMENTS, USUAL_PASSES, Contest, blaming
from sigbench.measure.entrant import Entrant
from sigbench.measure.memory import measure_memory
from sigbench.measure.patience import Patience
from sigbench.measure.probes import Probes
from sigbench.measure.subject import Samples, Subject, Task, reference_workload, tasks_of
from sigbench.measure.workload import Workload

MEMORY_CALLS = 4
LEAST_REPEATING_SECONDS = 1.0
MOST_SEGMENTS = 4 * SEGMENTS  # for a figure that is still too noisy for its purpose


def _run(contests: Sequence[Contest], segments: int, patience: Patience) -> None:
    """Schemes and operations alternate, so that each figure's calls spread over the time of all."""
    with contests[0].entrants[0].subject.backend.while_timing():
        began = time.monotonic()
        for _ in range(segments):
            for contest in contests:
                contest.add_segment()
        usual = (USUAL_PASSES - 1) * (time.monotonic() - began)
        with patience.repeating(max(usual, LEAST_REPEATING_SECONDS)):
            due = contests
            while due:
                for contest in due:
                    contest.repeat(patience)
                # The control is worth repeating, but not waiting for.
                due = [each for each in due if each.unsettled(with_control=not patience.is_waiting)]
                if due and not patience.lasts():
                    break
    for contest in contests:
        contest.conclude()


def _workloads(
    subjects: Sequence[Subject], config: Config, resources: ExitStack
) -> dict[Subject, Workload]:
    workloads: dict[Subject, Workload] = {}
    shared: dict[str, Workload | None] = {}  # by scheme
    for subject in subjects:
        with blaming(subject):
            if (scheme := subject.cell.id.scheme) not in shared:
                shared[scheme] = reference_workload(subject.cell, config.seed, resources)
            workloads[subject] = shared[scheme] or Workload(
                subject.start(config.timeout, resources), config.seed, None
            )
    return workloads


def measure_interleaved(
    subjects: Sequence[Subject],
    config: Config,
    patience: Patience,
    control_for: Callable[[str], Subject | None],
    is_too_noisy: Callable[[Task], bool],
) -> None:
    """Fills in each subject's samples or failure.

    `control_for` names an operation's baseline. A task that `is_too_noisy` gets twice the inputs.
    """
    probes = Probes(subjects[0].backend.core_for_probes())
    with ExitStack() as resources:
        workloads = _workloads(subjects, config, resources)
        takers: dict[tuple[str, Task], list[Subject]] = {}  # by scheme, whose inputs they share
        for subject in workloads:
            for task in tasks_of(subject.cell, config.message_lengths):
                subject.samples[task] = Samples.empty(task)
                takers.setdefault((subject.cell.id.scheme, task), []).append(subject)
        contests = []
        for (_, task), all_of_them in takers.items():
            if timed := [subject for subject in all_of_them if subject.wants_counts]:
                twinned = control_for(task[0])
                twinned = twinned if twinned and twinned in timed else timed[0]
                entrants = [Entrant(subject, workloads[subject], task, probes) for subject in timed]
                entrants.append(Entrant(twinned, workloads[twinned], task, probes, is_control=True))
                contests.append(Contest(entrants, config))
        segments = 0
        while contests and segments < MOST_SEGMENTS:
            _run(contests, segments or SEGMENTS, patience)
            segments = contests[0].segments
            contests = [contest for contest in contests if is_too_noisy(contest.task)]
        if probes.floor.cycles:  # a processor that is never seen quiet is waited for only once
            patience.renew()
        for (_, task), all_of_them in takers.items():
            for subject in all_of_them:
                if subject.wants_memory and not subject.failure:
                    with blaming(subject):
                        subject.samples[task].series.memory = measure_memory(
                            subject, workloads[subject], task, config.timeout, MEMORY_CALLS
                        )
