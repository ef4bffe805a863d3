"""Timing one operation of several cells, which take turns on the same inputs.

The inputs are split into segments, each with a link layout of its own and taken at another time,
so the spread among segments shows what would change in another run. Every pass over a segment
starts new processes: none sees an input twice, and so none can gain from remembering it.
"""

import hashlib
import random
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from math import ceil, inf

from sigbench.analysis.series import FEWEST_CALLS
from sigbench.catalog.config import Config
from sigbench.measure.entrant import Entrant
from sigbench.measure.patience import Patience
from sigbench.measure.probes import Interrupts, has_probes
from sigbench.measure.readings import (
    QUIET_READINGS,
    calibrated_cycles,
    least_disturbed,
    settled,
)
from sigbench.measure.subject import Samples, Subject
from sigbench.store.vocabulary import kind_of
from sigbench.system.errors import CellFailure
from sigbench.target import Reply, Target

DEFAULT_SAMPLES = 1000
DEFAULT_SECONDS = 3.0
SEGMENTS = FEWEST_CALLS  # however little time there is, each gets an input
USUAL_PASSES = QUIET_READINGS + 1  # over all inputs, on an idle machine
MOST_INPUTS_PER_PROCESS = 256
MOST_IN_A_TURN = 32
TURN_SECONDS = 0.008
MAKING_INPUTS_SHARE = 10  # slow inputs for quick calls may take this many times as long as they
POPULATION_PER_SAMPLE = 40
MAX_POPULATION = 10_000

NEVER_QUIET = (
    "the processor was not quiet for long enough; other programs or guests were using its core. "
    "Run again when the machine is idle, or raise `wait`"
)
NO_FLOOR = (
    "this processor has never been seen quiet, so it was busy throughout or is of a kind that the "
    "probes do not know. Raise `wait`, or set it to 0 if that does not help"
)


