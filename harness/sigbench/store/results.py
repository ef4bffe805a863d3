"""Results format 2, where the stages that measure meet those that read.

docs/reference/results.md describes it. A change that a stored run would not fit needs a new
format number, and a migration such as format_1.py.
"""

import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, JsonValue, PrivateAttr

from sigbench.store.facts import Build, Details, Machine, SchemeFacts
from sigbench.store.layouts import TableLayout
from sigbench.store.observations import Observations
from sigbench.store.vocabulary import PASSING, Evidence
from sigbench.system.errors import Fault, Status

FORMAT_VERSION = 2
SLUG = r"(?:[A-Za-z0-9.-]*_){4}[0-9a-f]{8}"  # what CellId.slug gives


class Stored(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class CellId(Stored):
    model_config = ConfigDict(frozen=True)

    scheme: str
    implementation: str
    platform: str
    build: str

    def __str__(self) -> str:
        return f"{self.scheme} {self.implementation} on {self.platform} ({self.build})"

    @property
    def slug(self) -> str:
        """A file name that is readable, and distinct however alike two cells' names are."""
        parts = (self.scheme, self.implementation, self.platform, self.build)
        readable = "_".join(re.sub(r"[^A-Za-z0-9.]+", "-", part)[:40] for part in parts)
        digest = hashlib.sha256("\0".join(parts).encode()).hexdigest()[:8]
        return f"{readable.lstrip('.-')}_{digest}"


class Baseline(NamedTuple):
    """Where a name is empty, it is that of the cell that is compared with it."""

    implementation: str
    scheme: str = ""
    build: str = ""

    def __str__(self) -> str:
        name = f"{self.scheme}:{self.implementation}" if self.scheme else self.implementation
        return f"{name} in the build {self.build}" if self.build else name

    def beside(self, cell: CellId) -> CellId:
        return cell.model_copy(update={key: name for key, name in self._asdict().items() if name})

    @classmethod
    def of(cls, baseline: CellId, cell: CellId) -> Self:
        """As a speed-up of `cell` names it."""
        scheme = "" if baseline.scheme == cell.scheme else baseline.scheme
        build = "" if baseline.build == cell.build else baseline.build
        return cls(baseline.implementation, scheme, build)


class Figure(Stored):
    """One number. `operation` is empty for a whole implementation; `low` and `high` bound 95%."""

    operation: str = ""
    metric: str
    value: float
    unit: str
    evidence: Evidence
    n: int | None = None
    low: float | None = None
    high: float | None = None
    message_length: int | None = None
    details: Details = Details()


class CellResult(Stored):
    id: CellId
    status: Status
    stint: str = ""  # the id of the one that made it
    reason: str = ""  # why it failed, or why it is unverified or flawed
    fault: Fault | None = None  # the parts of a failure's reason; format 1 has none
    checks: list[str] = []  # what it passed, in words
    notes: list[str] = []  # what a reader of its figures must know; printed with its tables
    sizes: dict[str, int] = {}  # public-key, secret-key, signature
    scheme: SchemeFacts = SchemeFacts()
    machine: Machine = Machine()
    build: Build = Build()
    seed: int | None = None
    session: str = ""  # shared by timed cells that were interleaved; empty if deterministic
    figures: list[Figure] = []
    controls: list[Figure] = []  # the speed-up of a second process of this binary: the noise floor
    log: str = ""  # the log's path within the run's folder

    _read_observations: Callable[[], Observations] = PrivateAttr(Observations)

    def __eq__(self, other: object) -> bool:
        """Where its observations are read from makes no difference."""
        return isinstance(other, CellResult) and vars(self) == vars(other)

    @property
    def passed(self) -> bool:
        return self.status in PASSING

    def figure(self, operation: str, metric: str) -> Figure | None:
        """Of several message lengths, that of the first."""
        found = (f for f in self.figures if (f.operation, f.metric) == (operation, metric))
        return next(found, None)

    def observations(self) -> Observations:
        """A stored cell reads its file at each call, so that a large run need not fit in memory."""
        return self._read_observations()

    def observed(self, source: Observations | Callable[[], Observations]) -> Self:
        """Attaches its observations, or what reads them, and returns the cell."""
        self._read_observations = source if callable(source) else lambda: source
        return self


class Stint(Stored):
    """One command's work on a run. A run that was continued, merged or added to has several."""

    id: str
    started: str
    commit: str = ""  # of the repository that holds the config, with "+changes" if it had any
    version: str  # of sigbench
    sigbench_commit: str = ""  # likewise; empty if it was installed from a wheel
    sigbench_digest: str = ""  # of its code, driver, platforms and implementations


class RunInfo(Stored):
    format: Literal[2] = 2
    name: str
    version: str  # as `commit`, of the stint that last measured
    started: str  # ISO 8601, UTC
    finished: str | None = None
    commit: str = ""
    stints: list[Stint] = []
    config: dict[str, JsonValue] = {}  # as understood, with names spelled out and nothing private
    config_digest: str = ""  # its identity: of the keys that the user wrote
    sources: dict[str, dict[str, str]] = {}  # by implementation: each file read, and its digest
    shard: tuple[int, int] | None = None
    planned: list[CellId] = []  # in the config's order
    imported: list[CellId] = []
    tables: list[TableLayout] = []
    files: list[str] = []  # of a finished run

    @property
    def members(self) -> list[CellId]:
        return [*self.planned, *self.imported]


@dataclass
class Run:
    info: RunInfo
    cells: list[CellResult]
    lost: list[str] = field(default_factory=list)  # files that it had when it finished
    strays: list[str] = field(default_factory=list)  # among its files, but not of it; never read
