"""Flashing: what is checked first, what each flasher is told, and what results may not hold."""

import json
import shlex
import socket
import subprocess
import sys

import pytest
from cortex_m4.tools import failure_of, needs_tools, probe, run_probe, start
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends.cortex_m import flashing, model, serial_link
from sigbench.backends.cortex_m.image import read_image
from sigbench.backends.cortex_m.options import CortexMOptions

pytestmark = needs_tools

SERIAL = "066EFF555051897267233656"
CHIPWHISPERER = """
import json, pathlib, types
programmers = types.SimpleNamespace(STM32FProgrammer="STM32F")
def note(*call):
    with pathlib.Path(__file__).with_name("calls").open("a") as log:
        print(json.dumps(call), file=log)
def scope(sn):
    note("scope", sn)
    return types.SimpleNamespace(default_setup=lambda: note("set-up"), dis=lambda: note("leave"))
def program_target(scope, programmer, path):
    note(programmer, pathlib.Path(path).read_text().splitlines()[0])
"""


def flash(entry):
    cell, backend = probe(entry)
    backend.require(cell)
    program = backend.build(cell).path
    backend._device.flashing.flash(program)
    return program


def plug_in(*products):
    for number, product in enumerate(products):
        (device := flashing.USB_DEVICES / f"{product}-{number}").mkdir(parents=True)
        for name, value in zip(("idVendor", "idProduct"), product.split(":"), strict=True):
            (device / name).write_text(f"{value}\n")


def test_st_flash_stops_the_old_firmware_before_its_mpu_is_on(attach):
    board, entry = attach(probe=SERIAL)
    flash(entry)
    options = ["--serial", SERIAL, "--connect-under-reset", "--reset"]
    assert board.calls == [["st-flash", *options, "write", "firmware.bin", "0x08000000"]]


