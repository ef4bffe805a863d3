"""The vector routines against the portable ones and the model, at the values that signing rarely
meets. AVX-512 goes through SIMDe."""

import ctypes
from pathlib import Path

import numpy as np
import pytest
from dilithium import model
from dilithium.forgery import MESSAGE, Forgery
from dilithium.library import ROOM, Library, c_polys, catalog, compile_with, load
from dilithium.model import N, Q
from hypothesis import given, settings
from hypothesis import strategies as st

from sigbench.check import simde

CPU = Path("/proc/cpuinfo")
FEATURES = set(CPU.read_text().split()) if CPU.exists() else set()
SMALL = N + 64  # the bytes of a small_poly
REDUCED = 3 * Q // 4  # the bound on what multiply_row gives
SEEDS = st.integers(0, 2**32).map(np.random.default_rng)
few = settings(max_examples=20)


def aligned(values, dtype=np.int32):
    """A copy that C may change, on a 64-byte boundary."""
    values = np.asarray(values, dtype)
    memory = np.zeros(values.nbytes + 64, np.uint8)
    start = -memory.ctypes.data % 64
    out = memory[start : start + values.nbytes].view(dtype).reshape(values.shape)
    out[...] = values
    return out


def small(values):
    values = np.asarray(values)
    return aligned(np.pad(values, [(0, 0)] * (values.ndim - 1) + [(0, SMALL - N)]), np.int8)


class Avx2(Library):
    def __init__(self, variant, scheme, path):
        flags = [f"-m{feature}" for feature in ("avx2", "bmi", "bmi2", "popcnt")]
        if variant == "avx512":
            flags += simde.FLAGS
        self.width = {"avx2": 8, "avx512": 16}[variant]
        command = ["cc", "-Og", *flags, "-shared", "-fPIC", "-Wl,-Bsymbolic", "-o", path]
        self.p = compile_with(command, variant, scheme, "x86")
        self.c, self.ref = ctypes.CDLL(str(path)), load("ref", scheme)
        self.c.respond.restype = self.c.hint_is_canonical.restype = ctypes.c_bool
        self.random_requests = ctypes.c_uint32.in_dll(self.c, "random_requests")

    def polys_from(self, name, *arguments, rows=()):
        out = aligned(np.zeros((*rows, N)))
        self(name, out, *arguments)
        return out

    def opaque_from(self, name, *arguments):
        out = aligned(np.zeros(ROOM), np.uint8)
        self(name, out, *arguments)
        return out


@pytest.fixture(
    scope="module",
    params=[
        "avx2 ml-dsa-44",
        *(
            pytest.param(name, marks=pytest.mark.full)
            for name in (
                "avx2 dilithium-r3-3",
                "avx2 ml-dsa-87",
                "avx512 ml-dsa-65",
                "avx512 ml-dsa-87",
            )
        ),
    ],
)
def avx2(request, tmp_path_factory):
    impl = catalog().implementation("dilithium/avx2")
    if missing := set(impl.manifest.requires) - FEATURES:
        pytest.skip(f"this processor lacks {', '.join(sorted(missing))}")
    return Avx2(*request.param.split(), tmp_path_factory.mktemp("avx2") / "avx2.so")


