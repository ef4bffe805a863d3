"""From a config to figures."""

import os
import pty
import shutil
import subprocess
import sys

import pytest
from harness.workbench import ROOT, TOY, cells, config, exported_rows, figure, toy, write_yaml

from sigbench.store import load_run


def test_a_run_gives_labelled_figures_and_reports(sigbench, tmp_path):
    path = config(
        tmp_path,
        ["dilithium/pspm"],
        baseline="dilithium/ref",
        schemes="ml-dsa-44",
        platforms="x86" if os.uname().machine == "x86_64" else "host",
        operations=["keygen", "sign", "verify", "sign-cached", "sign-online", "mul-cs"],
        samples=32,
    )
    printed = sigbench("run", path).stdout
    assert "dilithium/pspm" in printed
    assert "reports/test/report.html" in printed
    assert list(tmp_path.glob("reports/test/tables/*.tex"))

    reference, variant = cells(tmp_path).values()
    assert "matches all 100 official records" in variant.checks
    assert variant.sizes == {"public-key": 1312, "secret-key": 2560, "signature": 2420}
    assert {"cpu", "counter"} <= variant.machine.stated().keys()
    assert {"compiler", "flags", "source-digest"} <= variant.build.stated().keys()
    latency = figure(variant, "sign", "latency")
    assert latency.n == 32
    is_counted = variant.machine.counter == "perf events"
    assert (latency.unit == "cycles") == (is_counted or latency.evidence == "calibrated")
    assert latency.details.doubt or latency.low < latency.value < latency.high
    assert 3 < latency.details.attempts < 6
    assert figure(variant, "sign", "speedup").details.stated().items() >= {
        ("baseline", "dilithium/ref"),
        ("method", "paired"),
    }
    assert figure(reference, "sign", "speedup").value == 1
    assert reference.controls and not variant.controls
    assert reference.observations().series[1].attempts == variant.observations().series[1].attempts
    assert figure(variant, "sign-online", "ram").details.stated()["precomputed"] > 100_000
    for stored in (tmp_path / "results").rglob("*.json"):
        assert str(ROOT) not in stored.read_text()
        assert str(tmp_path) not in stored.read_text()


def test_memory_kernels_message_lengths_and_builds(sigbench, tmp_path):
    toy(tmp_path, "hungry", defines=["USES_MEMORY"], operations={"spin": "toy_kernel"})
    builds = {"fast": {"cflags": "-O2"}, "plain": {"cflags": "-O0"}}
    path = config(
        tmp_path, "hungry", operations=["sign", "spin"], builds=builds, message_lengths=[0, 5000]
    )
    sigbench("run", path)
    fast, plain = load_run(tmp_path / "results/test").cells
    assert fast.build.flags != plain.build.flags
    assert figure(fast, "", "code-size").value != figure(plain, "", "code-size").value
    assert figure(fast, "spin", "latency").value > 0
    by_length = {
        (each.metric, each.message_length): each.value
        for each in fast.figures
        if each.operation == "sign"
    }
    assert by_length["heap", 0] == 12345
    assert 100_000 <= by_length["stack", 0] < 102_000
    assert by_length["ram", 0] == by_length["heap", 0] + by_length["stack", 0]
    assert ("latency", 5000) in by_length


def test_every_timed_process_runs_a_file_of_its_own(sigbench, tmp_path):
    names = tmp_path / "programs"
    toy(tmp_path, "named", defines={"NAMES_ITS_PROGRAM_IN": f'"{names}"'})
    sigbench("run", config(tmp_path, ["named"], operations="sign", samples=300))
    programs = names.read_text().splitlines()
    assert len(set(programs)) == len(programs) >= 3
    assert all(program.endswith(" (deleted)") for program in programs)


@pytest.mark.full
def test_megabyte_keys_work(sigbench, tmp_path):
    toy(tmp_path, "huge", defines={"KEY_BYTES": 1_500_000})
    sigbench("run", config(tmp_path, "huge", samples=4))
    assert cells(tmp_path)["huge"].sizes["public-key"] == 1_500_000


def test_a_finished_run_is_never_lost(sigbench, tmp_path):
    toy(tmp_path, "good")
    path = config(tmp_path, "good")
    sigbench("run", path)
    first = load_run(tmp_path / "results/test")
    sigbench("run", path)
    [earlier] = (tmp_path / "results/test/earlier").iterdir()
    assert load_run(earlier) == first != load_run(tmp_path / "results/test")


