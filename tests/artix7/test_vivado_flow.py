"""The generated Tcl under tclsh, against stand-ins for Vivado's commands."""

import shutil
import subprocess

import pytest
from harness.workbench import exported_rows
from hypothesis import given, settings
from hypothesis import strategies as st

from sigbench.backends.fpga.design import load_design
from sigbench.backends.fpga.options import FpgaOptions
from sigbench.backends.fpga.vivado import (
    RESOLUTION,
    PeriodTrial,
    find_vivado,
    implement,
    next_period,
    tcl_word,
)
from sigbench.backends.fpga.vivado_reports import critical_warnings
from sigbench.system.errors import CellFailure
from sigbench.system.paths import ROOT

EXAMPLE = ROOT / "examples" / "rtl-core"
SOURCES = [EXAMPLE / "gf64_multiplier.sv", EXAMPLE / "toy_core.sv"]
DESIGN = load_design("toy_core", SOURCES)


def route(program, design=DESIGN, search=True, **keys):
    options = FpgaOptions.model_validate({"name": "artix7", "vivado": str(program), **keys})
    return implement(design, find_vivado(options), options, search)


def calls(program):
    return [line.split("\t") for line in program.with_name("calls.txt").read_text().splitlines()]


def test_the_flow_is_out_of_context_and_its_arguments_stay_text(stand_in_vivado):
    text = '"a b" [exit 3] $x {é\\'
    design = load_design("toy_core", SOURCES, {"DIGIT": 8}, {"TEXT": text})
    keys = {"part": "XC7Z020", "period": "7.5 ns", "directives": {"place": "Explore"}}
    run, runs = route(stand_in_vivado, design, search=False, **keys)
    assert (run.utilization.header.part, run.period, runs) == ("xc7z020clg400-1", 7.5, 1)
    made = calls(stand_in_vivado)
    steps = [call[0] for call in made if call[0].endswith("_design")]
    assert steps == [f"{step}_design" for step in ("synth", "opt", "place", "phys_opt", "route")]
    assert ["create_clock", "-name", "clk", "-period", "7.500", "clk_i"] in made
    assert ["place_design", "-directive", "Explore"] in made
    assert [
        *(
            "synth_design",
            "-mode",
            "out_of_context",
            "-top",
            "toy_core",
            "-part",
            "xc7z020clg400-1",
        ),
        *("-generic", "DIGIT=8", "-verilog_define", f"TEXT={text}"),
        *("-include_dirs", ".", "-directive", "Default"),
    ] in made


@pytest.mark.skipif(shutil.which("tclsh") is None, reason="needs tclsh")
@settings(max_examples=30)
@given(st.text(st.characters(codec="utf-8", max_codepoint=0xFFFF)))
def test_any_text_is_one_tcl_word(text):
    script = "proc show word {foreach c [split $word {}] {puts [scan $c %c]}}; show " + tcl_word(
        text
    )
    done = subprocess.run(["tclsh"], input=script, capture_output=True, text=True, timeout=60)
    assert ("".join(chr(int(code)) for code in done.stdout.split()), done.stderr) == (text, "")


@pytest.mark.parametrize("needed", [2.5, 4, 23])
def test_the_search_reports_the_fastest_run_that_met_timing(stand_in_vivado, monkeypatch, needed):
    monkeypatch.setenv("STAND_IN_PERIOD", str(needed))
    run, runs = route(stand_in_vivado)
    assert run.timing.status == "met"
    assert run.timing.fmax == pytest.approx(1000 / needed)
    assert 1 < runs <= 6
    made = calls(stand_in_vivado)
    assert route(stand_in_vivado) == (run, runs)
    assert calls(stand_in_vivado) == made


@given(st.floats(1, 50), st.floats(1, 50), st.floats(0, 0.9))
def test_the_search_closes_in_on_a_tool_that_works_only_as_hard_as_it_must(limit, period, laziness):
    trials = []
    while period is not None and len(trials) < 200:
        reached = limit + laziness * max(period - limit, 0)
        trials.append(PeriodTrial(period, reached, reached <= period))
        period = next_period(trials)
    assert period is None
    assert min(trial.reached for trial in trials if trial.met) <= limit / (1 - RESOLUTION)


def test_a_design_with_no_timed_path_has_resources_and_no_fmax(stand_in_vivado, monkeypatch):
    monkeypatch.setenv("STAND_IN_FAULT", "unconstrained")
    run, runs = route(stand_in_vivado)
    assert (run.utilization.total.slices, run.timing.fmax, runs) == (250, None, 1)


