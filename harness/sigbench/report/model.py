"""The one table model. Content is decided before it; a format adds only syntax and escaping."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from sigbench.analysis.estimate import Estimate

SEE_DATA = "results.csv and results.json have them all"

Tone = Literal["", "better", "worse", "muted", "warning", "failed"]


class Entry(NamedTuple):
    text: str
    value: float | None = None  # what it sorts by
    qualifier: str = ""  # a unit, evidence or status that neither its row nor its column gives
    marks: tuple[int, ...] = ()  # of the notes that apply to it
    tone: Tone = ""
    is_best: bool = False

    @property
    def qualified(self) -> str:
        return f"{self.text} {self.qualifier}" if self.qualifier else self.text


NOTHING = Entry("–", tone="muted")


class Column(NamedTuple):
    title: str
    kind: Literal["key", "number", "word", "prose"] = "key"  # keys come first and name the row
    group: str = ""  # a heading shared with its neighbours
    qualifier: str = ""  # the unit and evidence that all its entries share
    marks: tuple[int, ...] = ()

    @property
    def heading(self) -> Entry:
        return Entry(self.title, marks=self.marks)


class Note(NamedTuple):
    text: str
    mark: int | None = None  # None if it holds for the whole table


@dataclass(frozen=True)
class Table:
    name: str  # tables of one name share a LaTeX file
    title: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Entry]]
    notes: Sequence[Note] = ()
    headline: bool = False  # shown in the terminal, and unfolded on the page
    is_bare: bool = False  # its LaTeX is only a tabular
    citations: Sequence[str] = ()  # the BibTeX keys that its text has in brackets

    @property
    def key_count(self) -> int:
        return sum(column.kind == "key" for column in self.columns)

    def groups(self) -> list[tuple[str, slice]]:
        """Returns each heading above the columns, with the columns that it spans."""
        spans: list[tuple[str, slice]] = []
        for index, column in enumerate(self.columns):
            continues = spans and column.group and spans[-1][0] == column.group
            start = spans.pop()[1].start if continues else index
            spans.append((column.group, slice(start, index + 1)))
        return spans

    def with_columns(self, kept: Sequence[int]) -> "Table":
        return replace(
            self,
            columns=[self.columns[index] for index in kept],
            rows=[[row[index] for index in kept] for row in self.rows],
        )

    def shortened(self, most_rows: int) -> "Table":
        """Returns its first rows, with a note that says so."""
        if len(self.rows) <= most_rows:
            return self
        rows = self.rows[:most_rows]
        marks = {None, *(mark for row in rows for entry in row for mark in entry.marks)}
        marks.update(mark for column in self.columns for mark in column.marks)
        cut = Note(f"Only {most_rows:,} of {len(self.rows):,} rows are shown; {SEE_DATA}.")
        return replace(self, rows=rows, notes=[cut, *(n for n in self.notes if n.mark in marks)])

    def panels(self, widths: Sequence[float], limit: float) -> list[list[int]]:
        """Returns column indices in sets no wider than `limit`, where that can be done.

        Each set repeats the columns that name and qualify a row, and a group stays together
        if it fits.
        """
        repeated = [i for i, column in enumerate(self.columns) if column.kind in ("key", "word")]
        room = limit - sum(widths[index] for index in repeated)
        blocks: list[list[int]] = []
        for _, span in self.groups():
            block = [index for index in range(span.start, span.stop) if index not in repeated]
            fits = sum(widths[index] for index in block) <= room
            blocks += [block] if fits and block else [[index] for index in block]
        panels: list[list[int]] = [[]]
        for block in blocks:
            if panels[-1] and sum(widths[index] for index in panels[-1] + block) > room:
                panels.append([])
            panels[-1] += block
        return [sorted(repeated + panel) for panel in panels]


Point = tuple[float, float]


class Curve(NamedTuple):
    label: str
    line: Sequence[Point]
    published: Sequence[Point] = ()  # drawn as rings


@dataclass(frozen=True)
class Chart:
    name: str
    title: str
    x_title: str
    y_title: str
    x_ticks: tuple[float, ...]  # rising; the first and the last are the ends of the axis
    y_ticks: tuple[float, ...]
    curves: Sequence[Curve]
    notes: Sequence[Note] = ()

    @property
    def labels(self) -> list[str]:
        return [curve.label for curve in self.curves]


class Mark(NamedTuple):
    label: str
    at: Point


@dataclass(frozen=True)
class ScatterChart:
    """On logarithmic axes."""

    name: str
    title: str
    x_title: str
    y_title: str
    marks: Sequence[Mark]
    front: Sequence[Point]  # joined by steps
    notes: Sequence[Note] = ()

    @property
    def labels(self) -> list[str]:
        return [mark.label for mark in self.marks]


class BarPanel(NamedTuple):
    title: str
    groups: dict[str, list[tuple[str, Estimate]]]  # each has bars, named as in the key


@dataclass(frozen=True)
class BarChart:
    name: str
    title: str
    panels: Sequence[BarPanel]
    notes: Sequence[Note] = ()

    @property
    def labels(self) -> list[str]:
        groups = (group for panel in self.panels for group in panel.groups.items())
        return [label for name, bars in groups for label in (name, *dict(bars))]


@dataclass(frozen=True)
class RatioChart:
    """Ratios against their denominators, on logarithmic axes, with a line at 1."""

    name: str
    title: str
    x_title: str
    y_title: str
    series: dict[str, list[Point]]
    table: str  # the name of the one that it stands above
    notes: Sequence[Note] = ()

    @property
    def labels(self) -> list[str]:
        return [*self.series]


AnyChart = Chart | ScatterChart | BarChart | RatioChart


@dataclass(frozen=True)
class ReportSection:
    title: str
    tables: Sequence[Table]
    platform: str | None = None  # if it holds one platform's figures
    charts: Sequence[AnyChart] = ()
    introduction: Sequence[str] = ()  # paragraphs

    def charts_above(self, table: str | None) -> list[AnyChart]:
        """Those that open the table of that name; for None, those that open none."""
        return [
            at for at in self.charts if (at.table if isinstance(at, RatioChart) else None) == table
        ]


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str = ""
    warnings: Sequence[str] = ()
    sections: Sequence[ReportSection] = ()
    glossary: dict[str, str] = field(default_factory=dict)
