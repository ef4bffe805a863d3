"""The `tables` of a config: their keys, and the layouts that they stand for."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from sigbench.inputs.document import Document, Place
from sigbench.inputs.names import NameIndex, UnknownName, normalise
from sigbench.inputs.values import (
    IgnoringCase,
    KeyProblem,
    Keyword,
    Line,
    Listed,
    Name,
    Names,
    Section,
    WholeNumber,
    parse_number,
)
from sigbench.store.layouts import CycleUnit, Quotation, TableLayout
from sigbench.store.metrics import METRICS
from sigbench.store.vocabulary import Dimension

MULTIPLIERS = {"k": 1000, "M": 1_000_000}


def _amount(value: object) -> object:
    if not isinstance(value, str):
        return value
    text = value.strip()
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text):
        raise ValueError(f"'{text}' could be a fraction or thousands; write {text}0, or no point")
    if multiplier := MULTIPLIERS.get(text[-1:]):
        return float(parse_number(text[:-1]) * multiplier)
    return float(parse_number(text))


def _citation_key(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][A-Za-z0-9_:./+-]{0,99}", text):
        raise ValueError(f"'{text[:40]}' is no BibTeX key; use letters, digits and _:./+-")
    return text


def _address(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_:./+?=&~#%;()-]*", text):
        raise ValueError("an address has no spaces, braces or backslashes; remove them")
    return text


Amount = Annotated[
    float, Field(ge=0, le=1e18), BeforeValidator(_amount, json_schema_input_type=float | str)
]
Address = Annotated[str, AfterValidator(_address)]
Dimensions = Listed[Annotated[Dimension, IgnoringCase]]


class Work(Section):
    author: Line
    """As BibTeX has it: names joined by `and`."""
    title: Line
    year: WholeNumber | None = None
    journal: Line = ""
    booktitle: Line = ""
    volume: Line = ""
    number: Line = ""
    pages: Line = ""
    doi: Address = ""
    url: Address = ""


class QuotedRow(Section):
    implementation: Name
    """The row's name."""
    cite: Annotated[str, AfterValidator(_citation_key)]
    """A BibTeX key."""
    scheme: Name
    platform: Name | None = None
    """By default, the table's, if it has only one; and likewise `build`."""
    build: Name | None = None
    metric: Keyword = "latency"
    unit: Name | None = None
    """By default, the metric's, or cycles."""
    values: dict[Keyword, Amount] = {}
    """By operation: `{sign: 4093k, verify: 1.57M}`."""
    value: Amount | None = None
    """For a metric of the whole implementation."""
    message_length: WholeNumber | None = None
    note: Line = ""
    """Say here on what it was measured."""
    reference: Work | None = None
    """Its entry in references.bib, if your own bibliography lacks the key."""

    @model_validator(mode="after")
    def _has_figures(self) -> "QuotedRow":
        if bool(self.values) == (self.value is not None):
            raise ValueError("give either `values`, by operation, or one `value`")
        if self.metric == "speedup":
            raise KeyProblem("metric", "a speed-up is over another baseline; quote the latency")
        return self


class TableEntry(Section):
    name: Name | None = None
    """The name of its file and its LaTeX label."""
    title: Line = ""
    """Its caption."""
    rows: Dimensions
    """Dimensions. Those on neither axis split the table into several."""
    columns: Dimensions
    """Dimensions."""
    only: dict[Annotated[Dimension, IgnoringCase], Names] = {}
    """Names or patterns to keep, by dimension, in the order given."""
    quoted: Listed[QuotedRow] = []
    """Figures from related work. They are marked `published`, and get no speed-up."""
    names: dict[Name, Name] = {}
    """What to print for a name: `{mine/ntt: This work}`."""
    unit: Annotated[CycleUnit, IgnoringCase] = "cycles"
    """A scaled figure keeps three digits, or all before the point. Ticks stay ticks."""
    gains: Annotated[Literal["ratio", "percent"], IgnoringCase] = "ratio"
    """With `percent`, a speed-up s is given as the time saved, 100 (1 − 1/s)."""
    bold: bool = False
    """Marks the best implementation and build, and any that its interval does not separate from
    it."""
    bare: bool = False
    """Makes NAME.tex only a `tabular`, for your own float. Put NAME-notes.tex under it."""
    plot: bool = False
    """Also draws up to 60 bars, 3.2 inches wide, with patterns that survive grey print."""


