"""A cell that has passed its checks, with what is observed of it."""

from contextlib import ExitStack
from dataclasses import dataclass, field

from sigbench.backends import Backend
from sigbench.build import Artifact
from sigbench.catalog.cell import Cell
from sigbench.check import Reference, Verdict
from sigbench.measure.samples import Samples, Task
from sigbench.measure.workload import Workload
from sigbench.store.metrics import METRICS, Source
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Target

STATELESS_APIS = ("sigbench", "rtl")


@dataclass(eq=False)
class Subject:
    cell: Cell
    backend: Backend
    artifact: Artifact
    verdict: Verdict
    samples: dict[Task, Samples] = field(default_factory=dict)
    controls: dict[Task, Samples] = field(default_factory=dict)  # of a second process of it
    description: dict[str, str] = field(default_factory=dict)  # from its target's greeting
    failure: CellFailure | None = None

    def start(self, timeout: float, resources: ExitStack) -> Target:
        """A new target, ready to be measured, which `resources` will close."""
        target = self.backend.open_for_timing(self.cell, self.artifact, timeout)
        resources.enter_context(target)
        # Other harnesses make a key first, so some code fills its tables only in key generation.
        if self.cell.implementation.api not in STATELESS_APIS:
            target.call(Call("keygen", outputs=False))
        return target

    def _wants(self, *sources: Source) -> bool:
        return any(METRICS[name].source in sources for name in self.cell.metrics)

    @property
    def wants_counts(self) -> bool:
        return self._wants("calls", "fmax")

    @property
    def wants_memory(self) -> bool:
        return self.backend.measures_memory and self._wants("memory")


def reference_workload(cell: Cell, seed: int, resources: ExitStack) -> Workload | None:
    reference = resources.enter_context(Reference(cell.catalog, cell.scheme))
    source = reference.target()
    return Workload(source, seed, reference.artifact.key) if source and reference.artifact else None
