"""Finding branches and addresses that depend on secrets, with Valgrind's Memcheck.

The driver marks sk and all randomness as uninitialised (harness/driver/valgrind/secrets.c), and an
implementation marks what is public with SIGBENCH_PUBLIC."""

import os
import re
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from typing import IO
from xml.etree import ElementTree

from sigbench.build import Artifact, Runtime
from sigbench.check.candidate import MU_BYTES, Candidate, LeftOut, StackFrame, locate
from sigbench.check.functional import succeed
from sigbench.store.vocabulary import kind_of
from sigbench.system.errors import CellFailure
from sigbench.system.paths import DOCS, DRIVER
from sigbench.system.text import counted
from sigbench.system.tools import VALGRIND
from sigbench.target import Call, ProcessLink, Target

# Valgrind 3.19 cannot read clang's DWARF 5.
FLAGS = ("-g", "-gdwarf-4", "-DSIGBENCH_CONSTANT_TIME_CHECK")
OPTIONS = (
    "--tool=memcheck",
    "--command-line-only=yes",  # a .valgrindrc could silence it
    "--xml=yes",
    "--vgdb=no",
    "--error-limit=no",
    "--max-stackframe=200000000",  # or a large frame is taken for a switch of stacks
)
SLOWDOWN = 30
SHOWN = 20

# Memcheck reports a secret branch whichever way it goes, so one call shows all on its path. Only a
# rejection loop, whose path depends on public decisions, needs more.
ROUNDS_WITH_REJECTION = 8

KINDS = {
    "UninitCondition": "secret-dependent branch",
    "UninitValue": "secret-dependent index",
    "SyscallParam": "secret passed to the system",
}
MISSING_HEADER = re.compile(r"error: .*valgrind/memcheck\.h")
UNKNOWN_INSTRUCTION = re.compile(r"unhandled instruction|Unrecognised instruction")
ADVICE = (
    "Uninitialised memory is reported in the same way. Where a value is public by design, such as "
    f"a sampler's decision, mark it with SIGBENCH_PUBLIC ({DOCS / 'check.md'})."
)


def _within_valgrinds_reach(candidate: Candidate, runtime: Runtime) -> Runtime:
    """The same optimisation, but no x86 instruction newer than Valgrind knows."""
    cflags = list(runtime.cflags)
    if candidate.cell.platform.architecture == "x86_64":
        features = candidate.backend.cpu_features() or set()
        if "-march=native" in cflags and "avx2" in features:
            cflags[cflags.index("-march=native")] = "-march=haswell"
            if "aes" in features:
                cflags.append("-maes")
        cflags.append("-mno-avx512f")
    marking = runtime.adding(target_flags=FLAGS, sources=[DRIVER / "valgrind" / "secrets.c"])
    return replace(marking, cflags=tuple(cflags))


def _findings(report: str) -> Iterator[tuple[str, list[StackFrame]]]:
    """The report is unfinished while the program runs, so each error is parsed alone."""
    for text in re.findall(r"(?s)<error>.*?</error>", report):
        error = ElementTree.fromstring(text)
        stack = [
            StackFrame(
                f"{frame.findtext('dir', '.')}/{frame.findtext('file')}",
                int(frame.findtext("line", "0")),
                frame.findtext("fn", "?"),
            )
            for frame in error.findall("stack[1]/frame[line]")
        ]
        kind = error.findtext("kind", "")
        yield KINDS.get(kind) or error.findtext("what", kind), stack


class _Memcheck:
    """Calls operations under Memcheck, noting each finding with the first that showed it."""

    def __init__(self, candidate: Candidate, report: IO[bytes]) -> None:
        self.candidate, self.report = candidate, report
        self.found: dict[str, str] = {}
        self.calls: dict[str, int] = {}

    def run(self, artifact: Artifact) -> None:
        descriptor = self.report.fileno()
        command = [VALGRIND.require(), *OPTIONS, f"--xml-fd={descriptor}", str(artifact.path)]
        link = ProcessLink(command, cwd=artifact.path.parent, pass_fds=[descriptor])
        with Target(link, SLOWDOWN * self.candidate.timeout) as target:
            if self._round(target, 0):
                for index in range(1, min(ROUNDS_WITH_REJECTION, self.candidate.records)):
                    self._round(target, index)

    def _round(self, target: Target, index: int) -> bool:
        """Every operation that sees a secret, on a new key. Says if one has a rejection loop."""
        pk = sk = b""
        has_loop = False
        message = self.candidate.data(f"message {index}", MU_BYTES)
        for operation in target.operations:
            if kind_of(operation) == "verify":
                continue
            random = self.candidate.randomness(f"{operation} {index}")
            try:
                reply = succeed(target, Call(operation, random, pk, sk, message))
            finally:
                self._collect(operation)
            if operation == "keygen":
                pk, sk = reply.pk, reply.sk
            has_loop |= reply.attempts > 0
        return has_loop

    def text(self) -> str:
        """Without moving the offset, which Valgrind shares."""
        descriptor = self.report.fileno()
        return os.pread(descriptor, os.fstat(descriptor).st_size, 0).decode(errors="replace")

    def _collect(self, operation: str) -> None:
        self.calls[operation] = self.calls.get(operation, 0) + 1
        for kind, stack in _findings(self.text()):
            self.found.setdefault(f"{kind} at {locate(stack)}", operation)


def constant_time(candidate: Candidate) -> list[str]:
    runtime = _within_valgrinds_reach(candidate, candidate.runtime())
    if not VALGRIND.find():
        raise LeftOut(VALGRIND.complaint)
    artifact = candidate.build_with(runtime, MISSING_HEADER, "Valgrind's headers")
    with tempfile.TemporaryFile() as report:
        memcheck = _Memcheck(candidate, report)
        try:
            memcheck.run(artifact)
        except CellFailure as failure:
            if not memcheck.found:
                if UNKNOWN_INSTRUCTION.search(failure.log + memcheck.text()):
                    raise LeftOut("it uses an instruction that Valgrind does not know") from None
                raise
    if memcheck.found:
        (first, place), *others = memcheck.found.items()
        log = [f"{operation}: {finding}" for finding, operation in others[:SHOWN]]
        if len(others) > SHOWN:
            log.append(f"and {len(others) - SHOWN} more")
        raise CellFailure("check-failed", first, "\n".join([*log, ADVICE]), place=place)
    rounds = memcheck.calls["keygen"]
    return [
        f"no secret-dependent branch or index in {', '.join(memcheck.calls)}",
        f"{counted(rounds, 'call')} of each, built with {' '.join(runtime.cflags)}",
    ]
