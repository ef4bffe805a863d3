import csv
import io
import json
import subprocess
import sys

import pytest
from report.synthetic import cell, figure, run, showcase, software_cell, store

from sigbench.store import RunFolder

PLAIN_FILES = ("report.md", "report.html", "results.csv", "results.json")


def test_report_writes_every_format_and_prints_the_main_table(sigbench, tmp_path):
    store(tmp_path / "first", showcase())
    done = sigbench("report", "first", "./first/run.json")
    assert "Latency on desk (measured)" in done.stdout
    assert "log: first/logs/large.log" in done.stdout
    written = {path.name for path in (tmp_path / "reports" / "first").iterdir()}
    assert written == {*PLAIN_FILES, "tables", ".sigbench"}


def test_report_sets_runs_side_by_side(sigbench, tmp_path):
    for name, value in (("old", 1111), ("new", 2222)):
        store(tmp_path / name, run(cell(figures=[figure(value=value)]), name=name))
    sigbench("report", "old", "new", "--reports", "both")
    rows = csv.DictReader(io.StringIO((tmp_path / "both" / "results.csv").read_text()))
    assert [(row["run"], row["value"]) for row in rows] == [("old", "1111"), ("new", "2222")]


def test_export_keeps_warnings_out_of_the_data(sigbench, tmp_path):
    store(tmp_path / "r", run(cell("toy/é", figures=[figure(value=0.1)]), finished=None))
    done = sigbench("export", "r", "--format", "json", env={"PYTHONIOENCODING": "ascii"})
    assert done.stderr == "warning: Run demo is unfinished.\n"
    (exported,) = json.loads(done.stdout)["runs"][0]["cells"]
    assert (exported["id"]["implementation"], exported["figures"][0]["value"]) == ("toy/é", 0.1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("export", "r", "--format", "xls"), "use one of csv, json"),
        (("report", "absent"), "absent: no run here"),
        (("report", "r", "--reports", "r/run.json"), "run.json is a file"),
    ],
)
def test_bad_input(sigbench, tmp_path, arguments, message):
    store(tmp_path / "r", run())
    assert message in sigbench(*arguments, status=2).stderr


def test_reports_import_no_other_stage_and_nothing_slow():
    code = "import sys, sigbench.report; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120).split()
    stages = {name.split(".")[1] for name in modules if name.startswith("sigbench.")}
    assert stages <= {"report", "result_types", "store", "errors", "files", "paths", "vocabulary"}
    assert not {"numpy", "scipy", "matplotlib"} & set(modules)


@pytest.mark.full
def test_ten_thousand_cells_take_less_than_a_gigabyte(tmp_path):
    (tmp_path / "r" / "cells").mkdir(parents=True)
    RunFolder(tmp_path / "r").write_info(run().info)
    for index in range(20):
        stored = software_cell(f"toy/v{index}", "SCHEME", "desk", 1 + index / 50).model_dump_json()
        for scheme in range(500):
            path = tmp_path / "r" / "cells" / f"{scheme}-{index}.json"
            path.write_text(stored.replace("SCHEME", f"toy-{scheme}"))
    launch = (
        "import resource, subprocess, sys;"
        "subprocess.run([sys.executable, '-m', 'sigbench', 'report', 'r'], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    output = subprocess.check_output([sys.executable, "-c", launch], cwd=tmp_path, timeout=1000)
    assert int(output.split()[-1]) * 1024 < 10**9
    assert output.count(b" toy/v") == 10_000
    assert "first 2,000 of 10,000 cells" in (tmp_path / "reports" / "r" / "report.html").read_text()
