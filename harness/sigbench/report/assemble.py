"""Turns rows of readings into a table in which every figure's unit, evidence and notes appear.

Each is said once, as high up as it is true: for the table, a column, a row or a single entry.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter

from sigbench.report.model import NOTHING, Column, Entry, Note, Table, Tone
from sigbench.report.readings import Reading
from sigbench.store.vocabulary import PASSING


@dataclass(slots=True)
class Line:
    keys: tuple[str, ...]
    readings: dict[Column, Reading]
    notes: tuple[str, ...] = ()
    status: str = "ok"


class _Placement:
    """Where one attribute of the readings, their unit or their evidence, is printed."""

    def __init__(
        self,
        lines: Sequence[Line],
        kinds: Iterable[tuple[Column, Reading]],
        of: Callable[[Reading], str],
    ) -> None:
        seen: dict[Column, set[str]] = {}
        for column, example in kinds:
            seen.setdefault(column, set()).add(of(example))
        self.values = {value for values in seen.values() for value in values if value}
        self.of_column = {column: min(found) for column, found in seen.items() if len(found) == 1}
        mixed = {column for column, found in seen.items() if len(found) > 1}
        per_row = [
            {of(r) for c, r in line.readings.items() if c in mixed and r.value is not None}
            for line in (lines if mixed else ())
        ]
        by_row = all(len(found) <= 1 for found in per_row)
        self.of_row = [min(found, default="") for found in per_row] if by_row else []
        self.in_entries = set() if by_row else mixed


class _Notes:
    """Numbers the notes in reading order, except those that hold for every row with figures."""

    def __init__(self, lines: Sequence[Line], general: Iterable[str]) -> None:
        shown = [line for line in lines if line.status in PASSING]
        self.general = dict.fromkeys(general)
        if shown:
            shared = set(shown[0].notes).intersection(*(line.notes for line in shown))
            self.general.update(dict.fromkeys(note for note in shown[0].notes if note in shared))
        self.numbers: dict[str, int] = {}
        self._known: dict[tuple[str, ...], tuple[int, ...]] = {}

    def marks(self, notes: tuple[str, ...]) -> tuple[int, ...]:
        if notes not in self._known:
            numbers = self.numbers
            marked = (note for note in notes if note not in self.general)
            marks = {numbers.setdefault(note, len(numbers) + 1) for note in marked}
            self._known[notes] = tuple(sorted(marks))
        return self._known[notes]

    def all(self) -> list[Note]:
        return [*map(Note, self.general), *(Note(*pair) for pair in self.numbers.items())]


@lru_cache(maxsize=4096)
def _word(text: str) -> Entry:
    return Entry(text, int(text) if text.isascii() and text.isdigit() and len(text) < 16 else None)


def status_entry(status: str) -> Entry:
    tone: Tone = "muted" if status == "ok" else "warning" if status in PASSING else "failed"
    return Entry(status, tone=tone)


def _joined(*words: str) -> str:
    return ", ".join(filter(None, words))


def assemble(
    name: str,
    title: str,
    keys: Sequence[str],
    columns: Sequence[Column],
    lines: Sequence[Line],
    *,
    notes: Iterable[str] = (),
    column_notes: Mapping[Column, tuple[str, ...]] | None = None,
    headline: bool = False,
) -> Table:
    """Columns that no line fills are left out. A line's notes are marked on its implementation."""
    examples = {
        (column, reading.unit, reading.evidence, reading.value is None): reading
        for line in lines
        for column, reading in line.readings.items()
    }
    filled = {column for column, *_ in examples}
    columns = [column for column in columns if column in filled]
    kinds = [(column, r) for (column, *_), r in examples.items() if r.value is not None]
    units = _Placement(lines, kinds, attrgetter("unit"))
    evidence = _Placement(lines, kinds, attrgetter("evidence"))
    if len(evidence.values) == 1:
        title = f"{title} ({min(evidence.values)})"
        evidence.of_column, evidence.of_row, evidence.in_entries = {}, [], set()
    trailing: dict[str, Sequence[Entry]] = {
        "Unit": [*map(_word, units.of_row)],
        "Evidence": [*map(_word, evidence.of_row)],
    }
    if any(line.status != "ok" for line in lines):
        trailing["Status"] = [status_entry(line.status) for line in lines]
    trailing = {heading: entries for heading, entries in trailing.items() if entries}

    numbering = _Notes(lines, notes)
    header = [Column(key) for key in keys]
    for column in columns:
        unit = units.of_column.get(column, "")
        unit = "" if unit == column.title.lower() else unit
        shared = _joined(unit, evidence.of_column.get(column, ""))
        marks = numbering.marks((column_notes or {}).get(column, ()))
        header.append(column._replace(qualifier=shared, marks=marks))
    header += [Column(heading, "word") for heading in trailing]

    marked = keys.index("Implementation") if "Implementation" in keys else len(keys) - 1
    plan = [(c, c in units.in_entries, c in evidence.in_entries) for c in columns]
    rows = []
    for index, line in enumerate(lines):
        row = [*map(_word, line.keys)]
        if line.notes and (marks := numbering.marks(line.notes)):
            row[marked] = row[marked]._replace(marks=marks)
        row += _entries(line.readings, plan, numbering)
        row += [entries[index] for entries in trailing.values()]
        rows.append(row)

    return Table(name, title, header, rows, numbering.all(), headline)


def _entries(
    readings: Mapping[Column, Reading], plan: Sequence[tuple[Column, bool, bool]], notes: _Notes
) -> list[Entry]:
    entries = []
    for column, with_unit, with_evidence in plan:
        reading = readings.get(column)
        if reading is None:
            entries.append(NOTHING)
            continue
        qualifier = ""
        if with_unit or with_evidence or reading.remark:
            aside = _joined(reading.evidence if with_evidence else "", reading.remark)
            words = (reading.unit if with_unit else "", f"({aside})" if aside else "")
            qualifier = " ".join(filter(None, words))
        marks = notes.marks(reading.notes) if reading.notes else ()
        entries.append(Entry(reading.text, reading.value, qualifier, marks, reading.tone))
    return entries


def place(lines: list[Line], column: Column, reading: Reading) -> Line:
    """Puts a reading in the first of these like-named lines with room, so that none is hidden."""
    for line in lines:
        if column not in line.readings:
            break
    else:
        line = Line(lines[0].keys, {}, lines[0].notes, lines[0].status)
        lines.append(line)
    line.readings[column] = reading
    return line