class _OnlyTables(Section):
    model_config = ConfigDict(extra="ignore")

    tables: Annotated[Listed[TableEntry], Field(min_length=1)]


class _Resolver:
    """`known` has the names that each dimension offers, where those are known."""

    def __init__(self, document: Document, known: Mapping[str, Iterable[str]]) -> None:
        self.document = document
        self.known = {axis: NameIndex(axis, dict.fromkeys(known[axis])) for axis in known}

    def select(self, place: Place, names: NameIndex, written: str) -> list[str]:
        try:
            return names.select(written)
        except UnknownName as error:
            raise self.document.error(place, str(error)) from None

    def spelled(self, axis: str, written: str | None) -> str:
        """A quoted row may name what was not run."""
        return next(iter(self.known[axis].spelled_like(written or "")), written or "")

    def quotation(self, place: Place, row: QuotedRow) -> Quotation:
        metric = self.select((*place, "metric"), NameIndex("metric", METRICS), row.metric)[0]
        values = row.values if row.value is None else {"": row.value}
        work = row.reference.model_dump(exclude_defaults=True) if row.reference else {}
        return Quotation(
            cite=row.cite,
            implementation=row.implementation,
            scheme=self.spelled("scheme", row.scheme),
            platform=self.spelled("platform", row.platform),
            build=self.spelled("build", row.build),
            metric=metric,
            unit=row.unit or METRICS[metric].unit or "cycles",
            values={self.spelled("operation", name): value for name, value in values.items()},
            message_length=row.message_length,
            note=row.note,
            reference={field: str(text) for field, text in work.items()},
        )

    def layout(self, place: Place, name: str, table: TableEntry) -> TableLayout:
        if len({*table.rows, *table.columns}) < len(table.rows) + len(table.columns):
            problem = "a dimension stands twice in rows and columns; keep one"
            raise self.document.error(place, problem)
        quoted = [
            self.quotation((*place, "quoted", at), row) for at, row in enumerate(table.quoted)
        ]
        offered = {axis: [*names.names] for axis, names in self.known.items()}
        for quotation in quoted:
            for axis in ("scheme", "implementation", "platform", "build", "metric"):
                offered[axis].append(getattr(quotation, axis))
            offered["operation"] += quotation.values
        only = dict(table.only)
        for axis in only.keys() & offered.keys():
            names = NameIndex(axis, dict.fromkeys(filter(None, offered[axis])))
            found = (
                self.select((*place, "only", axis, at), names, written)
                for at, written in enumerate(table.only[axis])
            )
            only[axis] = list(dict.fromkeys(each for chosen in found for each in chosen))
        every = NameIndex(
            "name", {each: None for axis in offered.values() for each in axis if each}
        )
        printed = {
            normalise(each): text
            for written, text in table.names.items()
            for each in self.select((*place, "names", written), every, written)
        }
        resolved = {"name": name, "only": only, "quoted": quoted, "names": printed}
        return TableLayout.model_validate(dict(table) | resolved)


def layouts_of(
    document: Document, tables: Sequence[TableEntry], known: Mapping[str, Iterable[str]]
) -> list[TableLayout]:
    resolver, layouts = _Resolver(document, known), dict[str, TableLayout]()
    for index, table in enumerate(tables):
        name = table.name or f"table-{index + 1}"
        if name in layouts:
            raise document.error(("tables", index), f"two tables are '{name}'; rename one")
        layouts[name] = resolver.layout(("tables", index), name, table)
    return list(layouts.values())


def read_layouts(path: Path, known: Mapping[str, Iterable[str]]) -> list[TableLayout]:
    """Those of a config, or of a file that has only `tables`."""
    document = Document(path)
    return layouts_of(document, document.validate(_OnlyTables).tables, known)
