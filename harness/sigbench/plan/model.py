"""The cells of a config, with all that running them needs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import JsonValue

from sigbench.backends import Backend
from sigbench.cell import Cell
from sigbench.config import Config
from sigbench.files import digest_of
from sigbench.inputs.document import Document
from sigbench.inputs.names import as_file_name
from sigbench.paths import default_folder_name
from sigbench.result_types import CellId, TableLayout


@dataclass(frozen=True)
class Plan:
    name: str
    path: Path
    config: Config
    cells: list[Cell]
    left_out: list[tuple[CellId, str]]  # with the reason
    backends: dict[str, Backend]  # by the platform's name in a cell's id
    baselines: list[str]
    tables: list[TableLayout]
    document: Document | None = None
    plugins: list[Path] = field(default_factory=list)

    @property
    def folder_name(self) -> str:
        """Of its results and its reports, unless the user chooses."""
        return default_folder_name(as_file_name(self.name, "run"))

    def understood(self) -> dict[str, JsonValue]:
        """The config as stored with its results: however it was spelled, without local paths."""
        left_aside = {"name", "plugins", "origins", "tables", "exclude", "platforms", "baseline"}
        stored = self.config.model_dump(mode="json", by_alias=True, exclude=left_aside)
        return stored | {"platforms": list(self.backends), "baseline": list(self.baselines)}

    def digest(self) -> str:
        options = [backend.options.model_dump() for backend in self.backends.values()]
        cells: list[object] = [cell.id.slug for cell in self.cells]
        if not all(selection.is_of_whole_cells for selection in self.config.exclude):
            cells += [(cell.operations, cell.metrics) for cell in self.cells]
        return digest_of(self.understood(), options, cells)

    def baseline_names(self, cell: Cell) -> list[str]:
        return self.baselines or ([cell.scheme.reference] if cell.scheme.reference else [])

    def baseline_of(self, cell: Cell, operation: str, among: Sequence[Cell]) -> Cell | None:
        """The first baseline with the operation, for the cell's scheme, platform and build."""
        for name in self.baseline_names(cell):
            wanted = cell.id.model_copy(update={"implementation": name})
            for other in among:
                if other.id == wanted and operation in other.operations:
                    return other
        return None
