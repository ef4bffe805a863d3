"""What a report holds, in order."""

import math
from collections.abc import Sequence

from sigbench.analysis.results import Results, by_platform
from sigbench.analysis.views import CellView
from sigbench.report.field import size_against_time
from sigbench.report.layouts import LaidOut
from sigbench.report.model import Report, ReportSection, Table
from sigbench.report.platform_tables import platform_tables
from sigbench.report.provenance import failures, provenance
from sigbench.report.tradeoff import ram_against_time
from sigbench.report.wording import warnings
from sigbench.store import Run, TableLayout

MOST_DETAILED_CELLS = 2000  # shared among the platforms; headline tables have every cell

# A report explains those of these words that it uses.
_GLOSSARY = {
    "measured": "Taken on a real processor, or reported by Vivado.",
    "calibrated": "Core cycles worked out from ticks and probes, while the core was quiet.",
    "simulated": "From a cycle-exact simulation of the RTL.",
    "modelled": "From an emulator and a timing model, not from silicon.",
    "estimated": "From Yosys, without placement or routing.",
    "published": "Quoted or imported; neither run nor checked here.",
    "ticks": "Counts of a fixed-rate timer. They are time, not processor cycles.",
    "unverified": "Not matched against known answers: it has none, or it was imported.",
    "flawed": "Measured, but it fails an edge case, as its manifest declares under known-faults.",
    "speedup": "Estimates the baseline's mean latency over this one's; above 1 is faster.",
    "attempts": "The mean number of passes through the rejection loop per signature.",
}

_ACROSS_PLATFORMS = TableLayout(
    name="platforms",
    title="Across platforms",
    rows=["scheme", "implementation"],
    columns=["platform"],
    only={"operation": ["sign"], "metric": ["latency"]},
)


def _glossary(views: Sequence[CellView]) -> dict[str, str]:
    used: set[str] = {view.cell.status for view in views}
    for view in views:
        for figure in view.figures:
            used.update((figure.evidence, figure.unit, figure.metric, *figure.details.stated()))
    return {
        word.replace("speedup", "speed-up"): meaning
        for word, meaning in _GLOSSARY.items()
        if word in used
    }


def _subtitle(runs: Sequence[Run]) -> str:
    if len(runs) == 1:
        return f"Started {runs[0].info.started} with sigbench {runs[0].info.version}."
    return (
        f"{len(runs)} runs side by side. Nothing is pooled: each speed-up is within its own run, "
        "and timings from different runs may not be comparable."
    )


def main_tables(views: Sequence[CellView]) -> list[Table]:
    """What stands for a report where room is short: failures, then each platform's headlines."""
    failed = failures(views)
    tables = [failed] if failed.rows else []
    for platform, cells in by_platform(views).items():
        tables += platform_tables(platform, cells, detailed=0)
    return tables


def outline(results: Results) -> Report:
    runs, views = results.runs, results.cells
    asked = [LaidOut(layout, views) for layout in results.layouts]
    tables = [table for each in asked for table in each.tables()]
    charts = [chart for each in asked for chart in each.charts()]
    sections = [ReportSection("Tables from the config", tables, charts=charts)]
    share = MOST_DETAILED_CELLS / max(len(views), 1)
    for platform, cells in by_platform(views).items():
        tables = platform_tables(platform, cells, detailed=math.ceil(share * len(cells)))
        scatters = [*size_against_time(platform, cells), *ram_against_time(platform, cells)]
        sections.append(ReportSection(platform, tables, platform, scatters))
    signing = {
        view.cell.id.platform
        for view in views
        if any((f.operation, f.metric) == ("sign", "latency") for f in view.figures)
    }
    if len(signing) > 1:
        across = LaidOut(_ACROSS_PLATFORMS, views).tables()
        sections.append(ReportSection("All platforms", across))
    if (failed := failures(views)).rows:
        sections.append(ReportSection("Failures", [failed]))
    sections.append(ReportSection("Provenance", provenance(results)))
    title = ", ".join(dict.fromkeys(run.info.name for run in runs))
    sections = [section for section in sections if section.tables]
    return Report(title, _subtitle(runs), warnings(results), sections, _glossary(views))
