"""A cell that has passed its checks, with what is observed of it."""

from contextlib import ExitStack
from dataclasses import dataclass, field

from sigbench.backends import Backend
from sigbench.build import Artifact
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import Config
from sigbench.check import Reference, Verdict
from sigbench.check.reference import reference_key
from sigbench.measure.samples import Samples, Task
from sigbench.measure.workload import Workload
from sigbench.store import Figure
from sigbench.store.metrics import METRICS, Source
from sigbench.system.errors import CellFailure
from sigbench.system.files import file_digest
from sigbench.system.keys import Key, key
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
    synthesised: list[Figure] = field(default_factory=list)  # as the tools reported them
    failure: CellFailure | None = None

    def start(self, timeout: float, resources: ExitStack) -> Target:
        """A new target, ready to be measured, which `resources` will close."""
        target = self.backend.open_for_timing(self.cell, self.artifact, timeout)
        resources.enter_context(target)
        # Other harnesses make a key first, so some code fills its tables only in key generation.
        if self.cell.implementation.api not in STATELESS_APIS:
            target.call(Call("keygen", outputs=False))
        return target

    @property
    def wants_counts(self) -> bool:
        return _wants(self.cell, "calls", "fmax")

    @property
    def wants_memory(self) -> bool:
        return self.backend.measures_memory and _wants(self.cell, "memory")


def _wants(cell: Cell, *sources: Source) -> bool:
    return any(METRICS[name].source in sources for name in cell.metrics)


def sampling_key(
    cell: Cell, backend: Backend, artifact: Artifact, config: Config, task: Task
) -> Key:
    """The key of all that the sampling of one task reads."""
    exactly = backend.options.samples or cell.platform.manifest.samples
    return key(
        "samples",
        program=artifact.key,
        hashing=[file_digest(path) for path in artifact.hash_objects],
        platform=backend.identity,
        reference=reference_key(cell),
        keys_only=cell.recipe.keys_only,
        api=cell.implementation.api,
        task=task,
        seed=config.seed,
        exactly=exactly,
        at_most=None if exactly and not backend.interleaved else config.samples,
        budget=config.seconds if backend.interleaved else cell.platform.manifest.sample_budget,
        counts=_wants(cell, "calls", "fmax"),
        memory=_wants(cell, "memory"),
    )


def reference_workload(cell: Cell, seed: int, resources: ExitStack) -> Workload | None:
    source = resources.enter_context(Reference(cell.catalog, cell.scheme)).target()
    return Workload(source, seed, reference_key(cell)) if source else None
