"""The paths to a real machine, against the stand-in of board.py."""

import dataclasses
import getpass
import json
import os
import shutil
import signal
import threading
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
from cortex_a72 import board as boards
from cortex_a72.a72_tools import PROBE, cell_and_backend, needs_tools
from harness.workbench import TOY, config, toy
from publishing.sites import files_with

from sigbench.backends import ssh
from sigbench.store import load_run
from sigbench.system.errors import CellFailure
from sigbench.system.files import file_digest
from sigbench.target import Call

pytestmark = needs_tools


@pytest.fixture
def board(tmp_path_factory):
    return boards.Board(tmp_path_factory.mktemp("board"))


@pytest.fixture
def server(board):
    if not boards.SSHD:
        pytest.skip("needs openssh-server")
    with boards.serve(board) as running:
        yield running


@pytest.fixture(params=["ssh", "native"])
def settings(request, board, monkeypatch):
    if request.param == "ssh":
        return request.getfixturevalue("server").settings
    monkeypatch.setenv("PATH", board.path)
    return {"native": "true"}


@pytest.fixture
def run(sigbench, tmp_path):
    def run_with(settings, status=0):
        config = {
            "name": "real",
            "schemes": ["probe"],
            "implementations": ["test/probe"],
            "platforms": [{"name": "cortex-a72", **settings}],
            "operations": ["sign"],
            "samples": 8,
            "plugins": [str(PROBE)],
        }
        (tmp_path / "config.yaml").write_text(json.dumps(config))
        done = sigbench("run", "config.yaml", "--results", "run", "--reports", "out", status=status)
        [cell] = load_run(tmp_path / "run").cells
        return cell, done.stdout

    return run_with


def opened(settings):
    cell, backend = cell_and_backend(**settings)
    backend.require(cell)
    return cell, backend, backend.open_for_timing(cell, backend.build(cell), 60)


def driver_of(server):
    [driver] = server.descendants("qemu")
    return driver


@pytest.mark.full
def test_a_run_records_the_machine(run, board, settings):
    cell, printed = run(settings)
    assert cell.passed
    assert cell.id.platform == "cortex-a72"
    facts = cell.machine.stated()
    assert facts.pop("machine-digest")
    assert facts == {
        "cpu": "Cortex-A72",
        "board": "Raspberry Pi 4 Model B Rev 1.4",
        "kernel": "Linux 6.6.0",
        "counter": "processor time",  # QEMU offers no perf events
        "pinned-to": board.cpu,
        "governor": "ondemand",
        "max-clock-mhz": 1500,
        "throttled-before": "0x0",
        "throttled-after": "0x0",
        "celsius-before": 48.7,
        "celsius-after": 48.7,
    }
    [latency] = [figure for figure in cell.figures if figure.metric == "latency"]
    assert (latency.unit, latency.evidence) == ("ns", "measured")
    assert "processor time, not cycles" in printed
    assert "(it is 3)" in printed
    assert "the governor is ondemand" in printed
    assert "model's estimate" not in printed


@pytest.mark.full
def test_another_core_goes_by_its_own_name(run, board, server):
    board.set_core(boards.NEOVERSE_N2)
    cell, printed = run(server.settings)
    assert (cell.id.platform, cell.machine.cpu) == ("neoverse-n2", "Neoverse N2")
    assert cell.figures
    assert "a72" not in printed.lower().replace(str(PROBE).lower(), "")


@pytest.mark.parametrize(
    ("core", "architecture", "keys", "words"),
    [
        (boards.A53, "aarch64", {"label": "my-A72"}, "is a Cortex-A53, which the label"),
        (boards.A72, "x86_64", {}, "is x86_64, not aarch64"),
        (boards.A72, "armv7l", {}, "64-bit Arm Linux"),
        (boards.A72, "aarch64", {"cpu": "9999"}, "set `cpu` to one that it offers"),
    ],
)
def test_an_unsuitable_machine_is_unavailable(board, settings, core, architecture, keys, words):
    board.set_core(core)
    board.set_architecture(architecture)
    cell, backend = cell_and_backend(**settings, **keys)
    with pytest.raises(CellFailure, match=words) as caught:
        backend.require(cell)
    assert caught.value.status == "unavailable"
    name = settings.get("ssh", "this machine")
    assert name in caught.value.reason
    assert "127.0.0.1" not in caught.value.fault.in_words()


def test_throttling_during_a_measurement_is_noted(board, settings):
    board.set_throttled(0x10000)  # under-voltage, at some time before
    cell, backend, target = opened(settings)
    target.close()
    board.set_throttled(0x50000)
    assert "The firmware reported throttling during the run." in backend.notes(cell)
    assert backend.machine()["throttled-after"] == "0x50000"


def test_the_program_is_copied_whole_and_pinned(board, server):
    cell, backend, target = opened(server.settings)
    with target:
        assert driver_of(server).cpu_affinity() == [board.cpu]
    [copy] = (board.root / "home/.cache/sigbench/remote").iterdir()
    assert copy.name == file_digest(copy) == file_digest(backend.build(cell).path)


def test_every_timed_process_runs_a_file_of_its_own(server):
    cell, backend, first = opened(server.settings)
    with first, backend.open_for_timing(cell, backend.build(cell), 60):
        files = [Path(f"/proc/{each.pid}/fd/3").stat() for each in server.descendants("qemu")]
    assert len({file.st_ino for file in files}) == 2
    assert [file.st_nlink for file in files] == [0, 0]


def test_a_full_disk_is_not_taken_for_a_crash(board, settings):
    board.write("bin/cp", "#!/bin/sh\necho No space left on device >&2; exit 1\n")
    with pytest.raises(CellFailure, match="home folder full") as caught:
        opened(settings)
    assert caught.value.status == "unavailable"


