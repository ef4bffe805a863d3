"""Writes a reports folder."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from sigbench.analysis.results import Results
from sigbench.report import page
from sigbench.report.formats import charts, data, latex, markdown, methods, numbers
from sigbench.report.model import Report, Table
from sigbench.report.outline import outline
from sigbench.report.ownership import opened
from sigbench.store import Run
from sigbench.system.grouping import grouped
from sigbench.system.text import slug, warn


def _unused(name: str, taken: set[str]) -> str:
    numbered = (f"{slug(name)}-{copy}" for copy in count(2))
    stem = next(each for each in chain([slug(name)], numbered) if each not in taken)
    taken.add(stem)
    return stem


def _table_files(tables: Sequence[Table], taken: set[str]) -> Iterator[tuple[str, str]]:
    """`tables` have one name."""
    if not tables[0].is_bare:
        yield (stem := _unused(tables[0].name, taken)), latex.render(tables, stem)
        return
    for table in tables:
        yield (stem := _unused(table.name, taken)), latex.bare_tabular(table)
        yield _unused(f"{stem}-notes", taken), latex.bare_notes(table)


def _tables(report: Report) -> Iterator[tuple[str, str]]:
    taken: set[str] = set()
    for section in report.sections:
        for tables in grouped(section.tables, lambda table: table.name).values():
            for stem, text in _table_files(tables, taken):
                heading = f"% {stem}.tex: written by sigbench. Needs booktabs.\n"
                yield f"tables/{stem}.tex", heading + text


def _with_distinct_charts(report: Report) -> Report:
    taken: set[str] = set()
    sections = [
        replace(each, charts=[replace(at, name=_unused(at.name, taken)) for at in each.charts])
        for each in report.sections
    ]
    return replace(report, sections=sections)


def _charts(report: Report) -> Iterator[tuple[str, str | bytes]]:
    for chart in (chart for section in report.sections for chart in section.charts):
        yield f"figures/{chart.name}.svg", charts.image(chart, "svg")
        yield f"figures/{chart.name}.pdf", charts.image(chart, "pdf")
        yield f"figures/{chart.name}.tex", charts.fragment(chart)


def write_reports(
    runs: Sequence[Run],
    folder: Path,
    revise: Callable[[Report], Report] = lambda report: report,
    further_files: Mapping[str, str] | None = None,
    id_on_site: str = "",
) -> Report:
    """Writes the pages, the exports, and the files for a paper.

    A file that the user changed stays. The pages, and standard error, say that it is not new.
    """
    with opened(folder) as reports:
        reports.write("results.csv", data.render_csv(runs))
        reports.write("results.json", data.render_json(runs))
        results = Results(runs)
        report = _with_distinct_charts(revise(outline(results)))
        for name, text in (*_tables(report), *_charts(report), *(further_files or {}).items()):
            reports.write(name, text)
        reports.write("numbers.tex", numbers.render(results.cells, results.layouts))
        reports.write("methods.tex", methods.paragraph(results))
        reports.write("references.bib", methods.bibliography(results, results.layouts))
        reports.remove_others(still_to_come=("report.md", "report.html"))
        notices = [f"{notice}." for notice in reports.notices]
        report = replace(report, warnings=[*report.warnings, *notices])
        reports.write("report.md", markdown.render(report))
        reports.write("report.html", page.render(report, results.cells, id_on_site))
    for notice in reports.notices:
        warn(f"in {folder}, {notice}")
    return report
