import numpy as np
import pytest
from dilithium_rtl import model
from dilithium_rtl.device import module, step
from dilithium_rtl.model import ROUND_3, Q
from hypothesis import example, given
from hypothesis import strategies as st

EDGES = [0, 1, 2, 2**13 - 1, 2**13, 2**22 - 1, 2**22, Q // 2, Q // 2 + 1, Q - 2**13, Q - 2, Q - 1]
STREAM_ORDER = np.arange(256).reshape(2, 128).T.ravel()
PUBLIC, COMMIT, RECOVER, LOW, Z, HINT = range(8, 14)
levels = pytest.mark.parametrize("p", ROUND_3, ids=lambda p: p.name)


def pipeline(simulator, cycles, **inputs):
    """Outputs, lined up with the inputs of `cycles` cycles earlier."""
    padded = {
        port: np.append(values, np.zeros(cycles, int)) if np.ndim(values) else values
        for port, values in inputs.items()
    }
    outputs = simulator.drive(**padded).items()
    return {port: v[cycles:].astype(np.int64) for port, v in outputs if v.dtype != object}


def operands(count):
    edges = np.array(np.meshgrid(*[EDGES] * count)).reshape(count, -1)
    return np.hstack([edges, np.random.default_rng(count).integers(Q, size=(count, 100_000))])


def signed(values, bits):
    return values % 2**bits - (values >> (bits - 1) & 1) * 2**bits


@pytest.mark.parametrize("p", ROUND_3[:2], ids=["gamma2-small", "gamma2-large"])
def test_decompose_on_every_input(p):
    decompose = module("decompose")
    for r in np.array_split(np.arange(Q), 16):
        out = pipeline(decompose, 2, level_i=p.level, r_i=r)
        high, low = model.decompose(p, r)
        assert np.array_equal(out["high_o"], high)
        assert np.array_equal(signed(out["low_o"], 19), low)


@pytest.fixture(scope="module")
def reduce_q():
    return module("reduce_q")


@given(st.lists(st.integers(0, (Q - 1) ** 2), min_size=1))
@example([(Q - 1) ** 2])
def test_reduction(reduce_q, products):
    x = np.array(products)
    assert np.array_equal(pipeline(reduce_q, 2, x_i=x)["remainder_o"], x % Q)


def test_reduction_where_its_folds_carry(reduce_q):
    fields = [[0, 1, 2**bits - 2, 2**bits - 1] for bits in (13, 10, 10, 10)] + [range(8)]
    x = np.array(np.meshgrid(*fields)).reshape(5, -1).T @ (1 << np.array([0, 13, 23, 33, 43]))
    multiples = np.random.default_rng(0).integers(1, Q - 2, 100_000) * Q
    x = np.hstack([x[x <= (Q - 1) ** 2], multiples - 1, multiples, multiples + 1])
    assert np.array_equal(pipeline(reduce_q, 2, x_i=x)["remainder_o"], x % Q)


@pytest.mark.full
def test_butterfly():
    butterfly = module("butterfly")
    a, b, w = operands(3)
    out = pipeline(butterfly, 7, inverse_i=0, a_i=a, b_i=b, w_i=w)
    assert np.array_equal([out["x_o"], out["y_o"]], [(a + w * b) % Q, (a - w * b) % Q])
    out = pipeline(butterfly, 7, inverse_i=1, a_i=a, b_i=b, w_i=w)
    assert np.array_equal([out["x_o"], out["y_o"]], [(a + b) % Q, w * (b - a) % Q])


@pytest.mark.full
def test_head():
    c, key, addend = operands(3)
    multiply, add = np.random.default_rng(1).integers(2, size=(2, len(c)))
    inputs = {"challenge_i": c, "key_i": key, "addend_i": addend}
    out = pipeline(module("head"), 6, multiply_i=multiply, add_i=add, **inputs)
    assert np.array_equal(out["sum_o"], (multiply * c * key + add * addend) % Q)


@pytest.mark.parametrize("inverse", [0, 1])
@pytest.mark.parametrize("gap", [0, 2, 130, 400])
def test_ntt_streams_polynomials_312_cycles_behind(inverse, gap):
    polynomials = np.vstack(
        [np.full(256, Q - 1), np.random.default_rng(2).integers(Q, size=(3, 256))]
    )
    natural, transformed = polynomials[:, STREAM_ORDER], model.ntt(polynomials)
    given_, wanted = (transformed, natural) if inverse else (natural, transformed)
    ticks = np.tile(np.append(256 + np.arange(256), np.zeros(gap, int)), 4)
    data = np.pad(given_, ((0, 0), (0, gap)), constant_values=12345).ravel()
    ntt = module("ntt")
    ntt.drive(1, tick_i=0, accumulate_i=0, inverse_i=inverse, rst_i=1)
    out = pipeline(ntt, 312, rst_i=0, tick_i=ticks, data_i=data)
    assert np.array_equal(out["data_o"][ticks > 0], wanted.ravel())
    assert np.array_equal(out["announce_o"][:-4], ticks[4:])


def test_ntt_accumulates_four_products_a_cycle():
    a, b, w = np.random.default_rng(3).integers(Q, size=(3, 69, 4))

    def groups(lanes):
        return lanes.astype(object) @ np.array([1 << 23 * i for i in range(4)], object)

    inputs = {"addend_i": groups(a), "factor_i": groups(b), "weight_i": groups(w)}
    out = module("ntt").drive(inverse_i=0, tick_i=0, accumulate_i=1, **inputs)
    assert list(out["sum_o"][7:]) == list(groups((a + b * w) % Q)[:-7])


@pytest.fixture(scope="module")
def tail():
    return module("tail")


def through_tail(tail, p, job, data, field=0, kept=0):
    step(tail, level_i=p.level, beat_i=0, new_attempt_i=1)
    beats = np.full(len(data), 1 << 15 | job << 11)
    return pipeline(
        tail, 3, new_attempt_i=0, beat_i=beats, data_i=data % Q, field_i=field, kept_i=kept
    )


def around(points):
    return (np.array(points)[:, None] + np.arange(-5, 6)).ravel()


@levels
def test_tail_adds_s2_and_rounds(tail, p):
    x = np.repeat(around(range(0, Q, 2**12)) % Q, 2 * p.eta + 1)
    field = np.arange(len(x)) % (2 * p.eta + 1)
    out = through_tail(tail, p, PUBLIC, x, field)
    t = (x + p.eta - field) % Q
    assert np.array_equal(out["field_o"], 2**12 - model.centre(t, 2**13))
    assert np.array_equal(out["high_o"], (t - model.centre(t, 2**13)) >> 13)


@levels
@pytest.mark.parametrize("hint", [0, 1])
def test_tail_uses_hints(tail, p, hint):
    r = around(range(0, Q, p.gamma2)) % Q
    assert np.array_equal(
        through_tail(tail, p, RECOVER, r, hint)["high_o"], model.use_hint(p, hint, r)
    )


@levels
def test_tail_makes_the_standards_hints(tail, p):
    w = np.repeat(np.arange(p.highs) * 2 * p.gamma2, 66) + np.tile([-999, 0, 999], 22 * p.highs)
    cs2 = np.random.default_rng(4).integers(-p.beta, p.beta + 1, len(w))
    high, low = model.decompose(p, (w - cs2) % Q)
    ct0 = np.resize(np.repeat(around([-p.gamma2, p.gamma2]), 3), len(w)) - low
    kept = through_tail(tail, p, COMMIT, w)["kept_o"]
    kept = through_tail(tail, p, LOW, cs2, kept=kept)["kept_o"]
    hints = through_tail(tail, p, HINT, ct0, kept=kept)["field_o"]
    assert np.array_equal(hints, model.decompose(p, (w - cs2 + ct0) % Q)[0] != high)
    assert 0 < hints.sum() < len(hints)


@levels
@pytest.mark.parametrize("sign", [1, -1])
def test_tail_rejects_from_each_bound_on(tail, p, sign):
    for job, bound in ((LOW, p.gamma2 - p.beta), (Z, p.gamma1 - p.beta), (HINT, p.gamma2)):
        out = through_tail(tail, p, job, sign * np.array([0, bound - 1, bound, 0]))
        assert list(out["rejected_o"]) == [0, 0, 1, 1]


@levels
def test_tail_rejects_one_hint_too_many(tail, p):
    out = through_tail(tail, p, HINT, np.full(p.omega + 1, 2000), kept=p.gamma2 - 1000)
    assert list(out["rejected_o"]) == [0] * p.omega + [1]
