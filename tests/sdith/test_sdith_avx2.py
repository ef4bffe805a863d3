"""The parts of sdith/avx2, and through SIMDe of sdith/avx512, against portable code."""

import csv
import ctypes
import hashlib
import random
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from functools import reduce
from itertools import count, islice
from pathlib import Path

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from sdith.sdith_library import DRIVER, FAMILY, KECCAK, compile_library

from sigbench.check import simde

PARTIES, POINTS, LEAVES = 16, 3, 256
FOUR_WAY, EIGHT_WAY = KECCAK.parent / "keccak-x4", KECCAK.parent / "keccak-x8"
SEEDS = st.integers(0, 2**32)

pytestmark = pytest.mark.skipif(
    not {"avx2", "bmi1", "bmi2"} <= set(Path("/proc/cpuinfo").read_text().split()),
    reason="needs AVX2 and BMI",
)


class Extension(ctypes.Structure):
    _fields_ = [("e", ctypes.c_uint8 * 4)]


@dataclass
class Probe:
    scheme: str
    order: int
    seed_bytes: int
    length: int
    dimension: int
    chunk: int
    share: int
    xof: str
    hash: str

    def build(self, folder, is_wide):
        for layer in ("core", "avx2", *(["avx512"] if is_wide else [])):
            shutil.copytree(FAMILY / layer, folder, dirs_exist_ok=True)
        sources = [Path(__file__).with_name("avx2_probe.c"), folder / "symmetric.c"]
        sources += [folder / "tables.c", *KECCAK.glob("[ps]*.c")]
        sources.append(EIGHT_WAY / "permutation.c" if is_wide else FOUR_WAY / "permutation.S")
        flags = ["-mavx2", "-mpopcnt", f"-I{FOUR_WAY}", f"-I{EIGHT_WAY}", f"-I{DRIVER}"]
        if is_wide:
            flags += simde.FLAGS
        self.c = compile_library(folder, self.scheme, [*flags, *sources])
        self.c.vector_dot.restype = ctypes.c_uint8
        self.c.extension_multiply.restype = Extension
        return self

    def call(self, name, outputs, *arguments):
        """`outputs` are the first arguments, as lengths or first contents; each gets a guard."""
        guard = b"\xfe" * 32
        buffers = [ctypes.create_string_buffer(bytes(output) + guard) for output in outputs]
        values = [ctypes.c_size_t(each) if isinstance(each, int) else each for each in arguments]
        getattr(self.c, name)(*buffers, *values)
        assert all(buffer.raw.endswith(guard + b"\0") for buffer in buffers)
        return [buffer.raw[: -len(guard) - 1] for buffer in buffers]

    def elements(self, rng, length):
        edges = [0, 1, 127, 128, self.order - 1]
        return bytes(rng.choices(rng.choice([edges, range(self.order)]), k=length))

    def add(self, a, b):
        return self.call("vector_add", [a], b, len(a))[0]

    def dot(self, a, b):
        return self.c.vector_dot(a, b, ctypes.c_size_t(len(a)))

    def times(self, a, b):
        return bytes(self.c.extension_multiply(Extension(tuple(a)), Extension(tuple(b))).e)

    def stream(self, seed, length):
        return hashlib.new(self.xof, seed).digest(length)

    def draw(self, seed, length):
        return bytes(byte for byte in self.stream(seed, 2 * length) if byte < self.order)[:length]

    def digest(self, data):
        return hashlib.new(self.hash, data).digest()


# The first's planned candidates end with a block; the second has an odd k and an odd m - k.
PROBES = [
    Probe("sdith-v1.0-l1-gf251", 251, 16, 230, 126, 230, 320, "shake_128", "sha3_256"),
    Probe("sdith-v1.0-l3-gf256", 256, 24, 352, 193, 176, 508, "shake_256", "sha3_384"),
]


@pytest.fixture(
    scope="module",
    params=[
        *(pytest.param((probe, False), id=probe.scheme) for probe in PROBES),
        *(
            pytest.param((probe, True), id=f"{probe.scheme}-avx512", marks=pytest.mark.full)
            for probe in PROBES
        ),
    ],
)
def probe(request, tmp_path_factory):
    chosen, is_wide = request.param
    return replace(chosen).build(tmp_path_factory.mktemp("probe"), is_wide)


def split(data, length):
    return [data[start : start + length] for start in range(0, len(data), length)]


