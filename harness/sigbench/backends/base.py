"""What a platform supplies to the stages. A platform.yaml names its subclass of Backend."""

import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import ClassVar

from pydantic import JsonValue

from sigbench.build import Artifact, Runtime, build_program
from sigbench.catalog import Catalog, Platform
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import PlatformOptions
from sigbench.inputs.names import normalise
from sigbench.store.results import Figure
from sigbench.store.vocabulary import Evidence
from sigbench.system.errors import CellFailure
from sigbench.system.files import digest_of, file_digest, folder_digest
from sigbench.system.tools import Tool, compiler_tool
from sigbench.target import Target

NamedChecks = dict[str, Callable[[], list[str]]]


class Backend(ABC):
    """One entry of a config's `platforms`. Its methods are called from several threads at once.

    Constructing it must be quick and start nothing: plans and `list` do it too.
    """

    Options: ClassVar[type[PlatformOptions]] = PlatformOptions

    evidence: Evidence = "measured"
    interleaved = False  # timed on a shared processor: compared cells take turns, nothing else runs
    deterministic = False  # the same inputs give the same counts, so figures are cached
    exclusive = False  # holds one program at a time, as a board does
    measures_memory = True

    def __init__(self, platform: Platform, options: PlatformOptions, catalog: Catalog) -> None:
        self.platform = platform
        self.options = options
        self.catalog = catalog

    @classmethod
    def create(
        cls, platform: Platform, options: PlatformOptions, catalog: Catalog, base: Path
    ) -> "Backend":
        """May pick a subclass by the options, which are a `cls.Options` with paths relative to
        `base`. Raising inputs.values.KeyProblem points the user at one of their keys."""
        return cls(platform, options, catalog)

    @property
    def label(self) -> str:
        """The platform's name in results."""
        return self.options.label or self.platform.name

    @property
    def records(self) -> int:
        return self.options.records or self.platform.manifest.records

    def tools(self) -> list[Tool]:
        """The programs that it runs, for `doctor`."""
        return [compiler_tool(self.runtime().compiler)]

    def cpu_features(self) -> set[str] | None:
        """What `requires` is held against; None if anything goes."""
        return None

    def review(self, cell: Cell) -> None:  # noqa: B027
        """Raises UserError for a mistake in keys that only this platform reads. Plans call it."""

    def require(self, cell: Cell) -> None:
        """Raises `unavailable` if the cell needs something that is not here."""
        features = self.cpu_features()
        if features is not None:
            present = set(map(normalise, features))
            if lacking := [name for name in cell.recipe.requires if normalise(name) not in present]:
                raise CellFailure("unavailable", f"the processor lacks {', '.join(lacking)}")

    def runtime(self) -> Runtime:
        return Runtime.of(self.platform)

    def build(self, cell: Cell) -> Artifact:
        return build_program(cell, self.runtime())

    @abstractmethod
    def open(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        """Starts the program. `timeout` is the config's, in seconds for one operation."""

    def open_for_timing(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        """As `open`, for a target whose counters will be read."""
        return self.open(cell, artifact, timeout)

    @abstractmethod
    def machine(self) -> dict[str, JsonValue]:
        """What the figures depend on: processor, emulator, clock. Asked after each measurement."""

    def notes(self, cell: Cell) -> list[str]:
        """What a reader of the cell's figures must know, such as a model's error band."""
        return []

    def further_checks(self, cell: Cell, artifact: Artifact, timeout: float) -> list[str]:
        """Checks of the platform's own, run after the common ones; says what passed."""
        return []

    def named_checks(self, cell: Cell, artifact: Artifact, timeout: float) -> NamedChecks:
        """`further_checks` in parts. A run remembers a program's pass of each under its name."""
        name = " ".join(sorted(cell.operations))
        return {name: partial(self.further_checks, cell, artifact, timeout)}

    def further_figures(
        self, cell: Cell, artifact: Artifact, figures: Sequence[Figure]
    ) -> list[Figure]:
        """Those of cell.metrics that do not come from calls, or that follow from `figures`."""
        return []

    @cached_property
    def identity(self) -> str:
        """Covers all that could change a check or a deterministic figure, but for the program."""
        code = [_code_digest(kind) for kind in type(self).__mro__ if issubclass(kind, Backend)]
        folders = [*code, *map(folder_digest, self.platform.folders)]
        options = self.options.model_dump(exclude={"label", "records", "samples"})
        return digest_of(folders, options, self.machine() if self.deterministic else None)


def _code_digest(backend: type[Backend]) -> str:
    module = Path(inspect.getfile(backend))
    is_alone = module.parent == Path(__file__).parent  # its neighbours are other backends
    return file_digest(module) if is_alone else folder_digest(module.parent)
