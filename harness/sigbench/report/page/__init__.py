"""The HTML page: one file that fetches nothing, and that reads without its script."""

from base64 import b64encode
from collections.abc import Sequence

from sigbench.analysis.sources import Source, by_platform
from sigbench.report.digits import number
from sigbench.report.formats import charts
from sigbench.report.model import Report
from sigbench.report.page import plots, profiles
from sigbench.report.page.templates import FOLDER, colour_classes, page_environment

MOST_FOLDED_ROWS = 1000  # a browser takes seconds over each 100,000 entries
MOST_PLOTTED_PLATFORMS = 12


def _galleries(sources: Sequence[Source], with_run: bool) -> dict[str, object]:
    return {
        "speedups": plots.speedups(sources, with_run),
        "distributions": plots.distributions(sources, with_run),
        "trade_offs": plots.trade_offs(sources, with_run),
        "profiles": profiles.profiles(sources),
    }


def _counts(sources: Sequence[Source]) -> dict[str, int]:
    names = [source.cell.id for source in sources]
    return {
        "scheme": len({name.scheme for name in names}),
        "implementation": len({name.implementation for name in names}),
        "platform": len({name.platform for name in names}),
        "ok": sum(source.cell.status == "ok" for source in sources),
        "unverified": sum(source.cell.status == "unverified" for source in sources),
        "failed": sum(not source.cell.passed for source in sources),
    }


def render(report: Report, sources: Sequence[Source]) -> str:
    environment = page_environment(FOLDER)
    colours = colour_classes(source.cell.id.implementation for source in sources)
    with_run = len({source.run for source in sources}) > 1
    environment.globals.update(
        svg_in_base64=lambda chart: b64encode(charts.image(chart, "svg")).decode(),
        number=number,
        colour=lambda source: colours[source.cell.id.implementation],
        with_run=with_run,
    )
    platforms = list(by_platform(sources).items())[:MOST_PLOTTED_PLATFORMS]
    return environment.get_template("page.html").render(
        report=report,
        most_folded_rows=MOST_FOLDED_ROWS,
        counts=_counts(sources),
        galleries={platform: _galleries(cells, with_run) for platform, cells in platforms},
    )
