"""Estimators, as pure functions of samples. docs/method/measuring.md explains the choices."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, sqrt

import numpy as np
from numpy.typing import NDArray

from sigbench.analysis.estimate import Estimate

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

CONFIDENCE = 0.95
_Z = 1.96
_ROUNDING = 1e-12  # of floats: a relative error below this is none


def quantile(freedom: float, confidence: float) -> float:
    """Student's t for a two-sided interval; with endless freedom, the normal law's."""
    from scipy.special import stdtrit  # slow to load, and most reports need no new interval

    return float(stdtrit(min(freedom, 1e9), (1 + confidence) / 2))


def margin_of(errors: Floats, freedom: int, confidence: float = CONFIDENCE) -> float:
    """The half-width for an estimate whose error is the sum of these independent parts.

    Student's interval misses too often on the side of a heavy tail. The Cornish-Fisher term for
    skewness moves that end; it is doubled, since samples that miss also understate the skewness.
    """
    deviation = sqrt(errors @ errors)
    if deviation < _ROUNDING:
        return 0
    skewness = abs(float(np.sum((errors / deviation) ** 3)))
    normal = quantile(np.inf, confidence)
    return deviation * (quantile(freedom, confidence) + skewness * (2 * normal**2 + 1) / 3)


def margin_among(errors: Floats, groups: Integers, confidence: float = CONFIDENCE) -> float:
    """As `margin_of`, where the calls of one group share part of their error."""
    sums = np.bincount(np.unique(groups, return_inverse=True)[1], errors)
    if (freedom := len(sums) - 1) < 1:
        return np.inf
    return quantile(freedom, confidence) * sqrt(sums @ sums * len(sums) / freedom)


@dataclass(frozen=True)
class Mean:
    """An estimate of the mean cost, with what each call does to it."""

    value: float
    weights: Floats  # the value is the sum of weights * costs
    errors: Floats  # each call's part of the error, as a share of the value
    freedom: int
    per_attempt: float | None = None  # of a line through the costs; None for a plain mean
    fixed: float = 0.0


def plain_mean(values: Floats) -> Mean:
    count, value = len(values), float(values.mean())
    errors = (values - value) / (value or 1) / sqrt(count * max(count - 1, 1))
    return Mean(value, np.full(count, 1 / count), errors, count - 1)


def mean(values: Floats) -> Estimate:
    """For independent values, with no interval unless they vary."""
    found = plain_mean(values)
    margin = margin_of(found.errors, found.freedom) * found.value
    return Estimate.around(found.value, margin or None)


def fit_attempts(values: Floats, attempts: Floats, usual: float) -> Mean | None:
    """cost = fixed + per_attempt * attempts, read at the `usual` attempts of a larger population.

    This is the regression estimator of Cochran, Sampling Techniques, chapter 7. There is none if
    the two costs cannot be told apart.
    """
    count, spread = len(values), attempts - attempts.mean()
    if not spread.any():
        return None
    slope = float(spread @ values / (spread @ spread))
    fixed = float(values.mean() - slope * attempts.mean())
    weights = 1 / count + spread * (usual - attempts.mean()) / (spread @ spread)
    if (value := float(weights @ values)) <= 0:
        return None
    residuals = values - fixed - slope * attempts
    # Residuals grow with attempts, so each stands for its own variance (HC2, MacKinnon and White).
    leverage = np.minimum(1 / count + spread**2 / (spread @ spread), 0.9)
    errors = weights * residuals / np.sqrt(1 - leverage) / value
    return Mean(value, weights, errors, count - 2, slope, fixed)


def order_statistic(values: Sequence[float], percent: float) -> Estimate:
    """The least value that `percent` do not exceed. The interval is by the normal law of a rank."""
    ordered, share = sorted(values), min(max(percent / 100, 0), 1)
    rank, margin = share * len(values), _Z * sqrt(len(values) * share * (1 - share))
    value, low, high = (
        ordered[min(max(ceil(round(place, 6)), 1), len(values)) - 1]
        for place in (rank, rank - margin, rank + margin)
    )
    return Estimate(value, low, high)


def percent_within(values: Sequence[int], most: float) -> Estimate:
    return Estimate(100 * sum(value <= most for value in values) / len(values))


def cheapest_single_attempt(costs: Sequence[int], attempts: Sequence[int]) -> Estimate | None:
    single = [cost for cost, count in zip(costs, attempts, strict=False) if count == 1]
    return Estimate(min(single)) if single else None


def spread_by_attempts(population: Floats, count: int, offset: float) -> list[int]:
    """Indices at evenly spaced quantiles of attempts; `offset`, in (0, 1), shifts them."""
    order = np.argsort(population, kind="stable")
    places = ((np.arange(count) + offset) * len(population) / count).astype(int)
    return [int(index) for index in order[places]]