def test_every_pair_of_elements(probe):
    everything = bytes(value % probe.order for value in range(256))
    for value in range(probe.order):
        copies = bytes([value] * 256)
        assert probe.call("probe_columns", [256, 256], copies, everything, 256) == [
            probe.add(copies, everything),
            *probe.call("vector_subtract", [copies], everything, 256),
        ]
        arguments = [bytes([probe.order - 1] * 256)], everything, value, 256
        assert probe.call("vector_add_scaled", *arguments) == probe.call(
            "portable_add_scaled", *arguments
        )


def test_scaled_sums_of_every_length(probe):
    rng = random.Random(1)
    for length in range(130):
        total, term = probe.elements(rng, length), probe.elements(rng, length)
        arguments = [total], term, rng.randrange(probe.order), length
        assert probe.call("vector_add_scaled", *arguments) == probe.call(
            "portable_add_scaled", *arguments
        )


def test_transposition_of_every_length(probe):
    for length in range(PARTIES, 100):
        rows = random.Random(length).randbytes(PARTIES * length)
        columns = b"".join(rows[i::length] for i in range(length))
        assert probe.call("probe_transpose", [len(rows)] * 2, rows, length) == [columns, rows]


def check_product(probe, matrix, vectors, length):
    expected = [probe.dot(v, row) for v in split(vectors, length) for row in split(matrix, length)]
    assert probe.call("probe_product", [4 * PARTIES], matrix, vectors, length) == [bytes(expected)]


def test_products_of_every_length_and_at_their_bound(probe):
    rng, longest = random.Random(2), max(probe.dimension, probe.chunk)
    for length in range(1, longest + 1):
        matrix, vectors = probe.elements(rng, 4 * length), probe.elements(rng, PARTIES * length)
        check_product(probe, matrix, vectors, length)
    largest = bytes([probe.order - 1] * longest)
    check_product(probe, largest * 4, largest * PARTIES, longest)


@given(seed=SEEDS)
def test_products_in_the_extension(probe, seed):
    rng = random.Random(seed)
    factor, elements = probe.elements(rng, 4), probe.elements(rng, 4 * PARTIES)
    expected = b"".join(probe.times(factor, element) for element in split(elements, 4))
    assert probe.call("probe_scale", [len(elements)], factor, elements) == [expected]


@settings(max_examples=8)
@given(seed=SEEDS, shorter=st.integers(0, 175))
@example(seed=0, shorter=0)
def test_evaluation_is_horners(probe, seed, shorter):
    rng, length = random.Random(seed), probe.chunk - shorter
    points = [bytes(4), probe.elements(rng, 4), probe.elements(rng, 4)]
    rng.shuffle(points)
    polynomials = probe.elements(rng, PARTIES * length)

    def horner(polynomial, point):
        value = bytes(4)
        for coefficient in reversed(polynomial):
            value = probe.add(probe.times(value, point), bytes([coefficient, 0, 0, 0]))
        return value

    sizes = [4 * POINTS * PARTIES, 4 * POINTS]
    assert probe.call("probe_evaluate", sizes, b"".join(points), polynomials, length) == [
        b"".join(horner(each, point) for each in split(polynomials, length) for point in points),
        b"".join(horner([0] * probe.chunk + [1], point) for point in points),
    ]


@settings(max_examples=10)
@given(seed=SEEDS)
def test_codewords_follow_the_drawn_matrix(probe, seed):
    rng, k, redundancy = random.Random(seed), probe.dimension, probe.length - probe.dimension
    matrix_seed, words = (
        rng.randbytes(probe.seed_bytes),
        probe.elements(rng, PARTIES * probe.length),
    )
    matrix = probe.draw(matrix_seed, k * redundancy)
    assert probe.call("matrix_from_seed", [len(matrix)], matrix_seed) == [matrix]
    expected = b"".join(
        word[:k] + bytes(probe.dot(word[:k], matrix[j::redundancy]) for j in range(redundancy))
        for word in split(words, probe.length)
    )
    assert probe.call("probe_codewords", [words], matrix_seed) == [expected]


def check_sums(probe, seeds, hidden):
    shares = np.array([list(probe.draw(seed, probe.share)) for seed in seeds])
    known = [i for i in range(LEAVES - 1) if i != hidden]
    sides = [*([i for i in known if not i >> (7 - p) & 1] for p in range(8)), known]
    sums = [
        reduce(np.bitwise_xor, shares[side]) if probe.order == 256 else shares[side].sum(0) % 251
        for side in sides
    ]
    expected = np.array(sums, dtype=np.uint8).tobytes()
    assert probe.call("probe_shares", [len(expected)], b"".join(seeds), hidden) == [expected]


