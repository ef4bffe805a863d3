"""Estimators, as pure functions of samples. docs/method.md explains the choices."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil, hypot, sqrt

import numpy as np
from numpy.typing import NDArray

from sigbench.analysis.estimate import Estimate

Floats = NDArray[np.float64]
Integers = NDArray[np.int64]

RESAMPLES = 200
MIN_STRATUM = 12  # pairs: enough for a median to shrug off a few disturbed ones
TIME_STRATA = 8
_Z = 1.96


def t_quantile(freedom: int, share: float) -> float:
    from scipy.special import stdtrit  # slow to load, and most reports need no new interval

    return float(stdtrit(freedom, share))


def _margin(standard_error: float, freedom: int) -> float:
    return t_quantile(freedom, 0.975) * standard_error


def mean(values: Floats) -> Estimate:
    count, value = len(values), float(values.mean())
    if count < 2:
        return Estimate(value)
    return Estimate.around(value, _margin(values.std(ddof=1) / sqrt(count), count - 1))


def order_statistic(values: Sequence[int], percent: float) -> Estimate:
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


@dataclass(frozen=True)
class AttemptsFit:
    """cost = fixed + per_attempt * attempts, read at the mean attempts of a larger population.

    This is the regression estimator of Cochran, Sampling Techniques, chapter 7.
    """

    fixed: float
    per_attempt: float
    weights: Floats  # the estimate is the sum of weights * values
    of_population: Estimate  # the mean cost of that population's inputs
    overall: Estimate  # of all inputs: the population is a sample too


def fit_attempts(values: Floats, attempts: Floats, usual: Estimate) -> AttemptsFit | None:
    """The fit at the `usual` number of attempts; None if the two costs cannot be told apart."""
    count, spread = len(values), attempts - attempts.mean()
    if not spread.any():
        return None
    slope = float(spread @ values / (spread @ spread))
    fixed = float(values.mean() - slope * attempts.mean())
    weights = 1 / count + spread * (usual.value - attempts.mean()) / (spread @ spread)
    residuals = values - fixed - slope * attempts
    # Residuals grow with attempts, so each stands for its own variance (HC2, MacKinnon and White).
    leverage = np.minimum(1 / count + spread**2 / (spread @ spread), 0.9)
    value, within, overall = float(weights @ values), None, None
    if value <= 0:
        return None
    if count > 2:  # two points always lie on a line, so they show no error
        within = _margin(sqrt(np.sum((weights * residuals) ** 2 / (1 - leverage))), count - 2)
        overall = hypot(within, slope * (usual.margin or 0))
    estimates = Estimate.around(value, within), Estimate.around(value, overall)
    return AttemptsFit(fixed, slope, weights, *estimates)


def strata_by(keys: Floats, smallest: int) -> Integers:
    """Labels that keep equal keys together, and neighbouring keys too until there are enough."""
    _, index, counts = np.unique(keys, return_inverse=True, return_counts=True)
    labels, label, filled = np.empty(len(counts), dtype=np.int64), 0, 0
    for position, count in enumerate(counts):
        labels[position] = label
        filled += count
        if filled >= smallest:
            label, filled = label + 1, 0
    return np.minimum(labels, max(label - 1, 0))[index]


def _stratified_ratio(baseline: Floats, other: Floats, strata: Integers) -> float:
    baseline_total = other_total = 0.0
    for label in np.unique(strata):
        members = strata == label
        typical_ratio = sqrt(np.exp(np.median(np.log(baseline[members] / other[members]))))
        time = members.sum() * np.median(np.sqrt(baseline[members] * other[members]))
        baseline_total += time * typical_ratio
        other_total += time / typical_ratio
    return baseline_total / other_total


def _over_batches(statistic: Callable[[Integers], float], batches: Integers) -> Estimate:
    """Bootstraps whole batches, since calls in one batch share their disturbances."""
    value = statistic(np.arange(len(batches)))
    members = np.split(np.arange(len(batches)), np.flatnonzero(np.diff(batches)) + 1)
    if len(members) < 2:
        return Estimate(value)
    draws = np.random.default_rng(0).integers(len(members), size=(RESAMPLES, len(members)))
    resampled = [statistic(np.concatenate([members[at] for at in draw])) for draw in draws]
    return Estimate.around(value, _margin(float(np.std(resampled, ddof=1)), len(members) - 1))


def paired_speedup(
    baseline: Floats, other: Floats, batches: Integers, attempts: Floats | None = None
) -> Estimate:
    """The ratio of mean times, robustly: the median ratio among like inputs, weighted by time.

    Inputs are alike if they take as many attempts or, where that is unknown, about as long.
    """
    if attempts is not None:
        strata = strata_by(attempts, MIN_STRATUM)
    else:
        strata = strata_by(baseline * other, max(MIN_STRATUM, len(other) // TIME_STRATA))
    return _over_batches(lambda at: _stratified_ratio(baseline[at], other[at], strata[at]), batches)


def unpaired_speedup(baseline: Floats, other: Floats, batches: Integers) -> Estimate:
    return _over_batches(lambda at: float(baseline[at].mean() / other[at].mean()), batches)


def spread_by_attempts(population: Floats, count: int, offset: float) -> list[int]:
    """Indices at evenly spaced quantiles of attempts; `offset`, in (0, 1), shifts them."""
    order = np.argsort(population, kind="stable")
    places = ((np.arange(count) + offset) * len(population) / count).astype(int)
    return [int(index) for index in order[places]]
