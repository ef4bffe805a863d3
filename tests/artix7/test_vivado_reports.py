"""Real reports of Vivado: parsed, cut short, and imported."""

from contextlib import suppress
from dataclasses import asdict

import pytest
import yaml
from harness.workbench import exported_rows
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends.fpga.vivado_reports import BadReport, Timing, Usage, parse_report
from sigbench.importers import read_file


@pytest.fixture(scope="module")
def folder(shared):
    return shared / "samples" / "vivado"


@pytest.fixture(scope="module")
def texts(folder):
    return {path.name: path.read_bytes().decode() for path in sorted(folder.glob("*.rpt"))}


def test_every_sample_gives_its_expected_values(folder, texts):
    samples = yaml.safe_load((folder / "expected.yaml").read_text())
    assert samples.keys() == texts.keys()
    for name, expected in samples.items():
        report = parse_report(texts[name])
        found = asdict(report.header)
        if isinstance(report, Timing):
            found |= {
                "kind": "timing_summary",
                "status": report.status,
                "period_ns": report.periods,
            }
            found |= {"wns_ns": report.setup_slack, "whs_ns": report.hold_slack}
        else:
            found |= asdict(report.total)
            found["bram36"] = found.pop("bram")
            found["kind"] = "utilization" + "_hierarchical" * (report.instances is not None)
        assert found == {k: v for k, v in expected.items() if k not in ("note", "source")}, name


def test_only_a_routed_report_that_met_one_clock_gives_fmax(texts):
    timings = {name: parse_report(text) for name, text in texts.items() if "timing" in name}
    assert {name: report.fmax for name, report in timings.items() if report.fmax} == {
        "timing_2015.2_met_crlf.rpt": pytest.approx(1000 / (10 - 4.413)),
        "timing_2025.1_met.rpt": pytest.approx(1000 / (10 - 1.089)),
    }
    recent, old = texts["timing_2025.1_met.rpt"], texts["timing_2015.2_met_crlf.rpt"]
    assert parse_report(recent.replace(": Routed", ": Synthesized")).fmax is None
    assert parse_report(old.replace(", routed)", ", unplaced)")).fmax is None
    assert parse_report(recent.replace(" 1.089 ", "-0.000 ")).status == "failed"
    assert parse_report(recent.replace(" 4.500 ", " 0.500 ")).fmax == pytest.approx(1000 / 9.5)


def test_instances_are_named_by_path_and_include_their_children(texts):
    instances = parse_report(texts["util_2018.3_hierarchical.rpt"]).instances
    below = ["VexRiscv/IBusCachedPlugin_cache", "VexRiscv/dataCache_1"]
    assert list(instances) == ["VexRiscv", *below, "gpio"]
    assert instances["VexRiscv"] == Usage(lut=2059, ff=1253, bram=5, dsp=4)


@given(st.data())
def test_a_report_that_is_cut_short_is_refused_or_unharmed(texts, data):
    text = texts[data.draw(st.sampled_from(sorted(texts)))]
    with suppress(BadReport):
        cut, whole = parse_report(text[: data.draw(st.integers(0, 14_000))]), parse_report(text)
        assert cut == whole or (cut.fmax is None and cut.slacks == whole.slacks)


@given(st.data())
def test_a_damaged_report_raises_nothing_else(texts, data):
    lines = texts[data.draw(st.sampled_from(sorted(texts)))].split("\n")[:400]
    index = data.draw(st.integers(0, min(len(lines), 170) - 1))
    lines[index] = lines[index][: data.draw(st.integers(0, 80))] + data.draw(
        st.text("|+- 1x", max_size=5)
    )
    with suppress(BadReport):
        assert parse_report("\n".join(lines)).header.part.startswith("x")


def test_every_sample_is_imported_as_published(folder):
    for path in folder.glob("*.rpt"):
        [cell] = read_file(path)[1].cells
        assert all(figure.evidence == "published" for figure in cell.figures)
        assert cell.status == ("check-failed" if "failed" in path.name else "unverified")
        assert bool(cell.figures) == path.name.startswith(("util", "timing_2015", "timing_2025"))
        assert cell.figures or not cell.passed or "No Fmax follows" in cell.notes[0]


def test_the_import_command(sigbench, folder, texts, tmp_path):
    for name in ("util_2025.1_routed.rpt", "timing_2025.1_met.rpt"):
        naming = ("--scheme", "traffic_controller_top=ml-dsa-44")
        sigbench("import", folder / name, "--results", "out", *naming)
    rows = exported_rows(sigbench, "out")
    assert {(row["scheme"], row["platform"]) for row in rows} == {("ml-dsa-44", "xc7a35tcpg236-1")}
    assert {row["metric"]: float(row["value"]) for row in rows} == pytest.approx(
        {"lut": 188, "ff": 139, "bram": 0, "dsp": 0, "slices": 100, "fmax": 1000 / 8.911}
    )
    (tmp_path / "cut.rpt").write_text(texts["util_2025.1_routed.rpt"][:4000])
    refusal = sigbench("import", "cut.rpt", "--results", "out", status=2).stderr
    assert "cut.rpt: it has no 'Block RAM Tile'" in refusal
