"""A series of calls as arrays, the mean of one of its counters, and the ratio of two means."""

from math import hypot, inf, sqrt

import numpy as np

from sigbench.analysis import statistics
from sigbench.analysis.estimate import Estimate
from sigbench.analysis.statistics import CONFIDENCE, Floats, Mean
from sigbench.store.observations import Population, Series
from sigbench.store.vocabulary import Evidence, main_counter

FEWEST_CALLS = 8  # for an interval: two calls that happen to agree say nothing of a third
CONSTANT_CALLS = 256  # if all are equal, then at 95% under 1.2% of inputs cost anything else
# No run can see an error that all its readings share. The probes admit a clock that is 1% off,
# and a neighbour that takes about as much.
UNSEEN_ERROR = 0.01
# Below this share of wall time, a call waited; above it, the two clocks may merely disagree.
UNDISTURBED_SHARE = 0.98

TOO_FEW = f"it needs {FEWEST_CALLS} calls. Set `samples` to that or more in the platform's entry"
DRIFTING = "this is time, which drifts with the machine's clock and load"
UNREPEATED = "the calls were not repeated, so the machine's delays are among them"


def unit_of(series: Series) -> str:
    return main_counter(series.counters) or ""


def evidence_of(series: Series, of_platform: Evidence) -> Evidence:
    """Cycles stand beside ticks only where they were worked out from them."""
    return "calibrated" if series.floor and "ticks" in series.counters else of_platform


def attempts_of(series: Series) -> Floats | None:
    """The attempts of each call, or None unless all are known."""
    is_known = series.attempts and len(series.attempts) == series.calls
    return np.array(series.attempts, dtype=float) if is_known else None


def costs_of(series: Series, counter: str) -> Floats:
    """Ticks run on while a call waits, so it counts only its share of the processor."""
    costs = np.array(series.counters[counter], dtype=float)
    if counter == "ticks" and {"ns", "wall-ns"} <= series.counters.keys():
        share = np.divide(series.counters["ns"], np.maximum(series.counters["wall-ns"], 1))
        return np.where((share > 0) & (share < UNDISTURBED_SHARE), costs * share, costs)
    return costs


def population_of(attempts: Floats) -> Population:
    counts = np.bincount(attempts.astype(int)).tolist()
    return Population(mean_attempts=float(attempts.mean()), counts=counts)


def members_of(population: Population) -> Floats:
    """The attempts of each of its signatures, in rising order."""
    return np.repeat(np.arange(len(population.counts), dtype=float), population.counts)


def mean_of(series: Series, counter: str) -> Mean:
    """By the counter's fit to attempts, if they are known of these calls and of a population."""
    costs, attempts, population = costs_of(series, counter), attempts_of(series), series.population
    if population is None or attempts is None:
        return statistics.plain_mean(costs)
    fit = statistics.fit_attempts(costs, attempts, population.mean_attempts)
    return fit or statistics.plain_mean(costs)


def weights_of(series: Series) -> list[float]:
    """What each call counts for, where inputs were chosen by their attempts; otherwise empty."""
    if series.batches or not series.calls:
        return []
    mean = mean_of(series, unit_of(series))
    return [] if mean.per_attempt is None else mean.weights.tolist()


def _is_timed(series: Series, counter: str) -> bool:
    return bool(series.batches) and counter in ("cycles", "ticks", "ns", "wall-ns")


def doubt_about(series: Series, counter: str) -> str:
    """Why the counter's mean is rough and can have no interval; empty if it is not."""
    if not _is_timed(series, counter):
        is_rough = series.calls < FEWEST_CALLS and len(set(series.counters[counter])) > 1
        return TOO_FEW if is_rough else ""
    if series.doubt or counter != "cycles":
        return series.doubt or DRIFTING
    if not series.readings:
        return UNREPEATED
    return TOO_FEW if len(set(series.batches)) < FEWEST_CALLS else ""


