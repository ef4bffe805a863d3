"""A cell that has passed its checks, with what is observed of it."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field

from pydantic import BaseModel

from sigbench.analysis.series import attempts_of, population_of
from sigbench.analysis.statistics import Floats
from sigbench.backends import Backend
from sigbench.build import Artifact
from sigbench.build.layouts import in_layout
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import Config
from sigbench.check.reference import Reference, reference_key
from sigbench.check.verdict import Verdict
from sigbench.measure.workload import Workload
from sigbench.store import Figure, Series
from sigbench.store.metrics import METRICS, SYNTHESISED, Source
from sigbench.store.vocabulary import kind_of
from sigbench.system.errors import CellFailure
from sigbench.system.files import file_digest
from sigbench.system.keys import Key, key
from sigbench.target import Call, Reply, Target

STATELESS_APIS = ("sigbench", "rtl")

Task = tuple[str, int | None]  # an operation, and the message length if it takes a message


def tasks_of(cell: Cell, lengths: Sequence[int]) -> Iterator[Task]:
    for operation in cell.operations:
        kind = kind_of(operation)
        if kind == "keygen":
            yield operation, None
        else:
            for length in lengths[:1] if kind == "kernel" else lengths:
                yield operation, length


def signature_length(call: Call, reply: Reply) -> int:
    """Without the message, which every reply carries with its signature."""
    return len(reply.signed) - len(call.message)


class Samples(BaseModel):
    series: Series
    profile: dict[str, list[float]] = {}  # each function's cycles, call by call

    @classmethod
    def empty(cls, task: Task) -> "Samples":
        operation, length = task
        is_kernel = kind_of(operation) == "kernel"
        return cls(series=Series(operation=operation, message_length=None if is_kernel else length))

    def add(self, index: int, reply: Reply) -> None:
        """Notes the call on the input of that number."""
        series = self.series
        for function in {*self.profile, *reply.profile}:
            calls = self.profile.setdefault(function, [0.0] * series.calls)
            calls.append(reply.profile.get(function, 0.0))
        series.inputs.append(index)
        for name, count in reply.counters.items():
            series.counters.setdefault(name, []).append(count)
        if reply.attempts:
            series.attempts.append(reply.attempts)
        series.outputs = hashlib.sha256(series.outputs.encode() + reply.signed).hexdigest()

    def add_length(self, length: int) -> None:
        if kind_of(self.series.operation) == "sign":
            self.series.lengths[length] = self.series.lengths.get(length, 0) + 1

    def set_population(self, attempts: Floats | None) -> None:
        if attempts is not None and attempts_of(self.series) is not None:
            self.series.population = population_of(attempts)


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
    _layouts: dict[int, Artifact] = field(default_factory=dict)
    _latest: ExitStack = field(default_factory=ExitStack)

    def layout(self, number: int, seed: int) -> Artifact:
        if number not in self._layouts:
            self._layouts[number] = in_layout(self.artifact, number, seed)
        return self._layouts[number]

    @property
    def needs_set_up(self) -> bool:
        """Other harnesses make a key first, so some code fills its tables only then."""
        return self.cell.implementation.api not in STATELESS_APIS

    def open(self, timeout: float, resources: ExitStack, layout: Artifact | None = None) -> Target:
        """A new target that has made no call, which `resources` will close."""
        if self.backend.exclusive:
            self._latest.close()  # a board holds one program
        self._latest = resources.enter_context(ExitStack())
        target = self.backend.open_for_timing(self.cell, layout or self.artifact, timeout)
        return self._latest.enter_context(target)

    def start(self, timeout: float, resources: ExitStack, layout: Artifact | None = None) -> Target:
        """A new target, ready to be timed."""
        target = self.open(timeout, resources, layout)
        if self.needs_set_up:
            target.call(Call("keygen", outputs=False))
        return target

    def synthesise(self, announce: Callable[[str], None]) -> None:
        """The step that sizes a design. It takes minutes, so it runs only when asked for."""
        if {*self.cell.metrics} & {*SYNTHESISED}:
            if self.cell.implementation.api == "rtl":
                announce(f"synthesising {self.cell.id}")
            self.synthesised = self.backend.synthesise(self.cell, self.artifact)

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
