from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from report.synthetic import figure

from sigbench.analysis.shares import cost_shares, function_shares
from sigbench.report import digits
from sigbench.report.page import axes
from sigbench.store import ProfileEntry, Series

values = st.floats(1e-3, 1e13)
shares = st.floats(1e-7, 0.95)


def parsed(text):
    return Fraction(text.replace(",", "").strip("×%±+−"))


@pytest.mark.parametrize(
    ("value", "error", "unit", "text"),
    [
        (1_234_567.8, None, "cycles", "1,234,568"),
        (1_234_567.8, 0, "cycles", "1,234,568"),
        (1_234_567.8, 0.01, "cycles", "1,234,568"),
        (1_234_567.8, 21_000, "ticks", "1,235,000"),
        (1_234_567.8, 45_000, "ticks", "1,230,000"),
        (1_234_567.8, 900_000, "ticks", "1,200,000"),
        (11.5, None, "count", "11.5"),
        (8.4123, None, "ns", "8.41"),
        (0.0012345, None, "ms", "0.00123"),
        (0, None, "bytes", "0"),
        (61.27, None, "%", "61.3%"),
        (1, 0, "x", "1.00×"),
        (1.4442, 0.004, "x", "1.44×"),
        (1.4442, 0.4, "x", "1.4×"),
        (0.00412, None, "x", "0.0041×"),
    ],
)
def test_digits_suit_the_uncertainty(value, error, unit, text):
    bounds = {} if error is None else {"low": value - error, "high": value + error}
    assert digits.figure_text(figure(value=value, unit=unit, **bounds)) == text


@given(values, shares, shares)
def test_rounding_moves_a_value_less_than_its_uncertainty(value, below, above):
    found = figure(value=value, low=value * (1 - below), high=value * (1 + above))
    error = abs(parsed(digits.figure_text(found)) - Fraction(value))
    assert error <= max((found.high - found.low) / 10, value / 1999)
    assert error <= value * 0.0501


@given(st.integers(0, 2**53))
def test_an_exact_count_keeps_every_digit(count):
    assert parsed(digits.figure_text(figure(value=count))) == count


@given(values, shares, shares)
def test_intervals_never_look_narrower(value, below, above):
    found = figure(value=value, low=value * (1 - below), high=value * (1 + above))
    low, high = map(parsed, digits.interval_text(found).split("–"))
    assert float(low) <= found.low
    assert float(high) >= found.high
    margins = [parsed(margin) / 100 for margin in digits.margin_text(found).split()]
    assert margins[0] >= below - 1e-10
    assert margins[-1] >= above - 1e-10


@given(st.lists(st.floats(allow_nan=False, allow_infinity=False), min_size=3, max_size=3))
def test_any_stored_number_can_be_written(numbers):
    found = figure(value=numbers[0], low=numbers[1], high=numbers[2])
    for write in (digits.figure_text, digits.interval_text, digits.margin_text):
        assert not set(write(found)) & set("einf")


@given(st.lists(st.floats(axes.SMALLEST, axes.LARGEST), min_size=1, max_size=4).map(sorted))
def test_axes_hold_their_values_in_order(points):
    lowest, highest = points[0], points[-1]
    for axis in (axes.fitting(points), axes.logarithmic(lowest, highest), axes.from_zero(highest)):
        assert axis.low <= lowest <= highest <= axis.high
        assert [*map(axis.at, points)] == sorted(map(axis.at, points))
        labels = [label for _, label in axis.marks]
        assert 1 <= len(labels) == len(set(labels)) <= 7


def test_a_histogram_follows_the_weights_and_leaves_out_the_tail(monkeypatch):
    series = Series(operation="sign", counters={"ticks": [10, 10, 330, 9999]})
    assert cost_shares(series, "ticks", 4, 640) == ([0.5, 0, 0.25, 0], False)
    monkeypatch.setattr("sigbench.analysis.shares.weights_of", lambda _: [0.5, 0.25, 0.2, 0.05])
    bins, is_weighted = cost_shares(series, "ticks", 4, 640)
    assert is_weighted and bins == pytest.approx([0.75, 0, 0.2, 0])


@given(st.lists(st.integers(1, 10**9), min_size=1, max_size=20))
def test_the_shares_of_a_profile_make_its_whole(cycles):
    entries = [ProfileEntry(operation="", function=f"f{i}", cycles=c) for i, c in enumerate(cycles)]
    found = function_shares(entries, most=5)
    assert [share.cycles for share in found[:5]] == sorted(cycles, reverse=True)[:5]
    assert sum(share.cycles for share in found) == sum(cycles)
    assert sum(share.percent for share in found) == pytest.approx(100)
