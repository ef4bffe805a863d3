"""Formulas, the arithmetic of intervals, findings and the file of published figures."""

import csv
import io
import math
import operator

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.papers.definition import Check
from sigbench.analysis.papers.formulas import Missing, Mistake, Quantity, combine, evaluate
from sigbench.analysis.papers.judging import corrected, judge
from sigbench.analysis.papers.published import NEEDED, read_rows
from sigbench.report.papers.numbers import difference_text, our_text, published_text
from sigbench.system.errors import UserError


class Known:
    def __init__(self, **terms):
        self.terms = terms

    def variable(self, name):
        if name not in self.terms:
            raise Mistake(name)
        return self.terms[name]

    def call(self, name, arguments, named):
        raise Missing(name)


def joined(parts):
    symbols = st.sampled_from(["+", "-", "*", "/", "//"])
    return st.builds("({} {} {})".format, parts, symbols, parts) | parts.map("-{}".format)


@given(st.recursive(st.integers(0, 99).map("{}.0".format), joined, max_leaves=8))
def test_arithmetic_is_pythons(text):
    try:
        expected = eval(text)
    except ZeroDivisionError:
        with pytest.raises(Missing, match="undefined"):
            evaluate(text, Known())
    else:
        assert evaluate(text, Known()).value == expected


@given(st.text("()[]{}.,*/+-=:'\" \\\0e019xfirst", max_size=14))
def test_any_text_is_a_number_or_a_complaint(text):
    try:
        found = evaluate(text, Known(x=Quantity(Estimate(2))))
    except (Mistake, Missing):
        return
    assert math.isfinite(found.value)


@pytest.mark.parametrize(
    "text", ["x.real", "[1]", "f(*x)", "f(**x)", "(lambda: 1)()", "1 if x else 2", "1e999", "1j"]
)
def test_nothing_but_arithmetic_is_read(text):
    with pytest.raises(Mistake):
        evaluate(text, Known(x=Quantity(Estimate(2))))


def test_huge_powers_end_at_once_and_first_skips_what_is_missing():
    with pytest.raises(Missing):
        evaluate("9 ** 9 ** 9 ** 9", Known())
    assert evaluate("first(absent(), max(1, 3, 2))", Known()).value == 3


ends = st.lists(st.floats(0.5, 1e6), min_size=3, max_size=3).map(sorted)
operations = st.sampled_from([operator.add, operator.sub, operator.mul, operator.truediv, min])


@given(ends, ends, operations, st.floats(0, 1), st.floats(0, 1))
def test_an_interval_holds_every_result_of_its_operands(a, b, operation, s, t):
    found = combine(
        operation, Quantity(Estimate(a[1], a[0], a[2])), Quantity(Estimate(b[1], b[0], b[2])), ""
    )
    x, y = a[0] + s * (a[2] - a[0]), b[0] + t * (b[2] - b[0])
    assume(x <= a[2] and y <= b[2])
    assert found.estimate.low <= operation(x, y) <= found.estimate.high


def test_ticks_and_the_weakest_evidence_survive_arithmetic():
    scope = Known(
        t=Quantity(Estimate(10), unit="ticks", evidence=frozenset(["measured"])),
        luts=Quantity(Estimate(4), unit="count", evidence=frozenset(["estimated"])),
        clock=Quantity(Estimate(2), unit="MHz", evidence=frozenset(["published"])),
    )
    assert evaluate("3 * (t + 1) / 2", scope).unit == "ticks"
    assert evaluate("t / t", scope).unit == ""
    for unlike in ("t - clock", "max(t, luts)"):
        with pytest.raises(Missing, match="undefined"):
            evaluate(unlike, scope)
    assert evaluate("t * luts / clock", scope).own_evidence == "estimated"
    assert evaluate("t / clock", scope).own_evidence == "measured"


def check_of(statement):
    return Check.model_validate({"name": "n", "where": {}} | statement)


TEN = {"equals": "10", "tolerance": "1"}
GAIN = TEN | {"better": "higher"}
RANGE = {"spans": ["6", "35"], "tolerance": "5"}


