"""The account of where C or assembly departs from another implementation."""

from collections.abc import Iterator, Sequence

from sigbench.run.debug.departure import Comparer, Departure
from sigbench.run.debug.search import Side, Symptom, difference
from sigbench.run.debug.trace import Invocation, Trace, TracedProgram
from sigbench.system.context import thread_pool

MOST_LATER = 6
LONGEST_LOOP = 2  # seconds; a loop has shown all that it will by then


def _chain(call: Invocation) -> str:
    return " < ".join(each.function.name for each in call.callers())


def _account(found: Sequence[Departure], program: TracedProgram) -> Iterator[str]:
    first, later = found[0], [each for each in found[1:] if each.own.function.is_whole]
    call, function = first.own, first.own.function
    yield f"First function whose output differs: {function.name} ({program.place_of(function)})"
    yield f"  in its call {call.number:,}, {first.wording}"
    if call.caller:
        yield f"  called from {_chain(call)}"
    if partial := [each.name for each in function.parameters if not each.is_whole]:
        yield f"  The extent of {', '.join(partial)} is not declared, so its inputs may differ too."
    if later:
        yield f"Then: {', '.join(each.own.function.name for each in later[:MOST_LATER])}"


def _other_residues(
    first: Departure, own: Trace, other: Trace, program: TracedProgram
) -> Iterator[str]:
    """A function may go wrong because an earlier one left a number unreduced."""
    exact = Comparer(None)
    if exact.question(first.own) != exact.question(first.other):
        for earlier in exact.departures(own, other)[:1]:
            function = earlier.own.function
            yield (
                f"Its inputs were congruent, but not equal. Such numbers first came from "
                f"{function.name} ({program.place_of(function)}): {earlier.wording}"
            )


def compare_functions(side: Side, other: Side, symptom: Symptom, timeout: float) -> Iterator[str]:
    call = symptom.call
    assert call
    with thread_pool(2) as pool:
        program, theirs = pool.map(TracedProgram, (side, other))
    shared = {at.shape for at in program.functions} & {at.shape for at in theirs.functions}
    if not shared:
        yield f"It has no function in common with {other.name}, so none can be compared."
        return
    has_crashed = symptom.failure and symptom.failure.status == "crashed"
    is_endless = not (symptom.difference or has_crashed)
    own = program.trace(call, min(timeout, LONGEST_LOOP) if is_endless else timeout)
    expected = theirs.trace(call, timeout)
    if not expected.reply:
        yield f"{other.name} fails too once its functions are wrapped, so none can be compared."
    elif own.reply and not difference(side.cell, call, own.reply, expected.reply):
        yield (
            "The fault goes when variables start as zeros and no function is inlined. Look for an "
            "uninitialised variable, a clobbered register or an overrun: `sigbench check` can."
        )
    elif found := Comparer(side.cell.scheme.modulus).departures(own, expected):
        yield from _account(found, program)
        yield from _other_residues(found[0], own, expected, program)
    elif own.running:
        function = own.running.function
        place = program.place_of(function)
        yield f"No function's output differed. It ended in {function.name} ({place})"
        yield from [f"  called from {_chain(own.running)}"] if own.running.caller else []
    else:
        yield f"None of the {len(shared)} functions that both have differed on the same inputs."
