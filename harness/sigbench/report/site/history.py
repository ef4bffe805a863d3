"""Sorts a site's runs into timelines, one for each config and machine."""

from sigbench.analysis.history import FigureHistory
from sigbench.report.site.entries import About, CellEntry, RunEntry
from sigbench.store.vocabulary import PASSING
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

    def add_run(self, about: About) -> None:
        if not self.runs or self.runs[-1] is not about:
            self.runs.append(about)

    def add(self, about: About, cell: CellEntry) -> None:
        self.add_run(about)
        self.notes.setdefault(cell.id.scheme, {})[cell.label] = cell.notes
        self.extend(len(self.runs) - 1, cell.id, cell.label, cell.conditions, cell.points)


class History:
    def __init__(self) -> None:
        self._timelines: dict[tuple[str, ...], Timeline] = {}
        self._latest: dict[tuple[str, str], Timeline] = {}  # by config and platform
        self._homeless: dict[tuple[str, str], Timeline] = {}  # of runs that have only failed so far

    def _timeline_of(self, name: str, cell: CellEntry) -> Timeline:
        place = name, cell.id.platform
        key = (*place, *map("=".join, cell.machine.items()))
        if key not in self._timelines:
            self._timelines[key] = Timeline(*place, cell.machine)
            if failures := self._homeless.pop(place, None):
                self._timelines[key].runs = failures.runs
        self._latest[place] = self._timelines[key]
        return self._timelines[key]

    def add(self, entry: RunEntry) -> None:
        """Adds the next newer run. Quoted figures have no history, and often no known machine.

        A failed cell names no machine, so a platform with only those joins its last timeline.
        """
        about, measured = entry.about, set()
        for cell in entry.cells:
            if cell.points and all(kind.evidence != "published" for kind, _ in cell.points):
                self._timeline_of(about.name, cell).add(about, cell)
                measured.add(cell.id.platform)
        for cell in entry.cells:
            if cell.status not in PASSING and cell.id.platform not in measured:
                place = about.name, cell.id.platform
                timeline = self._latest.get(place)
                (timeline or self._homeless.setdefault(place, Timeline(*place, {}))).add_run(about)

    def timelines(self) -> list[Timeline]:
        """The timelines, with the most recently run first."""
        every = [*self._timelines.values(), *self._homeless.values()]
        return sorted(every, key=lambda each: each.runs[-1].id, reverse=True)
