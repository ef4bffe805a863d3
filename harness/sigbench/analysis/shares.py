"""How a whole divides: calls among ranges of cost, and cycles among functions."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.figures import OTHER_FUNCTIONS
from sigbench.analysis.series import weights_of
from sigbench.store import CellId, Figure, ProfileEntry, Series


class CostShares(NamedTuple):
    bins: list[float]
    is_weighted: bool  # by attempts


class FunctionShare(NamedTuple):
    function: str
    cycles: float
    percent: float


Stack = tuple[str, ...]  # functions from the outermost; or a state machine and a state


class Profile(NamedTuple):
    cell: CellId
    total: Figure
    parts: dict[Stack, Estimate]  # by function alone, or by state
    stacks: dict[Stack, float]
    notes: list[str]
    is_by_state: bool = False


def part_of(total: Figure, amount: float) -> Estimate:
    """It is taken to be known as well as the whole, in proportion."""
    return Estimate.of(total).mapped(lambda each: each * amount / total.value)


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
