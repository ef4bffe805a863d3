"""A paper's published figures: a CSV file with a row for each cell of its tables."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal, get_args

from sigbench.inputs.names import matches, normalise
from sigbench.inputs.values import GROUPED, parse_number
from sigbench.system.errors import UserError

Key = Literal["table", "scheme", "implementation", "platform", "operation", "metric"]
KEYS: tuple[str, ...] = get_args(Key)
NEEDED = (*KEYS, "value", "unit")
MAX_COLUMNS = 200


@dataclass(frozen=True, eq=False)
class Row:
    fields: Mapping[str, str]  # every column of the file, by its heading in lower case
    value: float | None  # None for a cell that we add to the paper's
    line: int

    def __str__(self) -> str:
        return ", ".join(self.fields[key] for key in KEYS)

    @property
    def unit(self) -> str:
        return self.fields["unit"]

    @property
    def errata(self) -> list[str]:
        return re.findall(r"(?i)\berratum (\w+)", self.fields.get("note", ""))

    def is_in(self, where: Mapping[Key, Sequence[str]]) -> bool:
        return all(matches(self.fields[key], patterns) for key, patterns in where.items())


def _readings(text: str) -> dict[str, float]:
    """The number that the text is under each decimal mark that fits it."""
    readings = {}
    for mark, other in (".,", ",."):
        with_point = text.translate(str.maketrans(mark + other, ".,"))
        if "," not in with_point or GROUPED.fullmatch(with_point):
            with suppress(ValueError):
                readings[mark] = float(parse_number(with_point))
    return readings


def _value(text: str, marks: set[str]) -> float:
    """`marks` are the decimal marks that the file is known to use."""
    readings = _readings(text)
    values = set(readings.values())
    if len(values) > 1 and len(marks) == 1:
        values = {readings[mark] for mark in marks}
    if len(values) > 1:
        whole = re.sub("[.,]", "", text)
        raise ValueError(f"'{text}' could be a fraction or {whole}; write {text}0 or {whole}")
    return values.pop() if values else float(parse_number(text))


def _check_fields(names: list[str], cells: list[str], place: str) -> None:
    """A number that a comma has cut in two leaves digits in the column after its own."""
    counts = f"{place}: {len(cells)} fields under {len(names)} headings"
    if len(cells) <= max(map(names.index, NEEDED)):
        raise UserError(f"{counts}; give each of {', '.join(NEEDED)}")
    after = names.index("value") + 1
    heading, cell = [*names, ""][after], [*cells, ""][after]
    is_out_of_place = len(cells) > len(names) or not heading or (heading == "unit" and cell != "1")
    if any(cells[len(names) :]) or (is_out_of_place and re.fullmatch(r"[\d.]+", cell)):
        raise UserError(f"{counts}; put quotation marks round a field that has a comma")


def _table(text: str, file: str) -> tuple[str, list[tuple[int, list[str]]]]:
    """The delimiter, and the numbered lines that are not blank, from the headings on."""
    heading = re.search(r"(?im)^(?=.*implementation)(?=.*value).*", text)
    delimiter = max(",;\t", key=(heading[0] if heading else text).count)
    first = text.count("\n", 0, heading.start()) + 1 if heading else 1
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True)
    try:
        lines = [(reader.line_num, [*map(str.strip, cells)]) for cells in reader]
    except csv.Error as error:
        raise UserError(
            f"{file}:{reader.line_num}: not valid CSV ({error}); check its quotation marks"
        ) from None
    return delimiter, [(line, cells) for line, cells in lines if any(cells) and line >= first]


def read_rows(text: str, file: str, *, is_stored: bool = False) -> list[Row]:
    """Takes commas, semicolons or tabs. `file` is for messages.

    A run's stored copy is not questioned again, since its figures may have been cited.
    """
    delimiter, lines = _table(text, file)
    first, names = (lines[0][0], [normalise(name) for name in lines[0][1]]) if lines else (1, [])
    if wrong := [name for name in NEEDED if names.count(name) != 1]:
        raise UserError(
            f"{file}:{first}: the column '{wrong[0]}' is missing or repeated; "
            f"the first line must name {', '.join(NEEDED)}"
        )
    if len(names) > MAX_COLUMNS:
        raise UserError(f"{file}:{first}: over the limit of {MAX_COLUMNS} columns; remove some")
    at = names.index("value")
    readings = [_readings(cells[at]) for _, cells in lines[1:] if len(cells) > at]
    marks = {mark for fitting in readings if len(fitting) == 1 for mark in fitting}
    if delimiter == ",":
        marks.add(".")
    rows: dict[tuple[str, ...], Row] = {}
    for line, cells in lines[1:]:
        if not is_stored:
            _check_fields(names, cells, f"{file}:{line}")
        fields = {name: cell for name, cell in zip_longest(names, cells, fillvalue="") if name}
        try:
            value = parse_number(fields["value"]) if is_stored else _value(fields["value"], marks)
        except ValueError as error:
            raise UserError(f"{file}:{line}: value: {error}") from None
        row = Row(fields, float(value), line)
        earlier = rows.setdefault(tuple(normalise(fields[key]) for key in KEYS), row)
        if earlier is not row:
            raise UserError(f"{file}:{line}: the same cell as on line {earlier.line}; keep one")
    if not rows:
        raise UserError(f"{file}:{first}: it has no figures; add a line for each published cell")
    return list(rows.values())
