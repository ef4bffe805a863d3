"""Badges for a README, at addresses that stay the same from run to run."""

from collections.abc import Iterator
from typing import NamedTuple

from sigbench.report.site.entries import About, CellEntry, RunEntry
from sigbench.report.site.folder import path_name
from sigbench.report.site.plots import text_of
from sigbench.report.wording import PLOTTED_OPERATION
from sigbench.store.vocabulary import PASSING
from sigbench.system.text import counted

MOST_CELLS = 300  # of one config
_GREEN, _AMBER, _RED, _BLUE = "#0b7443", "#8a5b00", "#c01f31", "#2a5cc9"


class Badge(NamedTuple):
    path: str
    label: str
    message: str
    colour: str


def status_badge(about: About) -> Badge:
    words = [
        f"{about.failed:,} failed" if about.failed else "",
        f"{counted(about.passed, 'cell')} passed",
        f"{about.unverified:,} unverified" if about.unverified else "",
        f"{about.flawed:,} flawed" if about.flawed else "",
        "incomplete" if about.warning else "",
    ]
    is_doubtful = about.warning or about.unverified or about.flawed or not about.passed
    colour = _RED if about.failed else _AMBER if is_doubtful else _GREEN
    message = ", ".join(filter(None, words))
    return Badge(f"badges/{path_name(about.name)}.svg", about.name, message, colour)


def _cell_badge(folder: str, cell: CellEntry) -> Badge | None:
    path, subject = f"{folder}/{cell.id.slug}.svg", f"{cell.id.scheme} {cell.label}"
    if cell.status not in PASSING:
        subject = subject.removesuffix(f" ({cell.status})")
        return Badge(path, f"{subject} on {cell.id.platform}", cell.status, _RED)
    means = [point for point in cell.points if point[0][:2] == (PLOTTED_OPERATION, "latency")]
    if not means:
        return None
    _, _, length, unit, evidence, _ = means[0][0]
    signing = "signing" if len(means) == 1 or length is None else f"signing {length:,} bytes"
    message = f"{text_of(*means[0])} {unit}, {evidence}"
    colour = _BLUE if cell.status == "ok" else _AMBER
    return Badge(path, f"{subject} {signing} on {cell.id.platform}", message, colour)


def badges_of(entry: RunEntry) -> Iterator[Badge]:
    about = entry.about
    folder = f"badges/{path_name(about.name)}"
    yield status_badge(about)
    if (paper := about.paper) and paper.claims:
        tally = ", ".join(f"{count} {finding}" for finding, count in paper.tally.items())
        label = f"{paper.name} claims{' (quick run)' if paper.is_quick else ''}"
        yield Badge(f"{folder}/claims.svg", label, tally, _BLUE)
    yield from filter(None, (_cell_badge(folder, cell) for cell in entry.cells[:MOST_CELLS]))
