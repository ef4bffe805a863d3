"""An implementation built as its manifest says, and its routines callable from Python."""

import ctypes
import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
from dilithium.model import N, Parameters

from sigbench.build import SourceTree
from sigbench.build.libraries import libraries_for
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.system.paths import DRIVER

HERE = Path(__file__).parent
IMPLS = HERE.parents[1] / "impls"
FLAGS = ["-std=c11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror"]
POOL = 6
ROOM = 1 << 17  # bytes: more than any of the structures that the tests leave opaque

catalog = cache(Catalog)


def compile_with(command, variant, scheme, platform):
    """Adds the implementation's sources and flags to a compiler's command line, and runs it."""
    known = catalog()
    impl = known.implementation(f"dilithium/{variant}")
    cell = lone_cell(known, impl, known.scheme(scheme), known.platform(platform))
    tree, recipe = SourceTree(cell), cell.recipe
    operations = [path for each in recipe.operations.values() for path in each.sources]
    sources, include = tree.files([*recipe.sources, *operations]), tree.folders(recipe.include)
    for library in libraries_for(cell, sources, include):
        sources += library.sources
        include += library.include
    flags = [f"-I{folder}" for folder in (*include, DRIVER / "include")]
    flags += [f"-D{name}={value}" for name, value in recipe.defines.items()]
    flags += [*FLAGS, f"-DDILITHIUM_POOL_SIZE={POOL}"]
    subprocess.run(
        [*command, *flags, *sources, HERE / "counting_random.c"], check=True, timeout=600
    )
    return Parameters(cell.scheme)


class Call(ctypes.Structure):
    _fields_ = [
        ("pk", ctypes.c_char_p),
        ("sk", ctypes.c_char_p),
        ("message", ctypes.c_char_p),
        ("message_len", ctypes.c_size_t),
        ("signature", ctypes.c_void_p),
        ("signature_len", ctypes.c_size_t),
        ("context", ctypes.c_char_p),
        ("context_len", ctypes.c_size_t),
        ("opened", ctypes.c_void_p),
        ("opened_len", ctypes.c_size_t),
    ]


class Entry(ctypes.Structure):
    STEP = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(Call))
    _fields_ = [("state_bytes", ctypes.c_size_t), ("prepare", STEP), ("run", STEP)]


class Operation:
    """Prepared once; unlike the driver, it keeps its state from one run to the next."""

    def __init__(self, library, name, pk, sk):
        self._entry = Entry.in_dll(library.c, "dilithium_" + name.replace("-", "_"))
        self._keys, self._room = (pk, sk), library.p.sizes["signature"]
        self.state = np.zeros(self._entry.state_bytes // 4 + 1, np.int32)
        if self._entry.prepare:
            assert self._entry.prepare(self.state.ctypes.data, Call(pk, sk)) == 0

    def run(self, message=b"", signature=b"", context=b""):
        """The signature as the operation leaves it, or None if it fails."""
        buffer = ctypes.create_string_buffer(signature, max(self._room, len(signature)))
        given = (ctypes.addressof(buffer), len(signature), context, len(context))
        call = Call(*self._keys, message, len(message), *given)
        failed = self._entry.run(self.state.ctypes.data, call)
        return None if failed else buffer.raw[: call.signature_len]


class Library:
    def __init__(self, variant, scheme):
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, f"{variant}-{scheme}.so")
            command = ["cc", "-Og", "-shared", "-fPIC", "-Wl,-Bsymbolic", "-o", path]
            self.p = compile_with(command, variant, scheme, "x86")
            self.c = ctypes.CDLL(str(path))
        for name in ("poly_reaches", "unpack_hint", "unpack_challenge", "respond"):
            getattr(self.c, name).restype = ctypes.c_bool
        self.attempts = ctypes.c_uint32.in_dll(self.c, "sigbench_attempts")
        self.random_requests = ctypes.c_uint32.in_dll(self.c, "random_requests")

    def __call__(self, name, *arguments):
        """Arrays are passed by address."""
        passed = [a.ctypes if isinstance(a, np.ndarray) else a for a in arguments]
        return getattr(self.c, name)(*passed)

    def polys_from(self, name, *arguments, rows=()):
        out = np.zeros((*rows, N), np.int32)
        self(name, out, *arguments)
        return out

    def bytes_from(self, name, length, *arguments):
        out = np.zeros(length, np.uint8)
        self(name, out, *arguments)
        return out.tobytes()

    def opaque_from(self, name, *arguments):
        out = np.zeros(ROOM // 8, np.int64)
        self(name, out, *arguments)
        return out

    def keypair(self):
        self.random_requests.value = 0
        pk, sk = (np.zeros(self.p.sizes[key], np.uint8) for key in ("public-key", "secret-key"))
        assert self("crypto_sign_keypair", pk, sk) == 0
        return pk.tobytes(), sk.tobytes()

    def sign(self, message, sk):
        length = ctypes.byref(ctypes.c_size_t())
        arguments = (length, message, ctypes.c_size_t(len(message)), sk)
        return self.bytes_from("crypto_sign_signature", self.p.sizes["signature"], *arguments)

    def verifies(self, signature, message, pk):
        lengths = [ctypes.c_size_t(len(each)) for each in (signature, message)]
        return self("crypto_sign_verify", signature, lengths[0], message, lengths[1], pk) == 0


load = cache(Library)


def c_polys(values):
    """A copy that C may change."""
    return np.array(values, np.int32)
