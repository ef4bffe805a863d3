"""The keys of paper.yaml."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, model_validator

from sigbench.analysis.papers import published
from sigbench.analysis.papers.formulas import parse
from sigbench.inputs.values import (
    Identifier,
    IgnoringCase,
    Line,
    Listed,
    Name,
    Names,
    Numbers,
    Section,
    parse_number,
)

Key = Annotated[published.Key, IgnoringCase]
Where = dict[Key, Names]
Number = Annotated[
    float,
    BeforeValidator(
        lambda text: float(parse_number(text)) if isinstance(text, str) else text,
        json_schema_input_type=float | str,
    ),
]
Prose = Annotated[str, AfterValidator(lambda text: " ".join(text.split()))]


def _formula(text: str) -> str:
    parse(text)
    return text


def _tolerance(text: str) -> str:
    if parse_number(text.removesuffix("%")) < 0:
        raise ValueError("a tolerance cannot be negative; drop the sign")
    return text


Formula = Annotated[Prose, AfterValidator(_formula)]
Tolerance = Annotated[Line, AfterValidator(str.strip), AfterValidator(_tolerance)]


class Rule(Section):
    """Says how to get our figure for published cells. Later rules replace what earlier ones set."""

    where: Where = {}
    use: dict[Identifier, Line] = {}
    """Our names for scheme, implementation, platform, build and operation, which default to the
    paper's words; or variables."""
    ours: Formula | None = None
    """The formula for our figure."""
    reason: Literal["related-work", "needs-vivado", "ablation", "not-a-measurement"] | None = None
    """Why we have no figure."""
    note: Prose = ""
    """Printed with our figure. Notes add up."""

    @model_validator(mode="after")
    def _is_one_or_the_other(self) -> Self:
        if self.ours and self.reason:
            raise ValueError("give either `ours` or `reason`")
        return self


class Addition(Section):
    """Cells that the paper lacks: copies of those that match, with other names and no figure."""

    where: Where
    rename: dict[Key, Name]
    """New values for keys."""


class Axis(Section):
    by: Key
    title: Line = ""
    labels: dict[Name, Line] = {}
    """By name or pattern, in the order of display. They come before the paper's `labels`."""


class Scale(Section):
    name: Line
    by: Annotated[Number, Field(gt=0)]


_Axes = Listed[
    Annotated[
        Axis,
        BeforeValidator(
            lambda axis: {"by": axis} if isinstance(axis, str) else axis,
            json_schema_input_type=Axis | str,
        ),
    ]
]


class Layout(Section):
    """Cells that fall in the same place are joined by a stroke."""

    name: Name
    title: Prose
    where: Where
    rows: _Axes
    """Keys of the published cells, each alone or as an Axis. Cells with equal labels share an
    entry."""
    columns: Annotated[_Axes, Field(min_length=1)]
    scales: dict[Name, Scale] = {}
    """By the published unit."""
    as_printed: bool = False
    """Shows the published text, such as 2^8, instead of its value."""
    notes: Listed[Prose] = []


class Marks(Section):
    where: Where
    """Published cells, whose values are x."""
    y: Number


class Plot(Section):
    name: Name
    title: Prose
    where: Where
    """A curve for each of these cells, named after its scheme."""
    y: Formula
    """Of `x`, for each whole number on the axis."""
    x_title: Line
    y_title: Line
    x_ticks: Annotated[list[Annotated[Number, Field(ge=-1000, le=1000)]], Field(min_length=2)]
    y_ticks: Annotated[list[Number], Field(min_length=2)]
    marks: Listed[Marks] = []
    notes: Listed[Prose] = []

    @model_validator(mode="after")
    def _ticks_rise(self) -> Self:
        if any(ticks != sorted(set(ticks)) for ticks in (self.x_ticks, self.y_ticks)):
            raise ValueError("ticks must rise; sort them, and drop any that repeat")
        return self


class Check(Section):
    """A part of a claim. One that states nothing only informs."""

    name: Prose
    where: Where
    """The formula is worked out for each of these cells, in the file's order."""
    formula: Formula = "cell()"
    from_tables: Formula | None = None
    """The same from the paper's tables, where its cells are from the prose."""
    use: dict[Identifier, Line] = {}
    unit: Line = ""
    equals: Numbers[Number] = []
    """One number for all the cells, or one for each."""
    spans: tuple[Number, Number] | None = None
    """The least and the greatest."""
    at_least: Number | None = None
    at_most: Number | None = None
    tolerance: Tolerance | None = None
    """In the formula's unit, or with % in percent of the stated figure."""
    better: Annotated[Literal["higher", "lower"], IgnoringCase] | None = None
    """The direction that the paper calls better, if it has one."""

    @property
    def statements(self) -> int:
        stated = (self.equals or None, self.spans, self.at_least, self.at_most)
        return sum(each is not None for each in stated)

    @model_validator(mode="after")
    def _states_one_thing(self) -> Self:
        if self.statements > 1:
            raise ValueError("give one of `equals`, `spans`, `at-least` and `at-most`")
        if self.statements and self.tolerance is None:
            raise ValueError("state its `tolerance`, such as 10% or 0")
        return self


class Claim(Section):
    says: Prose
    checks: Annotated[Listed[Check], Field(min_length=1)]
    caveat: Prose = ""
    """Printed with any finding."""
    cause: Prose = ""
    """Printed if a part is outside its tolerance."""

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if not any(check.statements for check in self.checks):
            raise ValueError("no check states a figure; give one `equals` or `spans`")
        return self


class Erratum(Section):
    text: Prose
    where: Listed[Where] = []
    """Cells to footnote, besides those whose `note` says "erratum N"."""


class QuickNote(Section):
    """What a report says of --quick. Its other keys matter only to running the paper."""

    model_config = ConfigDict(extra="allow")

    leaves_out: Prose = ""
    """In words, for the report."""


class Paper(Section):
    """paper.yaml"""

    name: Name
    citation: Prose
    """What opens the report."""
    introduction: Listed[Prose] = []
    """Paragraphs on how our experiment stands to the paper's."""
    published: Line = "published.csv"
    """The file of the paper's figures."""
    experiment: Line = "experiment.yaml"
    """An ordinary config, with one message length."""
    quick: QuickNote = QuickNote()
    labels: dict[Name, Line] = {}
    """Text for names or patterns, in the order of display."""
    formulas: dict[Identifier, Formula] = {}
    """Formulas that others use by name."""
    added: Listed[Addition] = []
    """Rows that the paper lacks."""
    cells: Listed[Rule]
    """Rules that give our figure for each published cell."""
    tables: Listed[Layout] = []
    figures: Listed[Plot] = []
    claims: dict[Name, Claim] = {}
    """By number."""
    errata: dict[Name, Erratum] = {}
    """Footnotes, by number."""
