"""Writes a reports folder."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sigbench.analysis.results import Results
from sigbench.report import page
from sigbench.report.formats import charts, data, latex, markdown
from sigbench.report.model import Report
from sigbench.report.outline import outline
from sigbench.report.ownership import opened
from sigbench.store import Run
from sigbench.system.grouping import grouped
from sigbench.system.text import slug, warn


def _tables(report: Report) -> Iterator[tuple[str, str]]:
    taken: set[str] = set()
    for section in report.sections:
        for name, tables in grouped(section.tables, lambda table: table.name).items():
            stem, copy = slug(name), 1
            while stem in taken:
                copy += 1
                stem = f"{slug(name)}-{copy}"
            taken.add(stem)
            heading = f"% {stem}.tex: written by sigbench. Needs booktabs.\n"
            yield f"tables/{stem}.tex", heading + latex.render(tables, stem)


def _charts(report: Report) -> Iterator[tuple[str, str | bytes]]:
    for chart in (chart for section in report.sections for chart in section.charts):
        name = slug(chart.name)
        yield f"figures/{name}.svg", charts.image(chart, "svg")
        yield f"figures/{name}.pdf", charts.image(chart, "pdf")
        yield f"figures/{name}.tex", charts.fragment(chart)


def write_reports(
    runs: Sequence[Run],
    folder: Path,
    revise: Callable[[Report], Report] = lambda report: report,
    further_files: Mapping[str, str] | None = None,
    id_on_site: str = "",
) -> Report:
    """Writes report.md, report.html, tables/, figures/, results.csv and results.json.

    A file that the user changed stays. The pages, and standard error, say that it is not new.
    """
    with opened(folder) as reports:
        reports.write("results.csv", data.render_csv(runs))
        reports.write("results.json", data.render_json(runs))
        results = Results(runs)
        report = revise(outline(results))
        for name, text in (*_tables(report), *_charts(report), *(further_files or {}).items()):
            reports.write(name, text)
        reports.remove_others(still_to_come=("report.md", "report.html"))
        notices = [f"{notice}." for notice in reports.notices]
        report = replace(report, warnings=[*report.warnings, *notices])
        reports.write("report.md", markdown.render(report))
        reports.write("report.html", page.render(report, results.cells, id_on_site))
    for notice in reports.notices:
        warn(f"in {folder}, {notice}")
    return report
