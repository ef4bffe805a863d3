"""The first function that gives another output than its namesake does for the same inputs.

Calls are paired by their inputs and not by their order, so a variant may arrange its work anew.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sigbench.run.debug.prototypes import Value
from sigbench.run.debug.trace import Invocation, Trace
from sigbench.system.grouping import grouped

Leaf = tuple[str, NDArray[Any]]  # numbers, and their name with {} for each index


def _leaves(name: str, array: NDArray[Any], outer: int = 0) -> Iterator[Leaf]:
    name += "[{}]" * (array.ndim - outer)
    if array.dtype.names is None:
        yield name, array
    for member in array.dtype.names or ():
        yield from _leaves(f"{name}.{member}", array[member], array.ndim)


def _all_leaves(values: Sequence[Value], contents: Sequence[bytes]) -> Iterator[Leaf]:
    for value, content in zip(values, contents, strict=True):
        array = np.ndarray(len(content) // value.dtype.itemsize, value.dtype, content)
        is_single = len(array) == 1 and (value.count == "1" or not value.is_pointer)
        for name, numbers in _leaves(value.name, array[0, ...] if is_single else array):
            is_member = is_single and name.startswith(f"{value.name}.")
            yield name.replace(".", "->", 1) if is_member else name, numbers


@dataclass(frozen=True)
class Departure:
    own: Invocation
    other: Invocation
    wording: str  # which element differs, and how


class Comparer:
    """With a `modulus`, signed words that are congruent count as equal."""

    def __init__(self, modulus: int | None) -> None:
        self._modulus = modulus

    def _reduced(self, numbers: NDArray[Any]) -> NDArray[Any]:
        is_residue = numbers.dtype.kind == "i" and numbers.itemsize >= 4
        return numbers.astype(np.int64) % self._modulus if self._modulus and is_residue else numbers

    def _canonical(self, values: Sequence[Value], contents: Sequence[bytes]) -> tuple[bytes, ...]:
        return tuple(self._reduced(each).tobytes() for _, each in _all_leaves(values, contents))

    def question(self, call: Invocation) -> object:
        return call.function.shape, self._canonical(call.function.inputs, call.inputs)

    def _answer(self, call: Invocation) -> tuple[bytes, ...]:
        return self._canonical(call.function.outputs, call.outputs or [])

    def _wording(self, own: Invocation, other: Invocation) -> str:
        sides = (_all_leaves(each.function.outputs, each.outputs or []) for each in (own, other))
        for (name, got), (_, expected) in zip(*sides, strict=True):
            differing = np.argwhere(np.atleast_1d(self._reduced(got) != self._reduced(expected)))
            if len(differing):
                first = tuple(differing[0][: got.ndim])
                share = f" ({len(differing):,} of {got.size:,} differ)" if got.size > 1 else ""
                return f"{name.format(*first)} is {got[first]}, expected {expected[first]}{share}"
        return "its output differs"

    def departures(self, own: Trace, other: Trace) -> list[Departure]:
        """The first of each function, without those that a caller made good again."""
        known = grouped(other.returned, self.question)
        agreeing, differing = set(), []
        for call in own.returned:
            if alike := known.get(self.question(call)):
                answer = self._answer(call)
                if not any(self._answer(each) == answer for each in alike):
                    differing.append((call, alike[0]))
                elif answer and call.function.is_whole:
                    agreeing.add(call)
        lasting = [pair for pair in differing if agreeing.isdisjoint(pair[0].callers())]
        firsts = grouped(lasting or differing, lambda pair: pair[0].function.name).values()
        return [Departure(*pairs[0], self._wording(*pairs[0])) for pairs in firsts]
