"""Boards: their descriptions, their library, and the serial path against QEMU's STM32F4."""

import re
import shutil
from types import SimpleNamespace

import pytest
from cortex_m4.tools import PLATFORM, PROBE, failure_of, needs_tools, probe, run_probe, start

from sigbench.backends.cortex_m import libopencm3, serial_link
from sigbench.backends.cortex_m.emulated import BOARD_EXTRA_BYTES
from sigbench.backends.cortex_m.image import read_image
from sigbench.system.errors import CellFailure, UserError
from sigbench.target import Call

pytestmark = needs_tools

KEY = bytes(range(16))
SIGN = Call("sign", sk=KEY, message=bytes(40))
SIGNED = bytes((125 * k + 31 if k < 8 else 25 * k + 6) % 256 for k in KEY) + SIGN.message
INTERRUPT_FRAME_BYTES = 108


def damage_once(change, marker):
    """Changes the first chunk that holds `marker`."""
    pending = [change]
    return lambda data: pending.pop()(data) if pending and marker in data else data


def flip_last(data):
    return data[:-1] + bytes([data[-1] ^ 1])


def assert_not_timed(cell):
    assert cell.passed and cell.machine.emulator and not cell.machine.board
    assert {figure.evidence for figure in cell.figures} == {"modelled"}
    metrics = {figure.metric for figure in cell.figures} - {"hash-size"}  # if it hashes
    assert metrics == {"stack", "heap", "ram", "code-size", "public-key", "secret-key", "signature"}
    assert any("not timed" in note for note in cell.notes)


@pytest.mark.full
def test_an_emulator_behind_the_port_is_never_called_silicon(sigbench, tmp_path, attach):
    _, entry = attach()
    _, cell = run_probe(sigbench, tmp_path, entry, operations=["sign"])
    assert_not_timed(cell)
    assert cell.machine.stated()["ram"] == "114,688 bytes at 0x20000000"


@pytest.mark.full
def test_a_rehearsal_passes_known_answers_with_the_models_stack(sigbench, tmp_path):
    keys = {"schemes": "ml-dsa-44", "implementations": "dilithium/ref", "operations": ["keygen"]}
    entry = {"board": "stm32f4discovery", "port": "qemu"}
    _, cell = run_probe(sigbench, tmp_path, entry, **keys)
    _, modelled = run_probe(sigbench, tmp_path, {}, metrics=["stack"], **keys)
    assert_not_timed(cell)
    assert cell.status == "ok"
    assert modelled.figures[0] in cell.figures


def test_silicon_is_measured_with_its_clock_recorded():
    cell, backend = probe({"board": "nucleo-l4r5zi"})
    greeting = {"image": "ab", "cpuid": "410fc241", "silicon": "yes", "clock-hz": "16000000"}
    target = SimpleNamespace(description=greeting | {"wait-states": "0"}, counters=["cycles"])
    image = SimpleNamespace(build_id="ab")
    backend._device.accept(target, image)
    assert (backend.evidence, target.counters, backend.notes(cell)) == ("measured", ["cycles"], [])
    assert {"board": "NUCLEO-L4R5ZI", "clock-hz": 16_000_000}.items() <= backend.machine().items()
    target.description["wait-states"] = "5"
    backend._device.accept(target, image)
    assert "5 wait states" in backend.notes(cell)[0]
    target.description["cpuid"] = "411fc272"
    assert "not a Cortex-M4's" in failure_of(backend._device.accept, target, image)[1]


def test_the_counter_reaches_the_host(attach):
    with start(*probe(attach()[1])) as target:
        target.counters = ["ticks"]
        call = Call("heap", observe="cost")
        assert target.call(call).counters["ticks"] > 0


def test_timeout_allows_a_board_as_many_cycles_as_the_model(attach):
    with start(*probe(attach()[1]), timeout=60) as target:
        assert target.description["clock-hz"] == "16000000"
        assert 0 < target.timeout - 60 * 168 / 16 < 3


def test_stale_firmware_is_refused(attach):
    board, entry = attach()
    start(*probe(entry)).close()
    board.takes_firmware = False
    status, said = failure_of(start, *probe(entry, {"cflags": "-O1"}))
    assert status == "unavailable" and "other firmware than was just flashed" in said


def test_silence_ends_at_a_deadline(attach, monkeypatch):
    monkeypatch.setattr(serial_link, "HANDSHAKE_SECONDS", 1)
    board, entry = attach()
    board.takes_firmware = False
    assert failure_of(start, *probe(entry)) == (
        "unavailable",
        "no answer from the board in 1 s; check `port` and the wiring",
    )


