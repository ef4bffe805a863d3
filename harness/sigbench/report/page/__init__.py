"""The HTML page: one file that fetches nothing, and that reads without its script."""

import re
from base64 import b64encode
from collections.abc import Sequence

from sigbench.analysis.results import by_platform
from sigbench.analysis.views import CellView
from sigbench.report.digits import number
from sigbench.report.formats import charts
from sigbench.report.model import Report
from sigbench.report.page import plots, profiles
from sigbench.report.page.templates import FOLDER, colour_classes, page_environment
from sigbench.report.wording import cell_label

MOST_FOLDED_ROWS = 1000  # a browser takes seconds over each 100,000 entries
MOST_PLOTTED_PLATFORMS = 12


def _galleries(views: Sequence[CellView]) -> dict[str, object]:
    return {
        "speedups": plots.speedups(views),
        "distributions": plots.distributions(views),
        "trade_offs": plots.trade_offs(views),
        "profiles": profiles.profiles(views),
    }


def _counts(views: Sequence[CellView]) -> dict[str, int]:
    names = [view.cell.id for view in views]
    return {
        "scheme": len({name.scheme for name in names}),
        "implementation": len({name.implementation for name in names}),
        "platform": len({name.platform for name in names}),
        "ok": sum(view.cell.status == "ok" for view in views),
        "unverified": sum(view.cell.status == "unverified" for view in views),
        "flawed": sum(view.cell.status == "flawed" for view in views),
        "failed": sum(not view.cell.passed for view in views),
    }


def _choices(views: Sequence[CellView], axis: str) -> list[str]:
    """The filter goes by words, so a name of several must be typed."""
    names = dict.fromkeys(getattr(view.cell.id, axis) for view in views)
    return [name for name in names if not re.search(r"[\s,:;()]", name)]


def render(report: Report, views: Sequence[CellView], id_on_site: str = "") -> str:
    """With `id_on_site`, the page links to that run in a site whose top is two folders up."""
    environment = page_environment(FOLDER)
    colours = colour_classes(view.cell.id.implementation for view in views)
    environment.globals.update(
        svg_in_base64=lambda chart: b64encode(charts.image(chart, "svg")).decode(),
        number=number,
        colour=lambda view: colours[view.cell.id.implementation],
        cell_label=cell_label,
    )
    platforms = list(by_platform(views).items())[:MOST_PLOTTED_PLATFORMS]
    return environment.get_template("page.html").render(
        report=report,
        id_on_site=id_on_site,
        most_folded_rows=MOST_FOLDED_ROWS,
        commits=dict.fromkeys(view.run.info.commit for view in views if view.run.info.commit),
        menus={axis.capitalize(): _choices(views, axis) for axis in ("scheme", "platform")},
        counts=_counts(views),
        galleries={platform: _galleries(cells) for platform, cells in platforms},
    )
