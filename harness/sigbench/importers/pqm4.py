"""pqm4's benchmarks.csv: a table of KEMs and one of signatures for each of four evaluations."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from sigbench.importers.base import (
    UNSTATED,
    FileFormat,
    FileLine,
    Imported,
    ResultFile,
    published_cell,
)
from sigbench.inputs.names import normalise
from sigbench.store import CellResult, Details, Figure

HEADER = re.compile(
    r"""(?ix) (?: key.generation.\[cycles\].\(mean\) | sign.\[(?:bytes|%)\] | \.text.\[bytes\] )
        [ "']* (?P<delimiter>[,;\t|])"""
)
NAME = re.compile(r"(?P<scheme>[^()]+)(?:\((?P<executions>\d{1,9})\s+executions?\))?", re.I)
OPERATIONS = {"keygen": "Key Generation", "sign": "Sign", "verify": "Verify"}


@dataclass(frozen=True)
class TableRow:
    line: FileLine
    fields: dict[str, str]  # by normalised heading
    executions: int | None

    def field(self, heading: str) -> str:
        if normalise(heading) not in self.fields:
            raise self.line.error(f"this table has no column '{heading}'", "restore its heading")
        return self.fields[normalise(heading)]

    def count(self, heading: str) -> int:
        return self.line.count(self.field(heading), f"'{heading}'")


_figure = partial(Figure, evidence="published")


def _speed(row: TableRow) -> Iterator[Figure]:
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


def _memory(row: TableRow) -> Iterator[Figure]:
    for operation, title in OPERATIONS.items():
        used = row.count(f"{title} [bytes]")
        yield _figure(operation=operation, metric="stack", value=used, unit="bytes")


def _hashing(row: TableRow) -> Iterator[Figure]:
    for operation, title in OPERATIONS.items():
        heading = f"{title} [%]"
        share = row.line.decimal(row.field(heading).removesuffix("%"), f"'{heading}'")
        if share > 100:
            raise row.line.error(f"'{heading}' is {share:g}, which is over 100")
        yield _figure(operation=operation, metric="hash-share", value=share, unit="%")


def _size(row: TableRow) -> Iterator[Figure]:
    parts = {section: row.count(f".{section} [bytes]") for section in ("text", "data", "bss")}
    total = row.count("Total [bytes]")
    if sum(parts.values()) != total:
        raise row.line.error(f"the sections add up to {sum(parts.values())}, not {total}")
    yield _figure(metric="code-size", value=total, unit="bytes", details=Details().adding(parts))


RowReader = Callable[[TableRow], Iterator[Figure]]

# A table is known by a heading that only it has; None stands for the tables of KEMs.
TABLES: dict[str, RowReader | None] = {
    "Sign [cycles] (mean)": _speed,
    "Sign [bytes]": _memory,
    "Sign [%]": _hashing,
    "Total [bytes]": _size,
    "Encapsulation [cycles] (mean)": None,
    "Encapsulation [bytes]": None,
    "Encapsulation [%]": None,
}


def _fields(line: FileLine, delimiter: str) -> list[str]:
    try:
        fields = next(csv.reader([line.text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise line.error(f"not CSV ({error})") from None
    return [field.strip() for field in fields]


def _by_heading(line: FileLine, headings: list[str], fields: list[str]) -> dict[str, str]:
    """Empty fields pad a row, but under a last column of remarks they may hide a shifted one."""
    named = max(index for index, heading in enumerate(headings, start=1) if heading)
    ends_in_remarks = "[" not in headings[named - 1]
    if any(fields[named:]) or (ends_in_remarks and len(fields) > len(headings)):
        raise line.error(
            f"more fields than the {named} headings", "write numbers without commas, or quote them"
        )
    return dict(zip_longest(headings[:named], fields[:named], fillvalue=""))


def _ends_in_number(text: str) -> bool:
    return text.rstrip()[-1] in "0123456789." or text.count('"') % 2 == 1


def _table(line: FileLine, headings: list[str], of_kems: bool | None) -> RowReader | None:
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
    cells: dict[tuple[str, str], CellResult],
    table: RowReader,
    line: FileLine,
    fields: dict[str, str],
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
    for figure in table(TableRow(line, fields, executions)):
        if figure in cell.figures:
            continue
        if cell.figure(figure.operation, figure.metric):
            raise line.error(
                f"{' '.join(key)} has other figures earlier in this table",
                "keep one row, or import each run from a file of its own",
            )
        cell.figures.append(figure)


def read(source: ResultFile) -> Imported:
    header = HEADER.search(source.text)
    assert header
    cells: dict[tuple[str, str], CellResult] = {}
    headings: list[str] = []
    table: RowReader | None = None
    of_kems: bool | None = None
    kem_rows = 0
    reading = Imported()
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
        elif table is not _size and not line.is_ended and _ends_in_number(line.text):
            raise line.cut_short()  # a size is vouched for by its sum
        else:
            _add_row(cells, table, line, _by_heading(line, headings, fields))
    if table is not _size:
        reading.warnings.append("it does not end with code sizes, so it may have been cut short")
    reading.cells = list(cells.values())
    if kem_rows:
        reading.warnings.append(f"rows of key encapsulation schemes left out: {kem_rows}")
    return reading


FORMAT = FileFormat("pqm4's benchmarks.csv", HEADER, read)
