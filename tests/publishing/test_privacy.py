"""Nothing private is passed on, from a run of today or of an earlier release."""

import gzip
import io
import os
import re
import shutil
import zipfile

import pytest
from harness.workbench import ROOT, config, toy
from hypothesis import given
from hypothesis import strategies as st
from publishing.sites import contents, files_with, modelled, run_ids, stored
from report.synthetic import cell, run, store

from sigbench.cli import guarded
from sigbench.cli.export import FORMATS
from sigbench.report.formats.data import CSV_COLUMNS
from sigbench.report.site import publish
from sigbench.report.site.archive import _digest, _files
from sigbench.store import RunFolder, load_run
from sigbench.store.privacy import public_cell
from sigbench.system.errors import Fault
from sigbench.system.paths import without_local_paths

PRIVATE = "hush"
HOST, PORT = "hush@hush.example:2222", "/dev/serial/by-id/usb-STLink_hush-if02"
# As the first release stored them, and as they are passed on from the platform "lab".
REASONS = [
    ("build-failed", "compiling: a.c:5:2: error: #error hush", "compiling, at a.c:5; see its log"),
    ("build-failed", "linking: undefined reference to `hush'", "linking; see its log"),
    (
        "build-failed",
        "verilator: %Error: /hush/a.sv:3:1: hush",
        "verilator, at a.sv:3; see its log",
    ),
    ("build-failed", "Yosys, on top: ERROR: hush", "Yosys, on top; see its log"),
    ("build-failed", "/nfs/hush/p/impl.yml: no file", "<path>/impl.yml: no file"),
    (
        "unavailable",
        "a/ref, the reference, on this machine: compiling: a.c:1:1: error: hush",
        "a/ref, the reference, on this machine; see its log",
    ),
    ("unavailable", "Vivado does not start: hush.lab:2100", "Vivado does not start; see its log"),
    ("unavailable", f"cannot reach {HOST} (hush: denied); log in", "cannot reach lab; see its log"),
    ("unavailable", "a command on hush failed: hush", "a command on lab failed; see its log"),
    (
        "unavailable",
        "sign: the connection was lost (Timeout, server hush not responding); check the machine",
        "sign: the connection was lost; see its log",
    ),
    (
        "crashed",
        "3 attempts on workers came to nothing; in the last, its process exited: hush",
        "3 attempts on workers came to nothing; see its log",
    ),
    *(
        ("unavailable", wording.format(name), wording.format("lab"))
        for name in (HOST, "hushmachine", "[fe80::1]:22")
        for wording in (
            "{} did not answer in 60 s; check it, then run again",
            "{} is of an unknown kind, not aarch64; use a machine with 64-bit Arm Linux",
            "set `cpu` to a processor that {} offers: 0, 1",
            "processor 3 of {} is a Cortex-A53, which the label 'a72' would hide",
        )
    ),
    *(
        ("unavailable", wording.format(name), wording.format("lab"))
        for name in (PORT, "socket://hush:7777", "my hush")
        for wording in (
            "no answer on {} in 10 s; check `port` and the wiring",
            "sign: lost {}; check its cable",
            "{} is in use; close the program that holds it",
            "no permission for {}; join its group (dialout)",
            "cannot open {}; attach the board, or correct `port`",
            "the board on {} runs other firmware than was just flashed",
        )
    ),
    *(
        (
            "unavailable",
            f"a plugin's own words on {name}; more",
            "a plugin's own words on lab; more",
        )
        for name in (HOST, PORT, "tls://hush:8786", "192.0.2.7:22")
    ),
]
HARMLESS = [
    ("unavailable", "gcc-2 is missing; to get it: sudo apt-get install gcc-2"),
    ("unavailable", "this machine did not answer in 60 s; check it, then run again"),
    ("unavailable", "cannot open the board's port; attach the board, or correct `port`"),
    ("does-not-fit", "sign: its buffers need 9,000 bytes, and 800 are available"),
    ("build-failed", "top has no parameter DIGITS; correct or remove it"),
    ("crashed", "sign: was killed by signal 11 (SIGSEGV)"),
]


def failed(status, reason, name="toy/a", platform="lab"):
    made = cell(name, status=status, reason=reason)
    return made.model_copy(update={"id": made.id.model_copy(update={"platform": platform})})


@pytest.mark.parametrize(
    ("status", "reason", "public"), [*REASONS, *((*r, r[1]) for r in HARMLESS)]
)
def test_a_reason_keeps_only_our_own_words(status, reason, public):
    assert public_cell(failed(status, reason)).reason == public
    once = public_cell(failed(status, reason, platform="my lab"))
    assert public_cell(once) == once


