"""The emulated platform, from the backend up."""

import shutil

import pytest
from cortex_a72.a72_tools import PROBE, USABLE_EMULATORS, cell_and_backend, needs_tools
from hypothesis import given, settings
from hypothesis import strategies as st

from sigbench.backends import qemu
from sigbench.backends.cortex_a.emulated import KERNEL_FLAGS, KERNEL_SOURCES
from sigbench.backends.cortex_a.program import code_ranges
from sigbench.build import compile_unit, find_toolchain
from sigbench.catalog.config import BuildSettings
from sigbench.store import load_run
from sigbench.system.errors import CellFailure, UserError
from sigbench.target import Call

pytestmark = needs_tools


@pytest.fixture(params=USABLE_EMULATORS)
def opened(request):
    def start(timing=True, timeout=60, **options):
        cell, backend = cell_and_backend(**{"qemu": request.param, **options})
        opening = backend.open_for_timing if timing else backend.open
        return opening(cell, backend.build(cell), timeout)

    return start


def built_key(plugin):
    cell, backend = cell_and_backend(plugin=plugin)
    return backend.build(cell).key


def cost(target, operation):
    reply = target.call(Call(operation, message=b"message", observe="cost"))
    assert reply.result == 0
    return reply


def test_counts_do_not_depend_on_earlier_calls(opened):
    with opened() as target:
        first = cost(target, "allocate")
        cost(target, "hash")
        target.call(Call("churn-heap", message=bytes(range(255))))
        target.call(Call("allocate", observe="memory"))
        assert cost(target, "allocate") == first


def test_set_up_on_first_use_is_not_counted(opened):
    with opened() as target:
        first = cost(target, "set-up-once")
        assert first == cost(target, "set-up-once")
        assert first.counters["instructions"] < 100


def test_counts_do_not_depend_on_paths_or_environment(opened, tmp_path, monkeypatch):
    with opened() as target:
        expected = cost(target, "allocate")
    key = built_key(PROBE)
    elsewhere = tmp_path / ("a long, odd=name " * 8).strip()
    shutil.copytree(PROBE, elsewhere / "plugin")
    for name, value in {
        "SIGBENCH_CACHE": str(elsewhere / "cache"),
        "ANYTHING": "x" * 5001,
        "LD_LIBRARY_PATH": "/nowhere" * 99,
        "GLIBC_TUNABLES": "glibc.cpu.name=thunderx",
        "QEMU_RESERVED_VA": "0x40000000",
    }.items():
        monkeypatch.setenv(name, value)
    with opened(plugin=elsewhere / "plugin") as target:
        assert cost(target, "allocate") == expected
    assert built_key(elsewhere / "plugin") == key


@pytest.mark.parametrize(
    ("name", "scheme", "operations"),
    [
        ("test/probe", "probe", ["allocate", "hash", "fresh-pages", "fresh-pages"]),
        ("dilithium/pspm-neon", "ml-dsa-44", ["keygen"]),
    ],
)
@pytest.mark.skipif(len(USABLE_EMULATORS) < 2, reason="only one QEMU here loads plugins")
def test_figures_do_not_depend_on_the_emulator(name, scheme, operations):
    observed = []
    for emulator in USABLE_EMULATORS:
        cell, backend = cell_and_backend(name, scheme, qemu=emulator)
        with backend.open_for_timing(cell, backend.build(cell), 60) as target:
            calls = [Call(each, observe=what) for what in ("cost", "memory") for each in operations]
            observed.append(list(target.calls(calls)))
    assert all(replies == observed[0] for replies in observed)


def test_page_faults_cost_nothing(opened):
    with opened() as target:
        touching_new_pages = cost(target, "fresh-pages")
        for _ in range(8):
            touching_old_pages = cost(target, "fresh-pages")
    assert touching_new_pages == touching_old_pages


