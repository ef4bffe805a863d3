"""A series of calls as arrays, and the mean of one of its counters."""

import numpy as np

from sigbench.analysis import statistics
from sigbench.analysis.estimate import Estimate
from sigbench.analysis.statistics import AttemptsFit, Floats
from sigbench.store.observations import Population, Series
from sigbench.store.vocabulary import main_counter

# Below this share of wall time, a call waited; above it, the two clocks may merely disagree.
UNDISTURBED_SHARE = 0.98


def unit_of(series: Series) -> str:
    return main_counter(series.counters) or ""


def attempts_of(series: Series) -> Floats | None:
    """The attempts of each call, or None unless all are known."""
    is_known = series.attempts and len(series.attempts) == series.calls
    return np.array(series.attempts, dtype=float) if is_known else None


def costs_of(series: Series, counter: str) -> Floats:
    """Ticks run on while a call waits, so it counts only its share of the processor.

    A hypervisor takes the processor with no preemption that the kernel could count.
    """
    counters = {name: np.array(counts, dtype=float) for name, counts in series.counters.items()}
    if counter == "ticks" and {"preemptions", "ns", "wall-ns"} <= counters.keys():
        share = np.minimum(counters["ns"] / np.maximum(counters["wall-ns"], 1), 1)
        waited = (counters["preemptions"] > 0) | (share < UNDISTURBED_SHARE)
        return np.where(waited & (share > 0), counters["ticks"] * share, counters["ticks"])
    return counters[counter]


def population_of(attempts: Floats) -> Population:
    counts = np.bincount(attempts.astype(int)).tolist()
    return Population(mean_attempts=float(attempts.mean()), counts=counts)


def members_of(population: Population) -> Floats:
    """The attempts of each of its signatures, in rising order."""
    return np.repeat(np.arange(len(population.counts), dtype=float), population.counts)


def fit_of(series: Series, counter: str) -> AttemptsFit | None:
    """The counter's fit to attempts, if they are known of these calls and of a population."""
    attempts, population = attempts_of(series), series.population
    if population is None or attempts is None:
        return None
    usual = Estimate(population.mean_attempts)
    if population.counts:
        usual = statistics.mean(members_of(population))
    return statistics.fit_attempts(costs_of(series, counter), attempts, usual)


def estimate_mean(series: Series, counter: str) -> Estimate:
    fit = fit_of(series, counter)
    return fit.overall if fit else statistics.mean(costs_of(series, counter))


def comparable_mean(series: Series, counter: str) -> Estimate:
    """The mean without the error that all cells share by having the same inputs."""
    fit = fit_of(series, counter)
    return fit.of_population if fit else statistics.mean(costs_of(series, counter))


def weights_of(series: Series) -> list[float]:
    """What each call counts for, where inputs were chosen by their attempts; otherwise empty."""
    fit = None if series.batches else fit_of(series, unit_of(series))
    return fit.weights.tolist() if fit else []
