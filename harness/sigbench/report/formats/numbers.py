"""numbers.tex: a macro that prints any figure, so that a paper's prose cannot drift."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from sigbench.analysis.views import CellView
from sigbench.report import scales
from sigbench.report.digits import SUFFIXES, figure_text, interval_text
from sigbench.report.formats.latex import escape
from sigbench.report.papers.numbers import published_text
from sigbench.report.points import quoted_figures
from sigbench.store import Figure, TableLayout
from sigbench.store.vocabulary import DEFAULT_BUILD

MOST_FIGURES = 20_000  # TeX's memory holds some five times as many
HEADING = r"""% numbers.tex: written by sigbench. \input it in the preamble, and write
% \sigbench{KEY} or \sigbench[FORM]{KEY}. The keys are below; spaces in them do not matter. Forms:
% kilo, mega, percent (the time that a speed-up saves), interval, unit, evidence and samples.
"""
_MACROS = Path(__file__).with_suffix(".tex")


def _key(*parts: str) -> str:
    return ",".join(re.sub(r"[^A-Za-z0-9./_+-]+", "-", part) for part in parts if part)


def _forms(figure: Figure, text: str) -> str:
    is_scaled = figure.unit not in SUFFIXES
    forms = [
        text,
        *(scales.in_multiples(figure, prefix)[1] if is_scaled else "" for prefix in scales.POWERS),
        scales.time_saved(figure)[1] if figure.metric == "speedup" else "",
        interval_text(figure),
        figure.unit if is_scaled else "",
        figure.evidence,
        f"{figure.n:,}" if figure.n else "",
    ]
    return "".join(f"{{{escape(form)}}}" if form else r"\sigbench@none" for form in forms)


def _own(view: CellView) -> Iterator[tuple[str, Figure, str]]:
    cell = view.cell.id
    run = view.run.label if view.run.is_among_others else ""
    names = run, cell.scheme, cell.implementation, cell.platform
    build = "" if cell.build == DEFAULT_BUILD else cell.build
    by_length = len({figure.message_length for figure in view.figures} - {None}) > 1
    for figure in view.figures:
        length = figure.message_length if by_length else None
        what = figure.operation, figure.metric, "" if length is None else str(length)
        yield _key(*names, build, *what), figure, figure_text(figure)


def _quoted(layouts: Sequence[TableLayout]) -> Iterator[tuple[str, Figure, str]]:
    every = {row.model_dump_json(): row for layout in layouts for row in layout.quoted}
    for row in every.values():
        names = row.scheme, row.implementation, row.platform, row.build
        for figure in quoted_figures(row):
            yield (
                _key(*names, figure.operation, figure.metric),
                figure,
                published_text(figure.value),
            )


def render(views: Sequence[CellView], layouts: Sequence[TableLayout]) -> str:
    found = [*_quoted(layouts), *(each for view in views for each in _own(view))]
    values = Counter(key for key, _ in {(key, figure.value) for key, figure, _ in found})
    lines = [
        rf"\sigbench@define{{{key}}}{{{_forms(figure, text)}}}"
        if values[key] == 1
        else f"% {key} could be several figures, so it is left out."
        for key, figure, text in found[:MOST_FIGURES]
    ]
    if len(found) > MOST_FIGURES:
        lines.append(f"% Only {MOST_FIGURES:,} of {len(found):,} figures are here.")
    return HEADING + _MACROS.read_text() + "\n".join([*lines, r"\makeatother", ""])
