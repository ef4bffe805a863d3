"""Axes in percent of a plot, so that plots stretch and their text does not."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

# Values beyond these are left to the tables: no measurement is, and an axis could overflow.
SMALLEST, LARGEST = 1e-12, 1e24

_MOST_TICKS = 6
_RATIO_LADDERS = (
    (1, 1.25, 1.5, 2, 2.5, 3, 4, 5, 6, 8),
    (1, 1.5, 2, 3, 5, 7),
    (1, 2, 5),
    (1, 3),
    (1,),
)


def short(value: float) -> str:
    for size, prefix in ((1e12, "T"), (1e9, "G"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:.6g}{prefix}"
    return f"{value:.6g}"


@dataclass(frozen=True)
class PlotAxis:
    low: float
    high: float
    ticks: Sequence[float]
    logarithmic: bool = False

    def at(self, value: float) -> float:
        """Returns a place from 0 to 100; a value off the axis is put at its end."""
        value = min(max(value, self.low), self.high)
        scale = math.log if self.logarithmic else float
        share = (scale(value) - scale(self.low)) / (scale(self.high) - scale(self.low))
        return round(100 * share, 2)

    @property
    def remark(self) -> str:
        return ", log scale" if self.logarithmic else ""

    @property
    def marks(self) -> list[tuple[float, str]]:
        """Returns each tick's place and label, less those whose labels would touch on a phone."""
        gap = 22 if self.logarithmic else 15
        kept: list[float] = []
        for tick in sorted(self.ticks, key=lambda tick: abs(tick - 1)):
            if all(abs(self.at(tick) - self.at(other)) >= gap for other in kept):
                kept.append(tick)
        return [(self.at(tick), short(tick)) for tick in sorted(kept)]


def _even_ticks(low: float, high: float) -> list[float]:
    unit = 10.0 ** math.floor(math.log10((high - low) / _MOST_TICKS))
    step = next(unit * m for m in (1, 2, 5, 10, 20) if (high - low) / (unit * m) < _MOST_TICKS)
    return [index * step for index in range(math.ceil(low / step), math.floor(high / step) + 1)]


def from_zero(highest: float) -> PlotAxis:
    high = highest * 1.08
    return PlotAxis(0, high, _even_ticks(0, high))


def logarithmic(lowest: float, highest: float) -> PlotAxis:
    margin = max((highest / lowest) ** 0.07, 1.02)
    low, high = lowest / margin, highest * margin
    if high / low < 2.5:
        return PlotAxis(low, high, _even_ticks(low, high), logarithmic=True)
    decades = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    for ladder in _RATIO_LADDERS:
        ticks = [t for power in decades for m in ladder if low <= (t := m * 10.0**power) <= high]
        if len(ticks) <= _MOST_TICKS:
            break
    return PlotAxis(low, high, ticks[:: math.ceil(len(ticks) / _MOST_TICKS)], logarithmic=True)


def fitting(values: Sequence[float]) -> PlotAxis:
    """The axis is linear and close around the values, unless that would crowd the small ones."""
    lowest, highest = min(values), max(values)
    if highest > 10 * lowest:
        return logarithmic(lowest, highest)
    margin = max(0.15 * (highest - lowest), 0.05 * highest)
    low, high = max(0, lowest - margin), highest + margin
    return PlotAxis(low, high, _even_ticks(low, high))
