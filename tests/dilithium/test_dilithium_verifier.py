import pytest
from dilithium.forgery import MESSAGE, Forgery
from hypothesis import given, settings
from hypothesis import strategies as st


@pytest.mark.parametrize("sign", [-1, 1])
@pytest.mark.parametrize("corner", [0, -1])
def test_z_must_lie_strictly_within_its_bound(lib, corner, sign):
    forgery = Forgery(lib)
    forgery.z[corner, corner] = sign * (lib.p.gamma1 - lib.p.beta - 1)
    assert forgery.verifies()
    forgery.z[corner, corner] += sign
    assert not forgery.verifies()


@pytest.mark.parametrize(
    ("positions", "counts", "valid"),
    [
        pytest.param([3, 9], [2, 2, 2], True, id="canonical"),
        pytest.param([9, 3], [2, 2, 2], False, id="falling"),
        pytest.param([3, 9, 9], [3, 3, 3], False, id="repeated"),
        pytest.param([3, 9, 0, 1], [2, 2, 2], False, id="padding"),
        pytest.param([3, 9], [2, 1, 2], False, id="count-falls"),
        pytest.param([3, 9], [2, 2, 255], False, id="count-above-omega"),
    ],
)
def test_another_encoding_of_the_same_hint_is_refused(ref, positions, counts, valid):
    forgery = Forgery(ref)
    forgery.h[0, [3, 9]] = 1
    hint = bytes(positions).ljust(ref.p.omega, b"\0") + bytes(counts).ljust(
        ref.p.k, bytes(counts[-1:])
    )
    assert forgery.verifies(hint) == valid


def test_a_full_hint_is_accepted(lib):
    forgery = Forgery(lib)
    forgery.h[-1, -lib.p.omega :] = 1
    assert forgery.verifies()


@settings(max_examples=15)
@given(data=st.data())
def test_a_changed_bit_or_length_is_refused(lib, data):
    pk, sk = lib.keypair()
    signature = lib.sign(MESSAGE, sk)
    assert lib.verifies(signature, MESSAGE, pk)
    changed = bytearray(signature)
    place = data.draw(st.integers(0, len(signature) - 1) | st.integers(-170, 70))
    changed[place] ^= 1 << data.draw(st.integers(0, 7))
    for wrong in (bytes(changed), signature[:place], signature + b"\0"):
        assert not lib.verifies(wrong, MESSAGE, pk)