def test_a_damaged_copy_is_neither_run_nor_kept(board, server):
    board.write("bin/cat", '#!/bin/sh\n[ $# = 0 ] && exec tr a b || exec /bin/cat "$@"\n')
    with pytest.raises(CellFailure, match="the copy is damaged"):
        opened(server.settings)
    assert not list((board.root / "home/.cache/sigbench/remote").iterdir())


def test_a_crash_is_not_taken_for_a_lost_connection(settings):
    with opened(settings)[2] as target, pytest.raises(CellFailure, match="signal 11") as caught:
        target.call(Call("crash"))
    assert caught.value.status == "crashed"


def test_passing_the_memory_limit_is_told_as_that_over_ssh(server, tmp_path):
    """The stand-in's emulator ignores the limit, so the program asks for more than exists."""
    (tmp_path / "greedy.c").write_text(
        "#include <stdlib.h>\n"
        "void *__wrap_sigbench_serve(void) { volatile char *p = malloc((size_t)1 << 62);"
        " *p = 1; return 0; }\n"
    )
    cell, backend = cell_and_backend(**server.settings)
    runtime = backend.runtime()
    backend.runtime = lambda: dataclasses.replace(
        runtime,
        sources=(*runtime.sources, tmp_path / "greedy.c"),
        ldflags=(*runtime.ldflags, "-Wl,--wrap=sigbench_serve"),
    )
    with pytest.raises(CellFailure, match="more memory than `memory-limit` allows; raise"):
        backend.open(cell, backend.build(cell), 60)


def test_a_dropped_connection_costs_one_cell_and_leaves_nothing_running(server):
    cell, backend, target = opened(server.settings)
    driver = driver_of(server)
    threading.Timer(0.5, server.drop_connections).start()
    with target, pytest.raises(CellFailure, match="the connection was lost") as caught:
        target.call(Call("spin"))
    assert caught.value.status == "unavailable"
    deadline = time.monotonic() + 20
    while driver.is_running() and driver.status() != psutil.STATUS_ZOMBIE:
        assert time.monotonic() < deadline
        time.sleep(0.5)
    with backend.open(cell, backend.build(cell), 60) as again:
        assert again.call(Call("keygen")).result == 0


def test_a_silent_connection_is_given_up(server, monkeypatch):
    monkeypatch.setattr(ssh, "SSH_DEFAULTS", ("ServerAliveInterval=1", "ServerAliveCountMax=2"))
    with opened(server.settings)[2] as target:
        for process in server.descendants("sshd"):
            os.kill(process.pid, signal.SIGSTOP)
        with pytest.raises(CellFailure, match=r"the connection was lost \(Timeout"):
            target.call(Call("keygen"))


def test_figures_outlive_the_machine(server):
    _, backend, target = opened(server.settings)
    target.close()
    server.process.kill()
    server.process.wait(10)
    machine = backend.machine()
    assert (machine["throttled-before"], machine["throttled-after"]) == ("0x0", "unknown")


def test_a_refused_login_is_explained_to_the_user_alone(run, board, server, tmp_path):
    board.write("user-key.pub", "")
    cell, printed = run(server.settings, status=1)
    assert (cell.status, cell.figures) == ("unavailable", [])
    assert cell.fault.problem == "cannot reach the machine"
    for words in (server.settings["ssh"], "Permission denied"):
        assert words in printed
        assert files_with(words, tmp_path / "run") == [cell.log]
        assert files_with(words, tmp_path / "out") == []


@pytest.mark.full
def test_a_published_run_holds_neither_the_host_nor_a_failing_plugins_source(
    sigbench, server, tmp_path
):
    toy(tmp_path, "good")
    broken = shutil.copytree(TOY, tmp_path / "broken")
    (broken / "secret.c").write_text("#error hush_one\nint hush_two = ;\n")
    toy(tmp_path, "broken", root=str(broken))
    entry = {"name": "cortex-a72", **server.settings}
    platforms = [entry | {"label": "lab"}, entry | {"label": "unfit", "cpu": 9999}]
    path = config(tmp_path, ["good", "broken"], platforms=platforms, operations="sign", samples=8)

    printed = sigbench("run", path, "--reports", "out/report", status=1).stdout
    sigbench("publish", "results/test", "--site", "out/site")

    statuses = sorted(cell.status for cell in load_run(tmp_path / "results/test").cells)
    assert statuses == ["build-failed", "unavailable", "unavailable", "unverified"]
    assert "hush_one" in printed
    assert server.settings["ssh"] in printed
    port = server.settings["ssh"].rpartition(":")[2]
    for private in ("hush_one", "hush_two", "127.0.0.1", f"{getpass.getuser()}@", f"1:{port}"):
        assert {name.split("/")[0] for name in files_with(private, tmp_path / "results/test")} == {
            "logs"
        }
        assert files_with(private, tmp_path / "out") == []


@pytest.mark.parametrize(
    "lines",
    [
        "ControlMaster auto\nControlPath {folder}/control",
        "RemoteCommand tmux\nRequestTTY force",
        "SessionType none\nStdinNull yes\nForkAfterAuthentication yes",
        "PermitLocalCommand yes\nLocalCommand touch {folder}/ran",
    ],
)
def test_a_users_ssh_config_does_not_get_in_the_way(board, server, lines):
    with TemporaryDirectory() as folder:  # a socket's path must be short
        with (board.root / "client").open("a") as client:
            print(lines.format(folder=folder), file=client)
        cell, backend, first = opened(server.settings)
        with backend.open(cell, backend.build(cell), 60) as second:
            first.close()
            assert second.call(Call("keygen")).result == 0
            assert not list(Path(folder).iterdir())