@pytest.mark.parametrize(
    ("fault", "keys", "status", "reason"),
    [
        ("none", {"period": 3, "runs": 1}, "check-failed", "missed timing at 3 ns .*slack -1.000"),
        ("hold", {}, "check-failed", "missed timing .* hold slack -0.020"),
        ("licence", {}, "unavailable", "no licence for xc7a200t-3"),
        ("no-launch", {}, "unavailable", "no licence to start"),
        ("none", {"part": "xc7k70t-2"}, "unavailable", "no part xc7k70t-2"),
        ("too-big", {}, "does-not-fit", "toy_core does not fit xc7a200t-3"),
        ("unrouted", {}, "does-not-fit", "could not be fully routed"),
        ("syntax", {}, "build-failed", "syntax error near end .*rtl-core/toy_core.sv:3"),
        ("killed", {}, "crashed", "was killed .* signal 9"),
        ("killed-under-wrapper", {}, "crashed", "was killed .* signal 9"),
        ("silent-exit", {}, "crashed", "before it finished"),
        ("no-report", {}, "crashed", "unusable"),
        ("endless", {"synthesis-timeout": 0.5}, "timeout", "raise synthesis-timeout"),
    ],
)
def test_failures_are_told_apart(stand_in_vivado, monkeypatch, fault, keys, status, reason):
    monkeypatch.setenv("STAND_IN_FAULT", fault)
    with pytest.raises(CellFailure, match=reason) as caught:
        route(stand_in_vivado, **keys)
    assert caught.value.status == status


def test_a_failed_run_is_not_remembered(stand_in_vivado, monkeypatch):
    monkeypatch.setenv("STAND_IN_FAULT", "killed")
    with pytest.raises(CellFailure):
        route(stand_in_vivado)
    monkeypatch.delenv("STAND_IN_FAULT")
    assert route(stand_in_vivado)[0].timing.fmax == pytest.approx(250)


def run_config(sigbench, tmp_path, platform, status):
    (tmp_path / "run.yaml").write_text(
        f'plugins: ["{EXAMPLE}"]\nschemes: [toy-gf64]\nimplementations: [example/rtl-core]\n'
        f"platforms: [{{name: artix7, {platform}}}]\noperations: [keygen]\n"
        "metrics: [lut, bram, slices, fmax, time, throughput, time-area]\n"
    )
    done = sigbench("run", "run.yaml", "--results", "out", "--reports", "pages", status=status)
    if status == 2:
        return done.stderr
    return exported_rows(sigbench, "out")


@pytest.mark.full
def test_a_run_gives_time_throughput_and_time_area(sigbench, tmp_path, stand_in_vivado):
    rows = run_config(sigbench, tmp_path, "vivado: my tools/vivado", 0)
    found = {
        row["metric"]: (row["operation"], float(row["value"]), row["unit"], row["evidence"])
        for row in rows
        if row["metric"] != "latency"
    }
    seconds = 16 / 250e6
    assert found == {
        "lut": ("", 700, "count", "measured"),
        "bram": ("", 1.5, "count", "measured"),
        "slices": ("", 250, "count", "measured"),
        "fmax": ("", pytest.approx(250), "MHz", "measured"),
        "time": ("keygen", pytest.approx(1000 * seconds), "ms", "simulated"),
        "throughput": ("keygen", pytest.approx(1 / seconds), "op/s", "simulated"),
        "time-area": ("keygen", pytest.approx(250 * 1000 * seconds), "slice-ms", "simulated"),
    }


@pytest.mark.full
def test_critical_warnings_stand_with_every_routed_figure(
    sigbench, tmp_path, stand_in_vivado, monkeypatch
):
    monkeypatch.setenv("STAND_IN_FAULT", "critical")
    for _ in ("routed", "from the cache"):
        rows = run_config(sigbench, tmp_path, "vivado: my tools/vivado", 0)
        warning = "CRITICAL WARNING [Synth 8-6859] multi-driven net on pin Q"
        warned = {row["metric"] for row in rows if row["method"].endswith(warning)}
        assert warned == {"lut", "bram", "slices", "fmax", "time", "throughput", "time-area"}
        monkeypatch.delenv("STAND_IN_FAULT", raising=False)
    for name in ("report.md", "report.html", "tables/artix7-resources.tex"):
        text = (tmp_path / "pages" / name).read_text()
        assert "multi-driven net on pin Q" in text and "a.sv" not in text


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("[Synth 8-295] found timing loop. [/home/a b/x.sv:2]", "[Synth 8-295] found timing loop"),
        ("[Synth 8-1] no $readmem file '/home/a b/x.hex'; add it", "[Synth 8-1] no $readmem file"),
        ("[Vivado 12-2] No object(s) for -x, C:\\a\\b.xdc", "[Vivado 12-2] No object(s) for -x"),
        ("[Common 17-3] cannot read hdl/x.sv or y.sv", "[Common 17-3] cannot read"),
        ("[Synth 8-4] bad line: assign a = b;\nassign c = d;", "[Synth 8-4] bad line"),
        ("/home/a/x.sv is odd", "one without an id"),
    ],
)
def test_a_critical_warning_is_shown_once_without_paths_or_code(line, shown):
    log = f"CRITICAL WARNING: {line}\r\n" * 2 + "1 Warnings, 2 Critical Warnings\nWARNING: [A 1] b"
    assert critical_warnings(log) == [shown]


def test_a_named_vivado_that_is_missing_is_not_replaced_by_estimates(sigbench, tmp_path):
    [row] = run_config(sigbench, tmp_path, "vivado: absent/vivado", 1)
    assert (row["status"], row["value"]) == ("unavailable", "")


def test_a_part_of_another_family_is_refused(sigbench, tmp_path):
    assert "run.yaml:4: " in run_config(sigbench, tmp_path, "part: xczu3eg-1", 2)
