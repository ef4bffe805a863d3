"""A number that keeps its interval, unit and evidence through arithmetic."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product
from typing import get_args

from sigbench.store.vocabulary import Evidence

_STRONGEST_FIRST: tuple[Evidence, ...] = get_args(Evidence)


class Missing(Exception):
    """There is no such figure. The argument is the reason, as comparison.csv gives it."""


@dataclass(frozen=True)
class Quantity:
    value: float
    bounds: tuple[float, float] | None = None  # 95%
    unit: str = ""  # empty where arithmetic has changed it
    evidence: frozenset[Evidence] = frozenset()
    notes: tuple[str, ...] = ()  # of the cells that it came from
    text: str = ""  # how to write it, if not as its value

    @property
    def ends(self) -> tuple[float, float]:
        return self.bounds or (self.value, self.value)

    @property
    def own_evidence(self) -> Evidence | None:
        """The weakest among our own figures in it; `published` if there are only those."""
        own = self.evidence - {"published"} or self.evidence
        return max(own, key=_STRONGEST_FIRST.index, default=None)


def combine(
    operation: Callable[[float, float], float], left: Quantity, right: Quantity, unit: str
) -> Quantity:
    """The interval is the worst case over both, so it is never too narrow."""
    try:
        value = operation(left.value, right.value)
    except (ArithmeticError, ValueError):
        raise Missing("undefined") from None
    if not math.isfinite(value):
        raise Missing("undefined")
    bounds = None
    if left.bounds or right.bounds:
        try:
            corners = [operation(*ends) for ends in product(left.ends, right.ends)]
        except (ArithmeticError, ValueError):
            corners = []
        # A divisor whose interval holds zero leaves the value outside its corners.
        if corners and min(corners) <= value <= max(corners) < math.inf:
            bounds = min(corners), max(corners)
    notes = tuple(dict.fromkeys([*left.notes, *right.notes]))
    return Quantity(value, bounds, unit, left.evidence | right.evidence, notes)
