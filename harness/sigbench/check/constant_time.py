"""The step constant-time: branches, addresses and divisions that depend on secrets.

The driver marks sk and all randomness as secret, and an implementation marks what is public with
SIGBENCH_PUBLIC. Memcheck follows the marks on this machine, and a plugin under an emulator."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.backends.native import NativeBackend
from sigbench.check import simde
from sigbench.check.candidate import MU_BYTES, Candidate, locate
from sigbench.check.functional import succeed
from sigbench.check.leaks import Watcher
from sigbench.check.memcheck import Memcheck
from sigbench.check.taint.tracer import Tracer
from sigbench.store.vocabulary import kind_of
from sigbench.system.errors import CellFailure
from sigbench.system.paths import DOCS
from sigbench.system.text import counted
from sigbench.target import Call, Target

SHOWN = 20

# A secret branch is reported whichever way it goes, so one call shows all on its path. Only a
# rejection loop, whose path depends on public decisions, needs more.
ROUNDS_WITH_REJECTION = 8

ADVICE = (
    "Where a value is public by design, such as a sampler's decision, mark it with "
    f"SIGBENCH_PUBLIC. For what else can be taken for a secret, see {DOCS / 'method/checking.md'}."
)


class _Rounds:
    """Calls operations, noting each finding with the first that showed it."""

    def __init__(self, candidate: Candidate, watcher: Watcher) -> None:
        self.candidate, self.watcher = candidate, watcher
        self.found: dict[str, str] = {}
        self.calls: dict[str, int] = {}

    def run(self) -> None:
        with self.watcher.start() as target:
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

    def _collect(self, operation: str) -> None:
        self.calls[operation] = self.calls.get(operation, 0) + 1
        for kind, stack in self.watcher.new_leaks():
            self.found.setdefault(f"{kind} at {locate(stack)}", operation)


def where_watched(candidate: Candidate) -> str:
    """Why the step does not apply, or nothing if it does."""
    backend = candidate.backend
    if isinstance(backend, NativeBackend) or backend.tracing():
        return ""
    return f"secrets can be followed only on this machine or an emulator, not on {backend.label}"


def constant_time(candidate: Candidate) -> list[str]:
    candidate = replace(candidate, cell=simde.through_simde(candidate.cell))
    with TemporaryDirectory(prefix="sigbench-") as name:
        folder, tracing = Path(name), candidate.backend.tracing()
        watcher = Tracer(candidate, tracing, folder) if tracing else Memcheck(candidate, folder)
        rounds, failure = _Rounds(candidate, watcher), None
        try:
            rounds.run()
        except CellFailure as raised:
            failure = raised
        if rounds.found:
            (first, place), *others = rounds.found.items()
            log = [f"{operation}: {finding}" for finding, operation in others[:SHOWN]]
            if len(others) > SHOWN:
                log.append(f"and {len(others) - SHOWN} more")
            raise CellFailure("check-failed", first, "\n".join([*log, ADVICE]), place=place)
        watcher.require_coverage(failure)
    if failure:
        raise failure
    flags = " ".join(watcher.runtime.cflags)
    return [
        f"no secret-dependent {watcher.sought} in {', '.join(rounds.calls)}",
        f"{counted(rounds.calls['keygen'], 'call')} of each, built with {flags}",
        *([simde.CAVEAT] if candidate.cell.last_flags else []),
    ]
