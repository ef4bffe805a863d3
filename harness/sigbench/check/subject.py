"""The cell under examination, and the inputs and programs that the steps make for it."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from sigbench.backends import Backend
from sigbench.backends.native import NativeBackend
from sigbench.build import Artifact, Runtime, build_program
from sigbench.catalog.cell import Cell
from sigbench.store.vocabulary import BASIC_OPERATIONS
from sigbench.system.paths import DRIVER
from sigbench.target import Randomness, Target

MU_BYTES = 64  # of the message's digest, which the `mu` interface signs


class LeftOut(Exception):
    """A step cannot run here. The message says why."""


@dataclass
class Subject:
    cell: Cell
    backend: Backend
    records: int  # 1, 10 or 100: of known answers, and the measure of every step's effort
    seed: int
    timeout: float

    @cached_property
    def artifact(self) -> Artifact:
        return self.backend.build(self.cell)

    def prepare(self) -> Artifact:
        self.backend.require(self.cell)
        return self.artifact

    def open(self) -> Target:
        return self.backend.open(self.cell, self.artifact, self.timeout)

    def data(self, label: str, length: int) -> bytes:
        return hashlib.shake_128(f"{self.seed} {label}".encode()).digest(length)

    def randomness(self, label: str) -> Randomness:
        return Randomness.stream(self.data(label, 8))

    @property
    def further_operations(self) -> list[str]:
        """Those that need no partner."""
        return [name for name in self.cell.operations if name not in BASIC_OPERATIONS]

    def native_runtime(self, tools: str) -> Runtime:
        """The platform's runtime, with the flags of the build under examination."""
        if not isinstance(self.backend, NativeBackend):
            raise LeftOut(f"{tools} cannot run on {self.backend.label}, only on this machine")
        runtime, chosen = self.backend.runtime(), self.cell.build.cflags
        return runtime if chosen is None else replace(runtime, cflags=tuple(chosen))

    def build_with(self, runtime: Runtime) -> Artifact:
        build = self.cell.build.model_copy(update={"cflags": None})
        return build_program(replace(self.cell, build=build), runtime)


@dataclass(frozen=True)
class Frame:
    file: str
    line: int
    function: str

    @property
    def is_foreign(self) -> bool:
        """In the C library, a compiler's header or a tool's own code."""
        runtimes = ("libsanitizer", "compiler-rt", "vg_replace", "sysdeps/")
        system = self.file.startswith(("/usr/include/", "/usr/lib/"))
        return system or any(name in self.file for name in runtimes)

    def __str__(self) -> str:
        # A variant is compiled from a folder of links to its real files.
        path = Path(os.path.realpath(self.file))
        shown = path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path
        return f"{shown}:{self.line} ({self.function})"


def locate(stack: Sequence[Frame]) -> str:
    """The innermost line that the author wrote, and the one that called it."""
    own = [frame for frame in stack if not frame.is_foreign]
    callers = [frame for frame in own[1:2] if not Path(frame.file).is_relative_to(DRIVER)]
    return ", called from ".join(map(str, own[:1] + callers)) or "a place without line numbers"