@pytest.mark.parametrize("hidden", [0, 1, 2, 3, 4, 7, 127, 128, 252, 254, 255, 2 * LEAVES])
def test_sides_are_sums_of_the_known_shares(probe, hidden):
    seeds = split(random.Random(hidden).randbytes(LEAVES * probe.seed_bytes), probe.seed_bytes)
    check_sums(probe, seeds, hidden)


def test_shares_that_outrun_the_planned_candidates(probe):
    if probe.order == 256:
        pytest.skip("GF(256) rejects no candidate")
    planned, rejected = 336, bytes(range(251, 256))
    numbered = (number.to_bytes(probe.seed_bytes, "little") for number in count())
    unlucky = (
        seed
        for seed in numbered
        if len(probe.stream(seed, planned).translate(None, rejected)) < probe.share
    )
    seeds = split(random.Random(3).randbytes(LEAVES * probe.seed_bytes), probe.seed_bytes)
    for index, seed in zip((0, 5, 10, 15, 16, 17), islice(unlucky, 6), strict=True):
        seeds[index] = seed
    check_sums(probe, seeds, 100)


def test_every_path_opens_its_tree_while_h1_rides_along(probe):
    size, rng = probe.seed_bytes, random.Random(4)
    nodes = {1: rng.randbytes(size)}
    for number in range(1, LEAVES):
        hashed = 1 << (number.bit_length() - 1) | number % 4
        children = probe.digest(b"\3" + bytes(2 * size + 2) + bytes([hashed, 0]) + nodes[number])
        nodes[2 * number], nodes[2 * number + 1] = split(children, size)
    for hidden in range(LEAVES):
        path = b"".join(nodes[(LEAVES + hidden) >> up ^ 1] for up in reversed(range(8)))
        head, digests = rng.randrange(300), rng.randrange(LEAVES + 1)
        data = rng.randbytes(head + 2 * digests * 2 * size)
        sizes = [2 * size, LEAVES * size]
        digest, leaves = probe.call("probe_passenger", sizes, data, head, 2, digests, path, hidden)
        opened, expected = split(leaves, size), [nodes[LEAVES + i] for i in range(LEAVES)]
        del opened[hidden], expected[hidden]
        assert (digest, opened) == (probe.digest(b"\1" + data), expected)


@given(head=st.integers(0, 300), rounds=st.integers(0, 4), digests=st.integers(0, LEAVES))
def test_h1_keeps_up_without_any_batch(probe, head, rounds, digests):
    size = 2 * probe.seed_bytes
    data = random.Random(head).randbytes(head + rounds * digests * size)
    digest, _ = probe.call("probe_passenger", [size, 0], data, head, rounds, digests, None, 0)
    assert digest == probe.digest(b"\1" + data)


def printed_by(script, *arguments):
    command = [sys.executable, FAMILY / script, *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, timeout=600).stdout


def test_the_tables_are_the_generators_output():
    assert printed_by("avx2/generate_tables.py") == (FAMILY / "avx2/tables.c").read_text()


def test_known_answers_and_forgeries(sigbench):
    options = ["--scheme", "sdith-v1.0-l1-gf251", "--records", "10"]
    output = sigbench("check", "sdith/avx2", *options, "--only", "known-answers,negative-tests")
    assert output.stdout.splitlines()[0].endswith(": ok")


@pytest.mark.full
def test_the_floor_counts_what_signing_needs():
    printed = printed_by(
        "floor/measure.py", "--scheme", "sdith-v1.0-l1-gf256", "--cflags=-O3 -march=native"
    )
    rows = {row["operation"]: row for row in csv.DictReader(printed.splitlines())}
    tree, leaves, shares, commitments = 255, 256, 2 * 255 + 1, 255 + 3
    h1, h2, matrix, challenges = 1025, 40, 78, 4
    needed = 17 * (tree + leaves + shares + commitments) + h1 + h2 + matrix + challenges
    assert int(rows["sign"]["permutations"]) == needed
    assert all(float(row["low"]) <= float(row["ratio"]) for row in rows.values())


@pytest.mark.full
@pytest.mark.skipif(not shutil.which("valgrind"), reason="needs Valgrind")
def test_sanitisers_and_constant_time(sigbench):
    """Over GF(256), where public values choose tables."""
    options = ["--scheme", "sdith-v1.1-l1-gf256", "--records", "1"]
    output = sigbench("check", "sdith/avx2", *options, "--only", "sanitisers,constant-time").stdout
    assert output.count("  passed  ") == 2
