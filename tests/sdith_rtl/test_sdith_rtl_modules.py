"""Every module that sdith/rtl and rtl-paper time alone computes what its name says."""

import hashlib
import random
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sdith_rtl.cores import FAST, L1, L1_PRIME, PAPER, SPLIT, Core
from sdith_rtl.model import Field, seed_tree

from sigbench.backends.fpga.core import load_core
from sigbench.backends.fpga.simulator import Simulator
from sigbench.backends.fpga.testing import rtl_cell
from sigbench.backends.fpga.verilator import build_model

FAMILY = Path(__file__).resolve().parents[2] / "impls/sdith"
GF256 = Field(256)
SHARE, ROW = 320, 12
full = pytest.mark.full
fields = pytest.mark.parametrize("p", [L1, L1_PRIME], ids=lambda p: p.name)
designs = pytest.mark.parametrize("design", [SPLIT, PAPER])
words = st.binary(min_size=4, max_size=4)


@cache
def bench(name, p, design=SPLIT):
    return Simulator(build_model(load_core(rtl_cell(design, p.name)).commands[name].design))


def run(name, send, length, p=L1, design=SPLIT):
    return bench(name, p, design).exchange([0, *send], [length]).fields[0]


def drawn(*lengths):
    generator = random.Random(sum(lengths))
    return [generator.randbytes(length) for length in lengths]


def test_the_tables_are_the_generators():
    command = [sys.executable, "-B", FAMILY / "generate_rtl_tables.py"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=600)
    assert printed.stdout == (FAMILY / "rtl-common/sdith_tables_pkg.sv").read_text()


@pytest.mark.parametrize(
    ("p", "design"),
    [(L1, SPLIT), (L1_PRIME, SPLIT), (L1_PRIME, PAPER)],
    ids=["256", "251", "tower"],
)
@given(a=words, b=words)
@example(a=b"\xfa" * 4, b=b"\xfa" * 4)
def test_extension_arithmetic(p, design, a, b):
    field = Field(p.order)
    a, b = (bytes(byte % p.order for byte in word) for word in (a, b))
    assert bench("fpoints-add", p, design).exchange([a, b], [4]).fields == [field.add(a, b)]
    assert bench("fpoints-mul", p, design).exchange([a, b], [4]).fields == [field.multiply(a, b)]


@full
@fields
@given(a=st.integers(0, 255), b=st.integers(0, 255))
@example(a=250, b=250)
def test_base_arithmetic(p, a, b):
    field, a, b = Field(p.order), a % p.order, b % p.order
    assert bench("fq-add", p).exchange([a, b], [1]).fields == [bytes([field.plus(a, b)])]
    assert bench("fq-mul", p).exchange([a, b], [1]).fields == [bytes([field.times(a, b)])]


@full
@pytest.mark.parametrize(
    ("name", "given", "length"),
    [("shake", 16, 32), ("expand-mpc-challenge", 32, 408), ("expand-view-challenge", 32, 136)],
)
def test_expansions(name, given, length):
    [seed] = drawn(given)
    assert run(name, [seed], length) == hashlib.shake_128(seed).digest(length)


@full
@designs
def test_sample_field_elements(design):
    for seed in drawn(*[16] * 200):
        elements = run("sample-field-elements", [seed], SHARE, L1_PRIME, design)
        assert elements == Field(251).draw(seed, SHARE)


@full
def test_tree_and_sibling_paths():
    salt, root = drawn(32, 16)
    nodes = seed_tree(salt, root)
    assert run("tree-prg", [salt, root], 4096) == b"".join(nodes[256 + i] for i in range(256))
    for leaf in range(256):
        path = b"".join(nodes[(256 + leaf) >> shift ^ 1] for shift in reversed(range(8)))
        assert run("get-seed-sibling-path", [salt, root, leaf], 128) == path


@full
def test_hash2():
    salt, h1, transcript, message = drawn(32, 32, 17 * 312, 33)
    expected = hashlib.sha3_256(b"\2" + message + salt + h1 + transcript).digest()
    assert run("hash2", [salt, h1, transcript, len(message), message], 32) == expected


@full
@designs
def test_sample_witness(design):
    [seed] = drawn(16)
    sk = Core(FAST, L1).keygen(seed)[1]
    assert run("sample-witness", [seed], L1.witness, design=design) == sk[L1.public_key :]


@full
@pytest.mark.parametrize("name", ["syndrome-sftm", "syndrome-samo"])
def test_syndrome(name):
    inputs = drawn(16, L1.m - L1.k, L1.k)
    assert run(name, inputs, L1.m - L1.k) == GF256.syndrome(*inputs)


def elements(row):
    return [row[i : i + 4] for i in range(0, len(row), 4)]


@full
def test_evaluate():
    points, coefficients = drawn(ROW - 4, L1.m)
    points += bytes(4)  # 0 to the power 0 is 1
    expected = b"".join(GF256.evaluate(coefficients, point) for point in elements(points))
    assert run("evaluate", [points, coefficients], ROW) == expected


def alpha_and_beta(seed, y, witness, leading, r, epsilon, a, b):
    s_a, q = witness[: L1.k], witness[L1.k :][: L1.w] + leading
    s = s_a + GF256.syndrome(seed, y, s_a)
    pairs = zip(elements(epsilon), elements(r), strict=True)
    masked_q = b"".join(GF256.multiply(mask, GF256.evaluate(q, point)) for mask, point in pairs)
    values = b"".join(GF256.evaluate(s, point) for point in elements(r))
    return GF256.add(masked_q + values, a + b)


@full
def test_compute_plain_broadcast():
    seed, y, witness, *rows = drawn(16, L1.m - L1.k, L1.witness, *[ROW] * 4)
    answer = run("compute-plain-broadcast", [seed + y + witness, bytes(SHARE), *rows], 2 * ROW)
    assert answer == alpha_and_beta(seed, y, witness, b"\1", *rows)


@full
@designs
def test_party_computation(design):
    sk, witness, a, b, c, r, epsilon, alpha, beta = drawn(404, L1.witness, *[ROW] * 7)
    inputs = [sk, witness + a + b + c, r, epsilon, alpha, beta]
    answer = run("party-computation", inputs, 3 * ROW, design=design)
    no_y = bytes(L1.m - L1.k)
    assert answer[: 2 * ROW] == alpha_and_beta(sk[:16], no_y, witness, b"", r, epsilon, a, b)
    times = GF256.multiply
    for j, point in enumerate(elements(r)):
        at = slice(4 * j, 4 * j + 4)
        weight = times(epsilon[at], GF256.vanishing_at(L1.m, point))
        terms = times(weight, GF256.evaluate(witness[-L1.w :], point)), times(alpha[at], b[at])
        assert answer[2 * ROW :][at] == GF256.add(c[at], *terms, times(beta[at], a[at]))


@full
@pytest.mark.parametrize(
    ("name", "p", "cycles"),
    [
        ("fq-add", L1_PRIME, 3),
        ("fq-mul", L1, 2),
        ("fpoints-mul", L1, 3),
        ("fpoints-mul", L1_PRIME, 13),
    ],
)
def test_the_papers_operators_take_the_cycles_of_its_table_2(name, p, cycles):
    assert bench(name, p, PAPER).exchange([1, 2], [4]).latency == cycles