@pytest.mark.full
def test_only_what_changed_is_compiled_and_nothing_stale_is_run(sigbench, tmp_path):
    log, compiler = tmp_path / "compilations", tmp_path / "logging cc"
    compiler.write_text(
        f'#!/bin/sh\ncase "$*" in *" -o "*) echo "$*" >> "{log}";; esac\nexec gcc "$@"\n'
    )
    compiler.chmod(0o755)
    sources = shutil.copytree(TOY, tmp_path / "sources")
    # Outside the folder and its include path: only the compiler knows that it is read.
    distant = tmp_path / "distant.h"
    distant.write_text("#define KEY_BYTES 40\n")
    (sources / "api.h").write_text('#include "../distant.h"\n' + (TOY / "api.h").read_text())
    toy(tmp_path, "good", root=str(sources))
    path = config(tmp_path, "good", builds={"logged": {"compiler": str(compiler)}})
    sigbench("run", path)
    log.unlink()

    (sources / "toy.c").touch()
    sigbench("run", path)
    assert not log.exists()

    times = distant.stat()
    distant.write_text("#define KEY_BYTES 48\n")
    os.utime(distant, ns=(times.st_atime_ns, times.st_mtime_ns))
    sigbench("run", path)
    assert cells(tmp_path)["good"].sizes["public-key"] == 48
    assert "driver.c" not in log.read_text()


def test_names_paths_and_flags_stay_text(sigbench, tmp_path):
    folder = tmp_path / "é $HOME `x` #a: b|c"
    sources = shutil.copytree(TOY, folder / "my sources")
    name = "=cmd|$(touch pwned) <b>&_%"
    flag = "'-DNOTE=$(touch pwned); touch pwned'"
    manifest = {"name": name, "api": "nist", "schemes": "toy", "sources": "*.c", "cflags": flag}
    write_yaml(sources / "impl.yaml", manifest)
    path = config(folder, [name], plugins="my sources", builds={"../$out": {}})
    sigbench("run", path, env={"SIGBENCH_CACHE": str(folder / "cache")})
    assert cells(tmp_path)[name].passed
    assert not list(tmp_path.rglob("pwned"))
    exported = exported_rows(sigbench, "results/test")
    assert not exported[0]["implementation"].startswith("=")


def test_dry_run_gives_reasons_and_touches_nothing(sigbench, tmp_path):
    path = config(
        tmp_path, ["dilithium/pspm", "sdith/ref"], schemes=["dilithium-r2-1", "ml-dsa-44"]
    )
    printed = sigbench("run", path, "--dry-run").stdout
    assert "1 cell would run" in printed
    assert "dilithium-r2-1 dilithium/pspm on host (default): it does not declare" in printed
    assert list(tmp_path.iterdir()) == [path]


def test_shards_cover_every_cell_once_and_keep_comparisons_together(sigbench, tmp_path):
    path = config(tmp_path, ["dilithium/ref", "dilithium/early-eval"], schemes="dilithium-r2-*")
    shards = [
        [
            line.split()[0]
            for line in sigbench("run", path, "--dry-run", "--shard", f"{i}/3").stdout.splitlines()[
                1:
            ]
        ]
        for i in (1, 2, 3)
    ]
    assert sorted(map(len, shards)) == [4, 6, 6]
    assert sum(len(set(shard)) for shard in shards) == 8
    assert "from 1" in sigbench("run", path, "--shard", "0/3", status=2).stderr


@pytest.mark.full
def test_a_terminal_gets_bars_and_a_log_gets_lines(sigbench, tmp_path):
    toy(tmp_path, "good")
    path = config(tmp_path, "good")
    assert "\x1b" not in sigbench("run", path).stderr
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "sigbench", "run", path]
    env = os.environ | {"TERM": "xterm"}
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=theirs, env=env):
        os.close(theirs)
        shown = b""
        try:
            while data := os.read(ours, 4096):
                shown += data
        except OSError:
            os.close(ours)
    assert "━".encode() in shown


def test_a_missing_compiler_is_unavailable_with_the_remedy(sigbench, tmp_path):
    toy(tmp_path, "good")
    sigbench("run", config(tmp_path, "good", builds={"old": {"compiler": "gcc-2"}}), status=1)
    cell = cells(tmp_path)["good"]
    assert cell.status == "unavailable"
    assert "apt-get install gcc-2" in cell.reason


def test_list_doctor_and_a_light_help(sigbench):
    assert {"dilithium/ref", "sdith-v1.1-l5-gf251", "x86", "quick"} <= set(
        sigbench("list").stdout.replace(",", " ").split()
    )
    assert "counter:" in sigbench("doctor").stdout
    assert "apt-get install build-essential" in sigbench("doctor", env={"PATH": "/nowhere"}).stdout
    imported = sigbench("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert not [name for name in ("numpy", "pydantic", "jinja2", "matplotlib") if name in imported]


def test_a_dry_run_counts_a_long_list_of_what_is_left_out(sigbench):
    listed, _, left_out = sigbench("run", "full", "--dry-run").stdout.partition(" left out:\n")
    counts = [int(line.rpartition("(")[2][:-1]) for line in left_out.splitlines()]
    assert listed.endswith(f"\n{sum(counts):,} combinations")
    assert "  dilithium/rtl: it is RTL (" in left_out
