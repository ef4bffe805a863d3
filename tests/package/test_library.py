"""The Python API of docs/reference/library.md."""

import gc
import math
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from harness.workbench import ROOT, config, rows, toy, write_yaml
from report import synthetic

import sigbench
from sigbench import UserError, load_results, load_samples, run_config
from sigbench.report.formats.data import CSV_COLUMNS, render_csv
from sigbench.run import runner
from sigbench.store import load_run
from sigbench.system import processes
from sigbench.system.machine_lock import machine_lock

STORED = ROOT / "tests/harness/stored/format-1"
TOY = {"schemes": "toy", "implementations": "good", "platforms": "host", "plugins": Path("plugins")}


@pytest.fixture(autouse=True)
def in_a_folder_with_a_plugin(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    toy(tmp_path, "good")


def test_the_examples_run_and_print_what_the_page_says(capsys):
    page = (ROOT / "docs/reference/library.md").read_text()
    names = {}
    for block in re.findall(r"(?s)```python\n(.*?)```", page):
        exec(block, names)
    assert list(names["speedups"].implementation) == ["dilithium/ref", "dilithium/pspm"]
    assert len(names["times"]) == 2 * 200
    assert f"# {capsys.readouterr().out.splitlines()[-1]}\n" in page


def test_importing_is_light_and_run_is_still_the_subpackage():
    script = (
        "import sys, sigbench; sigbench.UserError; "
        "assert not {'pandas', 'numpy', 'pydantic', 'typer'} & set(sys.modules); "
        "assert 'run_config' in dir(sigbench); sigbench.run_config; "
        "import sigbench.run; sigbench.run.execute"
    )
    subprocess.run([sys.executable, "-c", script], check=True, timeout=300)
    assert not hasattr(sigbench, "load_everything")


@pytest.mark.parametrize("made_up", [False, True])
def test_the_frame_is_the_export_with_types(made_up, tmp_path):
    folder = synthetic.store(tmp_path / "run", synthetic.showcase()) if made_up else STORED
    frame, exported = load_results(folder), rows(render_csv([load_run(folder)]))
    assert tuple(frame.columns) == CSV_COLUMNS
    assert (frame.value.dtype, frame.n.dtype, frame.signature_bytes.dtype) == (
        float,
        *["Int64"] * 2,
    )
    for row, written in zip(frame.to_dict("records"), exported, strict=True):
        for name, text in written.items():
            if re.fullmatch(r"-?[\d.]+(e[+-]\d+)?", text):
                assert row[name] == float(text), name
            else:
                assert row[name] == text or (not text and pd.isna(row[name])), name
    failed = frame[frame.status == "does-not-fit"]
    assert len(failed) == 1 and failed.value.isna().all() and list(failed.operation) == [""]


def test_names_stay_text_however_they_look(tmp_path):
    names = ["-O3", "None", "NA", "007", "=x", "'=x", 'it\'s, "quoted"']
    cells = [synthetic.software_cell("toy/ref", "toy-1", "desk", samples=2) for _ in names]
    for cell, name in zip(cells, names, strict=True):
        cell.id = cell.id.model_copy(update={"build": name})
    folder = synthetic.store(tmp_path / "run", synthetic.run(*cells))
    assert list(load_results(folder).build.unique()) == names
    assert list(load_samples(folder).build.unique()) == names


def test_runs_stay_apart_and_an_unfinished_one_says_so(tmp_path):
    cell = synthetic.cell(figures=[synthetic.figure()])
    synthetic.store(tmp_path / "a", synthetic.run(cell, name="a"))
    synthetic.store(tmp_path / "b", synthetic.run(cell, name="b", finished=None))
    frozen = gc.get_freeze_count()
    frame = load_results("a", tmp_path / "b", "a/run.json")
    assert list(frame.run) == ["a", "b"]
    assert list(frame.notes) == ["", "Run b is unfinished."]
    assert gc.isenabled() and gc.get_freeze_count() == frozen


@pytest.mark.parametrize("load", [load_results, load_samples])
def test_an_empty_run_has_the_same_columns_and_types(load, tmp_path):
    frame = load(synthetic.store(tmp_path / "run", synthetic.run()))
    assert frame.empty and frame.dtypes.equals(load(STORED).dtypes)


def test_weighted_samples_give_the_modelled_latency():
    where = "platform == 'cortex-m4' and operation == 'sign'"
    calls = load_samples(STORED).query(f"{where} and counter == 'cycles'")
    [latency] = load_results(STORED).query(f"{where} and metric == 'latency'").itertuples()
    assert list(calls.call) == list(range(latency.n)) and set(calls.evidence) == {"modelled"}
    assert math.isclose((calls.value * calls.weight).sum(), latency.value)


def test_a_failed_cell_has_no_numbers_whatever_its_file_holds(tmp_path):
    cell = synthetic.software_cell("toy/ref", "toy-1", "desk", samples=2)
    cell.status = "check-failed"
    folder = synthetic.store(tmp_path / "run", synthetic.run(cell))
    assert load_samples(folder).empty and load_results(folder).value.isna().all()


def test_it_runs_twice_from_a_thread_and_says_nothing(tmp_path, capfd):
    keys = TOY | {"samples": np.int64(16), "message_lengths": range(1, 3), "operations": ("sign",)}
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(run_config, keys).result()
        processes.stop_everything()  # as an interruption leaves things
        second = pool.submit(run_config, config(tmp_path, "good"), results="out").result()
    assert capfd.readouterr() == ("", "")
    assert set(first.message_length.dropna()) == {1, 2} and set(second.status) == {"unverified"}
    assert first.equals(load_results("results/config")) and second.equals(load_results("out"))
    assert not (tmp_path / "reports").exists()


def test_progress_and_reports_when_asked_and_a_failure_is_a_row(tmp_path, capfd):
    toy(tmp_path, "good", defines={"DOES_NOT_COMPILE": 1})
    frame = run_config(TOY, reports="pages", progress=True)
    assert list(frame.status) == ["build-failed"]
    assert "build-failed" in (tmp_path / "pages/report.md").read_text()
    assert "building toy good" in capfd.readouterr().err


def test_a_second_run_sees_an_edited_backend(tmp_path):
    write_yaml(
        tmp_path / "plugins/lab/platform.yaml",
        {"name": "lab", "extends": "host", "backend": "lab.py:Lab"},
    )
    fingerprints = set()
    for note in ("First.", "The second."):
        (tmp_path / "plugins/lab/lab.py").write_text(
            "from sigbench.backends.native import NativeBackend\n"
            f"class Lab(NativeBackend):\n    def notes(self, cell):\n        return [{note!r}]\n"
        )
        assert note in run_config(TOY | {"platforms": "lab", "samples": 8}).notes[0]
        fingerprints.add(load_run(tmp_path / "results/config").cells[0].build.fingerprint)
    assert len(fingerprints) == 2


def test_two_runs_at_once_take_turns_to_time(tmp_path, monkeypatch):
    monkeypatch.setenv("SIGBENCH_MACHINE_LOCK", str(tmp_path / "machine.lock"))
    one_waits, events = threading.Event(), []

    @contextmanager
    def watched(alone, is_cancelled, _):
        with machine_lock(alone, is_cancelled, one_waits.set):
            events.append("begins")
            assert one_waits.wait(300)  # the first keeps its turn until the second has asked
            yield
            events.append("ends")

    monkeypatch.setattr(runner, "machine_lock", watched)
    with ThreadPoolExecutor(2) as pool:
        frames = [*pool.map(run_config, [TOY | {"name": name, "samples": 8} for name in "ab"])]
    assert events == ["begins", "ends"] * (len(events) // 2) and len(events) >= 4
    for name, frame in zip("ab", frames, strict=True):
        assert set(frame.status) == {"unverified"} and frame.equals(load_results(f"results/{name}"))


def endless():
    loop = []
    loop.append(loop)
    return loop


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: run_config("quik"), "did you mean 'quick'"),
        (lambda: run_config(7), "config is of type int"),
        (lambda: run_config({}), "config['schemes']: the key 'schemes' is missing"),
        (lambda: run_config(TOY | {"sample": 3}), "config['sample']: unknown key 'sample'; did"),
        (lambda: run_config(TOY | {"samples": True}), "'true' is not a number"),
        (lambda: run_config(TOY | {"builds": {"a": {1: 2}}}), "config['builds']['a']['1']: unkn"),
        (lambda: run_config(TOY | {"exclude": endless()}), "nested deeper than the limit"),
        (lambda: run_config(TOY | {"plugins": "lost"}), "there is no folder lost"),
        (lambda: run_config(TOY, reports="plugins/good/impl.yaml"), "impl.yaml is a file; move it"),
        (load_results, "give the folder of at least one run"),
        (lambda: load_results(["a", "b"]), "as an argument of its own"),
        (lambda: load_samples("plugins"), "plugins: no run here"),
    ],
)
def test_bad_input(attempt, message, tmp_path):
    with pytest.raises(UserError, match=re.escape(message)):
        attempt()
    assert not (tmp_path / "results").exists()
