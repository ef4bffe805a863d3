"""One program's part in timing an operation: its turns, and the readings that they give."""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import cycle, islice
from math import ceil, inf

from sigbench.measure.patience import Patience
from sigbench.measure.probes import Probes
from sigbench.measure.readings import Reading, settled
from sigbench.measure.subject import Subject, Task, signature_length
from sigbench.measure.workload import UNMEASURED, Workload, require_refusal
from sigbench.target import Call, Reply, Target

# A turn begins with inputs that are never measured, since another process has had the caches and
# predictors. The first few short calls after it are up to 5% slower.
WARM_UP_SECONDS = 0.001
MOST_WARM_UP_CALLS = 8
LONG_CALL_SECONDS = 0.01


@dataclass(eq=False)
class Entrant:
    subject: Subject
    workload: Workload
    task: Task
    probes: Probes
    is_control: bool = False  # a second process of the subject's program
    readings: dict[int, list[Reading]] = field(default_factory=dict)  # by input
    lengths: dict[int, int] = field(default_factory=dict)  # of each input's signature
    seconds_per_call: float = 0.0  # of late
    _seconds_between_calls: float = inf  # the least yet: for moving inputs and outputs
    _settled: set[tuple[int, float | None]] = field(default_factory=set)  # with the floor

    def unsettled(self, inputs: range) -> list[int]:
        floor = self.probes.floor
        due = [index for index in inputs if (index, floor.cycles) not in self._settled]
        self._settled |= {(i, floor.cycles) for i in due if settled(self.readings[i], floor)}
        return [index for index in due if (index, floor.cycles) not in self._settled]

    def _call(self, index: int) -> Call:
        return replace(self.workload.call(self.task[0], index, self.task[1]), observe="cost")

    def begin(self, target: Target) -> None:
        """A process's first call meets page faults; a second, unless it is long, gives the pace."""
        call = self._call(UNMEASURED[0])
        for _ in range(2):
            began = time.perf_counter()
            reply = target.call(call)
            seconds = time.perf_counter() - began
            self.probes.note(reply.counters)
            self.seconds_per_call = reply.counters.get("ns", 0) / 1e9 or seconds
            between = max(seconds - self.seconds_per_call, 0)
            self._seconds_between_calls = min(self._seconds_between_calls, between)
            if self.seconds_per_call > LONG_CALL_SECONDS:
                break

    def end(self, target: Target) -> None:
        require_refusal(target, self._call(UNMEASURED[0]))

    def await_quiet(self, target: Target, patience: Patience) -> None:
        """Quiet comes in spells, and an input can be tried only once in a process."""
        while self.probes.is_busy and patience.lasts():
            self.probes.note(target.call(self._call(UNMEASURED[0])).counters)

    def _warm_up(self) -> list[Call]:
        if self.seconds_per_call > LONG_CALL_SECONDS:
            return []
        count = min(ceil(WARM_UP_SECONDS / self.seconds_per_call), MOST_WARM_UP_CALLS)
        calls = (replace(self._call(index), outputs=False) for index in UNMEASURED[:count])
        return list(islice(cycle(calls), count))

    def take_turn(self, target: Target, inputs: Sequence[int]) -> float:
        """Returns the seconds that the calls took."""
        pace, warm_up = self.seconds_per_call, self._warm_up()
        measured = [self._call(index) for index in inputs]
        calls = [*warm_up, *measured]
        # Reading one reply would disturb the next call. Calls vary, and the probes take time too.
        if len(calls) > 1:
            target.pause = len(calls) * (1.5 * pace + self._seconds_between_calls)
        began = time.perf_counter()
        replies = list(target.calls(calls))[len(warm_up) :]
        seconds, target.pause = time.perf_counter() - began, 0
        if own := sum(reply.counters.get("ns", 0) for reply in replies) / 1e9:
            self.seconds_per_call = (pace + own / len(replies)) / 2
        for index, call, reply in zip(inputs, measured, replies, strict=True):
            self._note(index, call, reply)
        return seconds

    def _note(self, index: int, call: Call, reply: Reply) -> None:
        """An output is judged unless it is the same as one that was."""
        self.probes.note(reply.counters)
        output = hashlib.sha256(b"%d %b" % (reply.result, reply.pk + reply.sk + reply.signed))
        readings = self.readings.setdefault(index, [])
        if readings and readings[0].output == output.digest():
            reply.attempts = readings[0].attempts
        else:
            self.workload.judge(call, index, reply, not self.subject.cell.recipe.keys_only)
        readings.append(Reading(reply.counters, reply.attempts, output.digest()))
        self.lengths[index] = signature_length(call, reply)
