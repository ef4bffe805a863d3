"""The x86-64 permutations against the portable one, which test_keccak.py holds to hashlib."""

import ctypes
import hashlib
import subprocess
from pathlib import Path

import numpy as np
import pytest

HERE = Path(__file__).parent
COMMON = HERE.parents[1] / "impls/common"
CPU = Path("/proc/cpuinfo")
FEATURES = set(CPU.read_text().split()) if CPU.exists() else set()
WARNINGS = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]

needs_haswell = pytest.mark.skipif(not {"avx2", "bmi2"} <= FEATURES, reason="needs AVX2 and BMI2")


def build(folder, *arguments):
    library = folder / "library.so"
    include = [f"-I{COMMON / name}" for name in ("keccak", "keccak-x4")]
    command = ["cc", "-O1", "-shared", "-fPIC", *WARNINGS, *include, *arguments, "-o", library]
    subprocess.run(command, check=True, timeout=120)
    return ctypes.CDLL(str(library))


@pytest.fixture(scope="module")
def portable(tmp_path_factory):
    return build(tmp_path_factory.mktemp("portable"), COMMON / "keccak/permutation.c")


def permuted(library, state):
    state = state.copy()
    library.sigbench_keccak_permute(state.ctypes)
    return state


@needs_haswell
@pytest.mark.parametrize("feature", ["avx2", "avx512vl"])
def test_four_states_are_permuted_apart(portable, tmp_path, feature):
    if feature not in FEATURES:
        pytest.skip(f"needs {feature}")
    sources = [COMMON / "keccak-x4" / name for name in ("permutation.S", "retargetable.c")]
    library = build(tmp_path, f"-m{feature}", *sources, HERE / "x4_probe.c")
    random = np.random.default_rng(1)
    for lanes in range(26):
        for in_place in (0, 1):
            states = random.integers(0, 2**64, (4, 25), np.uint64)
            expected = np.array([permuted(portable, state) for state in states])
            given, out = states.T.copy(), np.zeros((4, 25), np.uint64)
            library.permute_and_extract(out.ctypes, given.ctypes, in_place, ctypes.c_size_t(lanes))
            assert (out[:, :lanes] == expected[:, :lanes]).all()
            assert not out[:, lanes:].any()
            assert (expected if in_place else states).tolist() == given.T.tolist()


@needs_haswell
def test_the_single_permutation_stands_in_for_the_portable_one(portable, tmp_path):
    sources = ["keccak/sponge.c", "keccak-bmi/permutation.S", "keccak-bmi/bytes.c"]
    library = build(tmp_path, *(COMMON / name for name in sources))
    random = np.random.default_rng(2)
    for state in random.integers(0, 2**64, (50, 25), np.uint64):
        assert (permuted(library, state) == permuted(portable, state)).all()
    for length in range(300):
        data, out = random.bytes(length), ctypes.create_string_buffer(length)
        size = ctypes.c_size_t(length)
        library.sigbench_keccak_shake256(out, size, data, size)
        assert out.raw == hashlib.shake_256(data).digest(length)
