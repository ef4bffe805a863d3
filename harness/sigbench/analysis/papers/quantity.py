"""An estimate that keeps its unit and evidence through arithmetic."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import get_args

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.views import CellView
from sigbench.store.vocabulary import Evidence

_STRONGEST_FIRST: tuple[Evidence, ...] = get_args(Evidence)


class Missing(Exception):
    """There is no such figure. The argument is the reason, as comparison.csv gives it."""


@dataclass(frozen=True)
class Quantity:
    estimate: Estimate
    unit: str = ""  # empty where arithmetic has changed it
    evidence: frozenset[Evidence] = frozenset()
    cells: tuple[CellView, ...] = ()  # those whose measurements went into it
    terms: tuple[int, ...] = ()  # of a constant that is a sum

    @property
    def value(self) -> float:
        return self.estimate.value

    @property
    def own_evidence(self) -> Evidence | None:
        """The weakest among our own figures in it; `published` if there are only those."""
        own = self.evidence - {"published"} or self.evidence
        return max(own, key=_STRONGEST_FIRST.index, default=None)


def combine(
    operation: Callable[[float, float], float], left: Quantity, right: Quantity, unit: str
) -> Quantity:
    try:
        estimate = left.estimate.combined(operation, right.estimate)
    except (ArithmeticError, ValueError):
        raise Missing("undefined") from None
    if not math.isfinite(estimate.value):
        raise Missing("undefined")
    cells = tuple(dict.fromkeys([*left.cells, *right.cells]))
    return Quantity(estimate, unit, left.evidence | right.evidence, cells)
