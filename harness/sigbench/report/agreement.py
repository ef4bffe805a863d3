"""The tables that say which figures of a repeated run agree."""

from collections import Counter
from collections.abc import Sequence
from typing import get_args

from sigbench.analysis.agreement import Finding, RepeatedFigure
from sigbench.report.assemble import Footnotes
from sigbench.report.digits import SUFFIXES, figure_text
from sigbench.report.model import NOTHING, Column, Entry, Note, Table, Tone
from sigbench.report.wording import metric_title
from sigbench.store import Figure

_TONES: dict[Finding, Tone] = {"differs": "worse", "missing": "failed", "not comparable": "muted"}
_CHANCE = Note("Two 95% intervals of one quantity miss each other about once in 200 times.")


def _entry(figure: Figure | None) -> Entry:
    if not figure:
        return NOTHING
    return Entry(figure_text(figure), qualifier="" if figure.unit in SUFFIXES else figure.unit)


def agreement_tables(pairs: Sequence[RepeatedFigure]) -> list[Table]:
    """Every figure, with those that agree first; then the tally."""
    order, footnotes, rows = get_args(Finding), Footnotes(), []
    for pair in sorted(pairs, key=lambda each: order.index(each.finding)):
        figure, marks = pair.first, footnotes.marks(filter(None, [pair.remark]))
        length = "" if figure.message_length is None else f", {figure.message_length} bytes"
        what = f"{metric_title(figure.metric)} {figure.operation}".strip() + length
        finding = Entry(pair.finding, marks=marks, tone=_TONES.get(pair.finding, "better"))
        rows.append(
            [Entry(str(pair.cell)), Entry(what), _entry(figure), _entry(pair.again), finding]
        )
    values = Column("Packed", "number"), Column("Repeated", "number"), Column("Finding", "word")
    columns = [Column("Cell"), Column("Figure"), *values]
    counts = Counter(pair.finding for pair in pairs)
    tally = [[Entry(finding), Entry(f"{counts[finding]:,}")] for finding in order]
    return [
        Table("repeated", "Figures", columns, rows, footnotes.notes()),
        Table(
            "tally", "In all", [Column("Finding"), Column("Figures", "number")], tally, [_CHANCE]
        ),
    ]
