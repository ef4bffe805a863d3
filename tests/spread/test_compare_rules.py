import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from spread.made_up import cell, compare_runs, figure, run, save, timed_cell

from sigbench.analysis.changes import judge
from sigbench.analysis.estimate import Estimate
from sigbench.analysis.thresholds import DEFAULTS, parse_percent, read_thresholds
from sigbench.report.comparison.formats import FORMATS, LEAST_BYTES, parse_most_bytes, render
from sigbench.report.comparison.tables import summary_of
from sigbench.store import CellResult, Observations, Series
from sigbench.store.metrics import METRICS
from sigbench.system.errors import UserError


def only_change(old, new, *flags):
    [change] = compare_runs(run(old), run(new), read_thresholds(None, flags)).figures
    return change


def noisy(seed, factor=1.0, count=200, noise=0.03):
    """The same inputs for every seed, with noise of its own."""
    work, random = np.random.default_rng(0).geometric(0.3, count), np.random.default_rng(seed)
    return 1e5 * factor * work * random.lognormal(0, noise, count)


@pytest.mark.parametrize(
    ("metric", "old", "new", "verdict"),
    [
        ("latency", 1000, 1020, "regression"),
        ("latency", 1000, 1010, "unchanged"),
        ("latency", 1000, 980, "improvement"),
        ("heap", 0, 16, "regression"),
        ("heap", 0, 0, "unchanged"),
        ("heap", 16, 0, "improvement"),
        ("fmax", 100, 90, "regression"),
        ("fmax", 100, 110, "improvement"),
        ("bram", 10, 10.5, "regression"),
        ("hash-share", 50, 70, "unjudged"),
    ],
)
def test_exact_figures_are_held_to_their_thresholds(metric, old, new, verdict):
    sides = cell(figure(metric, old)), cell(figure(metric, new), program="two")
    assert only_change(*sides).verdict == verdict


def test_every_metric_has_a_threshold_or_is_knowingly_without():
    of_the_scheme = {"public-key", "secret-key", "signature"}
    assert METRICS.keys() - DEFAULTS.keys() == {"speedup", "hash-share", *of_the_scheme}


def test_sizes_from_a_real_processor_are_exact_and_its_times_are_not():
    def sides(metric):
        return [cell(figure(metric, size, "measured"), program=str(size)) for size in (100, 200)]

    assert only_change(*sides("stack")).verdict == "regression"
    assert only_change(*sides("latency")).verdict == "unjudged"


@pytest.mark.parametrize(
    ("changes", "word"),
    [
        ({"machine": {"cpu": "other"}}, "cpu was model, is other"),
        ({"machine": {"cpu": "model", "counter": "perf"}}, "counter"),
        ({"build": {"compiler": "gcc 13"}}, "compiler was gcc 12, is gcc 13"),
        ({"seed": 2}, "seed"),
        ({"figures": [figure("latency", 200, message_length=60)]}, "message length"),
        ({"figures": [figure("latency", 200, "simulated")]}, "evidence"),
        ({"figures": [figure("latency", 200, unit="ticks")]}, "unit"),
        ({"figures": [figure("latency", 200, n=9)]}, "inputs"),
        ({"build": {"compiler": "gcc 12", "binary-digest": "one"}}, "timing model"),
    ],
)
def test_unlike_figures_are_flagged_and_get_no_ratio(changes, word):
    new = CellResult(**dict(cell(figure("latency", 200), program="two")) | changes)
    comparison = compare_runs(run(cell(figure("latency", 100))), run(new))
    [change] = comparison.figures
    assert (change.verdict, change.ratio, comparison.failed) == ("unlike", None, False)
    findings = summary_of(comparison)
    assert findings.verdict == "No verdict: 1 figure not obtained alike"
    assert any(word in warning for warning in findings.warnings)


def test_facts_that_a_figure_does_not_depend_on_do_not_hide_a_regression():
    machine = {"cpu": "model", "kernel": "newer", "celsius-after": 50, "yosys": "0.70"}
    new = cell(figure("code-size", 200, n=None), program="two", machine=machine, seed=2)
    assert only_change(cell(figure("code-size", 100, n=None)), new).verdict == "regression"


