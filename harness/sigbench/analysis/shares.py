"""How a whole divides: calls among ranges of cost, and cycles among functions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sigbench.analysis.figures import OTHER_FUNCTIONS
from sigbench.analysis.series import weights_of
from sigbench.store import ProfileEntry, Series


class CostShares(NamedTuple):
    bins: list[float]
    is_weighted: bool  # by attempts


class FunctionShare(NamedTuple):
    function: str
    cycles: float
    percent: float


def cost_shares(series: Series, counter: str, bins: int, high: float) -> CostShares:
    """Returns the share of calls in equal bins from 0 to `high`. Those beyond are in none."""
    costs, weights = np.array(series.counters[counter], dtype=float), weights_of(series)
    even = np.full(len(costs), 1 / len(costs))
    shares, _ = np.histogram(costs, bins, (0, high), weights=weights or even)
    return CostShares(shares.tolist(), bool(weights))


def function_shares(entries: Sequence[ProfileEntry], most: int) -> list[FunctionShare]:
    """Returns the `most` costly functions of one operation, and then all others as one."""
    named = (entry for entry in entries if entry.function != OTHER_FUNCTIONS)
    largest = sorted(named, key=lambda entry: -entry.cycles)[:most]
    parts = [(entry.function, entry.cycles) for entry in largest]
    total = sum(entry.cycles for entry in entries)
    if len(largest) < len(entries):
        parts.append((OTHER_FUNCTIONS, total - sum(entry.cycles for entry in largest)))
    return [FunctionShare(name, cycles, 100 * cycles / (total or 1)) for name, cycles in parts]
