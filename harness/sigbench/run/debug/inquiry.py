"""The steps of `sigbench debug`, each giving lines to print."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sigbench.backends import Backend, make_backend
from sigbench.backends.fpga.bench import Bench
from sigbench.catalog.cell import Cell, lone_cell
from sigbench.check.diagnosis import ASK_DEBUG
from sigbench.check.reference import first_platform
from sigbench.run.debug.functions import compare_functions
from sigbench.run.debug.gdb import require_debugger, with_gdb
from sigbench.run.debug.search import Side, Symptom, find_symptom
from sigbench.run.debug.signals import compare_signals
from sigbench.system.errors import UserError

FIRST_TIMEOUT = 2  # seconds, so that a signer that loops is not waited for


def other_side(cell: Cell, backend: Backend, against: str | None) -> Side | None:
    """The one that is named; or else its nearest ancestor for this scheme, or the reference."""
    catalog, own = cell.catalog, cell.implementation
    named = [against] if against else catalog.references([cell.scheme.name])
    ancestors = [] if against else own.lineage[-2::-1]
    for impl in [*ancestors, *map(catalog.implementation, named)]:
        if impl.name != own.name and cell.scheme.name in impl.schemes:
            if impl.why_not_on(cell.platform):
                backend = make_backend(catalog, first_platform(catalog, impl))
            return Side.built(lone_cell(catalog, impl, cell.scheme, backend.platform), backend)
    if against:
        raise UserError(f"--against {against}: name another implementation of {cell.scheme.name}")
    return None


@dataclass
class Inquiry:
    side: Side
    other: Side | None
    timeout: float
    folder: Path  # for waveforms
    wants_gdb: bool

    def symptom(self, records: int, seed: int) -> Symptom | None:
        if self.wants_gdb:
            require_debugger(self.side)
        search = partial(find_symptom, self.side, self.other, records, seed)
        found = search(min(self.timeout, FIRST_TIMEOUT))
        is_late = (
            found and not found.difference and found.failure and found.failure.status == "timeout"
        )
        return search(self.timeout) if is_late and self.timeout > FIRST_TIMEOUT else found

    def explain(self, symptom: Symptom) -> Iterator[str]:
        side, other, failure, call = self.side, self.other, symptom.failure, symptom.call
        if failure:
            yield f"{failure.status}: {failure.reason.removesuffix(f'; {ASK_DEBUG}')}"
            yield from filter(None, [failure.log.strip("\n")])
        if other and call and symptom.difference:
            yield f"Beside {other.name}, in {call.operation}: {symptom.difference}"
        if not call:
            yield (
                f"No call differs from {other.name}, which may have the same fault; try --against."
                if other
                else "It has no parent or reference to be held against; name one with --against."
            )
        elif isinstance(side.artifact, Bench):
            yield from compare_signals(side, other, symptom, self.timeout, self.folder)
        elif self.wants_gdb:
            yield from with_gdb(side, call, self.folder)
        elif other and side.artifact.linking and other.artifact.linking:
            yield from compare_functions(side, other, symptom, self.timeout)
