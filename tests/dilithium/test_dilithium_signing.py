import hashlib

import numpy as np
import pytest
from dilithium import model
from dilithium.library import POOL, Operation, c_polys, load
from dilithium.model import N, Q

MESSAGE = b"the same message"


def response_and_challenge(lib, signature):
    p = lib.p
    z_bytes, challenge = 32 * p.z_bits, np.zeros(2 * N, np.int32)
    challenge_bytes = len(signature) - p.l * z_bytes - p.omega - p.k
    packed_c = signature[-challenge_bytes:] if p.round2 else signature[:challenge_bytes]
    packed_z = signature if p.round2 else signature[challenge_bytes:]
    assert lib("unpack_challenge", challenge, packed_c)
    return [lib.polys_from("unpack_z", packed_z[j * z_bytes :]) for j in range(p.l)], challenge[:N]


def vectors_of(lib, sk):
    """s1 || s2, and t0."""
    p = lib.p
    s_bytes, t0_bytes = 32 * (2 * p.eta).bit_length(), 32 * p.d
    t0 = sk[-p.k * t0_bytes :]
    s = sk[-len(t0) - (p.l + p.k) * s_bytes :]
    return (
        [lib.polys_from("unpack_secret", s[i * s_bytes :]) for i in range(p.l + p.k)],
        [lib.polys_from("unpack_t0", t0[i * t0_bytes :]) for i in range(p.k)],
    )


def test_cached_operations_agree_with_the_plain_ones_again_and_again(lib):
    pk, sk = lib.keypair()
    signer, verifier = (Operation(lib, name, pk, sk) for name in ("sign-cached", "verify-cached"))
    for message in (b"", MESSAGE):
        lib.random_requests.value = 7
        signature = lib.sign(message, sk)
        lib.random_requests.value = 7
        assert signer.run(message) == signature
        assert verifier.run(message, signature) == signature
        assert verifier.run(message + b"!", signature) is None


def test_each_online_attempt_takes_the_next_mask_even_after_the_pool_runs_out(lib):
    pk, sk = lib.keypair()
    s1 = vectors_of(lib, sk)[0][: lib.p.l]
    lib.random_requests.value = lib.attempts.value = 0
    signer = Operation(lib, "sign-online", pk, sk)
    assert lib.random_requests.value == POOL

    attempts_so_far = []
    for _ in range(2 * POOL):
        signature = signer.run(MESSAGE)
        attempts = lib.attempts.value
        attempts_so_far.append(attempts)
        assert lib.verifies(signature, MESSAGE, pk)
        assert lib.random_requests.value == max(POOL, attempts)

        z, c = response_and_challenge(lib, signature)
        used = [zj - model.times(c, sj) for zj, sj in zip(z, s1, strict=True)]
        latest_seed = (attempts - 1).to_bytes(4, "little") * 16
        assert np.array_equal(used, lib.polys_from("expand_mask", latest_seed, 0, rows=[lib.p.l]))
    assert attempts_so_far == sorted(set(attempts_so_far))


def test_kernels_compute_the_products_that_they_are_named_for(lib):
    p, (pk, sk) = lib.p, lib.keypair()
    s, t0 = vectors_of(lib, sk)
    t1 = [lib.polys_from("unpack_t1", pk[32 + 32 * (23 - p.d) * i :]) for i in range(p.k)]
    scaled = np.array(t1) << p.d
    kernels = {"mul-cs": s, "mul-ct0": t0, "mul-ct1": scaled, "mul-ct1-prepared": scaled}
    for name, vector in kernels.items():
        kernel = Operation(lib, name, pk, sk)
        assert kernel.run() is not None
        c, *products = kernel.state[: N * (1 + len(vector))].reshape(-1, N)
        assert np.count_nonzero(c) == p.tau
        assert not ((np.array(products) - [model.times(c, a) for a in vector]) % Q).any()


class Attempt:
    """All zeros but c, so that a test can put one value on a bound, which signing rarely does."""

    def __init__(self, lib):
        self.lib, p = lib, lib.p
        self.y, self.w0, self.t0 = (np.zeros((rows, N), int) for rows in (p.l, p.k, p.k))

    def stands(self):
        lib, p = self.lib, self.lib.p
        sk = p.secret_key(np.zeros((p.l + p.k, N), int), self.t0)
        mask = c_polys([*self.y, *np.ones((p.k, N)), *self.w0])
        c, h = c_polys(np.arange(N) < p.tau), np.zeros((p.k, N), np.int32)
        return lib("respond", h, mask, c, lib.opaque_from("prepare_secret_factors", sk))


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("corner", [0, -1])
@pytest.mark.parametrize("vector", ["y", "w0"])
def test_an_attempt_is_rejected_on_a_bound_and_stands_inside_it(lib, vector, corner, sign):
    attempt = Attempt(lib)
    bound = (lib.p.gamma1 if vector == "y" else lib.p.gamma2) - lib.p.beta
    getattr(attempt, vector)[corner, corner] = sign * (bound - 1)
    assert attempt.stands()
    getattr(attempt, vector)[corner, corner] = sign * bound
    assert not attempt.stands()


@pytest.mark.parametrize("variant", ["ref", "early-eval", "pspm"])
def test_an_attempt_is_rejected_when_ct0_reaches_gamma2(variant):
    lib = load(variant, "ml-dsa-44")  # at the other levels, tau 2^12 < gamma2
    attempt, (share, rest) = Attempt(lib), divmod(lib.p.gamma2, lib.p.tau)
    attempt.t0[-1, : lib.p.tau] = share
    attempt.t0[-1, 0] += rest
    assert not attempt.stands()
    attempt.t0[-1, 0] -= 1
    assert attempt.stands()


def test_an_attempt_is_rejected_with_more_than_omega_hints(lib):
    p, attempt = lib.p, Attempt(lib)
    attempt.t0[-1] = 1000
    start = p.tau  # from here on, c t0 is 1000 tau > beta
    attempt.w0[-1, start : start + p.omega] = p.gamma2 - p.beta - 1
    assert attempt.stands()
    attempt.w0[-1, start + p.omega] = p.gamma2 - p.beta - 1
    assert not attempt.stands()


@pytest.mark.parametrize("context", [b"", b"c", bytes(range(255))], ids=len)
def test_the_interfaces_of_ml_dsa_sign_the_same_mu(context):
    lib = load("ref", "ml-dsa-44")
    pk, sk = lib.keypair()
    formatted = bytes([0, len(context)]) + context + MESSAGE
    mu = hashlib.shake_256(hashlib.shake_256(pk).digest(64) + formatted).digest(64)
    signatures = set()
    for interface, message in {"context": MESSAGE, "internal": formatted, "mu": mu}.items():
        lib.random_requests.value = 0
        signature = Operation(lib, f"sign-{interface}", pk, sk).run(message, context=context)
        assert Operation(lib, f"verify-{interface}", pk, sk).run(message, signature, context)
        signatures.add(signature)
    (signature,) = signatures
    assert lib.verifies(signature, MESSAGE, pk) == (context == b"")


def test_a_long_context_or_a_mu_of_the_wrong_length_is_an_error():
    lib = load("ref", "ml-dsa-44")
    pk, sk = lib.keypair()
    assert Operation(lib, "sign-context", pk, sk).run(MESSAGE, context=bytes(256)) is None
    assert Operation(lib, "sign-mu", pk, sk).run(bytes(63)) is None
    # Were its length taken modulo 256, this context would pass for the start of the message.
    signature = lib.sign(bytes(256) + MESSAGE, sk)
    assert Operation(lib, "verify-context", pk, sk).run(MESSAGE, signature, bytes(256)) is None
