"""A chart as files of its own: SVG, PDF, and LaTeX that includes the PDF."""

import io
import logging
import os
import textwrap
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle
from typing import TYPE_CHECKING, Literal

from sigbench.report.formats import latex
from sigbench.report.model import AnyChart, BarChart, BarPanel, Chart, RatioChart, ScatterChart
from sigbench.report.wording import for_print
from sigbench.system.text import printable, slug

if TYPE_CHECKING:
    from matplotlib.artist import Artist
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

Kind = Literal["svg", "pdf"]

_COLOURS = ("#2f74d0", "#c96a06", "#0c8a72", "#cc437b", "#8d56cf", "#65850f")
# Colour alone tells nothing apart, so that a chart can be printed in grey.
_DASHES = ("solid", "dashed", "dotted", "dashdot", (0, (8, 2)), (0, (4, 1, 1, 1, 1, 1)))
_FILLS = ("#c9d3e0", "#2f74d0", "#fdf3e3", "#f0a040")
_HATCHES = ("", "", "/////", "\\\\\\\\\\", "xxxx", "....", "||||")
_COLUMN_INCHES = 3.2  # one of two columns, so the type prints at its size
_BAR_INCHES = 0.13
_INKS = {"pdf": "black", "svg": "#7b8696"}  # that grey is legible on light and dark

# pdfLaTeX needs no package for this. The PDF is looked for beside the file that is being input.
_INCLUDE = r"""\edef\sigbenchpdf{\ifx\CurrentFilePath\empty\else\CurrentFilePath/\fi NAME.pdf}%
\edef\sigbenchwidth{\ifdim\linewidth>260pt 260pt\else\the\linewidth\fi}%
\ifdefined\includegraphics\includegraphics[width=\sigbenchwidth]{\sigbenchpdf}%
\else\leavevmode\pdfximage width\sigbenchwidth{\sigbenchpdf}\pdfrefximage\pdflastximage\fi"""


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
        matplotlib.rc("font", size=8)
        matplotlib.rc("hatch", linewidth=0.5)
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


def _add_key(axes: "Axes", pens: Sequence["Artist"], labels: Sequence[str]) -> None:
    """It hangs below the axis's title, where it hides nothing."""
    from matplotlib.transforms import offset_copy

    below = offset_copy(axes.transAxes, axes.get_figure(root=True), y=-28, units="points")
    axes.legend(
        pens,
        [textwrap.fill(label, 44) for label in labels],
        loc="upper center",
        bbox_to_anchor=(0.45, 0),
        bbox_transform=below,
        ncols=2 if max(map(len, labels), default=0) < 20 else 1,
        frameon=False,
        fontsize=7,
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
    _add_key(axes, lines, [*map(_drawable, chart.labels)])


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
    _add_key(axes, dots, labels)


def _draw_ratios(axes: "Axes", chart: RatioChart) -> None:
    from matplotlib.ticker import EngFormatter, LogLocator, NullLocator

    axes.set_xscale("log")
    axes.set_yscale("log", base=2)
    axes.axhline(1, color=_INKS["svg"], linewidth=1)
    dots = []
    for points, colour, shape in zip(chart.series.values(), cycle(_COLOURS), cycle("os^Dv+x")):
        xs, ys = zip(*points, strict=True)
        dots += axes.plot(xs, ys, shape, color=colour, fillstyle="none", markersize=4)
    # No narrower, or a small difference would look large.
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    axes.set(xlim=(left / 3.2, right * 3.2), ylim=(min(bottom, 0.45), max(top, 2.2)))
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))
    axes.xaxis.set_minor_locator(NullLocator())
    axes.yaxis.set_major_locator(LogLocator(2, numticks=8))
    axes.yaxis.set_major_formatter(lambda y, _: f"{y:g}" if y >= 1 else f"1/{1 / y:g}")
    _add_key(axes, dots, [*map(_drawable, chart.labels)])


