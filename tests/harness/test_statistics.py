"""The estimators, on simulated samples whose truth is known."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sigbench.analysis import statistics
from sigbench.analysis.baselines import speedup
from sigbench.analysis.figures import counted_figures
from sigbench.analysis.series import costs_of, estimate_mean, estimate_ratio, population_of
from sigbench.report import readings
from sigbench.store import Series
from sigbench.store.results import Baseline

MEAN_ATTEMPTS = 5
TRIALS = 400
# A true 95% falls below this in 400 trials once in 250 times.
LEAST_COVERAGE = 0.92
MOST_COVERAGE = 0.995  # of light tails; on heavy ones, the intervals err on the wide side

# Each gives costs in units of a million cycles, and their true mean.
SHAPES = {
    "normal": (lambda rng, count: rng.normal(1, 0.1, count), 1),
    "retries": (lambda rng, count: rng.geometric(0.75, count), 4 / 3),
    "many retries": (lambda rng, count: rng.geometric(0.2, count), 5),
    "lognormal": (lambda rng, count: rng.lognormal(0, 1, count), np.exp(0.5)),
    "rarely slow": (lambda rng, count: np.where(rng.random(count) < 0.02, 20, 1), 1.38),
}


def attempts_of(rng, count):
    return rng.geometric(1 / MEAN_ATTEMPTS, count).astype(float)


def exact(costs, **keys):
    return Series(operation="sign", counters={"cycles": [round(cost) for cost in costs]}, **keys)


def segments_of(count):
    return np.arange(count) * 8 // count


def timed(costs, **keys):
    batches = segments_of(len(costs)).tolist()
    return exact(costs, batches=batches, readings=[3] * len(costs), **keys)


def with_layouts(rng, costs, spread=0.03):
    """Each segment's link layout and moment move all its calls alike."""
    return costs * rng.normal(1, spread, 8)[segments_of(len(costs))]


def coverage(estimate, truth):
    """The share of printed intervals that hold the truth; nearly all trials must print one."""
    rng = np.random.default_rng(0)
    printed = [each for each in (estimate(rng) for _ in range(TRIALS)) if each.has_interval]
    assert len(printed) > 0.95 * TRIALS
    return np.mean([each.low <= truth <= each.high for each in printed])


@pytest.mark.parametrize(
    ("shape", "count"),
    [
        ("normal", 8),
        ("retries", 16),
        ("many retries", 16),
        ("lognormal", 64),
        ("rarely slow", 256),
        ("rarely slow", 1024),
    ],
)
def test_the_interval_of_an_exact_mean_holds(shape, count):
    draw, truth = SHAPES[shape]
    held = coverage(lambda rng: estimate_mean(exact(1e6 * draw(rng, count)), "cycles"), 1e6 * truth)
    assert held >= LEAST_COVERAGE
    assert shape != "normal" or held < MOST_COVERAGE


@pytest.mark.parametrize(
    ("shape", "count"), [("normal", 8), ("normal", 500), ("lognormal", 200), ("rarely slow", 500)]
)
def test_the_interval_of_a_timed_mean_holds_across_layouts(shape, count):
    draw, truth = SHAPES[shape]

    def estimate(rng):
        return estimate_mean(timed(with_layouts(rng, 1e6 * draw(rng, count))), "cycles")

    held = coverage(estimate, 1e6 * truth)
    assert held >= LEAST_COVERAGE
    assert shape != "normal" or held < MOST_COVERAGE


@pytest.mark.parametrize("make", [exact, timed])
@pytest.mark.parametrize("shape", SHAPES)
def test_the_interval_of_a_speedup_holds_when_one_side_has_the_tail(make, shape):
    draw, truth = SHAPES[shape]

    def estimate(rng):
        shared = 1e6 * rng.uniform(0.5, 1.5, 512)
        sides = [shared, shared * draw(rng, 512)]
        if make is timed:
            sides = [with_layouts(rng, costs) for costs in sides]
        return estimate_ratio(*map(make, sides), "cycles")

    assert coverage(estimate, 1 / truth) >= LEAST_COVERAGE


def chosen_by_attempts(rng, population, fixed, each, count=24):
    chosen = population[statistics.spread_by_attempts(population, count, 0.5)]
    costs = fixed + each * chosen + rng.normal(0, 0.1 * each * np.sqrt(chosen))
    return exact(costs, attempts=chosen.astype(int).tolist(), population=population_of(population))