def test_further_samples_on_one_side_are_not_a_change():
    def sampled(attempts, extra=0):
        costs = [100 * count + extra for count in attempts]
        series = Series(operation="sign", counters={"cycles": costs}, attempts=attempts)
        latency = figure("latency", sum(costs) / len(costs), n=len(costs))
        return cell(latency, program=f"{attempts}").observed(Observations(series=[series]))

    assert only_change(sampled([1, 3]), sampled([1, 3, 9, 9])).ratio == Estimate(1)
    assert only_change(sampled([1, 3, 9]), sampled([1, 3], 4)).ratio == Estimate(1.02)
    assert only_change(sampled([1, 3]), sampled([2, 3, 9])).verdict == "unlike"


@pytest.mark.parametrize(
    ("factor", "keys", "verdict"),
    [
        (1.10, {}, "regression"),
        (1.02, {}, "unchanged"),  # as much as a binary's layout gives
        (1.05, {}, "unsure"),
        (0.90, {}, "improvement"),
        (1.50, {"session": "another"}, "unjudged"),
        (1.50, {"program": "one"}, "unchanged"),
    ],
)
def test_timed_figures_fail_only_on_firm_evidence(factor, keys, verdict):
    new = timed_cell(noisy(2, factor), **{"program": "two"} | keys)
    assert only_change(timed_cell(noisy(1), "one"), new).verdict == verdict


CYCLES = {"unit": "cycles"}


@pytest.mark.parametrize(
    ("old", "factor", "new", "status", "verdict"),
    [
        (CYCLES, 1.10, CYCLES, 1, "1 regression."),
        (CYCLES, 1.01, CYCLES, 0, "No regression."),
        (CYCLES, 1.05, CYCLES, 3, "No verdict: 1 figure too noisy to tell."),
        (CYCLES, 1.50, CYCLES | {"doubt": "busy"}, 3, "No verdict: 1 figure too noisy to tell."),
        (CYCLES, 1.50, CYCLES | {"machine": {"cpu": "other"}}, 3, "not obtained alike."),
        (CYCLES, 1.50, {}, 3, "not obtained alike."),
        ({}, 1.50, {}, 0, "No figure could be judged."),
        ({}, 1.50, {"machine": {"cpu": "other"}}, 0, "No figure could be judged."),
    ],
)
def test_stored_cycles_are_judged_and_stored_ticks_only_listed(
    sigbench, tmp_path, old, factor, new, status, verdict
):
    save(run(timed_cell(noisy(1), "one", "first", **old)), tmp_path / "old")
    save(run(timed_cell(noisy(2, factor), "two", "second", **new)), tmp_path / "new")
    assert sigbench("compare", "old", "new", status=status).stdout.endswith(f"{verdict}\n")


def test_figures_that_pass_do_not_hide_one_that_could_not_be_judged():
    size = figure("code-size", 100, n=None)
    old, new = (cell(size, figure("latency", 100, message_length=length)) for length in (59, 60))
    assert len(compare_runs(run(old), run(new)).undecided) == 1
    assert not compare_runs(run(old), run(new), read_thresholds(None, ["latency=off"])).undecided
    more = cell(*old.figures, figure("latency", 900, message_length=1000))
    assert not compare_runs(run(old), run(more)).undecided


def test_a_rare_slow_call_is_a_regression():
    slow = np.where(np.random.default_rng(3).random(1000) < 0.02, 20, 1)
    sides = timed_cell(np.full(1000, 1e5), "one"), timed_cell(1e5 * slow, "two")
    assert only_change(*sides).verdict == "regression"


def test_many_timed_figures_at_the_threshold_raise_no_alarm_together():
    def side(seed, factor):
        costs = [noisy(seed + index, factor, count=24) for index in range(60)]
        return [timed_cell(each, str(seed), name=str(at)) for at, each in enumerate(costs)]

    old, new = side(100, 1), side(200, 1.05)
    together = compare_runs(run(*old), run(*new))
    assert not together.failed
    assert together.figures[0].ratio.margin > 1.5 * only_change(old[0], new[0]).ratio.margin


def test_cells_and_figures_that_come_go_and_fail_are_shown():
    stack, broken = figure("stack", 1), {"status": "crashed", "reason": "died"}
    old = [cell(stack, name=name) for name in ("breaks", "goes", "loses", "unvouched")]
    old += [cell(name=name, **broken) for name in ("mended", "stays")]
    new = [cell(name=name, **broken) for name in ("breaks", "stays", "stillborn")]
    new += [cell(stack, name="comes"), cell(stack, name="mended")]
    new += [cell(figure("heap", 1), name="loses"), cell(name="unvouched", status="unverified")]
    comparison = compare_runs(run(*old), run(*new))
    assert {change.id.implementation: change.verdict for change in comparison.cells} == {
        "breaks": "newly failing",
        "stillborn": "newly failing",
        "stays": "still failing",
        "mended": "fixed",
        "comes": "new",
        "goes": "vanished",
        "unvouched": "now unverified",
    }
    titles = {table.title for table in summary_of(comparison).tables}
    assert {"Newly failing cells", "Vanished figures", "New figures"} <= titles
    assert comparison.failed
    assert not compare_runs(run(*new), run(*new)).failed


