"""The tables that a config asks for, as a run stores them."""

from typing import Literal

from pydantic import BaseModel, FiniteFloat

from sigbench.store.vocabulary import Dimension

CycleUnit = Literal["cycles", "kilocycles", "megacycles"]


class Quotation(BaseModel):
    """A row from related work. An empty platform or build is that of the table."""

    cite: str
    scheme: str
    implementation: str
    platform: str = ""
    build: str = ""
    metric: str
    unit: str
    values: dict[str, FiniteFloat]  # by operation, which is empty for a whole implementation
    message_length: int | None = None
    note: str = ""
    reference: dict[str, str] = {}  # the fields of its BibTeX entry


class TableLayout(BaseModel):
    """Dimensions that are neither rows nor columns split it."""

    name: str
    title: str = ""
    rows: list[Dimension]
    columns: list[Dimension]
    only: dict[Dimension, list[str]] = {}  # names or patterns to keep
    quoted: list[Quotation] = []
    names: dict[str, str] = {}  # what is printed, by the normalised name
    unit: CycleUnit = "cycles"
    gains: Literal["ratio", "percent"] = "ratio"
    bold: bool = False
    bare: bool = False
    plot: bool = False
