import hashlib
import shutil
import subprocess

import numpy as np
import pytest
from dilithium import model
from dilithium.library import HERE, c_polys, compile_with
from dilithium.model import N, Q, arrays, challenges
from hypothesis import given, settings
from hypothesis import strategies as st

COMPILER, EMULATOR = "aarch64-linux-gnu-gcc", "qemu-aarch64"
SHAKES = {168: hashlib.shake_128, 136: hashlib.shake_256}
pytestmark = pytest.mark.skipif(
    not (shutil.which(COMPILER) and shutil.which(EMULATOR)), reason=f"needs {COMPILER}, {EMULATOR}"
)


@pytest.fixture(scope="module", params=["ml-dsa-44", "dilithium-r3-3", "ml-dsa-87"])
def probe(request, tmp_path_factory):
    program = tmp_path_factory.mktemp("neon") / "probe"
    command = [COMPILER, "-Og", "-mcpu=cortex-a72", "-static", HERE / "neon_probe.c", "-o", program]
    return program, compile_with(command, "pspm-neon-paper", request.param, "cortex-a72")


@settings(max_examples=25)
@given(data=st.data())
def test_the_neon_routines_keep_the_portable_contracts(probe, data):
    program, p = probe
    a, c = data.draw(arrays(1 - Q, Q - 1)), data.draw(challenges(p.tau))
    row, v = data.draw(arrays(0, Q - 1, p.l)), data.draw(arrays(1 - 9 * Q, 9 * Q - 1, p.l))
    s, t0, t1 = data.draw(p.keys())
    rate = data.draw(st.sampled_from(list(SHAKES)))
    length = data.draw(st.integers(0, rate - 1) | st.just(rate - 1))
    inputs = [data.draw(st.binary(min_size=167, max_size=167)) for _ in range(2)]

    question = c_polys([a, c, *row, *v]).tobytes() + p.secret_key(s, t0) + p.public_key(t1)
    question += bytes([rate, length]) + b"".join(inputs)
    answer = subprocess.run(
        [EMULATOR, program], input=question, capture_output=True, check=True, timeout=120
    ).stdout
    polys, streams = answer[: -4 * 168], (answer[-4 * 168 : -2 * 168], answer[-2 * 168 :])
    forward, *reduced = np.frombuffer(polys, np.int32).reshape(-1, N).astype(np.int64)
    inverse, dot, *products = reduced

    assert abs(forward).max() < 9 * Q
    assert np.abs(reduced).max() < Q
    assert np.array_equal(forward % Q, model.ntt(a))
    assert np.array_equal(model.ntt(inverse), a * 2**32 % Q)
    assert np.array_equal(dot * 2**32 % Q, (row * v).sum(axis=0) % Q)
    for product, factor in zip(products, [*s, *t0, *t1 << p.d], strict=True):
        assert np.array_equal(product % Q, model.times(c, factor) % Q)
    for stream, given_input in zip(streams, inputs, strict=True):
        assert stream[: 2 * rate] == SHAKES[rate](given_input[:length]).digest(2 * rate)
