"""Cycles of RTL by the state of each of its state machines."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.analysis.series import mean_of, unit_of
from sigbench.analysis.shares import Profile, part_of
from sigbench.backends.fpga.bench import Bench
from sigbench.backends.fpga.hierarchy import Hierarchy, SignalName
from sigbench.backends.fpga.waves import Conditions, Recorder, Waveform
from sigbench.measure.subject import Samples, Subject
from sigbench.run.profile.functions import CallOn
from sigbench.store import Figure
from sigbench.system.errors import CellFailure

ALWAYS = range(1 << 62)
NOTE = (
    "Cycles of a mean call in each state, with those in which a word moves in or out. Machines run "
    "side by side, so the states of each add up to the whole."
)


def _cycles_by_value(
    wave: Waveform, machines: Sequence[SignalName]
) -> Counter[tuple[SignalName, int]]:
    """A register takes a new value on a rising edge, the second step of the cycle before."""
    counted, cycles = wave.last_transfer(), Counter[tuple[bytes, int]]()
    held: dict[bytes, tuple[int, int]] = {}  # each code's value, and since when

    def leave(code: bytes, time: int) -> None:
        value, since = held.get(code, (0, time))
        cycles[code, value] += max(0, min(time, counted.stop) - max(since, counted.start)) // 2

    for step in wave.steps():
        for code, bits in step.changes():
            leave(code, step.time + 1)
            held[code] = int(bits, 2), step.time + 1
    for code in held:
        leave(code, counted.stop)
    return Counter(
        {
            (name, value): spent
            for name in machines
            for (code, value), spent in cycles.items()
            if spent and code == wave.signals[name].code
        }
    )


def by_state(
    subject: Subject, samples: Samples, total: Figure, call_on: CallOn, timeout: float
) -> Profile:
    assert isinstance(subject.artifact, Bench)
    series = samples.series
    recorder = Recorder(subject.artifact, series.operation, subject.backend.runtime(), timeout)
    hierarchy, cycles = Hierarchy(recorder.design), Counter[tuple[str, ...]]()
    with TemporaryDirectory(prefix="sigbench-") as folder:
        path = Path(folder, "states.vcd")
        recorder.record(call_on(0), path, range(1), Conditions(), ends_early=True)
        small = [name for name, signal in Waveform(path).signals.items() if signal.bits <= 32]
        machines = {at: names for at in small if (names := hierarchy.state_names(at)) is not None}
        if not machines:
            remedy = "give a register an enum type, or call it `state`"
            raise CellFailure("unavailable", "no state machine was found", remedy=remedy)
        ordered = sorted(machines, key=len)
        for index, weight in zip(
            series.inputs, mean_of(series, unit_of(series)).weights, strict=True
        ):
            if not recorder.record(call_on(index), path, ALWAYS, Conditions(), only=ordered):
                raise CellFailure("check-failed", "it fails when registers start as zeros")
            for (name, value), spent in _cycles_by_value(Waveform(path), ordered).items():
                cycles[".".join(name[1:]), machines[name].get(value, str(value))] += weight * spent
    variety = Counter(machine for machine, _ in cycles)
    stacks = {at: float(cycles[at]) for at in sorted(cycles, key=lambda at: -variety[at[0]])}
    parts = {stack: part_of(total, spent) for stack, spent in stacks.items()}
    return Profile(subject.cell.id, total, parts, stacks, [NOTE], is_by_state=True)
