"""The formats of other tools."""

import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from report.synthetic import cell, figure, run, showcase, software_cell, store

from sigbench.importers import read_file
from sigbench.report.formats import job_summary, junit, pqm4, trackers
from sigbench.report.loading import load_runs
from sigbench.store import CellResult
from sigbench.system.errors import UserError


def exported_for_pqm4(folder, stored):
    _, runs = load_runs([store(folder / "run", stored)])
    (folder / "benchmarks.csv").write_text(pqm4.render(runs))
    return folder / "benchmarks.csv"


def test_the_actions_two_files_hold_every_figure_once_and_by_direction():
    stored = showcase()
    smaller = json.loads(trackers.render_action_smaller([stored]))
    bigger = json.loads(trackers.render_action_bigger([stored]))
    figures = [each for one in stored.cells for each in one.figures]
    assert len({entry["name"] for entry in smaller + bigger}) == len(figures)
    assert sorted(e["value"] for e in smaller + bigger) == sorted(f.value for f in figures)
    assert {entry["unit"] for entry in bigger} == {"x"}
    assert all("over toy/ref" in entry["name"] for entry in bigger)
    for entry in smaller:
        assert set(entry) - {"range"} == {"name", "unit", "value", "extra"}
        assert re.search(r"(measured|modelled|simulated|estimated)\)$", entry["name"])
        assert ("unverified" in entry["name"]) == ("guest/slow" in entry["name"])


def test_an_uneven_interval_is_not_written_as_plus_or_minus():
    figures = [figure("sign", low=990, high=1010), figure("verify", low=990, high=1100)]
    entries = json.loads(trackers.render_action_smaller([run(cell(figures=figures))]))
    assert [entry["range"] for entry in entries] == ["± 10", "990 to 1100"]


@pytest.mark.parametrize(
    ("other", "is_alike"),
    [
        ({"figures": [figure(value=7)]}, True),
        ({"machine": {"cpu": "A", "celsius-after": 60}}, True),
        ({"machine": {"cpu": "B"}}, False),
        ({"build": {"compiler": "gcc 13"}}, False),
        ({"figures": [figure(unit="cycles")]}, False),
        ({"figures": [figure(evidence="modelled")]}, False),
        ({"figures": [figure(message_length=1)]}, False),
    ],
)
def test_a_tracker_joins_only_like_figures(other, is_alike):
    def names(one):
        action = json.loads(trackers.render_action_smaller([run(one)]))
        ((benchmark, measures),) = json.loads(trackers.render_bencher([run(one)])).items()
        return action[0]["name"], (benchmark, *measures)

    first = cell(machine={"cpu": "A"}, figures=[figure()])
    pairs = zip(names(first), names(CellResult(**dict(first) | other)), strict=True)
    assert [old == new for old, new in pairs] == [is_alike] * 2


def test_bencher_gets_bounds_and_never_its_own_nanoseconds():
    stored = run(cell(figures=[figure(low=990, high=1020), figure("sign", "stack", 64, "bytes")]))
    assert list(json.loads(trackers.render_bencher([stored])).values()) == [
        {
            "latency-ticks-measured": {"value": 1000, "lower_value": 990, "upper_value": 1020},
            "stack-bytes-measured": {"value": 64},
        }
    ]


@settings(max_examples=30)
@given(st.text(min_size=1), st.integers(1, 600))
def test_any_name_fits_bencher_and_xml(text, repeats):
    name = text * repeats
    cells = [cell(name + end, figures=[figure(metric=name)], reason=name) for end in "ab"]
    document = json.loads(trackers.render_bencher([run(*cells)]))
    assert len(document) == 2
    for benchmark, (measure,) in document.items():
        assert len(benchmark.encode()) <= 1024
        assert re.fullmatch(r"[a-z0-9_-]{1,55}-measured", measure)
    assert ElementTree.fromstring(junit.render([run(*cells, name=name)])).get("tests") == "2"