@given(st.floats(0.01, 10), st.floats(0, 1), st.floats(0, 50), st.floats(0, 50))
def test_no_wider_interval_or_threshold_makes_a_regression(value, margin, threshold, more):
    if judge(Estimate.around(value, margin), threshold + more) == "regression":
        assert judge(Estimate(value), threshold) == "regression"
        assert judge(Estimate(value), threshold, bigger_is_better=True) == "improvement"


@given(st.decimals(0, 500, places=2), st.sampled_from(["", "%", " %"]))
def test_thresholds_are_plain_percent(number, sign):
    assert parse_percent(f" {number}{sign}") == float(number)


@given(st.text(max_size=12))
def test_any_threshold_is_read_or_refused(text):
    try:
        assert min(read_thresholds(None, [text]).values()) >= 0
    except UserError as error:
        assert str(error).startswith("--threshold ")


def test_a_limit_that_makes_no_sense_is_refused():
    assert parse_most_bytes("1,000,000") == 1_000_000
    with pytest.raises(UserError, match="allow 500"):
        parse_most_bytes("10")
    with pytest.raises(UserError, match="write a percentage"):
        read_thresholds(None, ["stack=-1"])


def test_flags_lie_over_the_file(tmp_path):
    path = tmp_path / "limits.yaml"
    path.write_text("Code_Size: 0,5 %\nstack: 7\nlut: off\nlatency: 20\n")
    limits = read_thresholds(path, ["stack=9"])
    wanted = {"code-size": 0.5, "stack": 9, "lut": math.inf, "latency": 20, "timed": 20}
    assert limits == {**DEFAULTS, **wanted}
    assert set(read_thresholds(None, ["4"]).values()) == {4}
    path.write_text("stack: 1\nlatncy: 2\n")
    with pytest.raises(UserError, match=r"limits.yaml:2: .*did you mean 'latency'"):
        read_thresholds(path)


@pytest.mark.parametrize("name", ["text", "markdown"])
@pytest.mark.parametrize("most", [LEAST_BYTES, 1500, 9000])
def test_a_capped_report_keeps_the_verdict_and_the_worst_rows(name, most):
    old = [cell(figure("stack", 100), name=f"署名{size}") for size in range(1, 200)]
    new = [cell(figure("stack", size), name=f"署名{size}") for size in range(1, 200)]
    output = render(summary_of(compare_runs(run(*old), run(*new))), FORMATS[name], most)
    assert most - 600 < len(output) <= most
    assert "97 regressions" in output.decode()
    assert "left out" in output.decode()
    assert ("署名199" in output.decode()) == (most > LEAST_BYTES)


def test_the_command_and_its_exit_status(sigbench, tmp_path):
    name = "a|b <i>@you"
    save(run(cell(figure("latency", 1000), name=name)), tmp_path / "old")
    save(run(cell(figure("latency", 1020), name=name, program="two")), tmp_path / "new")
    shown = sigbench("compare", "old", "new/run.json", "--format", "Markdown", status=1).stdout
    assert shown.startswith("## sigbench: 1 regression\n")
    assert r"a\|b \<i\>\@you" in shown
    assert all(word in shown for word in ("1,020 cycles", "+2.00%", "modelled"))
    assert sigbench("compare", "old", "new", "--threshold", "latency=2%").stdout.endswith(
        "No regression.\n"
    )


def test_bad_input_is_explained(sigbench, tmp_path):
    one, other = cell(figure("stack", 1)), cell(figure("stack", 1), name="other")
    save(run(one), tmp_path / "old")
    save(run(other), tmp_path / "other")
    save(run(one, planned=[one.id, other.id], finished=None), tmp_path / "unfinished")
    for arguments, words in [
        (["main", "HEAD"], "add --config"),
        (["old", "other"], "no cell in common"),
        (["old", "unfinished"], "finish that run"),
    ]:
        assert words in sigbench("compare", *arguments, status=2).stderr