@pytest.mark.full
def test_damage_on_the_line_is_repaired_by_repeating(attach):
    board, entry = attach()
    with start(*probe(entry), timeout=0.5) as target:
        target.link.retries = 100  # lost bytes cost one deadline; a slow host may cost many
        for end, change, marker in (
            ("to_board", flip_last, KEY),
            ("to_board", lambda data: data[:-9], KEY),
            ("to_board", lambda data: b"noise SBQ" + data, KEY),
            ("to_host", flip_last, b""),
        ):
            setattr(board, end, damage_once(change, marker))
            assert target.call(SIGN).signed == SIGNED


def test_repeating_is_bounded(attach):
    board, entry = attach()
    requests = []
    with start(*probe(entry)) as target:
        board.to_board = lambda data: requests.append(data) or flip_last(data)
        assert failure_of(target.call, SIGN) == ("crashed", "sign: the exchange was garbled")
    assert len(requests) == 3


def test_a_hang_and_a_pulled_cable_are_reported(attach):
    board, entry = attach()
    with start(*probe(entry)) as target:
        target.timeout = 0.2
        assert failure_of(target.call, Call("spin"))[0] == "timeout"
        board.unplug()
        assert failure_of(target.call, SIGN)[1].endswith("lost the board's port; check its cable")


def test_the_board_reports_faults_and_overflow_and_restarts(attach):
    with start(*probe(attach()[1])) as target:
        for operation, status, reason in (
            ("undefined", "crashed", "undefined instruction at pc 0x08.*, in probe_undefined"),
            ("recurse", "does-not-fit", "stack overflow; .* 114,688 are available"),
            ("large-frame", "does-not-fit", r"stack overflow; it needs at least 2,00\d,\d+ bytes"),
            ("huge-heap", "does-not-fit", "heap overflow"),
        ):
            failure = failure_of(target.call, Call(operation))
            assert failure[0] == status and re.search(reason, failure[1]), failure
            target.link.handshake()
        assert target.call(SIGN).signed == SIGNED


@pytest.mark.parametrize(
    ("name", "ram_kb"),
    [
        ("stm32f4discovery", 112),
        ("nucleo-l4r5zi", 640),
        ("nucleo-l476rg", 96),
        ("cw308t-stm32f3", 40),
        ("cw308t-stm32f415", 128),
    ],
)
def test_firmware_builds_within_the_ram_that_the_model_allows_it(name, ram_kb):
    board, emulated = (
        read_image(backend.build(cell).path) for cell, backend in (probe({"board": name}), probe())
    )
    stack_top, entry = (int.from_bytes(board.flash_content()[i : i + 4], "little") for i in (0, 4))
    assert (stack_top >> 24, entry) == (0x20, board.symbols["firmware_reset"] + 1)
    assert board.symbols["firmware_ram_end"] == 0x2000_0000 + 1024 * ram_kb
    extra = board.variable_bytes - emulated.variable_bytes + INTERRUPT_FRAME_BYTES
    assert 0 < extra <= BOARD_EXTRA_BYTES


def test_a_plugin_folder_adds_a_board(tmp_path):
    shutil.copy(PLATFORM / "boards" / "stm32f4discovery" / "board.c", tmp_path / "mine.c")
    (tmp_path / "board.yaml").write_text(
        "name: mine\nflash: {origin: 0x08000000, size: 256K}\nram: {origin: 0x20000000, size: 8K}\n"
        "family: stm32f4\nsources: mine.c\nqemu: {machine: netduinoplus2, serial: 2}\n"
    )
    said = failure_of(start, *probe({"memory": "mine"}, plugins=[tmp_path]))[1]
    assert said.endswith("8,192 are available")
    entry = {"board": "mine", "port": "qemu", "ram": "32K"}
    with start(*probe(entry, plugins=[tmp_path])) as target:
        assert target.call(SIGN).signed == SIGNED


def test_a_users_board_replaces_a_built_in_one_but_not_another_of_theirs(tmp_path):
    text = "name: nucleo-l476rg\nflash: &a {origin: 0, size: 1M}\nram: *a"
    (tmp_path / "board.yaml").write_text(text)
    assert probe({"memory": "nucleo-l476rg"}, plugins=[tmp_path])[1]._device.ram_bytes == 1 << 20
    (tmp_path / "other").mkdir()
    (tmp_path / "other" / "board.yaml").write_text(text)
    with pytest.raises(UserError, match=r"board.yaml:1: .* is also the name"):
        probe({"memory": "nucleo-l476rg"}, plugins=[tmp_path])


