"""pqm4's benchmarks.csv: a table of KEMs and one of signatures for each of four evaluations."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from sigbench.importers.base import UNSTATED, Format, Line, Reading, Source, published_cell
from sigbench.inputs.names import normalise
from sigbench.store import CellResult, Details, Figure

HEADER = re.compile(
    r"""(?ix) (?: key.generation.\[cycles\].\(mean\) | sign.\[(?:bytes|%)\] | \.text.\[bytes\] )
        [ "']* (?P<delimiter>[,;\t|])"""
)
NAME = re.compile(r"(?P<scheme>[^()]+?)(?:\s*\((?P<executions>\d{1,9})\s+executions?\))?", re.I)
OPERATIONS = {"keygen": "Key Generation", "sign": "Sign", "verify": "Verify"}


@dataclass(frozen=True)
class Row:
    line: Line
    fields: dict[str, str]  # by normalised heading
    executions: int | None

    def field(self, heading: str) -> str:
        if normalise(heading) not in self.fields:
            raise self.line.error(f"this table has no column '{heading}'", "restore its heading")
        return self.fields[normalise(heading)]

    def count(self, heading: str) -> int:
        return self.line.count(self.field(heading), f"'{heading}'")


_figure = partial(Figure, evidence="published")


def _speed(row: Row) -> Iterator[Figure]:
    for operation, title in OPERATIONS.items():
        mean, least, most = (row.count(f"{title} [cycles] ({of})") for of in ("mean", "min", "max"))
        if not 0 < least <= mean <= most:
            raise row.line.error(f"{title}: mean {mean}, min {least} and max {most} do not agree")
        yield _figure(
            operation=operation,
            metric="latency",
            value=mean,
            unit="cycles",
            n=row.executions,
            details=Details().adding({"min": least, "max": most}),
        )


def _memory(row: Row) -> Iterator[Figure]:
    for operation, title in OPERATIONS.items():
        used = row.count(f"{title} [bytes]")
        yield _figure(operation=operation, metric="stack", value=used, unit="bytes")


def _hashing(row: Row) -> Iterator[Figure]:
    for operation, title in OPERATIONS.items():
        heading = f"{title} [%]"
        share = row.line.decimal(row.field(heading).removesuffix("%"), f"'{heading}'")
        if share > 100:
            raise row.line.error(f"'{heading}' is {share:g}, which is over 100")
        yield _figure(operation=operation, metric="hash-share", value=share, unit="%")


def _size(row: Row) -> Iterator[Figure]:
    parts = {section: row.count(f".{section} [bytes]") for section in ("text", "data", "bss")}
    total = row.count("Total [bytes]")
    if sum(parts.values()) != total:
        raise row.line.error(f"the sections add up to {sum(parts.values())}, not {total}")
    yield _figure(metric="code-size", value=total, unit="bytes", details=Details().adding(parts))


Table = Callable[[Row], Iterator[Figure]]

# A table is known by a heading that only it has; None stands for the tables of KEMs.
TABLES: dict[str, Table | None] = {
    "Sign [cycles] (mean)": _speed,
    "Sign [bytes]": _memory,
    "Sign [%]": _hashing,
    "Total [bytes]": _size,
    "Encapsulation [cycles] (mean)": None,
    "Encapsulation [bytes]": None,
    "Encapsulation [%]": None,
}


def _fields(line: Line, delimiter: str) -> list[str]:
    """Without the empty fields that pad a row."""
    try:
        fields = next(csv.reader([line.text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise line.error(f"not CSV ({error})") from None
    fields = [field.strip() for field in fields]
    while fields and not fields[-1]:
        fields.pop()
    return fields


def _table(line: Line, headings: list[str], of_kems: bool | None) -> Table | None:
    for heading, table in TABLES.items():
        if normalise(heading) in headings:
            if table is _size and of_kems is None:
                raise line.error(
                    "nothing says whether these sizes are of signatures",
                    "restore the line 'Signature Schemes' above them",
                )
            return None if of_kems else table
    raise line.error("these are not the headings of a table in pqm4's CSV", "give benchmarks.csv")


def _add_row(
    cells: dict[tuple[str, str], CellResult], table: Table, line: Line, fields: dict[str, str]
) -> None:
    name = NAME.fullmatch(fields["scheme"])
    if not name or not fields["implementation"]:
        raise line.error("expected a scheme and an implementation")
    key = normalise(name["scheme"]), fields["implementation"]
    if key not in cells:
        cells[key] = published_cell(key[0], f"pqm4/{key[1]}")
        cells[key].machine = cells[key].machine.adding({"board": UNSTATED})
    cell = cells[key]
    executions = int(name["executions"]) if name["executions"] else None
    for figure in table(Row(line, fields, executions)):
        if figure in cell.figures:
            continue
        if cell.figure(figure.operation, figure.metric):
            raise line.error(
                f"{' '.join(key)} has other figures earlier in this table",
                "keep one row, or import each run from a file of its own",
            )
        cell.figures.append(figure)


def read(source: Source) -> Reading:
    header = HEADER.search(source.text)
    assert header
    cells: dict[tuple[str, str], CellResult] = {}
    headings: list[str] = []
    table: Table | None = None
    of_kems: bool | None = None
    kem_rows = 0
    reading = Reading()
    for line in source.lines():
        fields = _fields(line, header["delimiter"])
        words = [normalise(field) for field in fields if field]
        if not words:
            continue
        if "scheme" in words and "implementation" in words:
            headings = [normalise(field) for field in fields]
            table = _table(line, headings, of_kems)
        elif "signature-schemes" in words or "key-encapsulation-schemes" in words:
            of_kems, headings = "signature-schemes" not in words, []
        elif any(word.endswith("-evaluation") for word in words):
            of_kems, headings = None, []
        elif len(words) == 1 and not re.search(r"execution", words[0]):
            reading.warnings.append(f"line {line.number} is not a row of a table; left out")
        elif not headings:
            if of_kems is not None:
                raise line.error("this row has no headings above it", "restore them")
        elif table is None:
            kem_rows += 1
        elif len(fields) > len(headings):
            raise line.error(f"{len(fields)} fields under {len(headings)} headings")
        else:
            padded = fields + [""] * (len(headings) - len(fields))
            _add_row(cells, table, line, dict(zip(headings, padded, strict=True)))
    reading.cells = list(cells.values())
    if kem_rows:
        reading.warnings.append(f"rows of key encapsulation schemes left out: {kem_rows}")
    return reading


FORMAT = Format("pqm4's benchmarks.csv", HEADER, read)