@given(st.text(), st.text())
def test_no_diagnostic_of_a_compiler_is_passed_on(before, after):
    reason = f"compiling: a.c:1:2: error: {before}{PRIVATE}{after}"
    assert public_cell(failed("build-failed", reason)).reason == "compiling, at a.c:1; see its log"


@pytest.mark.parametrize(
    ("flags", "public"),
    [
        ("-O2 -isystem/home/hush/include", "-O2 -isystem~/include"),
        ("-Wl,-rpath,/scratch/hush/lib -I/nfs/hush", "-Wl,-rpath,<path>/lib -I<path>"),
        ("--sysroot=/data/hush/arm -I../../home/hush", "--sysroot=<path>/arm -I../..~"),
        ("-I/usr/include/a -I<cache>/a/b -I~/a/b -DA=1/2/3 https://example.org/a/b", None),
    ],
)
def test_another_machines_folders_leave_the_flags(flags, public):
    assert public_cell(modelled(build={"flags": flags})).build.stated() == {
        "flags": public or flags
    }


@pytest.mark.parametrize("form", ["{}", "-isystem{}/a", '"a\\n{}"', "file://{}", "/mirror{}/a"])
def test_a_home_is_known_by_both_its_names(tmp_path, monkeypatch, form):
    real, link = tmp_path / "disk", tmp_path / "link"
    real.mkdir()
    link.symlink_to(real)
    monkeypatch.setenv("HOME", str(link))
    assert {without_local_paths(form.format(home)) for home in (real, link)} == {form.format("~")}


def test_the_parts_of_a_fault_are_as_private_as_its_reason():
    fault = Fault("crashed", "me@box.example gave up", "/nfs/hush/p/a.c", "ask 10.1.2.3")
    made = failed("crashed", fault.in_words()).model_copy(update={"fault": fault})
    assert not re.search(r"box|hush|10\.1", public_cell(made).model_dump_json())


def test_a_short_home_is_not_taken_for_part_of_a_name(monkeypatch):
    monkeypatch.setenv("HOME", "/hush")
    assert without_local_paths("toy/hush -isystem/hush/a /hushed") == "toy/hush -isystem~/a /hushed"


def test_a_run_with_nothing_private_is_read_as_it_was_stored():
    folder = ROOT / "tests/harness/stored/format-1"
    read, raw = load_run(folder), RunFolder(folder)
    assert read.info == raw.info()
    assert read.cells == raw.cells(read.info)


def test_the_whole_reason_is_kept_even_without_a_log(tmp_path):
    folder, lost = RunFolder(tmp_path), failed("unavailable", f"cannot reach {HOST} (no route)")
    [stored] = load_run(store(tmp_path, run(lost))).cells
    assert files_with(PRIVATE, tmp_path) == [stored.log]
    assert folder.whole_reason(stored) == lost.reason


@pytest.fixture
def old_run(tmp_path):
    """Written as the first release wrote it: whole reasons, and a home after -isystem."""
    flags = f"-isystem/home/{PRIVATE}/include"
    cells = [failed(*each[:2], name=f"toy/{index}") for index, each in enumerate(REASONS)]
    made = run(modelled(build={"flags": flags}), *cells, config={"builds": {"a": [flags]}})
    folder = tmp_path / "old"
    for name in ("cells", "logs"):
        (folder / name).mkdir(parents=True)
    (folder / "run.json").write_text(made.info.model_dump_json())
    for each in made.cells:
        if not each.passed:
            each.log = f"logs/{each.id.slug}.log"
            (folder / each.log).write_text(f"{each.id}\n{each.status}: {each.reason}\n\n{PRIVATE}")
        (folder / "cells" / f"{each.id.slug}.json").write_text(each.model_dump_json())
    return folder


def test_an_earlier_releases_run_is_told_whole_to_its_owner_alone(sigbench, old_run, tmp_path):
    before, out = contents(old_run), tmp_path / "out"
    assert HOST in sigbench("report", old_run, "--reports", out / "report").stdout
    sigbench("publish", old_run, "--site", out / "site")
    for name in FORMATS:
        (out / name).write_text(sigbench("export", old_run, "--format", name, status=None).stdout)
    compared = sigbench(
        "compare", stored(tmp_path, 1), old_run, "--format", "markdown", status=None
    )
    (out / "comparison").write_text(compared.stdout)
    assert files_with(PRIVATE, out) == []
    assert {"csv", "json", "junit", "job-summary"} <= {*files_with("cannot reach lab", out)}
    assert contents(old_run) == before


