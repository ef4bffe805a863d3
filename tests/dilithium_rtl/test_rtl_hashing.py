from hashlib import shake_128, shake_256

import numpy as np
import pytest
from dilithium_rtl import model
from dilithium_rtl.device import module, step
from dilithium_rtl.model import ROUND_3, Q
from hypothesis import example, given, settings
from hypothesis import strategies as st

DEADLINE = 2000
few = settings(max_examples=10)
seeds = st.integers(0, 2**32)


def number(data):
    return int.from_bytes(data, "little")


@pytest.fixture(scope="module")
def keccak():
    simulator = module("keccak")
    step(simulator, in_valid_i=0, out_take_i=0, out_enough_i=0, out_done_i=0, rst_i=1)
    step(simulator, rst_i=0)
    return simulator


def absorb(keccak, data, shake128=0):
    for start in range(0, len(data) + 1, 8):
        word = data[start : start + 8]
        inputs = {"in_last_i": len(word) < 8, "in_bytes_i": len(word), "in_shake128_i": shake128}
        inputs |= {"in_valid_i": 1, "in_data_i": number(word.ljust(8, b"\xa5"))}
        assert any(step(keccak, **inputs)["in_ready_o"] for _ in range(DEADLINE))
    step(keccak, in_valid_i=0)


def squeeze(keccak, port, size, count):
    data = b""
    for _ in range(count):
        assert any(step(keccak, out_take_i=0)["out_valid_o"] for _ in range(DEADLINE))
        data += step(keccak, out_take_i=1)[port].to_bytes(size, "little")
    step(keccak, out_take_i=0, out_done_i=1)
    step(keccak, out_done_i=0)
    return data


@few
@given(st.binary(max_size=300), st.integers(1, 40))
@example(bytes(135), 17)
@example(bytes(136), 18)
@example(bytes(272), 34)
def test_shake256(keccak, data, words):
    absorb(keccak, data)
    assert squeeze(keccak, "out_word_o", 8, words) == shake_256(data).digest(8 * words)


@few
@given(st.binary(max_size=135), st.integers(1, 90))
@example(bytes(34), 85)
def test_shake128(keccak, data, takes):
    absorb(keccak, data, shake128=1)
    assert squeeze(keccak, "out_twelve_o", 12, takes) == shake_128(data).digest(12 * takes)


def test_a_permutation_takes_twelve_cycles(keccak):
    absorb(keccak, b"")
    permuting = keccak.drive(13)["permuting_o"]
    assert list(permuting) == [1] * 12 + [0]
    squeeze(keccak, "out_word_o", 8, 1)


@pytest.fixture(scope="module")
def sampler():
    return module("sampler")


def sample(sampler, p, stream, secret):
    """The coefficients, and the blocks in which enough_o rose and in which sampling ended."""
    step(sampler, rst_i=1, level_i=p.level, secret_i=secret)
    at, promised, done, coefficients = 0, None, 0, []
    for _ in range(DEADLINE):
        out = step(
            sampler,
            rst_i=0,
            active_i=not done,
            in_valid_i=1,
            in_word_i=number(stream[at : at + 8]),
            in_twelve_i=number(stream[at : at + 12]),
            in_fresh_i=at % 168 == 0,
            in_ahead_i=number(stream[at - at % 168 + 168 :][:120]),
        )
        promised = at // 168 if out["enough_o"] else promised
        at += out["in_take_o"] * (8 if secret else 12)
        if out["valid_o"]:
            assert out["index_o"] == len(coefficients) // 4
            coefficients += [out["group_o"] >> 23 * lane & 2**23 - 1 for lane in range(4)]
        if done:
            return coefficients, promised, at // 168
        done = out["done_o"]
    raise AssertionError("the sampler never finished")


@few
@given(seeds, st.sampled_from([0, 0.005, 0.03, 0.2, 0.6]))
@example(0, 0)
def test_uniform_sampling_however_many_candidates_fail(sampler, seed, failing):
    rng = np.random.default_rng(seed)
    candidates = np.where(
        rng.random(1024) < failing,
        rng.choice([Q - 1, Q, 2**23 - 1], 1024),
        rng.integers(Q - 1, size=1024),
    )
    stream = model.pack(candidates + (rng.integers(2, size=1024) << 23), 24)
    coefficients, promised, last = sample(sampler, ROUND_3[0], stream, secret=0)
    assert coefficients == list(model.uniform_from(stream))
    assert promised == last or (promised is None and failing)


@few
@given(seeds, st.sampled_from(ROUND_3))
def test_secret_sampling(sampler, seed, p):
    stream = np.random.default_rng(seed).bytes(544)
    fields, promised, _ = sample(sampler, p, stream, secret=1)
    assert fields == list(p.eta - model.secret_from(p, stream))
    assert promised is None


@pytest.fixture(scope="module")
def ball():
    simulator = module("ball")
    step(simulator, rst_i=1, active_i=0, read_i=0)
    return simulator


@settings(max_examples=20)
@given(seeds, st.sampled_from(ROUND_3), st.sampled_from([2, 3, 190]))
def test_ball_with_candidates_that_collide(ball, seed, p, spread):
    rng = np.random.default_rng(seed)
    # Candidates lie just below i, where the two ports meet; 255 is refused until the end.
    places = np.arange(256 - p.tau, 256) - rng.integers(spread, size=p.tau)
    places = np.insert(places, rng.integers(p.tau - 1, size=9), 255)
    stream = rng.bytes(8) + bytes(places.tolist()) + bytes(16)
    at = 0
    for _ in range(DEADLINE):
        word = number(stream[at : at + 8])
        out = step(ball, rst_i=0, level_i=p.level, active_i=1, in_valid_i=1, in_word_i=word)
        at += 8 * out["in_take_o"]
        if out["done_o"]:
            break
    read = ball.drive(active_i=0, read_i=[*range(256, 512), 0])["coefficient_o"][1:]
    c = np.array([0, 1, 99, -1])[read].reshape(128, 2).T.ravel()
    assert np.array_equal(c, model.ball_from(p, stream))
