"""Badges for a README, at addresses that stay the same from run to run."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup
from rich.cells import cell_len

from sigbench.analysis.sources import PLOTTED_OPERATION
from sigbench.report.site.entries import About, CellEntry, Entry
from sigbench.report.site.plots import text_of
from sigbench.report.site.runs import path_name
from sigbench.store.vocabulary import PASSING
from sigbench.system.text import counted, printable

MOST_CELLS = 300  # of one config
_GREEN, _AMBER, _RED, _BLUE = "#0b7443", "#8a5b00", "#c01f31", "#2a5cc9"
_LETTER, _PADDING = 6.2, 7  # pixels; textLength makes any font fit


class Badge(NamedTuple):
    path: str
    label: str
    message: str
    colour: str

    @property
    def svg(self) -> Markup:
        parts, left = [], 0
        for words, colour in ((self.label, "#454d59"), (self.message, self.colour)):
            length = round(_LETTER * cell_len(printable(words)))
            parts.append(
                Markup(
                    '<rect x="{}" width="{}" height="20" fill="{}"/><text x="{}" y="14" '
                    'textLength="{}" lengthAdjust="spacingAndGlyphs" '
                    'style="fill:#fff;text-anchor:start">{}</text>'
                ).format(
                    left, length + 2 * _PADDING, colour, left + _PADDING, length, printable(words)
                )
            )
            left += length + 2 * _PADDING
        return Markup(
            '<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="20" viewBox="0 0 {0} 20" '
            'role="img" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11" '
            'style="clip-path:inset(0 round 3px)"><title>{1}</title>{2}</svg>'
        ).format(left, printable(f"{self.label}: {self.message}"), Markup().join(parts))


def status_badge(about: About) -> Badge:
    words = [f"{about.failed:,} failed"] * bool(about.failed)
    words.append(f"{counted(about.passed, 'cell')} passed")
    words += [f"{about.unverified:,} unverified"] * bool(about.unverified)
    words += ["incomplete"] * bool(about.warning)
    is_doubtful = about.warning or about.unverified or not about.passed
    colour = _RED if about.failed else _AMBER if is_doubtful else _GREEN
    return Badge(f"badges/{path_name(about.name)}.svg", about.name, ", ".join(words), colour)


def _cell_badge(folder: str, cell: CellEntry) -> Badge | None:
    path, subject = f"{folder}/{cell.id.slug}.svg", f"{cell.id.scheme} {cell.label}"
    if cell.status not in PASSING:
        subject = subject.removesuffix(f" ({cell.status})")
        return Badge(path, f"{subject} on {cell.id.platform}", cell.status, _RED)
    means = [point for point in cell.points if point[0][:2] == (PLOTTED_OPERATION, "latency")]
    if not means:
        return None
    quantity = _, _, length, unit, evidence, _ = means[0][0]
    signing = "signing" if len(means) == 1 or length is None else f"signing {length:,} bytes"
    message = f"{text_of(quantity, means[0][1:])} {unit}, {evidence}"
    colour = _BLUE if cell.status == "ok" else _AMBER
    return Badge(path, f"{subject} {signing} on {cell.id.platform}", message, colour)


def badges_of(entry: Entry) -> Iterator[Badge]:
    about = entry.about
    folder = f"badges/{path_name(about.name)}"
    yield status_badge(about)
    if (paper := about.paper) and paper.claims:
        tally = ", ".join(f"{count} {verdict}" for verdict, count in paper.tally.items())
        label = f"{paper.name} claims{' (quick run)' * paper.is_quick}"
        yield Badge(f"{folder}/claims.svg", label, tally, _BLUE)
    yield from filter(None, (_cell_badge(folder, cell) for cell in entry.cells[:MOST_CELLS]))
