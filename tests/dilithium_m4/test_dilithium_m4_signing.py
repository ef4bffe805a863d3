"""The rare paths of signing and verifying, and cycles that must not depend on secrets."""

import numpy as np
import pytest
from cortex_m4.tools import needs_tools
from dilithium import model
from dilithium.forgery import MESSAGE, Forgery
from dilithium.library import c_polys
from dilithium.model import N, Q

from sigbench.target import Call

pytestmark = needs_tools
AGREES, REJECTED = 0, 2


class Attempt:
    """Zeros but for c and w1, so that a test can put one value on a bound."""

    def __init__(self, m4):
        self.m4, p = m4, m4.p
        self.c, self.w1 = np.arange(N) < p.tau, np.ones((p.k, N), int)
        self.y, self.w0, self.t0, self.s = (
            np.zeros((rows, N), int) for rows in (p.l, p.k, p.k, p.l + p.k)
        )

    def with_hints(self, count, sign=1):
        p = self.m4.p
        self.t0[-1] = sign * 1000  # from position tau on, |c t0| is 1000 tau > beta
        self.w0[-1, p.tau : p.tau + count] = sign * (p.gamma2 - 2 * p.beta - 1)
        return self

    def _run(self, action):
        ref, p = self.m4.ref, self.m4.p
        sk = p.secret_key(self.s, self.t0)
        mask, h = c_polys([*self.y, *self.w1, *self.w0]), np.zeros((p.k, N), np.int32)
        factors = ref.opaque_from("prepare_secret_factors", sk)
        stands = ref("respond", h, mask, c_polys(self.c), factors)
        w1 = model.pack(self.w1, (p.high_values - 1).bit_length())
        expected = mask[: p.l], model.pack_hint(h * stands, p.omega)
        return stands, action("respond", self.c, self.y, w1, self.w0, *expected, sk=sk)

    def stands(self):
        """As the portable code has it; ours must agree, in z and the hint too."""
        stands, reply = self._run(self.m4.run)
        assert reply.result == (AGREES if stands else REJECTED)
        return stands

    def cycles(self):
        stands, cycles = self._run(self.m4.cycles)
        assert stands
        return cycles


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("vector", ["y", "w0"])
def test_every_polynomial_is_held_to_its_bound(m4, vector, sign):
    p = m4.p
    bound, rows = (p.gamma1, p.l) if vector == "y" else (p.gamma2, p.k)
    for row in range(rows):
        attempt, position = Attempt(m4), -(row // 2 % 2)
        getattr(attempt, vector)[row, position] = sign * (bound - p.beta - 1)
        assert attempt.stands()
        getattr(attempt, vector)[row, position] += sign
        assert not attempt.stands()


@pytest.mark.parametrize("sign", [-1, 1])
def test_ct0_is_held_below_gamma2(m4, sign):
    p, attempt = m4.p, Attempt(m4)
    share, rest = divmod(p.gamma2, p.tau)
    if share >= p.t0_max:
        pytest.skip("c t0 cannot reach gamma2 at this level")
    attempt.t0[-1, : p.tau] = sign * share
    attempt.t0[-1, 0] += sign * rest
    assert not attempt.stands()
    attempt.t0[-1, 0] -= sign
    assert attempt.stands()


def test_at_most_omega_hints_stand(m4):
    assert Attempt(m4).with_hints(m4.p.omega).stands()
    assert not Attempt(m4).with_hints(m4.p.omega + 1).stands()


@pytest.mark.parametrize("high", [0, 1])
def test_the_hint_at_its_thresholds(m4, high):
    p = m4.p
    for sign in (-1, 1):
        attempt = Attempt(m4).with_hints(0, sign)
        attempt.w1[:] = high
        attempt.w0[-1, -3:] = sign * (p.gamma2 - 1000 * p.tau + np.arange(-1, 2))
        assert attempt.stands()


def test_responding_takes_cycles_by_the_hint_alone(m4):
    p, profiles = m4.p, []
    for seed, sign in enumerate((1, -1, 1, -1)):
        attempt, random = Attempt(m4).with_hints(5, sign), np.random.default_rng(seed)
        attempt.s[:] = random.integers(-p.eta, p.eta, attempt.s.shape, endpoint=True)
        attempt.y[:] = random.integers(-p.gamma1 // 2, p.gamma1 // 2, attempt.y.shape)
        attempt.w0[:-1] = random.integers(-p.gamma2 // 4, p.gamma2 // 4, (p.k - 1, N))
        attempt.t0[:-1] = random.integers(-500, 500, (p.k - 1, N))
        attempt.w1[:] = random.integers(0, p.high_values, attempt.w1.shape)
        profiles.append(attempt.cycles())
    assert profiles[0]["respond"] > 0
    assert profiles == [profiles[0]] * 4


def test_committing_takes_the_same_cycles_for_every_mask(m4):
    random = np.random.default_rng(0)
    a = random.integers(0, Q, (N, m4.p.k, m4.p.l))
    profiles = [m4.cycles("commit", a, random.bytes(64)) for _ in range(4)]
    assert profiles[0]["split_high_bits"] > 0
    assert profiles == [profiles[0]] * 4


def forgery_verifies(m4, z, h, hint=None):
    """As the portable code has it; ours must agree."""
    forgery = Forgery(m4.ref)
    forgery.z, forgery.h = z, h
    signature, pk = forgery.signature(hint), forgery.pk
    valid = m4.ref.verifies(signature, MESSAGE, pk)
    for operation in ("verify", "verify-cached"):
        call = Call(operation, pk=pk, message=MESSAGE, signed=signature + MESSAGE)
        assert (m4.target.call(call).result == 0) == valid
    return valid


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("corner", [0, -1])
def test_the_verifier_holds_z_within_its_bound(m4, corner, sign):
    z, h = np.ones((m4.p.l, N), int), np.zeros((m4.p.k, N), int)
    z[corner, corner] = sign * (m4.p.gamma1 - m4.p.beta - 1)
    assert forgery_verifies(m4, z, h)
    z[corner, corner] += sign
    assert not forgery_verifies(m4, z, h)


@pytest.mark.parametrize("value", [0, 1])
def test_a_full_hint_is_accepted(m4, value):
    """With z = 0, w is 0 and each hint wraps its high bits around."""
    z, h = np.full((m4.p.l, N), value), np.zeros((m4.p.k, N), int)
    h[-1, -m4.p.omega :] = 1
    assert forgery_verifies(m4, z, h)


@pytest.mark.parametrize(
    ("ones", "positions", "counts", "valid"),
    [
        pytest.param([3, 9], [3, 9], [2], True, id="canonical"),
        pytest.param([3, 9], [9, 3], [2], False, id="falling"),
        pytest.param([3, 9], [3, 9, 9], [3], False, id="repeated"),
        pytest.param([3, 9], [3, 9, 0, 1], [2], False, id="padding"),
        pytest.param([0], [0], [1, 0], False, id="count-falls"),
        pytest.param([3, 9], [3, 9], [2, 2, 255], False, id="count-above-omega"),
    ],
)
def test_only_the_canonical_hint_is_accepted(m4, ones, positions, counts, valid):
    p = m4.p
    z, h = np.ones((p.l, N), int), np.zeros((p.k, N), int)
    h[0, ones] = 1
    hint = bytes(positions).ljust(p.omega, b"\0") + bytes(counts).ljust(p.k, bytes(counts[-1:]))
    assert forgery_verifies(m4, z, h, hint) == valid
