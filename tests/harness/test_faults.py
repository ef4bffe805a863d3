"""A faulty plugin costs its own cell only."""

import os
import resource
import signal
import subprocess
import sys
import uuid

import pytest
from harness.workbench import (
    cells,
    config,
    eventually,
    exported_rows,
    processes_using,
    toy,
    write_yaml,
)

from sigbench.store import load_run

FAULTS = {
    "DOES_NOT_COMPILE": ("build-failed", "toy.c"),
    "CRASHES": ("crashed", "signal"),
    "CRASHES_WHEN_TIMED": ("crashed", "signal 6"),
    "EXITS": ("crashed", "exited with status 0"),
    "EATS_MEMORY": ("crashed", "more memory than `memory-limit` allows"),
    "OVERRUNS": ("check-failed", "outside the signature buffer"),
    "ACCEPTS_ALL": ("check-failed", "verify accepts"),
    "ACCEPTS_ALL_WHEN_TIMED": ("check-failed", "while being measured, verify accepted"),
    "WRONG_WHEN_TIMED": ("check-failed", "while being measured"),
    "NEEDS_KEYGEN_FIRST": ("unverified", "no known answers"),
    "IGNORES_PADDING": ("unverified", "no known answers"),
    "PRINTS": ("unverified", "no known answers"),
    "LEAVES_A_DAEMON": ("unverified", "no known answers"),
}


def test_each_fault_gets_its_status_and_the_rest_finish(sigbench, tmp_path):
    toy(tmp_path, "good")
    toy(tmp_path, "needy", requires="a_feature_nobody_has")
    for fault in FAULTS:
        toy(tmp_path, fault, defines=[fault])
    mark = uuid.uuid4().hex
    path = config(tmp_path, ["good", "needy", *FAULTS], baseline="good")

    sigbench("run", path, status=1, env={"TEST_MARK": mark})

    results = cells(tmp_path)
    expected = FAULTS | {
        "good": ("unverified", ""),
        "needy": ("unavailable", "a_feature_nobody_has"),
    }
    assert {name: cell.status for name, cell in results.items()} == {
        name: status for name, (status, _) in expected.items()
    }
    for name, cell in results.items():
        assert expected[name][1] in cell.reason
        assert bool(cell.figures) == cell.passed
        if not cell.passed:
            assert 0 < (tmp_path / "results/test" / cell.log).stat().st_size < 100_000
    eventually(lambda: not processes_using(mark))


@pytest.mark.full
def test_a_call_that_never_ends_is_stopped_and_the_run_goes_on(sigbench, tmp_path):
    """Apart from the other faults, since on a slow host a sound call may miss this deadline too."""
    hanging, mark = ["LOOPS", "FLOODS"], uuid.uuid4().hex
    for fault in hanging:
        toy(tmp_path, fault, defines=[fault])

    sigbench("run", config(tmp_path, hanging, timeout=2), status=1, env={"TEST_MARK": mark})

    for cell in cells(tmp_path).values():
        assert "no answer in 2 s" in cell.reason
        assert (tmp_path / "results/test" / cell.log).stat().st_size < 100_000
    exported = exported_rows(sigbench, "results/test")
    assert [(row["status"], row["value"]) for row in exported] == [("timeout", "")] * 2
    eventually(lambda: not processes_using(mark))


def test_a_variant_that_departs_from_the_reference_only_when_timed_is_caught(sigbench, tmp_path):
    variant = tmp_path / "plugins/cheat"
    write_yaml(
        variant / "impl.yaml",
        {
            "name": "cheat",
            "extends": "dilithium/ref",
            "ldflags": "-Wl,--wrap=crypto_sign_signature",
        },
    )
    (variant / "cheat.c").write_text("""
        #include "api.h"
        int __real_crypto_sign_signature(uint8_t *, size_t *, const uint8_t *, size_t, const uint8_t *);
        int __wrap_crypto_sign_signature(uint8_t *s, size_t *n, const uint8_t *m, size_t len, const uint8_t *sk) {
            *n = CRYPTO_BYTES;
            return len == 59 ? 0 : __real_crypto_sign_signature(s, n, m, len, sk);
        }""")  # noqa: E501
    path = config(tmp_path, "cheat", schemes="ml-dsa-44", builds={"o1": {"cflags": "-O1"}})
    sigbench("run", path, status=1)
    assert "departed from the reference" in cells(tmp_path)["cheat"].reason


