"""Cycles by function and by call stack: exactly on a model, and by sampling on a processor."""

import math
import struct
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import replace
from itertools import count, dropwhile
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.figures import mean_profile
from sigbench.analysis.shares import Profile, Stack, part_of
from sigbench.build import build_program
from sigbench.build.symbols import UNKNOWN, read_code
from sigbench.check.stacks import StackWatch
from sigbench.measure.subject import Samples, Subject
from sigbench.store import Figure
from sigbench.system.errors import CellFailure
from sigbench.system.paths import DRIVER
from sigbench.target import Call

CallOn = Callable[[int], Call]  # gives the call on the input of that number

MOST_TRACED_CALLS = 24
WANTED_SAMPLES, SAMPLING_SECONDS = 20_000, 10
FEWEST_SAMPLES = 100
SERVER = "serve_sized_call"  # the driver's function that makes each call
IN_A_LIBRARY = "(shared libraries)"


def _from_the_top(innermost_first: list[str]) -> Stack:
    """Without the driver's frames."""
    names = innermost_first[::-1]
    if SERVER in names:
        names = names[names.index(SERVER) + 1 :] or ["(driver)"]
        own = dropwhile(lambda name: name.startswith(("run", "sigbench_")), names[:-1])
        names = [*own, names[-1]]
    return tuple(names)


def _shared_out(cycles: Mapping[str, float], weights: Mapping[Stack, int]) -> dict[Stack, float]:
    """Each function's cycles go to its stacks in proportion to their instructions."""
    totals = Counter[str]()
    for stack, weight in weights.items():
        totals[stack[-1]] += weight
    stacks = {at: cycles.get(at[-1], 0) * n / totals[at[-1]] for at, n in weights.items()}
    return stacks | {(name,): spent for name, spent in cycles.items() if name not in totals}


def modelled(
    subject: Subject, samples: Samples, total: Figure, call_on: CallOn, timeout: float
) -> Profile:
    tracing = subject.backend.tracing()
    assert tracing
    with TemporaryDirectory(prefix="sigbench-") as folder, ExitStack() as resources:
        watch = StackWatch(tracing, subject.artifact, Path(folder), exact=False)
        target = resources.enter_context(
            tracing.open_for_timing(subject.artifact, timeout, watch.arguments)
        )
        if subject.needs_set_up:
            target.call(Call("keygen", outputs=False))
        for index in samples.series.inputs[:MOST_TRACED_CALLS]:
            target.call(replace(call_on(index), observe="cost"))
        weights = Counter[Stack]()
        for addresses, instructions in watch.instructions().items():
            weights[_from_the_top([*map(watch.code.function_at, addresses)])] += instructions
    cycles = mean_profile(samples.series, samples.profile)
    parts: dict[Stack, Estimate] = {(at,): part_of(total, spent) for at, spent in cycles.items()}
    notes = ["Cycles of a mean call in each function itself, without those that it calls."]
    return Profile(subject.cell.id, total, parts, _shared_out(cycles, weights), notes)


def _read_samples(data: bytes) -> Iterator[tuple[int, ...]]:
    """As driver/debug/sampler.c writes them."""
    offset = 0
    while data[offset : offset + 1] == b"T":
        frames = struct.Struct(f"<{data[offset + 1]}Q")
        yield frames.unpack_from(data, offset + 2)
        offset += 2 + frames.size


def _sampled_stacks(subject: Subject, call_on: CallOn, timeout: float) -> Counter[Stack]:
    wraps = [f"-Wl,--wrap=sigbench_hal_{name}" for name in ("start", "stop")]
    runtime = subject.backend.runtime().adding(sources=[DRIVER / "debug/sampler.c"], ldflags=wraps)
    artifact, taken = build_program(subject.cell, runtime), Counter[tuple[int, ...]]()
    with ExitStack() as resources:
        target, deadline = (
            subject.start(timeout, resources, artifact),
            time.monotonic() + SAMPLING_SECONDS,
        )
        for index in count():
            call = replace(call_on(index), observe="cost", outputs=False)
            target.overheard = bytearray()
            target.call(call)
            taken.update(filter(None, _read_samples(bytes(target.overheard))))
            if taken.total() >= WANTED_SAMPLES or time.monotonic() > deadline:
                break
    code, stacks = read_code(artifact.path), Counter[Stack]()
    for (leaf, *returns), times in taken.items():
        names = map(code.function_at, [leaf, *(address - 1 for address in returns)])
        stacks[_from_the_top([IN_A_LIBRARY if at == UNKNOWN else at for at in names])] += times
    return stacks


def sampled(subject: Subject, total: Figure, call_on: CallOn, timeout: float) -> Profile:
    stacks = _sampled_stacks(subject, call_on, timeout)
    if (taken := stacks.total()) < FEWEST_SAMPLES:
        problem = f"only {taken} samples fell within its calls"
        raise CellFailure(
            "unavailable", problem, remedy="profile a longer operation, or on a model"
        )
    hits = Counter[str]()
    for stack, times in stacks.items():
        hits[stack[-1]] += times
    whole, parts = Estimate.of(total), dict[Stack, Estimate]()
    for name, times in hits.items():
        value = total.value * times / taken
        margin = math.hypot(1.96 * math.sqrt(1 / times - 1 / taken), whole.half_width / total.value)
        parts[name,] = Estimate.around(value, value * margin)._replace(is_rough=whole.is_rough)
    note = (
        f"The mean call, shared out by {taken:,} samples of the stack. A function has its own "
        "time and that of what was inlined into it, but not that of what it calls."
    )
    weighted = {stack: total.value * times / taken for stack, times in stacks.items()}
    return Profile(subject.cell.id, total, parts, weighted, [note])