def _population_error(series: Series, mean: Mean) -> float:
    """The standard error, as a share of the mean, that comes from the population being a sample."""
    if mean.per_attempt is None or series.population is None or not series.population.counts:
        return 0
    members = members_of(series.population)
    return mean.per_attempt * float(members.std()) / sqrt(len(members)) / mean.value


def _margin(
    series: Series, errors: Floats, freedom: int, further: float, confidence: float
) -> float:
    """As a share of the value. `further` is a standard error that the calls do not show."""
    if freedom < 1:
        return inf
    sampling = statistics.margin_of(errors, freedom, confidence)
    if series.batches:
        among = statistics.margin_among(errors, np.array(series.batches), confidence)
        sampling = max(sampling, among)
    return hypot(sampling, further * statistics.quantile(inf, confidence))


def _unseen_error(series: Series, counter: str) -> float:
    return UNSEEN_ERROR / statistics.quantile(inf, CONFIDENCE) if _is_timed(series, counter) else 0


def _estimate(value: float, margin: float, calls: int) -> Estimate:
    """Calls that all agree have no interval until they are enough to show a constant."""
    is_known = calls >= FEWEST_CALLS and (margin > 1e-12 or calls >= CONSTANT_CALLS)
    return Estimate.around(value, value * margin if is_known else None)


def estimate_mean(series: Series, counter: str) -> Estimate:
    mean = mean_of(series, counter)
    if doubt_about(series, counter):
        return Estimate(mean.value, is_rough=True)
    further = hypot(_population_error(series, mean), _unseen_error(series, counter))
    margin = _margin(series, mean.errors, mean.freedom, further, CONFIDENCE)
    return _estimate(mean.value, margin, series.calls)


def sampling_margin(series: Series) -> float:
    """The share of the mean that more calls would know better: not the population's error."""
    mean = mean_of(series, unit_of(series))
    return _margin(series, mean.errors, mean.freedom, 0, CONFIDENCE)


def ratio_and_margin(
    above: Series, below: Series, counter: str, confidence: float = CONFIDENCE, apart: bool = False
) -> tuple[float, float]:
    """The ratio of the two means, and its margin as a share of it, whatever the doubts.

    Call i of each had the same input, so what an input does to both means cancels. Calls that
    were timed `apart`, in two runs, each have an unseen error of their own.
    """
    top, bottom = mean_of(above, counter), mean_of(below, counter)
    longer = max(above, below, key=lambda series: series.calls)
    errors = np.zeros(longer.calls)
    errors[: above.calls] += top.errors
    errors[: below.calls] -= bottom.errors
    of_top, of_bottom = _population_error(above, top), _population_error(below, bottom)
    is_shared = above.population == below.population
    population = of_top - of_bottom if is_shared else hypot(of_top, of_bottom)
    further = hypot(population, _unseen_error(above, counter) * (sqrt(2) if apart else 1))
    freedom = min(top.freedom, bottom.freedom)
    return top.value / bottom.value, _margin(longer, errors, freedom, further, confidence)


def estimate_ratio(above: Series, below: Series, counter: str) -> Estimate:
    value, margin = ratio_and_margin(above, below, counter)
    if doubt_about(above, counter) or doubt_about(below, counter):
        return Estimate(value, is_rough=True)
    return _estimate(value, margin, min(above.calls, below.calls))


def independent_ratio(above: Series, below: Series, counter: str) -> Estimate:
    """For series that share no inputs. It has an interval only if both means have one."""
    top, bottom = estimate_mean(above, counter), estimate_mean(below, counter)
    value = top.value / bottom.value
    if top.is_rough or bottom.is_rough or not (top.has_interval and bottom.has_interval):
        return Estimate(value, is_rough=top.is_rough or bottom.is_rough)
    margin = hypot(top.half_width / top.value, bottom.half_width / bottom.value)
    return Estimate.around(value, value * margin)
