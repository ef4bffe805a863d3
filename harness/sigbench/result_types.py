"""The results format, which the stages fill in. A change here needs a migration.

docs/results.md describes it.
"""

import hashlib
import re
from typing import Literal

from pydantic import BaseModel, ConfigDict, JsonValue

from sigbench.vocabulary import PASSING, Dimension, Evidence, Status

FORMAT_VERSION = 1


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
    # latency: median, p95, p99, attempts, method, fixed, per-attempt; speedup: baseline, method;
    # code-size: text, data, bss.
    details: dict[str, float | str] = {}


class Series(Stored):
    """The raw samples of one operation: entry i of each list belongs to call i."""

    operation: str
    message_length: int | None = None
    counters: dict[str, list[int]]  # by unit
    attempts: list[int] = []
    weights: list[float] = []  # summing to 1, where inputs were chosen by their attempts
    batches: list[int] = []  # timed cells: equal numbers in one session were measured side by side


class ProfileEntry(Stored):
    operation: str
    function: str
    cycles: float  # in a mean call, without the functions that it calls


class CellResult(Stored):
    id: CellId
    status: Status
    reason: str = ""  # why it failed, or why it is unverified
    checks: list[str] = []  # what it passed, in words
    notes: list[str] = []  # what a reader of its figures must know; printed with its tables
    sizes: dict[str, int] = {}  # public-key, secret-key, signature
    machine: dict[str, JsonValue] = {}  # cpu, counter, emulator, board, clock, ...
    build: dict[str, JsonValue] = {}  # compiler, flags, source-digest, binary-digest, ...
    seed: int | None = None
    session: str = ""  # shared by timed cells that were interleaved; empty if deterministic
    figures: list[Figure] = []
    controls: list[Figure] = []  # the speed-up of a second process of this binary: the noise floor
    samples: list[Series] = []
    profile: list[ProfileEntry] = []
    log: str = ""  # the log's path within the run's folder

    @property
    def passed(self) -> bool:
        return self.status in PASSING

    def figure(self, operation: str, metric: str) -> Figure | None:
        """Of several message lengths, that of the first."""
        found = (f for f in self.figures if (f.operation, f.metric) == (operation, metric))
        return next(found, None)


class TableLayout(Stored):
    """A table that a config asks for. Dimensions that are neither rows nor columns split it."""

    name: str
    title: str = ""
    rows: list[Dimension]
    columns: list[Dimension]
    only: dict[Dimension, list[str]] = {}  # names or patterns to keep


class RunInfo(Stored):
    format: Literal[1] = 1
    name: str
    version: str  # of sigbench
    started: str  # ISO 8601, UTC
    finished: str | None = None
    commit: str = ""  # of the repository that holds the config, with "+changes" if it had any
    config: dict[str, JsonValue] = {}  # as understood, with names spelled out and no local paths
    config_digest: str = ""
    shard: tuple[int, int] | None = None
    planned: list[CellId] = []  # in the config's order
    tables: list[TableLayout] = []


class Run(Stored):
    info: RunInfo
    cells: list[CellResult]
