"""The account of where RTL departs from another design, and the waveforms that show it."""

import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.backends.fpga.bench import Bench
from sigbench.backends.fpga.hierarchy import Hierarchy, Instance
from sigbench.backends.fpga.waves import Conditions, Recorder, Waveform
from sigbench.check.candidate import shown_path
from sigbench.run.debug.search import Side, Symptom, difference
from sigbench.system.context import thread_pool
from sigbench.system.grouping import grouped
from sigbench.target import Call

# In steps, of which a cycle has two. A large core writes about 5 KB in each.
FIRST_WINDOW, WIDEST_WINDOW, LONGEST_KEPT, KEPT_AFTER = 2_000, 64_000, 100_000, 2_000
MOST_SIGNALS = 6
# From zeros, two designs start alike. The others are tried only if the fault needs them.
REMARKS = {
    Conditions(): "",
    Conditions(is_zeroed=False): "It fails only from random contents, so something lacks a reset.",
    Conditions(is_disturbed=True): "It fails only with stalls on the streams, or after a reset.",
}


@dataclass(frozen=True)
class _Pair:
    own: Recorder
    other: Recorder
    call: Call
    conditions: Conditions
    folder: Path

    def record(self, steps: range) -> list[Waveform]:
        def of(recorder: Recorder, name: str) -> Waveform:
            path = self.folder / name
            recorder.record(self.call, path, steps, self.conditions, ends_early=True)
            return Waveform(path)

        with thread_pool(2) as pool:
            return [*pool.map(of, (self.own, self.other), ("own.vcd", "other.vcd"))]


def _first_unlike_step(own: Waveform, other: Waveform) -> tuple[int | None, int]:
    """The first step at which a signal that both have differs, and the last that both reach."""
    shared = [
        name
        for name, signal in own.signals.items()
        if name in other.signals and signal.bits == other.signals[name].bits
    ]
    pairs = {(own.signals[name].code, other.signals[name].code) for name in shared}
    partners = [grouped(pairs, lambda pair: pair[0]), grouped(pairs, lambda pair: pair[1])]
    reached = 0
    for ours, theirs in zip_longest(own.steps(), other.steps()):
        if not (ours and theirs):
            break
        reached = min(ours.time, theirs.time)
        if ours != theirs or own.signals != other.signals:
            changes = [
                {pair: value for code, value in step.changes() for pair in known.get(code, ())}
                for step, known in zip((ours, theirs), partners, strict=True)
            ]
            if ours.time != theirs.time or changes[0] != changes[1]:
                return reached, reached
    return None, reached


def _search(pair: _Pair) -> int | None:
    steps = range(FIRST_WINDOW)
    while True:
        found, reached = _first_unlike_step(*pair.record(steps))
        if found is not None or reached < steps[-1]:
            return found
        steps = range(steps.stop, steps.stop + min(4 * len(steps), WIDEST_WINDOW))


def _suspects(pair: _Pair, step: int) -> Iterator[str]:
    """Within a step a difference spreads, so the source is an instance whose inputs are right."""
    got, expected = (each.first_values() for each in pair.record(range(step, step + 1)))
    differing = [
        name
        for name in got
        if len(expected.get(name, "")) == len(got[name]) and got[name] != expected[name]
    ]
    hierarchy = Hierarchy(pair.own.design)
    unchanged = {module.text for module in Hierarchy(pair.other.design).modules.values()}
    owned = grouped(filter(hierarchy.owner, differing), hierarchy.owner)

    def rank(instance: Instance | None) -> tuple[bool, bool, int]:
        assert instance
        inputs = [name for name in owned[instance] if instance.is_input(name)]
        return instance.module.text in unchanged, bool(inputs), -len(instance.path)

    causes = [at for at in owned if at and not all(map(at.is_input, owned[at]))]
    if not (instance := min(causes, key=rank, default=None)):
        yield f"Signals first differ in cycle {step // 2:,}."
        return
    module = instance.module
    yield (
        f"First module that differs: {module.name} ({shown_path(module.path)}), in cycle "
        f"{step // 2:,}, as {'.'.join(instance.path)}"
    )
    for name in [at for at in owned[instance] if not instance.is_input(at)][:MOST_SIGNALS]:
        inner = name[len(instance.path) :]
        line = module.line_driving(inner)
        yield f"  {'.'.join(inner)} (line {line}): {_values(got, expected, name)}"


def _values(
    got: Mapping[tuple[str, ...], str],
    expected: Mapping[tuple[str, ...], str],
    name: tuple[str, ...],
) -> str:
    ours, theirs = int(got[name], 2), int(expected[name], 2)
    lowest = ((ours ^ theirs) & -(ours ^ theirs)).bit_length() - 1
    if len(got[name]) > 64:
        return f"bit {lowest} is the lowest of {(ours ^ theirs).bit_count()} that differ"
    return f"{ours:#x}, expected {theirs:#x}"


def compare_signals(
    side: Side, other: Side | None, symptom: Symptom, timeout: float, folder: Path
) -> Iterator[str]:
    call = symptom.call
    assert call and isinstance(side.artifact, Bench)
    benches = [each.artifact for each in (side, other) if each and isinstance(each.artifact, Bench)]
    benches = [each for each in benches if call.operation in each.core.commands]
    with thread_pool(2) as pool:
        runtime = side.backend.runtime()
        own, *others = pool.map(lambda at: Recorder(at, call.operation, runtime, timeout), benches)
    expected = None
    if other and symptom.difference:
        with other.backend.open(other.cell, other.artifact, timeout) as target:
            expected = target.call(call)

    with TemporaryDirectory(prefix="sigbench-") as temporary:
        scratch = Path(temporary)

        def fails(conditions: Conditions) -> bool:
            reply = own.record(call, scratch / "trial.vcd", range(0), conditions)
            return not reply or bool(expected and difference(side.cell, call, reply, expected))

        conditions, step = next(filter(fails, REMARKS), Conditions()), None
        yield from filter(None, [REMARKS[conditions]])
        if others and conditions.is_zeroed:
            pair = _Pair(own, others[0], call, conditions, scratch)
            step = _search(pair)
            yield from (
                ["No signal that both have differs."] if step is None else _suspects(pair, step)
            )
        start = max(0, (step or 0) + KEPT_AFTER - LONGEST_KEPT)
        kept = range(start, start + LONGEST_KEPT)
        folder.mkdir(parents=True, exist_ok=True)
        for recorder, suffix in zip([own, *others], ("", "-expected"), strict=False):
            recorder.record(call, scratch / "kept.vcd", kept, conditions, ends_early=True)
            shutil.move(scratch / "kept.vcd", path := folder / f"{call.operation}{suffix}.vcd")
            yield f"Waveform{' of the other' if suffix else ''}: {path}"
        yield f"A cycle is two units of time, and nothing after cycle {kept.stop // 2:,} is kept."