def test_the_firmware_clears_the_vector_catches_that_st_flash_leaves():
    cell, backend = probe({"board": "stm32f4discovery"})
    machine = model.machine_arguments("netduinoplus2", backend.build(cell).path)
    command = ["timeout", "120", "qemu-system-arm", *machine, "-trace", "nvic_sysreg_*"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as qemu:
        first_access = next(line for line in qemu.stderr if "addr 0xdfc " in line)
        qemu.terminate()
    assert "write addr 0xdfc data 0x1000000 " in first_access


@pytest.mark.parametrize(
    ("version", "command"),
    [("0.11.0-rc2", "hla_serial"), ("0.12.0", "adapter serial"), ("1.0.0", "adapter serial")],
)
def test_openocd_is_given_the_scripts_and_the_probe_and_a_second_try(attach, version, command):
    board, entry = attach(failures=1, openocd=version, flasher="OpenOCD", probe=SERIAL)
    flash(entry)
    first, second = board.calls
    assert first == second
    assert first[:5] == ["openocd", "-f", "interface/stlink.cfg", "-f", "target/stm32f4x.cfg"]
    assert first[-3:-1] == [f"{command} {SERIAL}", "-c"]
    assert first[-1] == "program firmware.bin verify reset exit 0x08000000"


def test_a_failed_flash_is_never_measured(attach):
    board, entry = attach(failures=99)
    status, said = failure_of(start, *probe(entry))
    assert (status, len(board.calls)) == ("unavailable", 2)
    assert said.startswith("st-flash exited with status 1")


def test_a_board_in_use_is_not_flashed(attach):
    board, entry = attach()
    with start(*probe(entry)):
        assert "is in use" in failure_of(start, *probe(entry))[1]
    assert len(board.calls) == 1


def test_nothing_is_flashed_if_the_port_is_wrong(attach, monkeypatch):
    monkeypatch.setattr(serial_link, "APPEAR_SECONDS", 0)
    board, entry = attach()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        refusing = f"socket://127.0.0.1:{deaf.getsockname()[1]}"
        for port in (board.folder / "absent", board.folder / "openocd", refusing, "no-such://x"):
            assert failure_of(start, *probe(entry | {"port": str(port)})) == (
                "unavailable",
                "cannot open the board's port; attach the board, or correct `port`",
            )
    assert board.calls == []


def test_a_server_that_accepts_once_is_connected_to_once(attach, monkeypatch):
    monkeypatch.setattr(serial_link, "HANDSHAKE_SECONDS", 0)
    with socket.create_server(("127.0.0.1", 0)) as server:
        board, entry = attach(port=f"socket://127.0.0.1:{server.getsockname()[1]}")
        assert failure_of(start, *probe(entry))[1].startswith("no answer")
        server.setblocking(False)
        server.accept()[0].close()
        with pytest.raises(BlockingIOError):
            server.accept()
    assert len(board.calls) == 1


@pytest.mark.parametrize("flasher", ["st-flash", "openocd"])
def test_none_of_several_st_links_is_chosen_by_chance(attach, flasher):
    board, entry = attach(flasher=flasher)
    plug_in("0483:3748", "0483:5740", "1d6b:374b")
    flash(entry)
    plug_in("0483:374b")
    assert failure_of(flash, entry)[1].startswith("2 ST-LINKs are attached, so none was flashed")
    assert len(board.calls) == 1
    flash(entry | {"probe": SERIAL})
    assert len(board.calls) == 2


def test_any_command_flashes_and_no_shell_reads_it(sigbench, tmp_path, attach):
    board, entry = attach(probe=SERIAL)
    words = ["{bin}", "{address}", "--on={port}", "{probe}", "$(touch x); {a b}"]
    _, cell = run_probe(sigbench, tmp_path, entry | {"flasher": ["stand-in/mine", *words]})
    assert cell.passed
    assert board.calls[0][2:] == ["0x08000000", f"--on={board.port}", SERIAL, words[-1]]
    stored = "".join(path.read_text() for path in tmp_path.glob("tmp*/**/*.json"))
    assert "STM32F4 Discovery" in stored
    assert not [private for private in (board.port, SERIAL, "stand-in") if private in stored]


def test_each_form_of_the_firmware_holds_the_same(attach, tmp_path):
    program = flash(attach(flasher=["cp", "{bin}", "{hex}", "{elf}", str(tmp_path)])[1])
    content = read_image(program).flash_content()
    assert (tmp_path / "firmware.elf").read_bytes() == program.read_bytes()
    assert (tmp_path / "firmware.bin").read_bytes() == content
    records = [bytes.fromhex(line[1:]) for line in (tmp_path / "firmware.hex").read_text().split()]
    assert records[0][3:6] == bytes([4, 0x08, 0x00])  # the upper half of the address
    assert b"".join(record[4:-1] for record in records if record[3] == 0) == content


def test_a_flasher_that_hangs_or_is_missing_ends_the_cell(attach, monkeypatch):
    monkeypatch.setattr(flashing, "FLASH_SECONDS", 0.1)
    monkeypatch.setattr(flashing, "SLOWEST_BYTES_PER_SECOND", 1e9)
    _, entry = attach(flasher="tail -f {elf}")
    assert failure_of(flash, entry)[1].startswith("`flasher` did not finish")
    assert "is no program" in failure_of(flash, entry | {"flasher": "./absent {bin}"})[1]


@pytest.mark.parametrize(
    "change", [{}, {"port": "/dev/serial/by-id/private"}, {"flasher": "private-tool {bin}"}]
)
def test_a_failure_stores_no_port_probe_or_command(sigbench, tmp_path, attach, change):
    board, entry = attach(failures=99, probe=SERIAL, flasher="mine {bin} {port} {probe}")
    if "flasher" in change:
        del entry["probe"]
    _, cell = run_probe(sigbench, tmp_path, entry | change, status=None)
    assert cell.status == "unavailable"
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("tmp*/**/*.*"))
    assert cell.reason.encode() in stored
    assert not [text for text in (board.port, SERIAL, "private") if text.encode() in stored]


@pytest.mark.parametrize(("name", "serial"), [("stm32f3", None), ("stm32f415", SERIAL)])
def test_a_cw308_is_clocked_and_then_flashed(tmp_path, monkeypatch, name, serial):
    (tmp_path / "chipwhisperer.py").write_text(CHIPWHISPERER)
    (tmp_path / "python3").symlink_to(sys.executable)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=":")
    flash({"board": f"cw308t-{name}", "probe": serial})
    calls = [json.loads(line) for line in (tmp_path / "calls").read_text().splitlines()]
    assert calls == [["scope", serial], ["set-up"], ["STM32F", ":020000040800F2"], ["leave"]]


@given(st.lists(st.text(" ;$'\"\\ab*", max_size=6), max_size=4))
def test_a_commands_words_are_kept_as_written(words):
    command = ["tool", *words, "{hex}"]
    for written in (command, shlex.join(command)):
        assert CortexMOptions(name="m4", board="any", flasher=written).flasher == command
