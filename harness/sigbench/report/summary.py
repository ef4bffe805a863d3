"""The main tables, on standard output."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sigbench.analysis.results import Results, by_platform
from sigbench.report.formats import terminal
from sigbench.report.model import Report, Table
from sigbench.report.platform_tables import platform_tables
from sigbench.report.wording import warnings
from sigbench.store import Run, RunFolder
from sigbench.system.text import counted, printable


def _sharing_notes(tables: list[Table]) -> list[Table]:
    """What holds for all of a platform's tables is printed once, under the last."""
    *others, last = tables
    shared = {n for n in last.notes if n.mark is None and all(n in t.notes for t in others)}
    return [*(replace(t, notes=[n for n in t.notes if n not in shared]) for t in others), last]


def _failure_lines(results: Results, folders: Sequence[Path]) -> Iterator[str]:
    for index, run in enumerate(results.runs):
        failed = [cell for cell in run.cells if not cell.passed]
        if failed:
            yield f"{counted(len(failed), 'cell')} of {printable(run.label)} failed:"
        for cell in failed:
            reason = RunFolder(folders[index]).whole_reason(cell) if folders else cell.reason
            yield "  " + printable(f"{cell.id}: {cell.status}: {reason}".removesuffix(": "))
            if cell.log:
                path = folders[index] / cell.log if folders else cell.log
                yield f"    log: {printable(str(path))}"


def _headline_tables(results: Results, report: Report | None) -> list[Table]:
    if report:
        sections = [section for section in report.sections if section.platform is not None]
        platforms = [[table for table in each.tables if table.headline] for each in sections]
    else:
        cells = by_platform(results.cells).items()
        platforms = [platform_tables(*each, detailed=0) for each in cells]
    return [table for tables in platforms for table in _sharing_notes(tables)]


def print_summary(
    runs: Sequence[Run], folders: Sequence[Path] = (), report: Report | None = None
) -> None:
    """Prints each platform's main tables, then failures. `folders` completes the logs' paths.

    The runs' `report`, where it has been made already, saves making its tables again.
    """
    screen = terminal.standard_output()
    results = Results(runs)
    blocks = [
        "\n".join(terminal.table_lines(table, screen))
        for table in _headline_tables(results, report)
    ] or ["No cell has a result."]
    blocks.append("\n".join(_failure_lines(results, folders)))
    blocks.append("\n".join(map(printable, report.warnings if report else warnings(results))))
    print("\n\n".join(filter(None, blocks)))
