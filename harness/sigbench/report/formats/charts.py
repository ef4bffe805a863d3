"""A chart as files of its own: SVG, PDF, and LaTeX that includes the PDF."""

import io
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from typing import TYPE_CHECKING, Literal

from sigbench.report.formats import latex
from sigbench.report.model import AnyChart, Chart, ScatterChart
from sigbench.system.text import printable, slug

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_COLOURS = ("#2f74d0", "#c96a06", "#0c8a72", "#cc437b", "#8d56cf", "#65850f")
_DASHES = ("solid", "solid", "solid", "dashed", "dotted", "dashdot")  # for curves that coincide
_INKS = {"pdf": "black", "svg": "#7b8696"}  # that grey is legible on light and dark

# pdfLaTeX needs no package for this. The PDF is looked for beside the file that is being input.
_INCLUDE = r"""\edef\sigbenchpdf{\ifx\CurrentFilePath\empty\else\CurrentFilePath/\fi NAME.pdf}%
\ifdefined\includegraphics\includegraphics[width=\linewidth]{\sigbenchpdf}%
\else\leavevmode\pdfximage width\linewidth{\sigbenchpdf}\pdfrefximage\pdflastximage\fi"""


@contextmanager
def new_figure(width: float, height: float, ink: str) -> Iterator["Figure"]:
    """Yields a figure of that many inches, on which no user's settings have any effect."""
    os.environ.pop("MPLBACKEND", None)  # a notebook may name one that this environment lacks
    logging.getLogger("matplotlib").setLevel(logging.ERROR)  # it warns of making its font cache
    import matplotlib  # here, so that a report without charts does not wait for it
    from matplotlib.figure import Figure

    with matplotlib.rc_context():
        matplotlib.rcdefaults()
        matplotlib.rc("text", color=ink, parse_math=False)
        matplotlib.rc("axes", edgecolor=ink, labelcolor=ink, facecolor="none")
        matplotlib.rc("xtick", color=ink)
        matplotlib.rc("ytick", color=ink)
        matplotlib.rc("font", size=9)
        matplotlib.rc("svg", fonttype="none", hashsalt="sigbench")  # ids are otherwise random
        matplotlib.rc("pdf", fonttype=42)  # publishers refuse Type 3 fonts
        yield Figure((width, height), facecolor="none")


def saved(figure: "Figure", name: str, title: str) -> bytes:
    """Returns the content of the file `name`, which holds no date and so is the same each time."""
    kind, content = name.rpartition(".")[2], io.BytesIO()
    date = "Date" if kind == "svg" else "CreationDate"
    metadata = {"Title": printable(title), "Creator": f"{name}: written by sigbench", date: None}
    figure.savefig(content, format=kind, metadata=metadata, bbox_inches="tight")
    return content.getvalue()


def _drawable(text: str) -> str:
    """Spells out the characters that the font lacks, as the LaTeX tables do."""
    from matplotlib.font_manager import findfont, get_font

    font = get_font(findfont("DejaVu Sans"))
    return "".join(
        c if font.get_char_index(ord(c)) else f"[U+{ord(c):04X}]" for c in printable(text)
    )


def _draw_curves(axes: "Axes", chart: Chart) -> None:
    lines = []
    pens = zip(chart.curves, cycle(_COLOURS), cycle(_DASHES), cycle((4, 6, 8, 10)))
    for curve, colour, dashes, ring in pens:
        xs, ys = [x for x, _ in curve.line], [y for _, y in curve.line]
        lines += axes.plot(xs, ys, color=colour, linestyle=dashes)
        for x, y in curve.published:
            axes.plot(x, y, "o", color=colour, fillstyle="none", markersize=ring)
    for axis, ticks in ((axes.xaxis, chart.x_ticks), (axes.yaxis, chart.y_ticks)):
        axis.set_ticks(ticks, [f"{tick:g}" for tick in ticks])
    axes.set_xlim(chart.x_ticks[0], chart.x_ticks[-1])
    margin = (chart.y_ticks[-1] - chart.y_ticks[0]) / 30  # for rings at the last tick
    axes.set_ylim(chart.y_ticks[0], chart.y_ticks[-1] + margin)
    labels = [_drawable(curve.label) for curve in chart.curves]
    axes.legend(lines, labels, loc="lower right", frameon=False)


def _draw_marks(axes: "Axes", chart: ScatterChart) -> None:
    """Marks are numbered, and named in a key, since names beside them would overlap."""
    from matplotlib.ticker import EngFormatter, NullFormatter

    axes.loglog()
    axes.step(*zip(*chart.front, strict=True), where="post", color=_COLOURS[0], linewidth=1)
    dots = []
    for number, mark in enumerate(chart.marks, 1):
        fill: Literal["full", "none"] = "full" if mark.at in chart.front else "none"
        dots += axes.plot(*mark.at, "o", color=_COLOURS[0], fillstyle=fill, markersize=5)
        axes.annotate(str(number), mark.at, xytext=(4, 3), textcoords="offset points", fontsize=8)
    axes.margins(0.1)
    for axis in (axes.xaxis, axes.yaxis):
        low, high = axis.get_view_interval()
        axis.set_major_formatter(EngFormatter(sep=""))
        axis.set_minor_formatter(NullFormatter() if high > 12 * low else EngFormatter(sep=""))
    labels = [f"{number} {_drawable(mark.label)}" for number, mark in enumerate(chart.marks, 1)]
    axes.legend(
        dots, labels, loc="upper center", bbox_to_anchor=(0.5, -0.17), ncols=2, frameon=False, fontsize=7
    )


def image(chart: AnyChart, kind: Literal["svg", "pdf"]) -> bytes:
    with new_figure(5.4, 3.2, _INKS[kind]) as figure:
        axes = figure.add_subplot()
        if isinstance(chart, Chart):
            _draw_curves(axes, chart)
        else:
            _draw_marks(axes, chart)
        axes.set(xlabel=_drawable(chart.x_title), ylabel=_drawable(chart.y_title))
        axes.grid(color=_INKS["svg"], alpha=0.3)
        return saved(figure, f"{slug(chart.name)}.{kind}", chart.title)


def fragment(chart: AnyChart) -> str:
    name = slug(chart.name)
    notes = "".join(rf"{latex.escape(note.text)}\par " for note in chart.notes)
    lines = [
        f"% {name}.tex: written by sigbench. Needs {name}.pdf beside it.",
        r"\par\addvspace\bigskipamount\noindent\begin{minipage}{\linewidth}\centering",
        _INCLUDE.replace("NAME", name),
        r"\expandafter\def\csname @captype\endcsname{figure}"
        rf"\caption{{{latex.escape(chart.title)}}}\label{{fig:{name}}}",
        rf"\smallskip\scriptsize\raggedright {notes}\end{{minipage}}\par\addvspace\bigskipamount",
    ]
    return "\n".join(lines) + "\n"
