"""Running a program under its platform's emulator with the taint plugin, and reading the report."""

from collections.abc import Iterator
from pathlib import Path

from sigbench.backends import qemu
from sigbench.build import Artifact, Runtime
from sigbench.check.candidate import Candidate, StackFrame, locate
from sigbench.check.leaks import BRANCH, DIVISION, INDEX, MARKING_FLAGS, Leak
from sigbench.check.lines import binutil, frames_at
from sigbench.system.errors import CellFailure
from sigbench.system.paths import PLATFORMS
from sigbench.target import Target

HOME = PLATFORMS / "common" / "taint"
KINDS = {"branch": BRANCH, "index": INDEX, "division": DIVISION}
SLOWDOWN = 10


class Tracer:
    sought = "branch, index or division"

    def __init__(self, candidate: Candidate, tracing: qemu.Tracing, folder: Path) -> None:
        self._candidate, self._tracing, self._folder = candidate, tracing, folder
        self._report = folder / "report"
        self._lines_read = 0
        self._frames: dict[int, list[StackFrame]] = {}
        self._unknown: list[list[StackFrame]] = []
        self._saw_secrets = False
        self.runtime: Runtime = candidate.runtime().adding(
            target_flags=MARKING_FLAGS,
            sources=[HOME / "guest" / "marks.c", *tracing.sources],
            ldflags=["-Wl,--wrap=sigbench_hal_read", *tracing.ldflags],
        )
        self._addr2line = binutil("addr2line", self.runtime.compiler)
        self._artifact: Artifact = candidate.build_with(self.runtime)

    def start(self) -> Target:
        from sigbench.check.taint.table import effects_table  # Capstone is slow to load

        effects = self._folder / "effects"
        effects.write_bytes(effects_table(self._artifact.path))
        self._report.touch()
        library = qemu.build_plugin(self._tracing.emulator, sorted(HOME.glob("*.c")))
        plugin = qemu.plugin_argument(library, {"effects": effects, "report": self._report})
        timeout = SLOWDOWN * self._candidate.timeout
        return self._tracing.open(self._artifact, timeout, ["-plugin", plugin])

    def new_leaks(self) -> Iterator[Leak]:
        lines = [line.split() for line in self._report.read_text().split("\n")[:-1]]
        lines, self._lines_read = lines[self._lines_read :], len(lines)
        self._saw_secrets |= any(kind == "marked" for kind, *_ in lines)
        found = [(kind, [int(at, 16) for at in rest]) for kind, *rest in lines if kind != "marked"]
        fresh = {each for _, addresses in found for each in addresses} - set(self._frames)
        self._frames |= frames_at(self._artifact.path, fresh, self._addr2line)
        for kind, addresses in found:
            stack = [frame for address in addresses for frame in self._frames[address]]
            if kind == "unknown":
                self._unknown.append(stack)
            else:
                yield KINDS[kind], stack

    def require_coverage(self, failure: CellFailure | None) -> None:
        if failure:
            return
        if self._unknown:
            problem = f"the tracer cannot follow an instruction at {locate(self._unknown[0])}"
            raise CellFailure("unavailable", problem)
        if not self._saw_secrets:
            problem = "the tracer saw no secret come in"
            raise CellFailure("unavailable", problem, remedy="do not strip the program's symbols")
