"""Sorts a site's runs into timelines, one for each config and machine."""

from sigbench.analysis.history import FigureHistory
from sigbench.report.site.entries import About, CellEntry, RunEntry
from sigbench.system.files import digest_of
from sigbench.system.text import slug


class Timeline(FigureHistory):
    def __init__(self, name: str, platform: str, machine: dict[str, str]) -> None:
        super().__init__()
        self.name, self.platform, self.machine = name, platform, machine
        self.identity = digest_of(platform, machine)
        self.file_stem = f"{slug(f'{name} {platform}')}-{digest_of(name, self.identity)[:8]}"
        self.runs: list[About] = []
        self.notes: dict[str, dict[str, list[str]]] = {}  # by scheme and line

    def add(self, about: About, cell: CellEntry) -> None:
        if not self.runs or self.runs[-1] is not about:
            self.runs.append(about)
        self.notes.setdefault(cell.id.scheme, {})[cell.label] = cell.notes
        self.extend(len(self.runs) - 1, cell.id, cell.label, cell.conditions, cell.points)


class History:
    def __init__(self) -> None:
        self._timelines: dict[tuple[str, ...], Timeline] = {}

    def add(self, entry: RunEntry) -> None:
        """Adds the next newer run. Quoted figures have no history, and often no known machine."""
        name = entry.about.name
        for cell in entry.cells:
            if cell.points and all(kind.evidence != "published" for kind, _ in cell.points):
                key = (name, cell.id.platform, *map("=".join, cell.machine.items()))
                if key not in self._timelines:
                    self._timelines[key] = Timeline(name, cell.id.platform, cell.machine)
                self._timelines[key].add(entry.about, cell)

    def timelines(self) -> list[Timeline]:
        """The timelines, with the most recently run first."""
        return sorted(self._timelines.values(), key=lambda each: each.runs[-1].id, reverse=True)
