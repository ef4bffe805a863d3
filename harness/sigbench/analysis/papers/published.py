"""A paper's published figures: a CSV file with a row for each cell of its tables."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

from sigbench.inputs.names import matches, normalise
from sigbench.inputs.values import parse_number
from sigbench.system.errors import UserError

KEYS = ("table", "scheme", "implementation", "platform", "operation", "metric")
NEEDED = (*KEYS, "value", "unit")

Key = TypeVar("Key", bound=str)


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


def read_rows(text: str, file: str) -> list[Row]:
    """Takes commas, semicolons or tabs. `file` is for messages."""
    heading = text.lstrip().partition("\n")[0]
    reader = csv.reader(io.StringIO(text), delimiter=max(",;\t", key=heading.count), strict=True)
    try:
        lines = [(reader.line_num, cells) for cells in reader if any(map(str.strip, cells))]
    except csv.Error as error:
        raise UserError(
            f"{file}:{reader.line_num}: not valid CSV ({error}); check its quotation marks"
        ) from None
    first, names = (lines[0][0], [normalise(name) for name in lines[0][1]]) if lines else (1, [])
    if wrong := [name for name in NEEDED if names.count(name) != 1]:
        raise UserError(
            f"{file}:{first}: the column '{wrong[0]}' is missing or repeated; "
            f"the first line must name {', '.join(NEEDED)}"
        )
    rows: dict[tuple[str, ...], Row] = {}
    for line, cells in lines[1:]:
        if any(map(str.strip, cells[len(names) :])):
            raise UserError(
                f"{file}:{line}: {len(cells)} fields under {len(names)} headings; "
                "put quotation marks round a field that has a comma"
            )
        padded = [*map(str.strip, cells), *[""] * len(names)]
        fields = {name: cell for name, cell in zip(names, padded, strict=False) if name}
        try:
            row = Row(fields, float(parse_number(fields["value"])), line)
        except ValueError as error:
            raise UserError(f"{file}:{line}: value: {error}") from None
        earlier = rows.setdefault(tuple(normalise(fields[key]) for key in KEYS), row)
        if earlier is not row:
            raise UserError(f"{file}:{line}: the same cell as on line {earlier.line}; keep one")
    if not rows:
        raise UserError(f"{file}:{first}: it has no figures; add a line for each published cell")
    return list(rows.values())
