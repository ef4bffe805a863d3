import csv
import io
import json
import os
import resource
import subprocess
import sys

import pytest
from report.synthetic import cell, figure, run, showcase, software_cell, store

from sigbench.store import RunFolder

PLAIN_FILES = ("report.md", "report.html", "results.csv", "results.json")


def test_report_writes_every_format_and_prints_the_main_table(sigbench, tmp_path):
    stored = showcase()
    failed = next(each for each in stored.cells if not each.passed)
    RunFolder(store(tmp_path / "first", stored)).write_cell(failed, "what it printed")
    done = sigbench("report", "first", "./first/run.json")
    assert "Latency on desk (measured)" in done.stdout
    assert f"log: first/logs/{failed.id.slug}.log" in done.stdout
    written = {path.name for path in (tmp_path / "reports" / "first").iterdir()}
    for_a_paper = ("numbers.tex", "methods.tex", "references.bib")
    assert written == {*PLAIN_FILES, *for_a_paper, "tables", "figures", ".sigbench"}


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


@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("command", ["export r --format json", "compare r r --all", "--help"])
def test_output_that_is_cut_short_is_an_error(tmp_path, command, unbuffered):
    store(tmp_path / "r", showcase())
    with (tmp_path / "out").open("w") as out:
        done = subprocess.run(
            [sys.executable, "-m", "sigbench", *command.split()],
            cwd=tmp_path,
            env=os.environ | {"PYTHONUNBUFFERED": unbuffered, "PYTHONDONTWRITEBYTECODE": "1"},
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
            stdout=out,
            stderr=subprocess.PIPE,
            text=True,
            timeout=300,
        )
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1 and "free some space" in line


def test_reports_import_no_other_stage_and_nothing_slow():
    code = "import sys, sigbench.report; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=120).split()
    stages = {name.split(".")[1] for name in modules if name.startswith("sigbench.")}
    assert stages <= {"report", "analysis", "store", "inputs", "system"}
    assert not {"pandas", "matplotlib", "scipy"} & set(modules)


@pytest.mark.full
def test_ten_thousand_cells_take_less_than_a_gigabyte(tmp_path):
    folder, names = RunFolder(tmp_path / "r"), []
    for index in range(20):
        made = software_cell(f"toy/v{index}", "toy", "desk", 1 + index / 50)
        for scheme in range(500):
            made.id = made.id.model_copy(update={"scheme": f"toy-{scheme}"})
            folder.write_cell(made)
            names.append(made.id)
    folder.write_info(run(planned=names).info)
    launch = (
        "import resource, subprocess, sys;"
        "subprocess.run([sys.executable, '-m', 'sigbench', 'report', 'r'], check=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    output = subprocess.check_output([sys.executable, "-c", launch], cwd=tmp_path, timeout=1000)
    assert int(output.split()[-1]) * 1024 < 10**9
    assert output.count(b" toy/v") == 10_000
    assert "first 2,000 of 10,000 cells" in (tmp_path / "reports" / "r" / "report.html").read_text()
