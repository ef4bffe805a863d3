import random
from functools import cache

import numpy as np
import pytest
from dilithium_rtl import device, model
from dilithium_rtl.device import NO_KEY, OK, REFUSED, Device
from dilithium_rtl.model import ML_DSA, ROUND_3, SETS

from sigbench.backends.fpga.testing import open_core, rtl_cell
from sigbench.check.known_answers import check_digests

MESSAGE = bytes(range(100, 132))
sets = pytest.mark.parametrize("p", SETS, ids=lambda p: p.name)
levels = pytest.mark.parametrize("p", ROUND_3, ids=lambda p: p.name)


@pytest.fixture(scope="module")
def core():
    return Device()


@cache
def signed(p):
    pk, sk = model.keygen(p, bytes(range(32)))
    return pk, sk, model.sign(p, sk, MESSAGE)[0]


@sets
@pytest.mark.parametrize(
    ("stalls", "records"), [(False, 10), pytest.param(True, 100, marks=pytest.mark.full)]
)
def test_known_answers(p, stalls, records):
    cell = rtl_cell("dilithium/rtl", p.name)
    with open_core(cell, stalls=stalls) as target:
        assert len(check_digests(target, cell.scheme.digests, records)) == records


@pytest.mark.parametrize("p", [ROUND_3[0], ML_DSA[0]], ids=lambda p: p.name)
def test_messages_around_word_and_block_ends(p):
    core = Device(stalls=True)
    pk, sk, _ = signed(p)
    block_end = 136 - p.tr_bytes
    for length in [*range(10), *range(block_end - 10, block_end + 2), block_end + 136, 20_001]:
        message = random.Random(length).randbytes(length)
        signature = core.sign(p, sk, message)
        assert signature == model.sign(p, sk, message)[0], length
        assert core.verify(p, pk, message, signature) == OK, length


def test_a_formatted_message_gets_no_prefix(core):
    p = ML_DSA[1]
    pk, sk, signature = signed(p)
    assert core.sign(p, sk, b"\0\0" + MESSAGE, flags=device.FORMATTED) == signature
    assert core.verify(p, pk, b"\0\0" + MESSAGE, signature, flags=device.FORMATTED) == OK
    assert core.verify(p, pk, MESSAGE, signature, flags=device.FORMATTED) == REFUSED


@sets
def test_a_kept_key_serves_again_and_again(core, p):
    pk, sk, signature = signed(p)
    core.load(p, sk)
    assert core.sign(p, None, b"other", b"r" * 32) == model.sign(p, sk, b"other", b"r" * 32)[0]
    assert core.sign(p, None, MESSAGE) == signature
    core.load(p, pk)
    verdicts = [core.verify(p, None, message, signature) for message in (MESSAGE, b"", MESSAGE)]
    assert verdicts == [OK, REFUSED, OK]


def test_cached_commands_need_the_right_key(core):
    p, other = ROUND_3[0], ML_DSA[0]
    pk, sk, signature = signed(p)

    def sign_status(p):
        return core.exchange(device.sign_request(p, None, MESSAGE)[0])[0]

    core.load(p, sk)
    assert sign_status(other) == NO_KEY
    assert core.verify(p, None, MESSAGE, signature) == NO_KEY
    assert core.sign(p, None, MESSAGE) == signature
    core.keygen(p, bytes(32))
    assert sign_status(p) == NO_KEY
    core.load(p, pk)
    assert sign_status(p) == NO_KEY
    core.simulator.reset()
    assert core.verify(p, None, MESSAGE, signature) == NO_KEY


@pytest.mark.parametrize("header", [[7, 2], [16, 2], [2**63, 2], [1, 4], [0, 0], [2, 128 + 44]])
def test_an_unknown_command_is_answered_at_once(core, header):
    p = ROUND_3[0]
    _, sk, signature = signed(p)
    core.load(p, sk)
    assert core.exchange(header) == (device.UNKNOWN_COMMAND,)
    assert core.sign(p, None, MESSAGE) == signature


def flipped(data, bit):
    return (int.from_bytes(data, "little") ^ 1 << bit).to_bytes(len(data), "little")


@sets
def test_tampering_is_refused(core, p):
    pk, _, signature = signed(p)
    hints = 8 * (len(signature) - p.omega - p.k)
    ends = [0, 8 * p.commitment_bytes - 1, 8 * p.commitment_bytes, hints - 1, hints]
    for bit in [*ends, 8 * len(signature) - 1, *random.Random(0).sample(range(hints), 4)]:
        assert core.verify(p, pk, MESSAGE, flipped(signature, bit)) == REFUSED, bit
    for bit in (0, 8 * len(pk) - 1):
        assert core.verify(p, flipped(pk, bit), MESSAGE, signature) == REFUSED
    for wrong_length in (b"", signature[:-1], signature + b"\0"):
        assert core.verify(p, pk, MESSAGE, wrong_length) == REFUSED
    assert core.verify(p, pk, MESSAGE + b"\0", signature) == REFUSED
    assert core.verify(p, pk, MESSAGE, signature) == OK


@sets
def test_other_spellings_of_the_right_hints_are_refused(core, p):
    pk, _, signature = signed(p)
    body, counts = signature[: -p.omega - p.k], signature[-p.k :]
    places = signature[len(body) : -p.k]
    assert 2 <= counts[0] <= counts[-1] < p.omega
    swapped = places[1::-1] + places[2:] + counts
    repeated = places[:1] + places[:-1] + bytes(n + 1 for n in counts)
    padded = places[:-1] + b"\1" + counts
    for hints in (swapped, repeated, padded):
        assert core.verify(p, pk, MESSAGE, body + hints) == REFUSED