def test_the_discovery_may_use_both_of_its_adjoining_banks():
    entry = {"board": "stm32f4discovery", "port": "qemu", "ram": "128K"}
    with start(*probe(entry)) as target:
        assert target.call(SIGN).signed == SIGNED


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: x\nflash: {origin: 0, size: 1M}\nram: {origin: 0, size: lots}", r":3: ram.size"),
        ("name: x\nflash: {origin: 0, size: 1M}", "'ram' is missing"),
        (
            "name: x\nflash: &a {origin: 0, size: 1M}\nram: *a\nsources: no.c",
            ":4: there is no file",
        ),
        ("name: x\nflash: &a {origin: 0, size: 1M}\nram: *a\nflasher: [a, b]", ":4: .*add {bin}"),
    ],
)
def test_a_bad_board_is_refused_at_its_line(tmp_path, text, message):
    (tmp_path / "board.yaml").write_text(text)
    with pytest.raises(UserError, match=f"board.yaml.*{message}"):
        probe({"memory": "x"}, plugins=[tmp_path])


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"board": "stm32f4discovry"}, "did you mean 'stm32f4discovery'"),
        ({"port": "qemu"}, "add `board`"),
        ({"board": "nucleo-l4r5zi", "port": "qemu"}, "name a serial port"),
        ({"board": "nucleo-l4r5zi", "memory": "nucleo-l4r5zi"}, "keep `board` or `memory`"),
        ({"board": "nucleo-l4r5zi", "probe": "1; shutdown"}, "letters and digits"),
        ({"ram": "8M"}, "no more than that"),
        ({"board": "stm32f4discovery", "ram": "192K"}, "131,072 bytes of RAM in one piece"),
        ({"memory": "stm32f4discovery", "ram": "192K"}, "131,072 bytes of RAM in one piece"),
        ({"board": "nucleo-l4r5zi", "flasher": "opnocd"}, "did you mean 'openocd'"),
        ({"board": "nucleo-l4r5zi", "flasher": "a {hexx}"}, "did you mean 'hex'"),
        ({"board": "nucleo-l4r5zi", "flasher": "a '{hex}"}, "quotation"),
        ({"board": "nucleo-l4r5zi", "flasher": ["a", {"bin": None}]}, "quote a placeholder"),
        ({"board": "nucleo-l4r5zi", "flasher": "a {bin}", "probe": "1"}, "add {probe}"),
    ],
)
def test_a_bad_entry_is_refused_at_its_line(sigbench, tmp_path, entry, message):
    done, _ = run_probe(sigbench, tmp_path, entry, status=2)
    assert re.search(rf"probe.yaml:\d+: .*{re.escape(message)}", done.stderr), done.stderr


def test_a_missing_libopencm3_says_what_to_do(tmp_path, monkeypatch):
    unbuilt = {"board": "nucleo-l4r5zi", "libopencm3": str(PROBE)}
    assert "make TARGETS=stm32/l4" in failure_of(start, *probe(unbuilt))[1]
    too_new = failure_of(libopencm3.find_library, "stm32g4", None)
    assert too_new[0] == "unavailable" and "make -C libopencm3 TARGETS=stm32/g4" in too_new[1]

    def offline(*_):
        raise CellFailure("unavailable", "no network")

    monkeypatch.delenv("OPENCM3_DIR", raising=False)
    monkeypatch.setenv("SIGBENCH_CACHE", str(tmp_path))
    monkeypatch.setattr(libopencm3, "origin_folder", offline)
    cell, backend = probe({"board": "cw308t-stm32f3"})
    assert backend.tools()  # `doctor` fetches nothing
    status, said = failure_of(backend.require, cell)
    assert status == "unavailable" and re.search("`git clone .* && make .*=stm32/f3`", said)


def test_a_named_libopencm3_is_the_one_linked(tmp_path, monkeypatch):
    (archive := tmp_path / "lib" / "libopencm3_stm32f4.a").parent.mkdir()
    archive.touch()
    monkeypatch.setenv("OPENCM3_DIR", str(tmp_path))
    runtime = probe({"board": "stm32f4discovery"})[1].runtime()
    assert str(archive) in runtime.ldflags and tmp_path / "include" in runtime.include
