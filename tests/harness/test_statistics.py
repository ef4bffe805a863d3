"""The estimators, on samples whose truth is known."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sigbench.analysis import statistics
from sigbench.analysis.series import costs_of
from sigbench.store import Series

MEAN_ATTEMPTS = 5


def attempts_of(rng, count):
    return rng.geometric(1 / MEAN_ATTEMPTS, count).astype(float)


def disturbed(rng, costs, drift):
    """1% of jitter, and one call in twenty interrupted for up to five times its length."""
    interruptions = np.where(rng.random(len(costs)) < 0.05, rng.uniform(1, 6, len(costs)), 1)
    return costs * drift * rng.normal(1, 0.01, len(costs)) * interruptions


@pytest.mark.parametrize("attempts_known", [True, False])
def test_speedup_is_the_ratio_of_means_and_not_of_typical_messages(attempts_known):
    rng = np.random.default_rng(1)
    attempts, batches = attempts_of(rng, 2000), np.arange(2000) // 4
    baseline, other = 100 + 300 * attempts, 500 + 100 * attempts
    drift = 1 + 0.3 * np.sin(batches / 40)
    estimate = statistics.paired_speedup(
        disturbed(rng, baseline, drift),
        disturbed(rng, other, drift),
        batches,
        attempts if attempts_known else None,
    )
    truth = baseline.mean() / other.mean()
    assert np.median(baseline / other) < 0.93 * truth
    assert estimate.value == pytest.approx(truth, rel=0.02)


def test_equal_programs_come_out_equal_under_disturbance():
    rng = np.random.default_rng(2)
    attempts, batches = attempts_of(rng, 1000), np.arange(1000) // 4
    one, two = (disturbed(rng, 100 + 300 * attempts, 1) for _ in range(2))
    estimate = statistics.paired_speedup(one, two, batches, attempts)
    assert abs(estimate.value - 1) < estimate.margin < 0.01


def test_the_interval_of_unpaired_signatures_shows_their_spread():
    rng = np.random.default_rng(3)
    one, two = (100 + 300 * attempts_of(rng, 200) for _ in range(2))
    assert statistics.unpaired_speedup(one, two, np.arange(200) // 4).margin > 0.1


@settings(max_examples=25)
@given(st.integers(0, 1000), st.integers(1, 60), st.floats(0.1, 10))
def test_a_constant_factor_is_found_exactly_and_the_other_way_round(seed, count, factor):
    times, batches = np.random.default_rng(seed).uniform(1, 100, count), np.arange(count)
    assert statistics.paired_speedup(times * factor, times, batches).value == pytest.approx(factor)
    assert statistics.paired_speedup(times, times * factor, batches).value == pytest.approx(
        1 / factor
    )


@given(st.lists(st.integers(1, 30), min_size=1), st.integers(1, 20))
def test_strata_are_large_enough_and_keep_equal_keys_together(keys, smallest):
    labels = statistics.strata_by(np.array(keys, dtype=float), smallest)
    assert np.bincount(labels).min() >= min(smallest, len(keys))
    assert len(set(zip(keys, labels, strict=True))) == len(set(keys))


@given(st.integers(0, 1000), st.floats(1, 1e6), st.floats(1, 1e6))
def test_a_few_chosen_inputs_give_the_mean_of_ten_thousand(seed, fixed, each):
    population = attempts_of(np.random.default_rng(seed), 10_000)
    chosen = population[statistics.spread_by_attempts(population, 24, 0.5)]
    fit = statistics.fit_attempts(fixed + each * chosen, chosen, statistics.mean(population))
    assert fit.overall.value == pytest.approx(fixed + each * population.mean())
    assert fit.weights.sum() == pytest.approx(1)


def test_the_interval_of_a_weighted_mean_covers_the_truth_about_95_times_in_100():
    rng, covered = np.random.default_rng(4), 0
    for _ in range(400):
        population = attempts_of(rng, 10_000)
        chosen = population[statistics.spread_by_attempts(population, 24, 0.5)]
        costs = 100 + 300 * chosen + rng.normal(0, 40 * np.sqrt(chosen))
        low, high = statistics.fit_attempts(costs, chosen, statistics.mean(population)).overall.ends
        covered += low <= 100 + 300 * MEAN_ATTEMPTS <= high
    assert 360 <= covered <= 396


def test_only_a_call_that_waited_has_its_ticks_corrected():
    counters = {
        "ticks": [2000, 8000, 11_400_000, 2000],
        "ns": [990, 1000, 400_000, 0],
        "wall-ns": [1000, 4000, 5_700_000, 1000],
        "preemptions": [0, 1, 0, 0],  # a hypervisor held the third; no clock saw the fourth
    }
    series = Series(operation="sign", counters=counters)
    assert list(costs_of(series, "ticks")) == pytest.approx([2000, 2000, 800_000, 2000])