@pytest.mark.parametrize(
    ("statement", "values", "expected"),
    [
        ({"equals": ["10", "20"], "tolerance": "10%"}, [9, 22], "holds"),
        ({"equals": ["10", "20"], "tolerance": "10%"}, [9, 22.1], "falls-short"),
        (TEN, [10, None], "not-measured"),
        (TEN, [12, None], "falls-short"),
        (GAIN, [12, 10], "exceeded"),
        (GAIN, [12, 8], "falls-short"),
        (GAIN, [12, None], "not-measured"),
        (TEN | {"better": "lower"}, [8], "exceeded"),
        (GAIN, [Estimate.around(10, 0.9)], "holds"),
        (GAIN, [Estimate.around(10.5, 0.9)], "inconclusive"),
        (GAIN, [Estimate.around(10.5, 0.9), 12], "exceeded"),
        (GAIN, [Estimate.around(9.5, 0.9), 12], "inconclusive"),
        (GAIN, [Estimate(10, is_rough=True)], "inconclusive"),
        (RANGE, [2, 20, 39], "holds"),
        (RANGE, [2, Estimate.around(20, 15), 39], "holds"),
        (RANGE, [2, Estimate.around(39, 2)], "inconclusive"),
        (RANGE, [7, 8], "falls-short"),
        (RANGE | {"better": "higher"}, [20, 50], "exceeded"),
        (RANGE, [7, None], "not-measured"),
        (RANGE, [41, None], "falls-short"),
        ({"at-least": "3", "tolerance": "0"}, [3, 100], "holds"),
        ({"at-most": "0", "tolerance": "0"}, [0.1], "falls-short"),
    ],
)
def test_findings(statement, values, expected):
    estimates = [Estimate(each) if isinstance(each, int | float) else each for each in values]
    assert judge(check_of(statement), estimates).finding == expected


@given(
    st.sampled_from([TEN, GAIN, RANGE, RANGE | {"better": "lower"}]),
    st.lists(st.tuples(*[st.integers(0, 45)] * 3).map(sorted), min_size=1, max_size=3),
)
def test_a_finding_is_that_of_any_values_within_the_intervals(statement, triples):
    check = check_of(statement)
    found = judge(check, [Estimate(low, low, high) for low, _, high in triples]).finding
    true = judge(check, [Estimate(inner) for _, inner, _ in triples]).finding
    assert true != "inconclusive" and found in (true, "inconclusive")


@pytest.mark.parametrize(
    ("statement", "tables", "expected"),
    [
        ({"equals": ["18", "30"]}, [16.1, 30.4], {"equals": [16.1, 30.4]}),
        ({"equals": ["1.7", "30"]}, [1.75, 30.4], None),
        ({"spans": ["11", "17"]}, [12, 7.9, 17.5], {"spans": (7.9, 17.5)}),
        ({"at-least": "3"}, [9, 4], None),
        ({"at-least": "3"}, [9, 1.5], {"at_least": 1.5}),
        ({"at-most": "3"}, [1, 5], {"at_most": 5}),
    ],
)
def test_tables_replace_prose_that_is_no_rounding_of_them(statement, tables, expected):
    check = check_of(statement | {"tolerance": "5"})
    assert corrected(check, tables) == (expected and check.model_copy(update=expected))


def test_numbers_are_written_with_the_digits_that_they_have():
    assert published_text(16691.2 / 1024) == "16.3"
    assert published_text(0.00000937 / 1e-6) == "9.37"
    assert [published_text(0.91, printed) for printed in ("0.910", "910", "9.10")] == [
        "0.910",
        "0.91",
        "0.91",
    ]
    assert our_text(Quantity(Estimate(1_234_568, 1_213_000, 1_255_000)), 1e6) == "1.235"
    assert our_text(Quantity(Estimate(29, 28, 30))) == "29"
    assert difference_text(200, 150, "cycles") == "−25%"
    assert difference_text(6.45, 8, "percent") == "+1.5 pt"
    assert difference_text(0, 71, "count") == "+71"


words = st.text('ab ,;"é\t', min_size=1, max_size=6).map(str.strip)


@given(st.lists(st.tuples(words, st.integers(0, 10**9)), min_size=1), st.sampled_from(",;\t"))
def test_published_figures_read_back_as_a_spreadsheet_wrote_them(cells, delimiter):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator="\n")
    writer.writerow([*map(str.upper, NEEDED), "note"])
    for index, (note, value) in enumerate(cells):
        writer.writerow(
            [index, *"sipom", f"{value:,}" if delimiter == "," else value, "cycles", note]
        )
    rows = read_rows(text.getvalue(), "p.csv")
    assert [(row.fields["note"], row.value) for row in rows] == cells


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        ("1,s,i,p,o,m,many,cycles", "p.csv:2: value: 'many' is not a number"),
        ("1,s,i,p,o,m,1,000,cycles", "p.csv:2: 9 fields under 8 headings"),
        ("1,s,i,p,o,m,1,c\n\n1,S,i,p,o,m,2,c", "p.csv:4: the same cell as on line 2"),
        ('1,"s', "p.csv:2: not valid CSV"),
        ("", "p.csv:1: it has no figures"),
    ],
)
def test_mistakes_in_published_figures_name_their_line(body, complaint):
    with pytest.raises(UserError, match=complaint):
        read_rows(",".join(NEEDED) + "\n" + body, "p.csv")
