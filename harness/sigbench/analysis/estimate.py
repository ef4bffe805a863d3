"""A value with its 95% interval: how two combine, and how many digits one deserves."""

import math
from collections.abc import Callable
from decimal import Context, Decimal
from itertools import product
from typing import NamedTuple

from sigbench.store import Figure

_ANY_FLOAT = Context(prec=700)
_MEANINGFUL_DECIMALS = 9  # of a percentage; beyond them, 1.01 - 1 is not 1%


def magnitude(value: float) -> int:
    return math.floor(math.log10(abs(value))) if value else 0


def rounded(value: float, place: int, rounding: str) -> Decimal:
    """The value to a power of ten, by one of the `decimal` module's ways of rounding."""
    scaled = Decimal(repr(float(value))).scaleb(-place).to_integral_value(rounding)
    return scaled.scaleb(place, _ANY_FLOAT)


class Estimate(NamedTuple):
    """A value without `low` and `high` is exact, or nothing is known of its error."""

    value: float
    low: float | None = None
    high: float | None = None
    margin: float | None = None  # if the interval was found as value ± margin

    @classmethod
    def around(cls, value: float, margin: float | None) -> "Estimate":
        """The interval stops at zero, as no cost or ratio is negative."""
        if margin is None:
            return cls(value)
        return cls(value, max(value - margin, 0), value + margin, margin)

    @classmethod
    def of(cls, figure: Figure) -> "Estimate":
        if figure.low is None or figure.high is None:
            return cls(figure.value)
        return cls(figure.value, figure.low, figure.high)

    @property
    def has_interval(self) -> bool:
        return self.low is not None

    @property
    def ends(self) -> tuple[float, float]:
        """The ends of the interval; without one, the value twice."""
        if self.low is None or self.high is None:
            return self.value, self.value
        return self.low, self.high

    @property
    def half_width(self) -> float:
        low, high = self.ends
        return high / 2 - low / 2

    def straddles(self, point: float) -> bool:
        low, high = self.ends
        return low < high and low <= point <= high

    def mapped(self, rising: Callable[[float], float]) -> "Estimate":
        if not self.has_interval:
            return Estimate(rising(self.value))
        low, high = self.ends
        return Estimate(rising(self.value), rising(low), rising(high))

    def over(self, denominator: "Estimate") -> "Estimate":
        """The ratio of independent estimates, with relative margins added in quadrature."""
        if not denominator.value:
            return Estimate(math.inf if self.value else 1)
        value = self.value / denominator.value
        if self.margin is None or denominator.margin is None:
            return Estimate(value)
        relative = math.hypot(self.margin / self.value, denominator.margin / denominator.value)
        return Estimate.around(value, value * relative)

    def percent_from(self, base: float) -> "Estimate":
        """By how many percent the value, and each end, is above `base`."""
        return self.mapped(lambda each: round(100 * (each / base - 1), _MEANINGFUL_DECIMALS))

    def combined(self, operation: Callable[[float, float], float], other: "Estimate") -> "Estimate":
        """The interval is the worst case over both, so it is never too narrow."""
        value = operation(self.value, other.value)
        if not (self.has_interval or other.has_interval):
            return Estimate(value)
        try:
            corners = [operation(*ends) for ends in product(self.ends, other.ends)]
        except (ArithmeticError, ValueError):
            return Estimate(value)
        # A divisor whose interval holds zero leaves the value outside its corners.
        if min(corners) <= value <= max(corners) < math.inf:
            return Estimate(value, min(corners), max(corners))
        return Estimate(value)

    def last_place(self, is_ratio: bool = False) -> int:
        """The power of ten of the last digit that is worth showing.

        The interval's half-width keeps one digit, or two where it starts with 1 or 2. The value
        keeps at least two, and no decimals beyond its fourth. Without an interval, a ratio has two
        decimals, a whole number all its digits, and any other value three.
        """
        value, size = self.value, magnitude(self.value)
        if self.half_width > 0:
            supported = math.floor(math.log10(self.half_width) - math.log10(3))
            return min(max(supported, min(0, size - 3)), size - 1)
        if is_ratio:
            return min(-2, size - 1)
        if value == int(value):
            return 0
        return -1 if 1 < abs(value) < 1000 and value * 2 % 1 == 0 else min(0, size - 2)
