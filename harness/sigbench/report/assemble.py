"""Turns rows of readings into a table in which every figure's unit, evidence and notes appear.

Each is said once, as high up as it is true: for the table, a column, a row or a single entry.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from sigbench.report.model import NOTHING, Column, Entry, Note, Table, Tone
from sigbench.report.readings import Reading
from sigbench.store.vocabulary import PASSING
from sigbench.system.grouping import common


@dataclass(slots=True)
class DraftRow:
    keys: tuple[str, ...]
    readings: dict[Column, Reading]
    notes: tuple[str, ...] = ()
    status: str = "ok"


class _Placement:
    """Where one attribute of the readings, their unit or their evidence, is printed."""

    def __init__(self, lines: Sequence[DraftRow], of: Callable[[Reading], str]) -> None:
        seen: dict[Column, set[str]] = {}
        for line in lines:
            for column, reading in line.readings.items():
                if reading.value is not None:
                    seen.setdefault(column, set()).add(of(reading))
        self.values = {value for values in seen.values() for value in values if value}
        self.of_column = {column: min(found) for column, found in seen.items() if len(found) == 1}
        mixed = {column for column, found in seen.items() if len(found) > 1}
        per_row = [
            {of(r) for c, r in line.readings.items() if c in mixed and r.value is not None}
            for line in (lines if mixed else ())
        ]
        # A row's word must not contradict the heading of another of its entries.
        headed = [{self.of_column.get(c, "") for c in line.readings} - {""} for line in lines]
        by_row = all(
            len(found | above) <= 1 for found, above in zip(per_row, headed, strict=False) if found
        )
        self.of_row = [min(found, default="") for found in per_row] if by_row else []
        self.in_entries = set() if by_row else mixed


class Footnotes:
    """Numbers a table's notes in reading order, except the `general` ones, which hold for all."""

    def __init__(self, general: Iterable[str] = ()) -> None:
        self.general = dict.fromkeys(general)
        self.numbers: dict[str, int] = {}

    def mark(self, note: str) -> int:
        return self.numbers.setdefault(note, len(self.numbers) + 1)

    def marks(self, notes: Iterable[str]) -> tuple[int, ...]:
        return tuple(sorted({self.mark(note) for note in notes if note not in self.general}))

    def notes(self) -> list[Note]:
        return [*map(Note, self.general), *(Note(*pair) for pair in self.numbers.items())]


def _word(text: str) -> Entry:
    return Entry(text, int(text) if text.isascii() and text.isdigit() and len(text) < 16 else None)


def status_entry(status: str) -> Entry:
    tone: Tone = "muted" if status == "ok" else "warning" if status in PASSING else "failed"
    return Entry(status, tone=tone)


def without_empty(table: Table, *titles: str) -> Table:
    """The table without those of the named columns that have nothing in them."""
    kept = [
        at
        for at, column in enumerate(table.columns)
        if column.title not in titles or any(row[at].text != NOTHING.text for row in table.rows)
    ]
    return table.with_columns(kept)


def _joined(*words: str) -> str:
    return ", ".join(filter(None, words))


def assemble(
    name: str,
    title: str,
    keys: Sequence[str],
    columns: Sequence[Column],
    lines: Sequence[DraftRow],
    *,
    notes: Iterable[str] = (),
    column_notes: Mapping[Column, tuple[str, ...]] | None = None,
    headline: bool = False,
    is_bare: bool = False,
) -> Table:
    """Columns that no line fills are left out. A line's notes are marked on its implementation."""
    filled = {column for line in lines for column in line.readings}
    columns = [column for column in columns if column in filled]
    units = _Placement(lines, attrgetter("unit"))
    evidence = _Placement(lines, attrgetter("evidence"))
    if len(evidence.values) == 1 and not is_bare:  # which is printed without its title
        title = f"{title} ({min(evidence.values)})"
        evidence.of_column, evidence.of_row, evidence.in_entries = {}, [], set()
    trailing: dict[str, Sequence[Entry]] = {
        "Unit": [*map(_word, units.of_row)],
        "Evidence": [*map(_word, evidence.of_row)],
    }
    if any(line.status != "ok" for line in lines):
        trailing["Status"] = [status_entry(line.status) for line in lines]
    trailing = {heading: entries for heading, entries in trailing.items() if entries}

    of_every_row = common([line.notes for line in lines if line.status in PASSING])
    numbering = Footnotes([*notes, *of_every_row])
    header = [Column(key) for key in keys]
    for column in columns:
        unit = units.of_column.get(column, "")
        unit = "" if unit == column.title.lower() else unit
        shared = _joined(unit, evidence.of_column.get(column, ""))
        marks = numbering.marks((column_notes or {}).get(column, ()))
        header.append(column._replace(qualifier=shared, marks=marks))
    header += [Column(heading, "word") for heading in trailing]

    def entry(column: Column, reading: Reading | None) -> Entry:
        if reading is None:
            return NOTHING
        unit = reading.unit if column in units.in_entries else ""
        aside = _joined(reading.evidence if column in evidence.in_entries else "", reading.remark)
        qualifier = f"{unit} ({aside})".lstrip() if aside else unit
        marks = numbering.marks(reading.notes)
        return Entry(reading.text, reading.value, qualifier, marks, reading.tone, reading.is_best)

    marked = keys.index("Implementation") if "Implementation" in keys else len(keys) - 1
    rows = []
    for index, line in enumerate(lines):
        row = [*map(_word, line.keys)]
        row[marked] = row[marked]._replace(marks=numbering.marks(line.notes))
        row += [entry(column, line.readings.get(column)) for column in columns]
        row += [entries[index] for entries in trailing.values()]
        rows.append(row)
    return Table(name, title, header, rows, numbering.notes(), headline, is_bare)


def place(lines: list[DraftRow], column: Column, reading: Reading) -> DraftRow:
    """Puts a reading in the first of these like-named lines with room, so that none is hidden."""
    for line in lines:
        if column not in line.readings:
            break
    else:
        line = DraftRow(lines[0].keys, {}, lines[0].notes, lines[0].status)
        lines.append(line)
    line.readings[column] = reading
    return line