def test_logs_are_published_when_asked_for_and_then_stay(sigbench, old_run, tmp_path):
    sigbench("publish", old_run, "--site", "site", "--logs")
    before = contents(tmp_path / "site")
    assert {name.split("/")[3] for name in files_with(PRIVATE, tmp_path / "site")} == {"logs"}
    next(tmp_path.glob("site/runs/*/entry.json.gz")).unlink()
    assert publish([old_run], tmp_path / "site").withheld == []
    assert contents(tmp_path / "site") == before


def test_a_downloaded_run_is_the_run_that_was_published(old_run, tmp_path):
    publish([old_run], tmp_path / "site")
    shutil.unpack_archive(next(tmp_path.glob("site/runs/*/results.zip")), tmp_path / "copy")
    assert load_run(tmp_path / "copy") == load_run(old_run)
    assert publish([tmp_path / "copy"], tmp_path / "site").added == []


def test_an_earlier_releases_site_is_cleaned_and_loses_nothing(sigbench, old_run, tmp_path):
    site = shutil.copytree(ROOT / "tests/publishing/stored/format-1", tmp_path / "site")
    harmless = contents(site / "runs")
    run_id = f"20260101T000000Z-demo-{_digest(_files(old_run))}"
    place = site / "runs" / run_id
    shutil.make_archive(place / "results", "zip", old_run)
    original = (place / "results.zip").read_bytes()
    (place / "report.html").write_text(HOST)
    (place / "entry.json.gz").write_bytes(gzip.compress(b'{"version": 1}'))
    (site / "latest/demo").mkdir(parents=True)
    (site / "latest/demo/origin.txt").write_text(f"runs/{run_id}\nsigbench 0.1.0\n")
    (site / "latest/demo/results.csv").write_text(f"{','.join(CSV_COLUMNS)}\n{HOST}")
    ids, state = run_ids(site), {"XDG_STATE_HOME": str(tmp_path / "state")}

    printed = sigbench("publish", old_run, "--site", site, env=state).stdout

    assert (files_with(PRIVATE, site), run_ids(site)) == ([], ids)
    assert harmless.items() <= contents(site / "runs").items()
    (kept,) = tmp_path.glob("state/sigbench/withheld/*")
    assert kept.read_bytes() == original
    assert str(kept) in printed
    with zipfile.ZipFile(place / "results.zip") as zipped:
        zipped.extractall(tmp_path / "copy")
    assert load_run(tmp_path / "copy") == load_run(old_run)


def commands_in(text):
    """The lines that GitHub's runner would try to obey."""
    lines = re.split(r"[\r\n]", text)
    return [line for line in lines if line.lstrip().startswith("::") or "##[" in line]


@given(st.lists(st.sampled_from([*":#[ a\t\r\n\xa0\u3000", "::", "##[", "\n::", "a::b"])))
def test_no_command_gets_through_however_it_is_cut(pieces):
    reading, writing = os.pipe()
    with io.TextIOWrapper(io.FileIO(writing, "w"), "utf-8") as plain:
        stream = guarded(plain, is_job_log=True)
        for piece in pieces:
            print(piece, end="", file=stream, flush=True)
    with io.FileIO(reading) as pipe:
        shown, text = pipe.readall().decode(), "".join(pieces)
    assert (commands_in(shown), len(shown)) == ([], len(text))
    assert shown == text or commands_in(text)


@pytest.mark.full
def test_a_plugin_gives_no_workflow_command(sigbench, tmp_path):
    toy(tmp_path, "bad", schemes=["::error::toy"], cflags=["-include", "##[error]absent.h"])
    path = config(tmp_path, "bad", schemes="*toy")
    for arguments in (
        ("run", path),
        ("run", path, "--dry-run"),
        ("check", "bad", "--plugins", "plugins"),
        ("report", "results/test"),
        ("export", "results/test"),
        ("export", "##[error]"),
    ):
        outside, inside = (
            sigbench(*arguments, status=None, env={"GITHUB_ACTIONS": flag}) for flag in ("", "true")
        )
        assert commands_in(outside.stdout + outside.stderr), arguments
        assert commands_in(inside.stdout + inside.stderr) == []
        assert inside.returncode == outside.returncode
        assert "error" in inside.stdout + inside.stderr
