"""The cell under examination, and the inputs and programs that the steps make for it."""

import hashlib
import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from sigbench.backends import Backend
from sigbench.build import Artifact, Runtime, build_program
from sigbench.catalog.cell import Cell
from sigbench.check.acvp import VectorSet
from sigbench.check.functional import FunctionChecker
from sigbench.check.reference import Reference, reference_key
from sigbench.check.rsp import KatRecord, SeededRecord
from sigbench.store.vocabulary import BASIC_OPERATIONS
from sigbench.system.errors import CellFailure
from sigbench.system.files import file_digest
from sigbench.system.paths import DRIVER
from sigbench.target import Randomness, Target

MU_BYTES = 64  # of the message's digest, which the `mu` interface signs

Vectors = list[KatRecord] | list[SeededRecord] | VectorSet


class LeftOut(Exception):
    """A step does not apply, and the message says why. One that lacks a tool is `unavailable`."""


@dataclass(eq=False)
class Candidate:
    """Programs start when a step first asks for them, and serve later steps until `close`."""

    cell: Cell
    backend: Backend
    artifact: Artifact
    records: int  # 1, 10 or 100: of known answers, and the measure of every step's effort
    timeout: float
    seed: int = 1
    with_notable_records: bool = True
    vectors: Vectors | None = None  # a file's, in place of its own
    _programs: ExitStack = field(default_factory=ExitStack)

    @cached_property
    def target(self) -> Target:
        target = self.backend.open(self.cell, self.artifact, self.timeout)
        return self._programs.enter_context(target)

    @cached_property
    def reference(self) -> Reference:
        return self._programs.enter_context(Reference(self.cell.catalog, self.cell.scheme))

    @cached_property
    def functions(self) -> FunctionChecker:
        return FunctionChecker(self.target, self.reference.target(), self.records > 1)

    def close(self) -> None:
        for started in ("target", "reference", "functions"):
            vars(self).pop(started, None)
        self._programs.close()

    @property
    def notable_records(self) -> tuple[int, ...]:
        return self.cell.scheme.notable_records if self.with_notable_records else ()

    @cached_property
    def answers(self) -> dict[str, object]:
        """All that it is held to, as the inputs of a key."""
        scheme, recipe, vectors = self.cell.scheme, self.cell.recipe, self.cell.recipe.vectors
        return {
            "scheme": (scheme.name, scheme.sizes, scheme.digests.model_dump()),
            "reference": reference_key(self.cell),
            "manifest": (recipe.digests.model_dump(), recipe.keys_only, recipe.sm_layout),
            "vectors": vectors and (vectors.name, vectors.is_file() and file_digest(vectors)),
            "records": (self.records, self.notable_records),
        }

    def data(self, label: str, length: int) -> bytes:
        return hashlib.shake_128(f"{self.seed} {label}".encode()).digest(length)

    def randomness(self, label: str) -> Randomness:
        return Randomness.stream(self.data(label, 8))

    @property
    def further_operations(self) -> list[str]:
        """The operations beyond keygen, sign and verify that need no partner."""
        return [name for name in self.cell.operations if name not in BASIC_OPERATIONS]

    def runtime(self) -> Runtime:
        """The platform's runtime, with the flags of the build under examination."""
        runtime, chosen = self.backend.runtime(), self.cell.build.cflags
        return runtime if chosen is None else replace(runtime, cflags=tuple(chosen))

    def build_with(
        self, runtime: Runtime, lacking: re.Pattern[str] | None = None, what: str = ""
    ) -> Artifact:
        """Raises `unavailable`, for want of `what`, if a failed build's log shows `lacking`."""
        build = self.cell.build.model_copy(update={"cflags": None})
        try:
            return build_program(replace(self.cell, build=build), runtime)
        except CellFailure as failure:
            if lacking and lacking.search(failure.log):
                missing = f"{what} are missing"
                raise CellFailure("unavailable", missing, remedy="install them") from None
            raise


@dataclass(frozen=True)
class StackFrame:
    file: str
    line: int
    function: str

    @property
    def is_foreign(self) -> bool:
        """In the C library, a compiler's header or a tool's own code."""
        runtimes = ("libsanitizer", "compiler-rt", "vg_replace", "sysdeps/", "libgcc/", "newlib/")
        system = self.file.startswith(("/usr/include/", "/usr/lib/", str(DRIVER / "valgrind")))
        return system or any(name in self.file for name in runtimes)

    @property
    def place(self) -> str:
        return f"{shown_path(self.file)}:{self.line}"

    def __str__(self) -> str:
        return f"{self.place} ({self.function})"


def shown_path(file: str | Path) -> Path:
    """A variant is compiled from a folder of links to its real files."""
    path = Path(os.path.realpath(file))
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def locate(stack: Sequence[StackFrame]) -> str:
    """The innermost line that the author wrote, and the one that called it."""
    own = [frame for frame in stack if not frame.is_foreign]
    callers = [frame for frame in own[1:2] if not Path(frame.file).is_relative_to(DRIVER)]
    return ", called from ".join(map(str, own[:1] + callers)) or "a place without line numbers"
