"""The cells of a config, with all that running them needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import JsonValue

from sigbench.backends import Backend
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import Config
from sigbench.inputs.names import as_file_name, normalise
from sigbench.store.layouts import TableLayout
from sigbench.store.results import Baseline, CellId
from sigbench.system.files import digest_of
from sigbench.system.paths import default_folder_name

NAMED = {"schemes", "implementations", "baseline", "operations", "metrics"}


def _one_spelling(names: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(normalise, names)))


@dataclass(frozen=True)
class Plan:
    name: str
    path: Path
    config: Config  # with names and patterns spelled out
    asked: Config  # as written
    cells: list[Cell]
    left_out: list[tuple[CellId, str]]  # with the reason
    backends: dict[str, Backend]  # by the platform's name in a cell's id
    baselines: list[Baseline]
    tables: list[TableLayout]
    plugins: list[Path]
    annotations: Mapping[str, JsonValue] = field(default_factory=dict)  # stored with the config

    @property
    def folder_name(self) -> str:
        """The name of its folders of results and reports, unless the user chooses."""
        return default_folder_name(as_file_name(self.name, "run"))

    def understood(self) -> dict[str, JsonValue]:
        """The whole config as it is stored, however it was spelled."""
        stored = self.config.model_dump(mode="json", by_alias=True, exclude={"name", "tables"})
        options: JsonValue = {
            label: each.options.for_results() for label, each in self.backends.items()
        }
        return {
            **stored,
            "platforms": list(self.backends),
            "platform-options": options,
            "baseline": [*map(str, self.baselines)],
            **self.annotations,
        }

    def digest(self) -> str:
        """The run's identity. It covers only what the user wrote, so no default can change it.

        Folders are left out, as they differ between the machines of one run.
        """
        left_aside = {"name", "plugins", "origins", "tables"}
        asked = self.asked.model_dump(mode="json", exclude_unset=True, exclude=left_aside)
        for key in asked.keys() & NAMED:
            asked[key] = _one_spelling(asked[key])
        for entry in asked.get("exclude", []):
            entry.update({key: _one_spelling(names) for key, names in entry.items()})
        for name, build in asked.get("builds", {}).items():
            asked["builds"][name] = build or {}
            if build and "platforms" in build:
                build["platforms"] = _one_spelling(build["platforms"])
        # A platform's own keys are mere text until its backend has read them.
        written = {key.replace("-", "_") for entry in asked["platforms"] for key in entry}
        asked["platforms"] = [
            backend.options.model_dump(mode="json", include=written, exclude_unset=True)
            for backend in self.backends.values()
        ]
        return digest_of(asked)

    def baseline_ids(self, cell: Cell) -> list[CellId]:
        """The cells that it may be compared with, in order of preference."""
        usual = [Baseline(cell.scheme.reference)] if cell.scheme.reference else []
        build = self.config.baseline_build or ""
        wanted = self.baselines or ([Baseline("")] if build else usual)
        return [baseline._replace(build=build).beside(cell.id) for baseline in wanted]

    def baseline_of(self, cell: Cell, operation: str, among: Sequence[Cell]) -> Cell | None:
        """The first baseline that has the operation."""
        for wanted in self.baseline_ids(cell):
            for other in among:
                if other.id == wanted and operation in other.operations:
                    return other
        return None