def segments_for(samples: int | None) -> list[int]:
    """Those that get an input."""
    if not samples or samples >= SEGMENTS:
        return list(range(SEGMENTS))
    return [index * SEGMENTS // samples for index in range(samples)]


@dataclass
class _Block:
    """Inputs that one process serves."""

    segment: int
    inputs: range
    is_repeated: bool = False


@contextmanager
def blaming(subject: Subject) -> Iterator[None]:
    """A failure costs this cell, and the others carry on."""
    try:
        yield
    except CellFailure as failure:
        subject.failure = subject.failure or failure


class Contest:
    """One operation, at one message length."""

    def __init__(self, entrants: list[Entrant], config: Config) -> None:
        self.entrants, self.config = entrants, config
        self.task, self.floor = entrants[0].task, entrants[0].probes.floor
        samples = entrants[0].subject.backend.options.samples or config.samples
        unlimited = samples is None and config.seconds is None
        self.samples = DEFAULT_SAMPLES if unlimited else samples
        self.seconds = DEFAULT_SECONDS if unlimited else config.seconds
        self.order = random.Random(config.seed)
        self.blocks: list[_Block] = []
        self.segments = self.done = 0

    def alive(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if not entrant.subject.failure]

    @contextmanager
    def _started(self, entrants: list[Entrant], segment: int) -> Iterator[dict[Entrant, Target]]:
        """New processes, in the segment's layout."""
        targets = {}
        with ExitStack() as processes:
            for entrant in self.order.sample(entrants, len(entrants)):
                with blaming(subject := entrant.subject):
                    layout = subject.layout(segment, self.config.seed)
                    target = subject.start(self.config.timeout, processes, layout)
                    subject.description = target.description
                    entrant.begin(target)
                    targets[entrant] = target
            yield targets
            for entrant in self.alive():
                if entrant in targets:
                    with blaming(entrant.subject):
                        entrant.end(targets[entrant])

    def _turn_size(self) -> int:
        slowest = max(entrant.seconds_per_call for entrant in self.entrants)
        return min(ceil(TURN_SECONDS / (slowest or TURN_SECONDS)), MOST_IN_A_TURN)

    def _take_turns(
        self,
        targets: dict[Entrant, Target],
        inputs: Mapping[Entrant, Sequence[int]],
        patience: Patience | None = None,
    ) -> float:
        """Returns the seconds that the calls took, but for those of cells that failed."""
        seconds = 0.0
        for entrant in self.order.sample(list(targets), len(targets)):
            if inputs[entrant] and not entrant.subject.failure:
                with blaming(entrant.subject):
                    if patience:
                        entrant.await_quiet(targets[entrant], patience)
                    seconds += entrant.take_turn(targets[entrant], inputs[entrant])
        return seconds

    def add_segment(self) -> None:
        """Takes new inputs, until the segment has its share of the samples or of the time."""
        segment, self.segments = self.segments, self.segments + 1
        last = ceil(self.samples * self.segments / SEGMENTS) if self.samples else inf
        seconds = (self.seconds or inf) / SEGMENTS / USUAL_PASSES
        began, spent = time.perf_counter(), 0.0

        def is_over() -> bool:
            is_late = (
                spent >= seconds or time.perf_counter() - began > MAKING_INPUTS_SHARE * seconds
            )
            return not self.alive() or self.done >= last or (spent > 0 and is_late)

        while not is_over():
            first = self.done
            with self._started(self.alive(), segment) as targets:
                while self.done - first < MOST_INPUTS_PER_PROCESS and not is_over():
                    inputs = range(self.done, int(min(self.done + self._turn_size(), last)))
                    spent += self._take_turns(targets, dict.fromkeys(targets, inputs))
                    self.done = inputs.stop
            self.blocks.append(_Block(segment, range(first, self.done)))

    def unsettled(self, with_control: bool) -> int:
        entrants = [each for each in self.alive() if with_control or not each.is_control]
        return sum(len(each.unsettled(range(self.done))) for each in entrants)

    def repeat(self, patience: Patience) -> None:
        """Takes one more reading of each input that needs one; a third, only if there is time."""
        self.floor.review()
        for block in self.blocks:
            is_for_all = not (block.is_repeated and patience.is_waiting)
            entrants = [each for each in self.alive() if is_for_all or not each.is_control]
            due = {each: each.unsettled(block.inputs) for each in entrants}
            due = {each: inputs for each, inputs in due.items() if inputs}
            if due and (not block.is_repeated or patience.lasts()):
                with self._started(list(due), block.segment) as targets:
                    size = self._turn_size()
                    for at in range(0, max(map(len, due.values())), size):
                        turn = {each: due[each][at : at + size] for each in targets}
                        self._take_turns(targets, turn, patience)
            block.is_repeated = True

    def _samples(self, entrant: Entrant, is_quiet: bool, interrupts: Interrupts) -> Samples:
        samples = Samples.empty(self.task)
        series, outputs = samples.series, hashlib.sha256()
        for block in self.blocks:
            for index in block.inputs:
                readings = entrant.readings[index]
                chosen = settled(readings, self.floor) if is_quiet else least_disturbed(readings)
                if chosen is None:
                    problem = "the counter gave more than the time of the call allows"
                    raise CellFailure("check-failed", problem, place=self.task[0])
                counters = chosen.counters
                if is_quiet and chosen.is_calibrated:
                    cycles = calibrated_cycles(chosen, readings, interrupts)
                    counters = {"cycles": cycles, **counters}
                samples.add(index, Reply(0, attempts=chosen.attempts, counters=counters))
                samples.add_length(entrant.lengths[index])
                series.batches.append(block.segment)
                series.readings.append(len(readings))
                outputs.update(chosen.output)
        series.outputs = outputs.hexdigest()
        if has_probes(counters) and is_quiet:
            series.floor = self.floor.cycles
        elif has_probes(counters):
            series.doubt = NEVER_QUIET if self.floor.cycles else NO_FLOOR
        elif "cycles" in counters and not is_quiet:
            series.doubt = NEVER_QUIET
        # Fewer calls are too noisy to fit a line to.
        if kind_of(self.task[0]) == "sign" and series.attempts and self.done >= FEWEST_CALLS:
            size = max(min(POPULATION_PER_SAMPLE * self.done, MAX_POPULATION), self.done)
            samples.set_population(entrant.workload.population(size, self.task[1]))
        return samples

    def conclude(self) -> None:
        """Gives each subject its samples. All are of quiet readings, or none, so they compare."""
        is_quiet = not self.unsettled(with_control=False)
        every = (readings for entrant in self.alive() for readings in entrant.readings.values())
        chosen = filter(None, (settled(readings, self.floor) for readings in every))
        interrupts = Interrupts.around([reading.counters for reading in chosen])
        for entrant in self.alive():
            subject = entrant.subject
            with blaming(subject):
                if not entrant.is_control:
                    subject.samples[self.task] = self._samples(entrant, is_quiet, interrupts)
                elif is_quiet and entrant.unsettled(range(self.done)):
                    subject.controls.pop(self.task, None)
                else:
                    subject.controls[self.task] = self._samples(entrant, is_quiet, interrupts)