def test_the_intervals_of_inputs_chosen_by_their_attempts_hold():
    def mean(rng):
        return estimate_mean(chosen_by_attempts(rng, attempts_of(rng, 10_000), 1e5, 3e5), "cycles")

    def ratio(rng):
        population = attempts_of(rng, 1000)
        lines = (1e5, 3e5), (5e5, 1e5)
        return estimate_ratio(*(chosen_by_attempts(rng, population, *c) for c in lines), "cycles")

    assert LEAST_COVERAGE <= coverage(mean, 1.6e6) < MOST_COVERAGE
    assert LEAST_COVERAGE <= coverage(ratio, 1.6) < MOST_COVERAGE


@settings(max_examples=25)
@given(
    st.integers(0, 1000), st.integers(1, 60), st.integers(1, 60), st.sampled_from([exact, timed])
)
def test_a_speedup_is_the_ratio_of_the_two_means(seed, count, other_count, make):
    rng = np.random.default_rng(seed)
    sides = [make(1e6 * rng.lognormal(0, 1, each)) for each in (count, other_count)]
    above, below = (estimate_mean(series, "cycles").value for series in sides)
    assert estimate_ratio(*sides, "cycles").value == pytest.approx(above / below)


def test_pairing_shows_a_small_gain_on_an_exact_platform():
    rng = np.random.default_rng(1)
    costs = 1e6 * attempts_of(rng, 32)
    gain = speedup(
        exact(costs), exact(costs / 1.0029 + rng.normal(0, 50, 32)), Baseline("a"), "modelled"
    )
    assert readings.reading(gain).text == "1.0029× (+0.29%)"
    assert readings.interval(gain).text == "1.0028–1.0030"
    loss = speedup(exact([1000] * 16), exact([1005] * 16), Baseline("a"), "modelled")
    assert (readings.reading(loss).text, loss.low) == ("0.9950× (-0.50%)", None)


@pytest.mark.parametrize(
    ("series", "text", "interval", "why"),
    [
        (exact([1_234_567] * 256), "1,234,567", (1_234_567, 1_234_567), None),
        (exact([1_234_567] * 255), "1,234,567", (None, None), None),
        (exact([1_234_567, 1_234_569]), "1,230,000", (None, None), "8 calls"),
        (timed([1_234_567] * 4), "1,230,000", (None, None), "8 calls"),
        (timed([1_234_567] * 99, doubt="busy"), "1,230,000", (None, None), "busy"),
        (timed([1_000_000] * 300), "1,000,000", (990_000, 1_010_000), None),
    ],
)
def test_only_a_constant_looks_exact(series, text, interval, why):
    [latency] = counted_figures(series, "measured")
    shown = readings.reading(latency)
    assert shown.text == text
    assert (latency.low, latency.high) == pytest.approx(interval)
    assert why in shown.notes[0] if why else not shown.notes


def test_ticks_have_no_interval_and_say_why():
    series = Series(
        operation="sign", counters={"ticks": [*range(900, 1100)]}, batches=[*range(200)]
    )
    [latency] = counted_figures(series, "measured")
    for figure in (latency, speedup(series, series.model_copy(), Baseline("a"), "measured")):
        assert figure.low is None
        assert "drifts" in figure.details.doubt


@given(st.integers(0, 1000), st.floats(1, 1e6), st.floats(1, 1e6))
def test_a_few_chosen_inputs_give_the_mean_of_ten_thousand(seed, fixed, each):
    population = attempts_of(np.random.default_rng(seed), 10_000)
    chosen = population[statistics.spread_by_attempts(population, 24, 0.5)]
    fit = statistics.fit_attempts(fixed + each * chosen, chosen, population.mean())
    assert fit.value == pytest.approx(fixed + each * population.mean())
    assert fit.weights.sum() == pytest.approx(1)


def test_only_a_call_that_waited_has_its_ticks_corrected():
    counters = {
        "ticks": [2000, 8000, 11_400_000, 2000],
        "ns": [990, 1000, 400_000, 0],
        "wall-ns": [1000, 4000, 5_700_000, 1000],  # no clock saw the fourth
    }
    series = Series(operation="sign", counters=counters)
    assert list(costs_of(series, "ticks")) == pytest.approx([2000, 2000, 800_000, 2000])
