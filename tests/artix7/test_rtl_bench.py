"""The bench, against a core whose timing and faults are chosen by its command word."""

from pathlib import Path

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends import make_backend
from sigbench.backends.fpga.simulator import SimulationError, simulate
from sigbench.backends.fpga.testing import open_core, rtl_cell
from sigbench.check.candidate import Candidate
from sigbench.check.rtl import check_signer
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Randomness

PROBE = Path(__file__).parent / "data" / "probe_core.sv"
NONE, HANGS, ASSERTS, IGNORES_READY, IGNORES_VALID, RESETS_BADLY, GIVES_UNWRITTEN = range(7)
SK = bytes(range(1, 17))
SIGN = Call("sign", sk=SK, message=b"hello", observe="cost")


def word(take, give, wait=1, fault=NONE):
    return take | give << 8 | wait << 16 | fault << 24


def command(send, receive, take, give, wait=1, fault=NONE):
    return {"send": [{"word": word(take, give, wait, fault)}, *send], "receive": receive}


def echo_key(fault=NONE, wait=1):
    return command(["sk"], ["signature"], 4, 4, wait, fault)


@pytest.fixture(scope="module")
def probe():
    return simulate("probe_core", [PROBE])


@pytest.fixture
def cell_with(tmp_path):
    def make(commands, signature=16, **keys):
        basic = {
            "keygen": command([{"random": 20}], ["pk", "sk"], 5, 5),
            "sign": command(["sk"], ["signature"], 4, -(-signature // 4)),
            "verify": command(["signature"], ["verdict"], -(-signature // 4), 1),
        }
        sizes = {"public-key": 4, "secret-key": 16, "signature": signature}
        rtl = {"top": "probe_core", "width": 32, "sizes": sizes, "commands": basic | commands}
        manifest = {"name": "probe", "api": "rtl", "schemes": ["probe"], "sources": [str(PROBE)]}
        (tmp_path / "impl.yaml").write_text(yaml.safe_dump(manifest | {"rtl": rtl | keys}))
        return rtl_cell("probe", "probe", plugins=[tmp_path])

    return make


@given(st.binary(min_size=1, max_size=200), st.integers(1, 255))
def test_latency_leaves_out_exactly_the_cycles_that_move_words(probe, data, wait):
    words = -(-len(data) // 4)
    probe.reset()  # after which the probe is busy for 100 cycles that must not count
    answer = probe.exchange([word(words, words, wait), data], [len(data)])
    assert answer.fields == [data]
    assert (answer.latency, answer.latency_io) == (wait, wait + 1 + 2 * words)


def test_stalls_delay_both_streams_and_do_not_use_up_the_deadline(probe):
    data = bytes(range(256)) * 3
    plain = 2 + 2 * 192
    answer = probe.exchange([word(192, 192), data], [768], stalls=True, cycle_limit=plain)
    assert answer.fields == [data]
    assert answer.latency_io > 1.5 * plain


def test_the_deadline_is_exact(probe):
    probe.exchange([word(1, 1, 50), 7], [4], cycle_limit=53)
    with pytest.raises(SimulationError, match=r"after 52 cycles .* taken 2 of 2 .* given 0 of 1"):
        probe.exchange([word(1, 1, 50), 7], [4], cycle_limit=52)
    probe.reset()


def test_interrupt_says_whether_the_reset_fell_within_the_operation(probe):
    assert probe.interrupt([word(1, 1, 50), 7], [4], after=52)
    assert not probe.interrupt([word(1, 1, 50), 7], [4], after=53)
    assert probe.exchange([word(1, 1), b"abcd"], [4]).fields == [b"abcd"]


def test_the_initial_state_is_random_and_repeatable():
    def unwritten(seed):
        device = simulate("probe_core", [PROBE], seed=seed)
        return device.exchange([word(1, 1, fault=GIVES_UNWRITTEN), 0], [4]).fields[0]

    assert len({unwritten(seed) for seed in range(5)}) == 5
    assert unwritten(1) == unwritten(1)


def test_fields_are_sliced_padded_and_counted(cell_with):
    send = ["message-length", "sk[$cut:]", "sk[0:3]", "message", {"zeros": 1}, {"word": "$cut"}]
    send += [{"random": 0}, {"random": 1, "times": 2}, "context-length", "context"]
    sign = command(send, ["signature[40:]", "signature[:40]"], 12, 12)
    with open_core(cell_with({"sign": sign}, 48, values={"cut": 11})) as target:
        call = Call("sign", Randomness.scripted(b"RS"), sk=SK, message=b"hello", context=b"ctx")
        signature = target.call(call).signed[:48]
    assert signature[40:] + signature[:40] == b"".join(
        field.ljust(-(-len(field) // 4) * 4, b"\0")
        for field in (b"\5", SK[11:], SK[:3], b"hello", b"\0", b"\x0b", b"R", b"S", b"\3", b"ctx")
    )


@pytest.mark.parametrize(
    ("sliced", "signature", "valid"),
    [
        ("signature[12:]", b"\1" * 12, True),
        ("signature[12:]", b"\1" * 13, False),
        ("signature[12:]", bytes(16) + b"\1", True),
        ("signature-length", b"", True),
        ("signature-length", bytes(256), False),
    ],
)
def test_a_signature_of_the_wrong_length_is_padded_or_cut(cell_with, sliced, signature, valid):
    with open_core(cell_with({"verify": command([sliced], ["verdict"], 1, 1)})) as target:
        assert (target.call(Call("verify", pk=bytes(4), signed=signature)).result == 0) == valid


def test_prepare_is_not_counted_unless_the_run_overlaps_it(cell_with):
    prepare = command([{"zeros": 4}], ["verdict"], 1, 1, wait=200)
    cached = echo_key(wait=9) | {"prepare": prepare}
    unfinished = command(["sk"], [], 4, 4, wait=30)
    steady = {"prepare": unfinished, "receive": [{"bytes": 16}], "overlaps": True}
    with open_core(cell_with({"sign-cached": cached, "steady": steady})) as target:
        counters = target.call(Call("sign-cached", sk=SK, observe="cost")).counters
        assert counters == {"cycles": 9, "cycles-io": 18}
        counters = target.call(Call("steady", sk=SK, observe="cost")).counters
        assert counters == {"cycles": 30, "cycles-io": 34}


@pytest.mark.parametrize(
    ("sign", "status", "reason"),
    [
        (echo_key(HANGS), "timeout", "after 10000 cycles .* given 0 of 4; .* raise `timeout`"),
        (echo_key(ASSERTS), "check-failed", r"data/probe_core.sv:\d+: an assertion failed"),
        (command(["sk"], ["signature"], 4, 5), "check-failed", "offered a word after all"),
        (command(["sk"], ["signature[:3]", "signature[3:15]"], 4, 4), "check-failed", "not padded"),
    ],
)
def test_a_faulty_core_fails_with_the_reason(cell_with, sign, status, reason):
    cell = cell_with({"sign": sign}, 15 if "padded" in reason else 16)
    with (
        open_core(cell, timeout=0.01) as target,
        pytest.raises(CellFailure, match=reason) as caught,
    ):
        target.call(SIGN)
    assert caught.value.status == status


def test_the_manifest_can_ask_for_a_longer_deadline(cell_with):
    cell = cell_with({"sign": echo_key(wait=250)}, **{"cycle-limit": 300})
    with open_core(cell, timeout=0.0001) as target:
        assert target.call(SIGN).counters["cycles"] == 250


@pytest.mark.parametrize("fault", [NONE, IGNORES_READY, IGNORES_VALID, RESETS_BADLY])
def test_stalls_and_resets_find_what_a_plain_run_does_not(cell_with, fault):
    cell = cell_with({"sign": echo_key(fault)})
    with open_core(cell) as target:
        assert target.call(SIGN).signed == SK + b"hello"
    with open_core(cell, stalls=fault != RESETS_BADLY, resets=True, timeout=0.01) as target:
        if fault == NONE:
            assert {reply.signed for reply in target.calls([SIGN] * 20)} == {SK + b"hello"}
        else:
            with pytest.raises(CellFailure):
                list(target.calls([SIGN] * 20))


def test_a_further_command_that_gives_a_signature_is_verified(cell_with):
    honest = command([{"zeros": 16}], ["signature"], 4, 4)  # the probe's verdict is its first word
    cell = cell_with({"honest": honest, "dishonest": echo_key()})
    backend = make_backend(cell.catalog, cell.platform)
    candidate = Candidate(cell, backend, backend.build(cell), records=1, timeout=1)
    assert check_signer(candidate, "honest") == ["the signature from honest verifies"]
    with pytest.raises(CellFailure, match="verify refuses the signature from dishonest"):
        check_signer(candidate, "dishonest")


def test_the_manifest_must_state_the_ports_width(cell_with):
    with pytest.raises(CellFailure, match="probe_core needs an input in_data_i of 64 bits"):
        open_core(cell_with({}, width=64))
