"""Draws the README's picture from the reference run of configs/ci.yaml."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from reference_runs import RESULTS, ROOT

from sigbench.report.digits import figure_text
from sigbench.report.formats.charts import new_figure, saved
from sigbench.store import CellResult, load_run
from sigbench.system.grouping import grouped

if TYPE_CHECKING:
    from matplotlib.axes import Axes

PICTURE = ROOT / "docs" / "signing.svg"
SCHEME = "ml-dsa-44"
TITLE = "Mean time to sign with ML-DSA-44, from sigbench run ci"
CAPTION = (
    "In brackets, the speed-up over dilithium/ref. Each panel has its own scale.",
    "x86 is built with -march=native. Modelled cycles are an emulator's estimate, not a board's.",
)
INK, GREY, BLUE = "#1c2330", "#5d6878", "#2f74d0"


def _draw_panel(axes: "Axes", cells: Sequence[CellResult], rows: int) -> None:
    timed = [(latency, cell) for cell in cells if (latency := cell.figure("sign", "latency"))]
    timed.sort(key=lambda pair: -pair[0].value)
    slowest, labels = timed[0][0], []
    for latency, cell in timed:
        speedup = cell.figure("sign", "speedup")
        gain = f" ({figure_text(speedup)})" if speedup and speedup.value != 1 else ""
        labels.append(figure_text(latency) + gain)
    places = range(len(timed))
    bars = axes.barh(places, [latency.value for latency, _ in timed], height=0.65, color=BLUE)
    axes.bar_label(bars, labels, padding=4)
    axes.set_yticks(places, [cell.id.implementation for _, cell in timed], color=GREY)
    axes.set(xticks=[], xlim=(0, 1.8 * slowest.value), ylim=(rows - 0.5, -0.5), frame_on=False)
    axes.tick_params(length=0)
    heading = f"{cells[0].id.platform}: {slowest.unit}, {slowest.evidence}"
    axes.set_title(heading, loc="left", fontsize=9, fontweight="bold")


def picture() -> str:
    cells = (cell for cell in load_run(RESULTS / "ci").cells if cell.id.scheme == SCHEME)
    panels = list(grouped(cells, lambda cell: cell.id.platform).values())
    pairs = [panels[start : start + 2] for start in range(0, len(panels), 2)]
    heights = [max(map(len, pair)) for pair in pairs]
    with new_figure(9, 0.8 + 0.23 * sum(height + 2 for height in heights), INK) as figure:
        figure.set(facecolor="white", layout_engine="constrained")
        grid = figure.add_gridspec(len(pairs), 2, height_ratios=heights, hspace=0.1)
        for index, panel in enumerate(panels):
            _draw_panel(figure.add_subplot(grid[index]), panel, heights[index // 2])
        figure.suptitle(TITLE, x=0.005, ha="left", fontsize=11, fontweight="bold")
        figure.supxlabel("\n".join(CAPTION), x=0.005, ha="left", fontsize=8, color=GREY)
        return saved(figure, PICTURE.name, TITLE).decode()


if __name__ == "__main__":
    PICTURE.write_text(picture(), "utf-8")