@few
@given(data=st.data())
def test_a_transform_is_the_models_and_within_its_bound(avx2, data):
    a = data.draw(model.arrays(-(2**19), 2**19))
    spectrum = avx2.polys_from("transform", aligned(a), rows=[2])
    entries = spectrum.reshape(-1, 2, avx2.width // 2, 2)[..., 0].transpose(0, 2, 1).ravel()
    assert np.array_equal(entries % Q, model.ntt(a))
    assert np.abs(entries).max() < 35 * Q


@few
@given(data=st.data())
def test_a_row_product_does_not_overflow_at_the_bounds(avx2, data):
    row = data.draw(model.arrays(0, Q - 1, avx2.p.l))
    v_hat = data.draw(model.arrays(1 - 35 * Q, 35 * Q - 1, avx2.p.l))
    spectra = v_hat.reshape(-1, avx2.width // 2, 2).transpose(0, 2, 1).repeat(2, axis=-1)
    w = avx2.polys_from("multiply_row", aligned(row), aligned(spectra))
    assert np.array_equal(model.ntt(w), (row * v_hat).sum(axis=0) % Q)
    assert np.abs(w).max() <= REDUCED


def around_multiples(step):
    """Polynomials with every value next to a multiple of the step, modulo q."""
    edges = (np.arange(0, Q, step)[:, None] + np.arange(-2, 3)).ravel()
    values = np.concatenate([edges, edges - Q, [-REDUCED, REDUCED]])
    values = values[np.abs(values) <= REDUCED]
    return np.resize(values, (len(values) // N + 1, N))


def test_decompose_steps_where_the_model_does(avx2):
    for r in around_multiples(avx2.p.gamma2):
        high, low = small(np.zeros(N)), aligned(r)
        avx2("poly_decompose", high, low)
        assert np.array_equal([high[:N], low], model.decompose(r % Q, avx2.p.gamma2))


def test_power2round_steps_where_the_model_does(avx2):
    p, random = avx2.p, np.random.default_rng(1)
    for t in around_multiples(p.t0_max):
        s2 = random.integers(-p.eta, p.eta, N, endpoint=True)
        high, low = aligned(t - s2), aligned(np.zeros(N))
        avx2("add_and_power2round", high, low, small(s2))
        assert np.array_equal(low, model.centred(t % Q, 2**p.d))
        assert np.array_equal((high << p.d) + low, t % Q)


@few
@given(data=st.data())
def test_packing_gives_the_portable_bytes_and_writes_no_others(avx2, data):
    p = avx2.p
    for name, low, high, form in [
        ("t1", 0, p.t1_max, aligned),
        ("t0", 1 - p.t0_max, p.t0_max, aligned),
        ("z", 1 - p.gamma1, p.gamma1, aligned),
        ("secret", -p.eta, p.eta, small),
        ("w1", 0, p.high_values - 1, small),
    ]:
        a = data.draw(model.arrays(low, high))
        ours, theirs = np.full((2, 4 * N), 0xA5, np.uint8)
        avx2(f"pack_{name}", ours, form(a))
        avx2.ref(f"pack_{name}", theirs, c_polys(a))
        assert np.array_equal(ours, theirs), name


@few
@given(random=SEEDS)
def test_any_bytes_unpack_as_in_the_portable_code(avx2, random):
    packed = random.bytes(4 * N)
    for name in ("unpack_t1", "unpack_t0", "unpack_z", "unpack_secret"):
        assert np.array_equal(avx2.polys_from(name, packed), avx2.ref.polys_from(name, packed))


@few
@given(data=st.data())
def test_products_with_the_challenge_do_not_overflow_their_elements(avx2, data):
    p = avx2.p
    c, (s, t0, t1) = data.draw(model.challenges(p.tau)), data.draw(p.keys())
    t0[0], t0[1] = 511, 512  # the ends of its lower part
    factor = avx2.opaque_from("prepare_challenge", aligned(c))
    secret = avx2.opaque_from("prepare_secret_factors", p.secret_key(s, t0))
    public = avx2.opaque_from("prepare_public_factors", p.public_key(t1))
    for name, vector in {"multiply_cs": s, "multiply_ct0": t0}.items():
        for i, a in enumerate(vector):
            assert np.array_equal(avx2.polys_from(name, factor, secret, i), model.times(c, a))
    for i, a in enumerate(t1):
        expected = model.times(c, a) << p.d
        assert not ((avx2.polys_from("multiply_ct1", factor, public, i) - expected) % Q).any()
        w = data.draw(model.arrays(-REDUCED, REDUCED))
        difference = aligned(w)
        avx2("subtract_ct1", difference, factor, public, i)
        assert not ((w - expected - difference) % Q).any()
        assert np.abs(difference).max() <= REDUCED


@given(seed=st.binary(min_size=64, max_size=64))
def test_the_windows_are_those_of_the_portable_challenge(avx2, seed):
    windows = np.zeros(avx2.p.tau, np.uint16)
    avx2("sample_windows", None, windows, seed)
    c = avx2.ref.polys_from("unpack_challenge", seed, rows=[2])[0]
    expected = [N - power + N * (c[power] < 0) for power in np.flatnonzero(c)]
    assert sorted(windows) == sorted(expected)


@given(random=SEEDS, filled=st.integers(0, N - 1), share=st.sampled_from([0, 0.02, 0.5, 1]))
def test_uniform_sampling_refuses_as_the_portable_code_does(avx2, random, filled, share):
    kept = random.choice([Q - 1, *random.integers(0, Q, 9)], 56)
    candidates = np.where(random.random(56) < share, random.choice([Q, 2**23 - 1], 56), kept)
    block = model.pack(candidates | random.integers(0, 2, 56) << 23, 24)
    ours, theirs = aligned(np.full((2, 2 * N), -1))
    count = avx2.ref("take_uniform", theirs, filled, block, ctypes.c_size_t(len(block)))
    assert avx2("take_uniform_block", ours, filled, block) == count
    assert np.array_equal(ours[:count], theirs[:count])
    assert (ours[N:] == -1).all()


@given(random=SEEDS, filled=st.integers(0, N - 1), least=st.sampled_from([0, 8, 14]))
def test_secret_sampling_refuses_as_the_portable_code_does(avx2, random, filled, least):
    block = model.pack(random.integers(least, 16, 2 * 136), 4)
    ours, theirs = aligned(np.full(2 * N, 99), np.int8), c_polys(np.full(N, 99))
    count = avx2.ref("take_secret", theirs, filled, block, ctypes.c_size_t(len(block)))
    assert min(N, avx2("take_secret_block", ours, filled, block)) == count
    assert np.array_equal(ours[:count], theirs[:count])
    assert (ours[SMALL:] == 99).all()


@few
@given(random=SEEDS)
def test_hints_are_the_portable_ones_at_the_ends_of_the_low_bits(avx2, random):
    p = avx2.p
    low = random.choice([-p.gamma2, 0, p.gamma2], N) + random.integers(-1, 2, N)
    high, ct0 = random.choice([0, 1, p.high_values - 1], N), random.integers(-999, 999, N)
    expected = avx2.ref.polys_from("poly_make_hint", c_polys(low), c_polys(high))
    bits = aligned(np.zeros(N // 8), np.uint8)
    assert avx2("make_hint", bits, aligned(low - ct0), aligned(ct0), small(high)) == expected.sum()
    assert bits.tobytes() == model.pack(expected, 1)


@given(random=SEEDS, full=st.booleans())
def test_hints_are_encoded_used_and_refused_as_in_the_portable_code(avx2, random, full):
    p = avx2.p
    ones = p.omega if full else random.integers(0, p.omega)
    h = random.permutation(np.arange(p.k * N) < ones).reshape(p.k, N).astype(int)
    packed = avx2.bytes_from("pack_hint", p.omega + p.k, model.pack(h, 1))
    assert packed == model.pack_hint(h, p.omega)
    assert avx2("hint_is_canonical", packed)

    for row, hints in enumerate(h):
        r = (random.choice([0, p.gamma2, Q - p.gamma2], N) + random.integers(-2, 3, N)) % Q
        high, low = model.decompose(r, p.gamma2)
        ours, theirs = small(high), c_polys(r)
        avx2("use_hint", ours, aligned(low), packed, row)
        avx2.ref("poly_use_hint", theirs, c_polys(hints))
        assert np.array_equal(ours[:N], theirs)

    scratch = c_polys(h)
    for place in range(len(packed)):
        changed = bytearray(packed)
        changed[place] = random.choice([packed[place - 1], packed[place] + 1, 0, 255]) % 256
        expected = avx2.ref("unpack_hint", scratch, bytes(changed))
        assert avx2("hint_is_canonical", bytes(changed)) == expected


def stands(avx2, y, w0, t0):
    """Whether an attempt stands when s is 0, w1 is 1 and c starts with its tau ones."""
    p = avx2.p
    parts = [c_polys(y), c_polys(w0), small(np.ones((p.k, N)))]
    mask = aligned(np.concatenate([part.ravel().view(np.uint8) for part in parts]), np.uint8)
    c = avx2.opaque_from("prepare_challenge", aligned(np.arange(N) < p.tau))
    key = avx2.opaque_from(
        "prepare_secret_factors", p.secret_key(np.zeros((p.l + p.k, N), int), t0)
    )
    return avx2("respond", aligned(np.zeros((p.k, N))), mask, c, key)


def zero_attempt(p):
    return {name: np.zeros((p.l if name == "y" else p.k, N), int) for name in ("y", "w0", "t0")}


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("corner", [0, -1])
@pytest.mark.parametrize("vector", ["y", "w0"])
def test_an_attempt_is_rejected_on_a_bound_and_stands_inside_it(avx2, vector, corner, sign):
    p, attempt = avx2.p, zero_attempt(avx2.p)
    attempt[vector][corner, corner] = sign * ((p.gamma1 if vector == "y" else p.gamma2) - p.beta)
    assert not stands(avx2, **attempt)
    attempt[vector][corner, corner] -= sign
    assert stands(avx2, **attempt)


def test_an_attempt_is_rejected_if_ct0_can_reach_gamma2_and_does(avx2):
    p, attempt = avx2.p, zero_attempt(avx2.p)
    peak = min(p.gamma2, p.tau * p.t0_max)
    attempt["t0"][-1, : p.tau] = peak // p.tau
    attempt["t0"][-1, 0] += peak % p.tau
    assert stands(avx2, **attempt) == (peak < p.gamma2)
    attempt["t0"][-1, 0] -= 1
    assert stands(avx2, **attempt)


def test_an_attempt_is_rejected_with_more_than_omega_hints(avx2):
    p, attempt = avx2.p, zero_attempt(avx2.p)
    attempt["t0"][-1] = 1000  # from coefficient tau on, c t0 is 1000 tau > beta
    attempt["w0"][-1, p.tau : p.tau + p.omega] = p.gamma2 - p.beta - 1
    assert stands(avx2, **attempt)
    attempt["w0"][-1, p.tau + p.omega] = p.gamma2 - p.beta - 1
    assert not stands(avx2, **attempt)


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("corner", [0, -1])
def test_the_verifier_holds_z_strictly_within_its_bound(avx2, corner, sign):
    forgery = Forgery(avx2.ref)
    forgery.z[corner, corner] = sign * (avx2.p.gamma1 - avx2.p.beta - 1)
    assert avx2.verifies(forgery.signature(), MESSAGE, forgery.pk)
    forgery.z[corner, corner] += sign
    assert not avx2.verifies(forgery.signature(), MESSAGE, forgery.pk)


def test_signatures_do_not_depend_on_how_far_the_message_advances_the_queue(avx2):
    pk, sk = avx2.keypair()
    assert (pk, sk) == avx2.ref.keypair()
    for blocks in range(2 * avx2.p.k * avx2.p.l):  # by the last, the hash has outlasted A
        message = bytes(136 * blocks)
        avx2.random_requests.value = avx2.ref.random_requests.value = blocks
        signature = avx2.sign(message, sk)
        assert signature == avx2.ref.sign(message, sk)
        assert avx2.verifies(signature, message, pk)
