import numpy as np
import pytest
from dilithium_rtl import model
from dilithium_rtl.device import module, step
from dilithium_rtl.model import ROUND_3
from hypothesis import given, settings
from hypothesis import strategies as st

STREAM_ORDER = np.arange(256).reshape(2, 128).T.ravel()
DEADLINE = 500
widths = pytest.mark.parametrize("bits", [1, 3, 4, 6, 10, 13, 18, 20])


def words_of(data):
    return np.frombuffer(data + bytes(-len(data) % 8), "<u8").tolist()


def written(writes):
    """The words of the valid writes, which must cover a range of addresses once."""
    pairs = sorted((write >> 64 & 1023, write % 2**64) for write in writes if write >> 74)
    assert [address - pairs[0][0] for address, _ in pairs] == list(range(len(pairs)))
    return [word for _, word in pairs]


@widths
def test_packer_takes_interleaved_halves(bits):
    fields = np.random.default_rng(bits).integers(2**bits, size=256)
    position = np.arange(259)
    out = module("packer").drive(
        valid_i=position < 256,
        first_i=position < 2,
        half_i=position % 2,
        base_i=100,
        coefficient_bits_i=bits,
        bits_i=bits,
        field_i=np.resize(fields[STREAM_ORDER], 259),
    )
    assert written(out["write_o"][2:]) == words_of(model.pack(fields, bits))


@widths
def test_unpacker_reads_each_word_once(bits):
    fields = np.random.default_rng(bits).integers(2**bits, size=(8, 256))
    memory = dict(enumerate(words_of(model.pack(fields, bits)), 100))
    unpacker, word, seen = module("unpacker"), 0, []
    step(unpacker, tick_i=0, base_i=100, index_i=7, bits_i=bits)
    for tick in [*range(256, 512), 0, 0, 0, 0]:
        out = step(unpacker, tick_i=tick, read_data_i=word)
        word = memory.pop(out["read_address_o"]) if out["read_o"] else 2**64 - 1
        seen.append(out["field_o"])
    assert seen[4:] == list(fields[7][STREAM_ORDER])


def feed(simulator, p, words, ready):
    """Every cycle's outputs up to done_o."""
    step(simulator, level_i=p.level, active_i=0, in_valid_i=0)
    outputs = []
    for _ in range(DEADLINE):
        inputs = {"in_valid_i": bool(words), "in_data_i": words[0] if words else 0}
        if "in_last_i" in simulator.model.ports:
            inputs["in_last_i"] = len(words) == 1
        outputs.append(step(simulator, active_i=1, **inputs))
        words = words[outputs[-1][ready] :]
        if outputs[-1]["done_o"]:
            return outputs
    raise AssertionError("it never finished")


@st.composite
def hint_vectors(draw):
    p = draw(st.sampled_from(ROUND_3))
    count = draw(st.sampled_from([0, 1, p.omega // 2, p.omega - 1, p.omega]))
    span = draw(st.sampled_from([p.omega, 256, 256 * p.k]))
    start = draw(st.sampled_from([0, 256 * p.k - span]))
    rng = np.random.default_rng(draw(st.integers(0, 2**32)))
    hints = np.zeros(256 * p.k, int)
    hints[start + rng.choice(span, count, replace=False)] = 1
    return p, hints.reshape(p.k, 256)


@pytest.fixture(scope="module")
def encoder():
    return module("hint_encoder")


@pytest.fixture(scope="module")
def decoder():
    return module("hint_decoder")


@settings(max_examples=25)
@given(hint_vectors())
def test_hint_encoder(encoder, vector):
    p, hints = vector
    outputs = feed(encoder, p, words_of(model.pack(hints, 1)), "in_ready_o")
    assert written(out["write_o"] for out in outputs) == words_of(model.encode_hints(p, hints))


def decoded(p, data):
    """None unless `data` is the encoding of some hints."""
    hints, ends = np.zeros((p.k, 256), int), list(data[p.omega :])
    for row, start, end in zip(hints, [0, *ends], ends, strict=False):
        row[list(data[: p.omega][start:end])] = 1
    return hints if model.encode_hints(p, hints) == data else None


@settings(max_examples=60)
@given(hint_vectors(), st.integers(-12, 60), st.sampled_from([0, 1, -1, 2, 64, -64, 128]))
def test_hint_decoder_accepts_exactly_the_encodings(decoder, vector, place, change):
    p, hints = vector
    data = bytearray(model.encode_hints(p, hints))
    data[place] = (data[place] + change) % 256
    outputs = feed(decoder, p, words_of(bytes(data)), "loading_o")
    expected = decoded(p, bytes(data))
    assert any(out["malformed_o"] for out in outputs) == (expected is None)
    if expected is not None:
        assert written(out["write_o"] for out in outputs) == words_of(model.pack(expected, 1))