def test_an_emulator_without_plugins_is_passed_over(tmp_path, monkeypatch):
    for name in ("qemu-aarch64", "qemu-execve-aarch64"):
        (tmp_path / name).write_text(f"#!/bin/sh\necho {name} version 10.0.2 -plugin\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    cell, backend = cell_and_backend()
    with backend.open_for_timing(cell, backend.build(cell), 60) as target:
        assert cost(target, "hash").counters["cycles"] > 30_000
    assert backend._device.emulator.path.name == "qemu-system-aarch64"


def test_the_profile_adds_up_and_tells_hashing_apart(opened):
    with opened() as target:
        reply = cost(target, "hash")
    assert sum(reply.profile.values()) == reply.counters["cycles"]
    assert reply.profile["run_hash"] == pytest.approx(10_000 * 3, rel=0.01)
    others = reply.counters["cycles"] - reply.counters["hash-cycles"]
    assert others == pytest.approx(10_000 * 3, rel=0.02)
    assert reply.profile["sigbench_keccak_permute"] > 0.8 * reply.counters["hash-cycles"] > 0


def test_link_time_optimisation_gives_cycles_but_no_hash_share(opened):
    with opened(build=BuildSettings(cflags="-O2 -flto")) as target:
        assert set(cost(target, "hash").counters) == {"cycles", "instructions"}


@pytest.mark.parametrize("timing", [False, True])
@pytest.mark.parametrize(
    ("operation", "status", "words"),
    [
        ("spin", "timeout", "still in run_spin after 5,000,000 instructions"),
        ("aes", "unavailable", "`aese v0.16b, v1.16b` in run_aes needs the cryptographic"),
        ("dot-product", "crashed", "nothing newer than Armv8.0-A"),
        ("crash", "crashed", "signal 11"),
        ("abort", "crashed", "signal 6"),
    ],
)
def test_failures_say_what_happened(opened, timing, operation, status, words):
    with opened(timing, timeout=0.05) as target, pytest.raises(CellFailure) as caught:
        target.call(Call(operation, observe="cost" if timing else "nothing"))
    assert caught.value.status == status
    assert words in caught.value.reason


def test_the_deadline_is_for_each_request(opened):
    with opened(timing=False, timeout=0.01) as target:
        calls = [Call("allocate")] * 20  # each takes over 200,000 of the million instructions
        assert [reply.result for reply in target.calls(calls)] == [0] * 20


def test_a_system_call_may_run_but_gets_no_price(opened):
    with opened() as target:
        assert target.call(Call("system-call")).result == 0
        with pytest.raises(CellFailure, match="no timing for `svc #0` in getppid"):
            cost(target, "system-call")


def test_it_may_print_and_read_random_bytes(opened):
    with opened(timing=False) as target:
        assert [target.call(Call("use-files")).result for _ in range(2)] == [0, 0]
        assert "a line from the probe" in target.link.log()


def test_a_thread_is_refused(opened):
    with opened(timing=False) as target, pytest.raises(CellFailure, match="starts a thread"):
        target.call(Call("thread"))


def test_code_that_asks_for_features_is_told_those_of_a_raspberry_pi(opened):
    with opened() as target:
        assert target.call(Call("aes-if-present")).result == 0


def test_the_allocator_keeps_blocks_apart_and_recovers_them(opened):
    with opened(timing=False) as target:

        @settings(max_examples=60)
        @given(st.binary(min_size=90, max_size=600))
        def churn(orders):
            assert target.call(Call("churn-heap", message=orders)).result == 0

        churn()


@pytest.mark.full
def test_two_runs_give_the_same_figures_and_print_the_error_band(sigbench, tmp_path):
    (tmp_path / "config.yaml").write_text(
        "{name: twice, schemes: [probe], implementations: [test/probe], platforms: [cortex-a72], "
        f"operations: [keygen, sign, verify], plugins: ['{PROBE}']}}"
    )
    cells = []
    for name in ("one", "two"):
        cache = {"SIGBENCH_CACHE": str(tmp_path / "cache")}
        shutil.rmtree(tmp_path / "cache" / "samples", ignore_errors=True)
        done = sigbench("run", "config.yaml", "--results", name, "--reports", "out", env=cache)
        assert "from 6% low to 5% high" in done.stdout
        cells += load_run(tmp_path / name).cells
    assert cells[0].figures == cells[1].figures
    assert {figure.evidence for figure in cells[0].figures} == {"modelled"}
    metrics = {figure.metric for figure in cells[0].figures}
    assert metrics >= {"latency", "instructions", "hash-share", "stack", "heap", "code-size"}
    assert cells[0].observations().profile


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"ssh": "pi", "native": "true"}, "different machines"),
        ({"ssh": "-oProxyCommand=x"}, "does not name a machine"),
        ({"ssh-options": "-v"}, "add `ssh: user@host`"),
        ({"cpu": "1"}, "for a real machine"),
        ({"ssh": "pi", "qemu": "qemu"}, "needs no emulator"),
    ],
)
def test_contradictory_keys_are_refused(keys, words):
    with pytest.raises(UserError, match=words):
        cell_and_backend(**keys)


@pytest.mark.parametrize(
    ("banner", "words"),
    [
        ("qemu-aarch64 version 6.2.0 -plugin", "6.2.0 is too old"),
        ("qemu-aarch64 version 8.2.2 -plugin", "without plugins"),
        ("something else", "does not tell its version"),
    ],
)
def test_an_unusable_emulator_is_unavailable(tmp_path, banner, words):
    program = tmp_path / "qemu"
    program.write_text(f"#!/bin/sh\necho {banner}\n")
    program.chmod(0o755)
    cell, backend = cell_and_backend(qemu=str(program))
    with pytest.raises(CellFailure, match=words) as caught:
        backend.require(cell)
    assert caught.value.status == "unavailable"


def test_the_kernel_compiles_without_a_warning():
    flags = [*KERNEL_FLAGS, "-Wall", "-Wextra", "-Wshadow", "-Werror"]
    assert compile_unit(find_toolchain("aarch64-linux-gnu-gcc"), KERNEL_SOURCES, flags)


def test_interface_levels():
    versions = ["7.1.0", "7.2.22", "8.2.2", "9.0.4", "9.1.0", "10.2.2", "11.0.1", "11.1.0"]
    assert list(map(qemu.api_level, versions)) == [None, 1, 1, 2, 3, 3, 3, 7]


@given(st.lists(st.tuples(st.integers(0, 2**40), st.integers(1, 2**20), st.booleans())))
def test_link_map_ranges(sections):
    lines = ["Discarded input sections", " .text  0x0  0x8 /a b/hash.o"]
    lines += ["Linker script and memory map"]
    for start, size, is_hash in sections:
        name = ".text.a_name_too_long_to_share_its_line\n" if size % 2 else ".text"
        lines += [f" {name}    {start:#018x}    {size:#x} /a b/{'hash' if is_hash else 'sign'}.o"]
        lines += [f" .rodata  {start:#018x}    {size:#x} /a b/hash.o"]
    expected = [range(start, start + size) for start, size, is_hash in sections if is_hash]
    assert code_ranges("\n".join(lines), ["/a b/hash.o"]) == expected
