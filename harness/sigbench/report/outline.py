"""What a report holds, in order."""

import math
from collections.abc import Sequence

from sigbench.analysis.results import Results, by_platform
from sigbench.analysis.views import CellView
from sigbench.report.layouts import layout_tables
from sigbench.report.model import Report, Section
from sigbench.report.platform_tables import platform_tables
from sigbench.report.provenance import failures, provenance
from sigbench.report.wording import warnings
from sigbench.store import Run, TableLayout

MOST_DETAILED_CELLS = 2000  # shared among the platforms; headline tables have every cell

# A report explains those of these words that it uses.
_GLOSSARY = {
    "measured": "Taken on a real processor, or reported by Vivado.",
    "simulated": "From a cycle-exact simulation of the RTL.",
    "modelled": "From an emulator and a timing model, not from silicon.",
    "estimated": "From Yosys, without placement or routing.",
    "published": "Quoted or imported; neither run nor checked here.",
    "ticks": "Counts of a fixed-rate timer. They are time, not processor cycles.",
    "unverified": "Not matched against known answers: it has none, or it was imported.",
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


def outline(results: Results) -> Report:
    runs, views, with_run = results.runs, results.cells, results.has_several_runs
    platforms = by_platform(views)
    layouts = {layout.model_dump_json(): layout for run in runs for layout in run.info.tables}
    asked = [t for layout in layouts.values() for t in layout_tables(layout, views, with_run)]
    sections = [Section("Tables from the config", asked)]
    share = MOST_DETAILED_CELLS / max(len(views), 1)
    sections += [
        Section(
            platform,
            platform_tables(platform, cells, with_run, math.ceil(share * len(cells))),
            platform,
        )
        for platform, cells in platforms.items()
    ]
    signing = {
        view.cell.id.platform
        for view in views
        if any((f.operation, f.metric) == ("sign", "latency") for f in view.figures)
    }
    if len(signing) > 1:
        across = layout_tables(_ACROSS_PLATFORMS, views, with_run)
        sections.append(Section("All platforms", across))
    if (failed := failures(views, with_run)).rows:
        sections.append(Section("Failures", [failed]))
    sections.append(Section("Provenance", provenance(results)))
    title = ", ".join(dict.fromkeys(run.info.name for run in runs))
    sections = [section for section in sections if section.tables]
    return Report(title, _subtitle(runs), warnings(results), sections, _glossary(views))
