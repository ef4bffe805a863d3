"""Vivado's reports, in files of our own: read, damaged and imported."""

from contextlib import suppress

import pytest
from harness.workbench import exported_rows
from hypothesis import given
from hypothesis import strategies as st
from importers.vivado_files import hierarchy, timing, utilization

from sigbench.backends.fpga.vivado_reports import BadReport, Usage, parse_report
from sigbench.importers import read_file

PART = "xc7a100tcsg324-2"
TEXTS = st.sampled_from([utilization(), hierarchy(), timing(), timing(state=None)])
line_ends = pytest.mark.parametrize("line_end", ["\n", "\r\n"])


@line_ends
@pytest.mark.parametrize(
    ("text", "slices"),
    [
        (utilization(), 305),
        (utilization("Fully Placed", "2017.4", "7a100tcsg324-2"), 305),
        (utilization("Synthesized"), None),
    ],
    ids=["recent", "old", "synthesized"],
)
def test_resources(text, slices, line_end):
    report = parse_report(text.replace("\n", line_end))
    assert (report.header.part, report.header.design) == (PART, "toy_top")
    assert report.total == Usage(lut=910, ff=640, bram=2.5, dsp=3, slices=slices)


@pytest.mark.parametrize("dsp_heading", ["DSP Blocks", "DSP48 Blocks"])
def test_instances_are_named_by_path_and_include_their_children(dsp_heading):
    report = parse_report(hierarchy(dsp_heading))
    assert report.total == Usage(lut=910, ff=640, bram=2.5, dsp=3)
    assert report.instances == {
        "signer": Usage(lut=700, ff=500, bram=1.5, dsp=3),
        "signer/multiplier": Usage(lut=600, ff=300, bram=1, dsp=3),
        "hasher": Usage(lut=200, ff=100, bram=1, dsp=0),
    }


@line_ends
@pytest.mark.parametrize(
    ("keys", "status", "fmax"),
    [
        ({}, "met", 156.25),
        ({"state": None}, "met", 156.25),
        ({"pulse": "0.000"}, "met", 125),
        ({"state": "Synthesized"}, "met", None),
        ({"state": None, "net": "unplaced"}, "met", None),
        ({"periods": ("8.000", "20.000")}, "met", None),
        ({"periods": ("8000.000",)}, "met", None),
        ({"setup": "-0.250"}, "failed", None),
        ({"setup": "-0.000"}, "failed", None),
        ({"hold": "-0.010"}, "failed", None),
        ({"setup": "NA", "hold": "NA", "pulse": "NA", "periods": ()}, "unconstrained", None),
        ({"setup": "inf", "hold": "inf", "pulse": "NA", "periods": ()}, "unconstrained", None),
    ],
)
def test_only_a_routed_report_that_met_one_clock_gives_fmax(keys, status, fmax, line_end, tmp_path):
    text = timing(**keys).replace("\n", line_end)
    report = parse_report(text)
    assert (report.header.part, report.status, report.fmax) == (PART, status, pytest.approx(fmax))

    (tmp_path / "timing.rpt").write_bytes(text.encode())
    [cell] = read_file(tmp_path / "timing.rpt")[1].cells
    assert cell.status == ("check-failed" if status == "failed" else "unverified")
    assert [figure.value for figure in cell.figures] == pytest.approx([fmax] if fmax else [])
    assert fmax or not cell.passed or "No Fmax follows" in cell.notes[0]


@given(TEXTS, st.data())
def test_a_report_that_is_cut_short_is_refused_or_unharmed(text, data):
    with suppress(BadReport):
        cut, whole = parse_report(text[: data.draw(st.integers(0, len(text)))]), parse_report(text)
        assert cut == whole or (cut.fmax is None and cut.slacks == whole.slacks)


@given(TEXTS, st.data(), st.integers(0, 80), st.text("|+- 1x", max_size=5))
def test_a_damaged_report_raises_nothing_else(text, data, kept, added):
    lines = text.split("\n")
    index = data.draw(st.integers(0, len(lines) - 1))
    lines[index] = lines[index][:kept] + added
    with suppress(BadReport):
        assert parse_report("\n".join(lines)).header.part.startswith("x")


def test_the_import_command(sigbench, tmp_path):
    def imported(text, status=0):
        (tmp_path / "a.rpt").write_text(text)
        options = ("--results", "out", "--scheme", "toy_top=ml-dsa-44")
        return sigbench("import", "a.rpt", *options, status=status).stderr

    imported(utilization())
    imported(timing())
    assert "a.rpt: it has no 'Block RAM Tile'" in imported(utilization().partition("Block")[0], 2)
    assert "several reports" in imported(utilization() + timing(), 2)
    rows = exported_rows(sigbench, "out")
    labels = {(row["scheme"], row["platform"], row["evidence"]) for row in rows}
    assert labels == {("ml-dsa-44", PART, "published")}
    assert {row["metric"]: float(row["value"]) for row in rows} == pytest.approx(
        {"lut": 910, "ff": 640, "bram": 2.5, "dsp": 3, "slices": 305, "fmax": 156.25}
    )
