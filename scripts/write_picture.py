"""Draws the README's picture from the reference run of configs/ci.yaml."""

from collections.abc import Iterator, Sequence
from html import escape

from reference_runs import RESULTS, ROOT

from sigbench.analysis.sources import grouped
from sigbench.report.digits import figure_text
from sigbench.store import CellResult, load_run

PICTURE = ROOT / "docs" / "signing.svg"
SCHEME = "ml-dsa-44"
TITLE = "Mean time to sign with ML-DSA-44, from sigbench run ci"
CAPTION = (
    "In brackets, the speed-up over dilithium/ref. Each panel has its own scale.",
    "x86 is built with -march=native. Modelled cycles are an emulator's estimate, not a board's.",
)
PANEL_WIDTH, NAME_WIDTH, BAR_WIDTH, ROW, MARGIN = 420, 140, 150, 22, 20
INK, GREY, BLUE = "#1c2330", "#5d6878", "#2f74d0"


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}"{style and " "}{style}>{escape(words)}</text>'


def _panel(cells: Sequence[CellResult], left: int, top: int) -> Iterator[str]:
    timed = [(latency, cell) for cell in cells if (latency := cell.figure("sign", "latency"))]
    timed.sort(key=lambda pair: -pair[0].value)
    slowest = timed[0][0]
    heading = f"{cells[0].id.platform}: {slowest.unit}, {slowest.evidence}"
    yield _text(left, top, heading, 'font-weight="600"')
    for index, (latency, cell) in enumerate(timed, 1):
        y, length = top + ROW * index, round(BAR_WIDTH * latency.value / slowest.value, 1)
        speedup = cell.figure("sign", "speedup")
        gain = f" ({figure_text(speedup)})" if speedup and speedup.value != 1 else ""
        yield _text(left, y, cell.id.implementation, f'fill="{GREY}"')
        yield (
            f'<rect x="{left + NAME_WIDTH}" y="{y - 11}" width="{length}" height="14" rx="2" '
            f'fill="{BLUE}"/>'
        )
        yield _text(left + NAME_WIDTH + length + 6, y, figure_text(latency) + gain)


def picture() -> str:
    cells = (cell for cell in load_run(RESULTS / "ci").cells if cell.id.scheme == SCHEME)
    panels = list(grouped(cells, lambda cell: cell.id.platform).values())
    parts, top = [_text(MARGIN, 30, TITLE, 'font-size="15" font-weight="600"')], 62
    for pair in (panels[start : start + 2] for start in range(0, len(panels), 2)):
        for column, panel in enumerate(pair):
            parts += _panel(panel, MARGIN + column * PANEL_WIDTH, top)
        top += ROW * (2 + max(map(len, pair)))
    for index, line in enumerate(CAPTION):
        parts.append(_text(MARGIN, top - 12 + 15 * index, line, f'fill="{GREY}" font-size="11"'))
    width, height = 2 * (PANEL_WIDTH + MARGIN), top + 18
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'font-family="Helvetica,Arial,sans-serif" font-size="13" fill="{INK}">\n'
        f'<title>{TITLE}</title>\n<rect width="{width}" height="{height}" rx="6" fill="#fff"/>\n'
        + "\n".join(parts)
        + "\n</svg>\n"
    )


if __name__ == "__main__":
    PICTURE.write_text(picture(), "utf-8")
