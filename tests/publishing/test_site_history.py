"""No line joins figures that are not alike."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from publishing.sites import modelled, run_of
from report.synthetic import figure

from sigbench.report.site.entries import summarise
from sigbench.report.site.history import History
from sigbench.report.site.plots import plots_of


def timelines_of(*cells, **last_run):
    """Of a run for each cell."""
    history = History()
    for day, each in enumerate(cells, start=1):
        stored = run_of(day, each, **(last_run if day == len(cells) else {}))
        history.add(summarise(f"{day:02}", stored, Path(), None))
    return history.timelines()


def strokes(timelines, start=0):
    plots = [p for each in timelines for scheme in plots_of(each, start)[0] for p in scheme.plots]
    return [line.stroke for plot in plots for line in plot.lines if line.stroke]


def cycles(**more):
    return [figure(**{"unit": "cycles", "evidence": "modelled"} | more)]


@pytest.mark.parametrize(
    "change",
    [
        {"figures": cycles(value=2000)},
        {"build": {"source-digest": "f00", "binary-digest": "f00", "fingerprint": "f00"}},
        {"machine": {"cpu": "A", "celsius-after": 61.5, "pinned-to": 3}},
    ],
)
def test_new_sources_and_passing_states_continue_a_line(change):
    assert len(strokes(timelines_of(modelled(), modelled(**change)))) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"machine": {"cpu": "B"}},
        {"machine": {"cpu": "A", "counter": "other"}},
        {"machine": {"cpu": "A", "wait-states": 5}},
        {"machine": {"cpu": "A", "a fact that no backend gives yet": 1}},
        {"build": {"compiler": "gcc 13"}},
        {"build": {"flags": "-Os"}},
        {"seed": 2},
        {"status": "unverified"},
        {"figures": cycles(unit="ticks")},
        {"figures": cycles(evidence="measured")},
        {"figures": cycles(message_length=1)},
        {"figures": cycles(details={"baseline": "toy/other"})},
    ],
)
def test_anything_else_ends_it(change):
    assert strokes(timelines_of(modelled(), modelled(**change))) == []


def test_a_twin_machine_ends_only_the_lines_of_timed_figures():
    def on(digest):
        figures = [figure(), figure(metric="stack", unit="bytes")]
        return modelled(figures=figures, machine={"cpu": "A", "machine-digest": digest})

    assert len(strokes(timelines_of(on("1"), on("1")))) == 2
    (timeline,) = timelines_of(on("1"), on("2"))
    [kinds] = timeline.schemes.values()
    joined = {
        kind.metric: len(line) == 1 for kind, lines in kinds.items() for line in lines.values()
    }
    assert joined == {"latency": False, "stack": True}


def test_another_config_has_its_own_history():
    assert len(timelines_of(modelled(), modelled(), name="other")) == 2


def test_quoted_figures_and_failed_cells_are_never_plotted():
    assert timelines_of(modelled(figures=cycles(evidence="published"))) == []
    (failed,) = timelines_of(modelled(status="kat-failed"))
    assert (len(failed.runs), failed.schemes) == (1, {})


def test_changes_are_listed_only_under_like_conditions_and_never_for_rough_timings():
    other = {"build": {"compiler": "gcc 13"}}
    (timeline,) = timelines_of(modelled(1000), modelled(1020), modelled(500, **other))
    (change,) = timeline.changes()
    assert (change.place, change.share, change.direction) == (1, pytest.approx(0.02), "worse")
    assert list(timeline.upheavals) == [(2, "compiler", "", "gcc 13")]
    assert plots_of(timeline, 0)[0][0].plots[0].breaks == [2]
    (timed,) = timelines_of(*(modelled(figures=[figure(value=value)]) for value in (1, 2)))
    assert list(timed.changes()) == []


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.sampled_from([None, 0, 5, 7, 1e30]), st.sampled_from("aab")), max_size=9),
    st.integers(0, 3),
)
def test_a_line_joins_exactly_the_neighbours_that_are_alike(steps, start):
    steps = [*steps, *[(5, "a")] * 5]
    always = figure("", "heap", 0, "bytes")  # keeps the run in the timeline, and is not plotted
    cells = [
        modelled(build={"compiler": name}, figures=[always, *cycles(value=value or 0)])
        if value is not None
        else modelled(build={"compiler": name}, figures=[always])
        for value, name in steps
    ]
    (stroke,) = strokes(timelines_of(*cells), start)
    joined = set()
    for piece in stroke.split("M")[1:]:
        places = [int(float(corner.split()[0])) + start for corner in piece.split("L")]
        joined.update(range(places[0], places[-1]))
    assert joined == {
        place
        for place in range(start, len(steps) - 1)
        if steps[place][1] == steps[place + 1][1]
        if {steps[place][0], steps[place + 1][0]} <= {0, 5, 7}
    }