@sets
@pytest.mark.parametrize("sign", [1, -1])
def test_z_is_refused_from_its_bound_on(core, p, sign):
    # With s1 = 0, z is y, so a signature can be right in everything but the norm of z.
    rng = np.random.default_rng(0)
    s2 = rng.integers(-p.eta, p.eta + 1, (p.k, 256))
    pk, sk = model.key_pair(p, bytes(32), bytes(32), np.zeros((p.l, 256), int), s2)
    for norm, verdict in ((p.gamma1 - p.beta - 1, OK), (p.gamma1 - p.beta, REFUSED)):
        signature = None
        while signature is None:
            y = rng.integers(-1000, 1000, (p.l, 256))
            y[(0, 0) if sign > 0 else (-1, -1)] = sign * norm
            signature = model.attempt(p, sk, MESSAGE, y)[0]
        assert core.verify(p, pk, MESSAGE, signature) == verdict


@pytest.mark.parametrize("p", [ROUND_3[1], ML_DSA[0]], ids=lambda p: p.name)
def test_a_reset_at_any_point_recovers(core, p):
    pk, sk, signature = signed(p)
    cases = [
        (device.keygen_request(p, bytes(range(32))), (OK, pk, sk)),
        (device.sign_request(p, sk, MESSAGE), (OK, signature)),
        (device.verify_request(p, pk, MESSAGE, signature), (OK,)),
    ]
    rng = random.Random(0)
    for request, _ in cases:
        core.exchange(*request)
        cycles = core.last.latency_io
        for after in [1, 2, 3, cycles - 1, *rng.sample(range(4, cycles), 12)]:
            assert core.simulator.interrupt(*request, after=after)
            following, answer = rng.choice(cases)
            assert core.exchange(*following) == answer, after


def test_one_cycle_of_reset_is_enough(core):
    p = ROUND_3[0]
    pk, sk, signature = signed(p)
    for command in (device.KEYGEN, device.SIGN, device.VERIFY):
        for after in range(40, 10_000 if command == device.SIGN else 5_000, 487):
            core.simulator.drive(4, in_valid_i=0)
            words = np.append([command, p.code], np.zeros(after, int))
            core.simulator.drive(in_valid_i=1, in_data_i=words, out_ready_i=0)
            core.simulator.drive(in_valid_i=0, rst_i=[1, 0])
            assert core.verify(p, pk, MESSAGE, signature) == OK, (command, after)
    assert core.sign(p, sk, MESSAGE) == signature


@levels
def test_keygen_and_verify_meet_their_cycle_targets(core, p):
    pk, _, signature = signed(p)
    core.keygen(p, bytes(range(32)))
    assert core.last.latency <= (4172, 5851, 8765)[p.level]
    assert core.verify(p, pk, MESSAGE, signature) == OK
    assert core.last.latency <= (5446, 7717, 11087)[p.level]
    assert core.verify(p, None, MESSAGE, signature) == OK
    assert core.last.latency <= (4422, 6181, 9039)[p.level]


def signing_cycles(core, p, signatures):
    """Attempts and cycles of sign-cached, which must agree with the model."""
    sk = signed(p)[1]
    core.load(p, sk)
    for message in map(model.u16, range(signatures)):
        signature, attempts = model.sign(p, sk, message)
        assert core.sign(p, None, message) == signature
        yield attempts, core.last.latency


@levels
def test_signing_meets_its_cycle_target_at_the_expected_attempts(core, p):
    line = np.polyfit(*zip(*signing_cycles(core, p, 16), strict=True), deg=1)
    assert np.polyval(line, (4.25, 5.1, 3.85)[p.level]) <= (28091, 44706, 48996)[p.level]


def message_needing(p, attempts):
    sk = signed(p)[1]
    return next(m for m in map(model.u16, range(1000)) if model.sign(p, sk, m)[1] == attempts)


@pytest.mark.full
@pytest.mark.parametrize("parameter", ["EarlyEvaluation", "EarlyMask"])
def test_each_parameter_does_what_it_says(core, parameter):
    slower = Device(MaxAttempts=4, **{parameter: 0})
    for p in ROUND_3:
        sk, message = signed(p)[1], message_needing(p, 4)
        hopeless = device.sign_request(p, sk, message_needing(p, 5))[0]
        assert slower.exchange(hopeless) == (device.TOO_MANY_ATTEMPTS,)
        assert slower.sign(p, sk, message) == core.sign(p, sk, message)
        assert slower.last.latency > core.last.latency


@pytest.mark.full
@pytest.mark.parametrize("lesser", [{"Segmented": 0}, {"OneButterfly": 1}, {"SerialBall": 1}])
def test_a_lesser_design_gives_the_same_bytes_later(lesser):
    plain, slower = Device(EarlyMask=0), Device(stalls=True, EarlyMask=0, **lesser)
    for p in (ROUND_3[0], ML_DSA[1], ROUND_3[2]):
        pk, sk, signature = signed(p)
        assert slower.simulator.interrupt(*device.sign_request(p, sk, MESSAGE), after=5_003)
        assert slower.keygen(p, bytes(range(32))) == (pk, sk)
        assert slower.verify(p, pk, MESSAGE, signature) == OK
        slower.stalls = False
        assert slower.sign(p, sk, MESSAGE) == plain.sign(p, sk, MESSAGE) == signature
        assert slower.last.latency > plain.last.latency
