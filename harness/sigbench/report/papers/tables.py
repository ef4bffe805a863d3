"""A paper's table: each of its rows as published, as ours, and as their difference."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from sigbench.analysis.papers.comparison import PERCENT, QUOTED, Comparison, Counterpart, difference
from sigbench.analysis.papers.definition import Axis, Layout, Paper, Scale
from sigbench.analysis.papers.published import Row
from sigbench.inputs.names import matches
from sigbench.report.assemble import Footnotes
from sigbench.report.model import NOTHING, Column, Entry, Note, Table
from sigbench.report.papers.numbers import difference_text, our_text, published_text
from sigbench.report.wording import cell_notes
from sigbench.system.grouping import common, grouped

_UNLIKE = (
    "Where the paper has {1}, ours are {0} of another machine, so their difference compares the "
    "machines as much as the code."
)
_WHOSE_EVIDENCE = "The evidence in a heading is that of our figures."
_UNIT_NAMES = {"count": "", PERCENT: "%", "ops_per_s": "op/s", "slice_ms": "slice·ms", "log2": ""}
_TIME_UNITS = ("ticks", "ns")
_REASONS = {"needs-vivado": "needs Vivado", "left-out-of-quick": "not in quick"}

_Labels = tuple[str, ...]  # one for each axis


class _Piece(NamedTuple):
    """What one cell gives to one entry."""

    text: str
    notes: tuple[str, ...] = ()
    value: float | None = None
    unit: str = ""  # if it is not the published one
    evidence: str = ""


_Grid = Sequence[Sequence[_Piece | None]]  # for each column, what its cells give


def label_of(name: str, *sources: Mapping[str, str]) -> tuple[int, str]:
    """The name's rank and label. Names without one keep the file's order, and come last."""
    labels = [entry for source in sources for entry in source.items()]
    found = ((rank, text) for rank, (key, text) in enumerate(labels) if matches(name, [key]))
    return next(found, (len(labels), name))


def unit_name(unit: str) -> str:
    return _UNIT_NAMES.get(unit, unit)


def other_unit(counterpart: Counterpart) -> str:
    """That of our figure, if it is not the published one."""
    unit = counterpart.ours.unit if counterpart.ours else ""
    return unit if unit in _TIME_UNITS and unit != counterpart.row.unit else ""


def errata_of(paper: Paper, row: Row) -> tuple[str, ...]:
    return tuple(
        f"Erratum {number}: {erratum.text}"
        for number, erratum in paper.errata.items()
        if row.value is not None and (number in row.errata or any(map(row.is_in, erratum.where)))
    )


def _shared_evidence(counterparts: Sequence[Counterpart]) -> str:
    kinds = {counterpart.ours.own_evidence for counterpart in counterparts if counterpart.ours}
    return str(kinds.pop()) if len(kinds) == 1 else ""


class _Builder:
    def __init__(self, comparison: Comparison, layout: Layout, rows: Sequence[Row]) -> None:
        self.paper, self.layout = comparison.study.paper, layout
        ordered = sorted(rows, key=self._order)
        self.counterparts = [comparison.counterpart(row) for row in ordered]
        self.footnotes = Footnotes()
        self.evidence = _shared_evidence(self.counterparts)
        # A unit that replaces the published one throughout is said once for each line.
        self.unlike = {
            (other_unit(counterpart), counterpart.row.unit)
            for counterpart in self.counterparts
            if other_unit(counterpart)
        }
        replaced = {published for _, published in self.unlike}
        units = {other_unit(o) for o in self.counterparts if o.ours and o.row.unit in replaced}
        self.unit = units.pop() if len(units) == 1 else ""

    def _labelled(self, row: Row, axes: Sequence[Axis]) -> list[tuple[int, str]]:
        return [label_of(row.fields[axis.by], axis.labels, self.paper.labels) for axis in axes]

    def _order(self, row: Row) -> list[int]:
        return [rank for rank, _ in self._labelled(row, [*self.layout.rows, *self.layout.columns])]

    def _places(self, axes: Sequence[Axis]) -> dict[_Labels, list[Counterpart]]:
        def ranks(counterpart: Counterpart) -> list[int]:
            return [rank for rank, _ in self._labelled(counterpart.row, axes)]

        groups = grouped(
            self.counterparts,
            lambda each: tuple(text for _, text in self._labelled(each.row, axes)),
        )
        return dict(sorted(groups.items(), key=lambda group: min(map(ranks, group[1]))))

    def _scale(self, row: Row) -> Scale:
        plain = Scale(name=unit_name(row.unit), by=1)
        return self.layout.scales.get(row.unit, plain)

    def published(self, counterpart: Counterpart) -> _Piece | None:
        row = counterpart.row
        if row.value is None:
            return None
        printed = row.fields.get("printed", "")
        text = published_text(row.value / self._scale(row).by, printed)
        text = printed if printed and self.layout.as_printed else text
        return _Piece(text, errata_of(self.paper, row), value=row.value)

    def ours(self, counterpart: Counterpart) -> _Piece | None:
        ours, scale = counterpart.ours, self._scale(counterpart.row)
        if ours is None:
            reason = counterpart.reason
            return None if reason in QUOTED else _Piece(_REASONS.get(reason, reason))
        unit = "" if self.unit else other_unit(counterpart)
        unit = unit and f"{scale.name.replace(counterpart.row.unit, '')}{unit}"
        of_cells = dict.fromkeys(" ".join(cell_notes(view.cell)) for view in ours.cells)
        notes = (*counterpart.notes, *filter(None, of_cells))
        return _Piece(our_text(ours, scale.by), notes, ours.value, unit, str(ours.own_evidence))

    def difference(self, counterpart: Counterpart) -> _Piece | None:
        row = counterpart.row
        if counterpart.ours is None or row.value is None:
            return None
        values = row.value, counterpart.ours.value, row.unit
        return _Piece(difference_text(*values), value=difference(*values)[0])

    def _shared_notes(self, counterparts: Sequence[Counterpart]) -> tuple[str, ...]:
        """The notes that hold for all our figures among these."""
        return common(
            [piece.notes for each in counterparts if each.ours and (piece := self.ours(each))]
        )

    def _column(
        self, place: _Labels, counterparts: Sequence[Counterpart], general: Sequence[str]
    ) -> Column:
        units = dict.fromkeys(self._scale(counterpart.row).name for counterpart in counterparts)
        titles = [label.lower() for label in place]
        about = [unit for unit in units if len(units) == 1 and unit.lower() not in titles]
        about += [] if self.evidence else [_shared_evidence(counterparts)]
        group, words = (place[0], place[1:]) if len(place) > 1 else ("", place)
        notes = [note for note in self._shared_notes(counterparts) if note not in general]
        title, qualifier = " ".join(filter(None, words)), "; ".join(filter(None, about))
        return Column(title, "number", group, qualifier, self.footnotes.marks(notes))

    def _entry(self, pieces: Sequence[_Piece | None], column: Column, said: set[str]) -> Entry:
        present = [piece for piece in pieces if piece]
        if not present:
            return NOTHING
        texts = [piece.text if piece else NOTHING.text for piece in pieces]
        is_reason = all(piece.value is None and piece.text[0].isalpha() for piece in present)
        words = dict.fromkeys(word for piece in present for word in (piece.unit, piece.evidence))
        above = ("", self.evidence, *column.qualifier.split("; "))
        marks = self.footnotes.marks(n for piece in present for n in piece.notes if n not in said)
        return Entry(
            " / ".join(dict.fromkeys(texts) if is_reason else texts),
            present[0].value,
            ", ".join(word for word in words if word not in above),
            tuple(mark for mark in marks if mark not in column.marks),
            "muted" if is_reason else "",
        )

    def _line(
        self, kind: str, pieces: _Grid, columns: Sequence[Column], general: Sequence[str]
    ) -> list[Entry]:
        """A note that several entries all have stands on the line's name instead."""
        each = [piece.notes for cell in pieces for piece in cell if piece]
        shared = common(each) if len(each) > 1 else ()
        name = Entry(
            kind, marks=self.footnotes.marks(note for note in shared if note not in general)
        )
        said = {*general, *shared}
        return [name, *(self._entry(*pair, said) for pair in zip(pieces, columns, strict=True))]

    def table(self) -> Table:
        general = self._shared_notes(self.counterparts)
        by_column = self._places(self.layout.columns)
        columns = [self._column(place, found, general) for place, found in by_column.items()]
        kinds: dict[str, Callable[[Counterpart], _Piece | None]] = {
            "published": self.published,
            " ".join(f"ours, {self.evidence} {self.unit}".split()).strip(","): self.ours,
            "difference": self.difference,
        }
        rows = []
        for place, found in self._places(self.layout.rows).items():
            cells = [[each for each in found if each in own] for own in by_column.values()]
            for kind, piece_of in kinds.items():
                pieces = [list(map(piece_of, cell)) for cell in cells]
                if any(map(any, pieces)):
                    rows.append([*map(Entry, place), *self._line(kind, pieces, columns, general)])
        keys = [Column(axis.title or axis.by.capitalize()) for axis in self.layout.rows]
        said = list(self.layout.notes)
        if not self.evidence and any(counterpart.ours for counterpart in self.counterparts):
            said.append(_WHOSE_EVIDENCE)
        said += [_UNLIKE.format(*units) for units in sorted(self.unlike)]
        notes = [*map(Note, [*said, *general]), *self.footnotes.notes()]
        all_columns = [*keys, Column("Figure"), *columns]
        return Table(self.layout.name, self.layout.title, all_columns, rows, notes, headline=True)


def paper_tables(comparison: Comparison) -> list[Table]:
    study = comparison.study
    return [
        _Builder(comparison, layout, study.select(layout.where, ("tables", index))).table()
        for index, layout in enumerate(study.paper.tables)
    ]