def test_junit_is_red_for_every_cell_that_did_not_pass():
    stored = showcase(finished=None)
    stored.cells.append(cell("toy/absent", status="unavailable", figures=[figure(value=4242)]))
    stored.info.planned.append(cell("toy/unrun").id)
    root = ElementTree.fromstring(junit.render([stored]))
    assert (root.get("tests"), root.get("failures"), root.get("errors")) == ("17", "1", "2")
    assert sum(int(suite.get("tests")) for suite in root) == 17
    assert {float(each.get("time")) for each in (*root, *root.iter("testcase"))} == {0}
    cases = {(case.get("classname"), case.get("name")): case for case in root.iter("testcase")}
    assert cases["board.toy-1", "guest/large"][0].attrib["type"] == "does-not-fit"
    assert cases["desk.toy-1", "toy/unrun"][0].attrib["type"] == "missing"
    assert "4,242" not in "".join(cases["desk.toy-1", "toy/absent"].itertext())
    assert ("desk.toy-1", "guest/slow (unverified)") in cases
    assert "cycles (modelled, 95%" in cases["board.toy-v1_1-l5-gf256", "toy/ref"][0].text


def test_pqm4s_file_is_read_back_with_its_evidence_in_the_name(tmp_path):
    modelled = software_cell("toy/a,b", "toy-1", "board")
    path = exported_for_pqm4(tmp_path, run(modelled, software_cell("toy/ref", "toy-1", "desk")))
    assert {line.count(",") for line in path.read_text().splitlines()} == {10}
    board, desk = read_file(path)[1].cells
    assert board.id.implementation == "pqm4/toy/a b [board / modelled / 32-byte messages]"
    ours = {(f.operation, f.metric): f.value for f in modelled.figures}
    assert len(board.figures) == 10
    for read in board.figures:
        assert read.value == round(ours[read.operation, read.metric], read.unit == "%")
    costs = modelled.observations().series[1].counters["cycles"]
    assert board.figures[1].details.stated() == {"min": min(costs), "max": max(costs)}
    assert {f.metric for f in desk.figures} == {"stack", "code-size"}  # ticks are not cycles


def test_pqm4s_own_file_survives_import_and_export(shared, tmp_path):
    original = shared / "samples" / "results" / "pqm4-benchmarks.csv"
    cells = read_file(original)[1].cells
    path = exported_for_pqm4(tmp_path, run(*cells))

    def frame(file):
        return re.findall(r"(?m)^(?:Scheme,|\w+ Evaluation|[\w ]+ Schemes).*", file.read_text())

    def contents(found):
        return sorted(repr((each.id.scheme, each.figures)) for each in found)

    assert frame(path) == frame(original)
    assert contents(read_file(path)[1].cells) == contents(cells)


def test_a_format_with_nothing_to_hold_is_refused():
    for render in (pqm4.render, trackers.render_action_bigger):
        with pytest.raises(UserError, match="--format csv"):
            render([run(cell(figures=[figure()]))])


def test_export_says_what_a_format_leaves_out(sigbench, tmp_path):
    store(tmp_path / "r", showcase())
    done = sigbench("export", "r", "--format", "pqm4")
    assert "speed table leaves out 8 cells" in done.stderr
    assert "no place for the 1 cell that failed" in done.stderr
    assert done.stdout.count("executions)") == 6


@pytest.mark.parametrize("most_bytes", [300, 1500, 3000, job_summary.MOST_BYTES])
def test_a_job_summary_fits_and_says_what_it_dropped(most_bytes):
    whole, text = job_summary.render([showcase()]), job_summary.render([showcase()], most_bytes)
    assert len(text.encode()) <= most_bytes
    assert "14 cells passed, 1 failed" in text
    assert ("No room" in text) == (text != whole)
    assert ("does-not-fit" in text) == (most_bytes > 300)