def _draw_panel(
    axes: "Axes", panel: BarPanel, rivals: Sequence[str], ink: str
) -> dict[str, "Artist"]:
    """Returns a bar of each rival, for the key."""
    from matplotlib.ticker import MaxNLocator

    drawn: dict[str, Artist] = {}
    middles, y = [], 0.0
    for bars in panel.groups.values():
        middles.append(y + (len(bars) - 1) / 2)
        for name, estimate in bars:
            number = rivals.index(name)
            fill, hatch = _FILLS[number % len(_FILLS)], _HATCHES[number % len(_HATCHES)]
            [drawn[name]] = axes.barh(
                y, estimate.value, 0.85, color=fill, hatch=hatch, edgecolor=ink, linewidth=0.5
            )
            if estimate.has_interval:
                axes.plot(estimate.ends, (y, y), "|-", color=ink, linewidth=0.8, markersize=4)
            y += 1
        y += max(0.8, _group_height(panel) - len(bars))
    axes.set_yticks(middles, ["\n".join(map(_drawable, name.split("\n"))) for name in panel.groups])
    axes.set(xlabel=_drawable(panel.title), axisbelow=True)
    axes.invert_yaxis()
    axes.xaxis.set_major_locator(MaxNLocator(4))
    axes.xaxis.set_major_formatter("{x:,.10g}")
    axes.grid(axis="x", color=_INKS["svg"], alpha=0.3)
    return drawn


def _group_height(panel: BarPanel) -> float:
    """The least, in bars, that leaves room for the groups' names."""
    return 1.5 + max(name.count("\n") for name in panel.groups)


def _bars(chart: BarChart, kind: Kind) -> bytes:
    groups = (bars for panel in chart.panels for bars in panel.groups.values())
    rivals = list(dict.fromkeys(name for bars in groups for name, _ in bars))
    heights = [
        _BAR_INCHES * sum(max(len(bars) + 0.8, _group_height(at)) for bars in at.groups.values())
        for at in chart.panels
    ]
    gap = 0.5  # inches, for an axis's numbers and title
    with new_figure(_COLUMN_INCHES, sum(heights) + gap * (len(heights) - 1), _INKS[kind]) as figure:
        figure.subplots_adjust(0.24, 0, 0.95, 1, hspace=gap * len(heights) / sum(heights))
        grid = figure.add_gridspec(len(heights), height_ratios=heights)
        pens: dict[str, Artist] = {}
        for index, panel in enumerate(chart.panels):
            pens |= _draw_panel(axes := figure.add_subplot(grid[index]), panel, rivals, _INKS[kind])
        _add_key(axes, [pens[name] for name in rivals], [*map(_drawable, rivals)])
        return saved(figure, f"{slug(chart.name)}.{kind}", chart.title)


def image(chart: AnyChart, kind: Kind) -> bytes:
    if isinstance(chart, BarChart):
        return _bars(chart, kind)
    with new_figure(_COLUMN_INCHES, 2.3, _INKS[kind]) as figure:
        axes = figure.add_subplot()
        if isinstance(chart, Chart):
            _draw_curves(axes, chart)
        elif isinstance(chart, RatioChart):
            _draw_ratios(axes, chart)
        else:
            _draw_marks(axes, chart)
        axes.set(xlabel=_drawable(chart.x_title), ylabel=_drawable(chart.y_title))
        axes.grid(color=_INKS["svg"], alpha=0.3)
        return saved(figure, f"{slug(chart.name)}.{kind}", chart.title)


def fragment(chart: AnyChart) -> str:
    name = slug(chart.name)
    notes = "".join(rf"{latex.escape(for_print(note.text))}\par " for note in chart.notes)
    lines = [
        f"% {name}.tex: written by sigbench. Needs {name}.pdf beside it.",
        r"\par\addvspace\bigskipamount\noindent\begin{minipage}{\linewidth}\centering",
        _INCLUDE.replace("NAME", name),
        r"\expandafter\def\csname @captype\endcsname{figure}"
        rf"\caption{{{latex.escape(chart.title)}}}\label{{fig:{name}}}",
        rf"\smallskip\scriptsize\raggedright {notes}\end{{minipage}}\par\addvspace\bigskipamount",
    ]
    return "\n".join(lines) + "\n"