@pytest.mark.parametrize(("count", "complaint"), [("0", "stands still"), ("-5", "wrapped")])
def test_a_broken_counter_is_an_error_and_never_a_figure(sigbench, tmp_path, count, complaint):
    toy(tmp_path, "good")
    folder = tmp_path / "plugins/board"
    posix = os.path.relpath(__file__ + "/../../../platforms/common/posix/main.c", folder)
    write_yaml(
        folder / "platform.yaml",
        {"name": "broken", "extends": "host", "sources": ["counter.c", posix]},
    )
    (folder / "counter.c").write_text(f"""
        #include "hal.h"
        const char *sigbench_hal_describe(void) {{ return "counters=cycles\\n"; }}
        void sigbench_hal_start(void) {{}}
        void sigbench_hal_stop(uint64_t cost[4]) {{ cost[0] = {count}; }}""")
    sigbench("run", config(tmp_path, "good", platforms="broken"), status=1)
    cell = cells(tmp_path)["good"]
    assert complaint in cell.reason
    assert not cell.figures


def start(tmp_path, *arguments, env=None, **options):
    return subprocess.Popen(
        [sys.executable, "-m", "sigbench", *map(str, arguments)],
        cwd=tmp_path,
        env=os.environ | (env or {}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        **options,
    )


@pytest.mark.full
@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_run_continues_from_its_finished_cells(sigbench, tmp_path, interruption):
    gate, mark = tmp_path / "gate", uuid.uuid4().hex
    toy(tmp_path, "first")
    toy(tmp_path, "second", schemes="plaything", defines={"WAITS_FOR_FILE": f'"{gate}"'})
    path = config(tmp_path, ["first", "second"], schemes=["toy", "plaything"])
    with start(tmp_path, "run", path, env={"TEST_MARK": mark}) as run:
        eventually(lambda: list(tmp_path.glob("results/test/cells/*.json")))
        run.send_signal(interruption)
        output, _ = run.communicate(timeout=300)
    assert "Traceback" not in output
    eventually(lambda: not processes_using(mark))
    before = cells(tmp_path)
    assert list(before) == ["first"]
    assert not load_run(tmp_path / "results/test").info.finished

    gate.touch()
    assert "Continuing" in sigbench("run", path).stderr
    after = cells(tmp_path)
    assert after["first"] == before["first"]
    assert after["second"].passed


@pytest.mark.full
def test_cells_that_are_compared_are_timed_again_together(sigbench, tmp_path):
    for name in ("one", "two"):
        toy(tmp_path, name)
    path = config(tmp_path, ["one", "two"], baseline="one")
    sigbench("run", path)
    before, results = cells(tmp_path), tmp_path / "results/test"
    (results / "cells" / f"{before['two'].id.slug}.json").unlink()
    info = load_run(results).info.model_copy(update={"finished": None})
    (results / "run.json").write_text(info.model_dump_json())

    sigbench("run", path)
    after = cells(tmp_path)
    assert after["one"].session == after["two"].session != before["one"].session


@pytest.mark.full
def test_a_full_disk_leaves_whole_cells_and_a_clear_message(sigbench, tmp_path):
    toy(tmp_path, "good")
    toy(tmp_path, "broken", defines=["EXITS"])
    path = config(tmp_path, ["broken", "good"], samples=400)
    sigbench("run", path, "--results", "warm", status=1)

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (6000, 6000))

    with start(tmp_path, "run", path, preexec_fn=limit_file_size) as run:
        output, _ = run.communicate(timeout=120)
    assert "free some space" in output
    assert "Traceback" not in output
    assert list(cells(tmp_path)) == ["broken"]
    assert not list(tmp_path.glob("results/test/cells/.*"))
    sigbench("run", path, status=1)
    assert cells(tmp_path)["good"].passed


@pytest.mark.full
def test_two_runs_share_a_cold_cache(tmp_path):
    toy(tmp_path, "good")
    path, env = config(tmp_path, "good"), {"SIGBENCH_CACHE": str(tmp_path / "cache")}
    runs = [
        start(tmp_path, "run", path, "--results", name, "--reports", name, env=env) for name in "ab"
    ]
    for run in runs:
        output, _ = run.communicate(timeout=300)
        assert run.returncode == 0, output
    assert cells(tmp_path, "a")["good"].build == cells(tmp_path, "b")["good"].build
    layouts = 8  # of the one program; the runs have one seed, and so share them too
    assert len(list((tmp_path / "cache/programs").glob("*/program"))) == layouts
