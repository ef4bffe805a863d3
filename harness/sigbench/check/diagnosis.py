"""Saying more about a crash or a timeout, by making the call again in a build that tells more."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.backends import Backend
from sigbench.build import Artifact, build_program
from sigbench.catalog.cell import Cell
from sigbench.check.lines import binutil, frames_at
from sigbench.check.reference import Reference
from sigbench.check.stacks import StackWatch
from sigbench.store.vocabulary import kind_of
from sigbench.system.errors import CellFailure
from sigbench.system.paths import DRIVER
from sigbench.system.text import counted
from sigbench.target import Call

# An attempt costs up to ten key generations in code that saves memory, and about one in other code.
KEYGENS_PER_ATTEMPT = 40
OVER_THE_LIMIT = "over the limit of work"  # from driver/debug/work_limit.c
ASK_DEBUG = "`sigbench debug` finds where its arithmetic is wrong"
LONGEST_RERUN = 2  # seconds, of a call that does not end
MOST_FRAMES = 40


def _endless_rejection(cell: Cell, backend: Backend, call: Call, timeout: float) -> str:
    """Empty unless the reference signs after a few attempts, and this code goes on working."""
    with Reference(cell.catalog, cell.scheme) as reference:
        judge = reference.target()
        attempts = judge.call(replace(call, operation="sign")).attempts if judge else 0
    if not attempts:
        return ""
    factor = KEYGENS_PER_ATTEMPT * (attempts + 1)
    runtime = backend.runtime().adding(
        sources=[DRIVER / "debug/work_limit.c"],
        source_flags=[f"-DWORK_FACTOR={factor}"],
        ldflags=["-Wl,--wrap=sigbench_hal_flush"],
    )
    recipe = replace(cell.recipe, cflags=[*cell.recipe.cflags, "-finstrument-functions"])
    artifact = build_program(replace(cell, recipe=recipe), runtime)
    try:
        with backend.open(cell, artifact, max(timeout, 60)) as target:
            target.call(Call("keygen"))
            target.call(call)
    except CellFailure as failure:
        if failure.fault.problem == OVER_THE_LIMIT:
            return (
                f"it loops, rejecting every attempt: the reference needs "
                f"{counted(attempts, 'attempt')}, and it had found no signature after the work of "
                f"{factor:,} key generations"
            )
    return ""


def _backtrace(cell: Cell, backend: Backend, call: Call, timeout: float) -> list[str]:
    """Where the call ends under the emulator; empty if there is none, or if it ends well."""
    if not (tracing := backend.tracing()):
        return []
    runtime = backend.runtime().adding(target_flags=["-g"])
    artifact = build_program(cell, runtime)
    with TemporaryDirectory(prefix="sigbench-") as folder:
        watch = StackWatch(tracing, artifact, Path(folder), exact=True)
        with suppress(CellFailure), tracing.open(artifact, timeout, watch.arguments) as target:
            target.call(replace(call, observe="nothing"))
            return []
        stack = watch.last_stack()[:MOST_FRAMES]
    found = frames_at(artifact.path, {*stack}, binutil("addr2line", runtime.compiler))
    lines: list[str] = []
    for address in stack:
        own = [frame for frame in found[address] if not Path(frame.file).is_relative_to(DRIVER)]
        lines += map(str, own) if found[address] else [watch.code.function_at(address)]
    return lines


def _add_to(failure: CellFailure, cell: Cell, backend: Backend, timeout: float) -> None:
    call = failure.call
    assert isinstance(call, Call)
    is_late = failure.status == "timeout"
    is_signing = kind_of(call.operation) == "sign"
    if is_late and is_signing and (loop := _endless_rejection(cell, backend, call, timeout)):
        failure.fault = replace(failure.fault, kind="check-failed", problem=loop, remedy=ASK_DEBUG)
    elif lines := _backtrace(
        cell, backend, call, min(timeout, LONGEST_RERUN) if is_late else timeout
    ):
        heading = "Backtrace, some way into the call:" if is_late else "Backtrace:"
        failure.log += "\n  ".join([f"\n{heading}", *lines]) + "\n"


@contextmanager
def diagnosing(cell: Cell, backend: Backend, artifact: Artifact, timeout: float) -> Iterator[None]:
    """Adds to a failure within. A board is not flashed again for that."""
    try:
        yield
    except CellFailure as failure:
        is_repeatable = failure.call and artifact.linking and not backend.exclusive
        if is_repeatable and failure.status in ("crashed", "timeout"):
            with suppress(CellFailure):  # it then stands as it is
                _add_to(failure, cell, backend, timeout)
        raise
