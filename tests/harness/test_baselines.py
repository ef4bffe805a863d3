"""Speed-ups over any implementation of a stored run."""

import pytest
from harness.workbench import config, figure, rows, toy
from package.frozen import unpack_frozen_runs
from spread.counting import counting_platform

from sigbench.analysis.results import Results
from sigbench.store import load_run

WORK = {"slow": 4000, "middling": 2000, "fast": 1000}


def over_baseline(run, name):
    return Results([run]).over_baseline(name).runs[0]


def speedups(run):
    return {
        (cell.id, each.operation): each
        for cell in run.cells
        for each in cell.figures
        if each.metric == "speedup"
    }


@pytest.mark.full
@pytest.mark.parametrize("platform", ["timed", "cortex-m4"])
def test_another_baseline_gives_what_a_run_over_it_would(sigbench, tmp_path, platform):
    flags = "-fsanitize-coverage=trace-pc" if platform == "timed" else ""
    for name, work in WORK.items():
        toy(tmp_path, name, defines={"WORK": work}, cflags=flags)
    platform = counting_platform(tmp_path) if platform == "timed" else platform
    for name in ("slow", "middling"):
        path = config(tmp_path, list(WORK), platforms=platform, operations="sign", baseline=name)
        sigbench("run", path, "--results", name)
    first, second = load_run(tmp_path / "slow"), load_run(tmp_path / "middling")
    assert speedups(over_baseline(first, "Middling")) == speedups(second)
    assert speedups(over_baseline(first, "slow")) == speedups(first)

    stored = {path: path.read_bytes() for path in (tmp_path / "slow").rglob("*.json")}
    shown = sigbench("report", "slow", "--baseline", "fast", "--reports", "out").stdout
    assert "Speed-up over fast" in shown and "over slow" not in shown
    written = rows((tmp_path / "out/results.csv").read_text())
    values = [float(row["value"]) for row in written if row["metric"] == "speedup"]
    assert values[0] < values[1] < values[2] == 1
    assert stored == {path: path.read_bytes() for path in stored}
    complaint = sigbench("report", "slow", "--baseline", "fsat", status=2).stderr
    assert "did you mean 'fast'?" in complaint


def test_format_1_gives_paired_speedups_over_another_baseline(tmp_path):
    run = over_baseline(load_run(unpack_frozen_runs(tmp_path) / "variants"), "dilithium/pspm")
    found = {cell.id.implementation: figure(cell, "sign", "speedup") for cell in run.cells}
    assert found["dilithium/pspm"].value == 1 > found["dilithium/ref"].value
    details = found["dilithium/ref"].details
    assert (details.baseline, details.method) == ("dilithium/pspm", "paired")
    assert "drifts" in details.doubt  # they are ticks


def test_the_exact_speedups_of_format_1_come_out_again(tmp_path):
    run = load_run(unpack_frozen_runs(tmp_path) / "ci")
    again = speedups(over_baseline(over_baseline(run, "dilithium/m4"), "dilithium/ref"))
    exact = {
        key: old
        for key, old in speedups(run).items()
        if old.evidence == "modelled" and old.details.baseline == "dilithium/ref"
    }
    assert exact
    for key, old in exact.items():
        new = again[key]
        assert new.value == pytest.approx(old.value)
        assert new.low is None or new.low <= new.value <= new.high


def test_a_cell_without_that_baseline_gets_no_speedup_and_says_so(tmp_path):
    run = over_baseline(load_run(unpack_frozen_runs(tmp_path) / "ci"), "dilithium/m4")
    assert {name.platform for name, _ in speedups(run)} == {"cortex-m4"}
    others = [cell for cell in run.cells if cell.id.platform != "cortex-m4"]
    assert all("No speed-up: dilithium/m4" in cell.notes[-1] for cell in others)
