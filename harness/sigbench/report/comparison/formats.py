"""A comparison as text or Markdown, within a number of bytes if need be."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace

from sigbench.inputs.values import whole_number
from sigbench.report.comparison.tables import ChangeSummary
from sigbench.report.formats import markdown, terminal
from sigbench.system.errors import UserError
from sigbench.system.text import counted, printable

LEAST_BYTES = 500  # the verdict, and the line that says what was left out


def parse_most_bytes(text: str) -> int:
    try:
        count = whole_number(text)
    except ValueError as error:
        raise UserError(f"--max-bytes: {error}") from None
    if not isinstance(count, int) or count < LEAST_BYTES:
        raise UserError(f"--max-bytes {text}: not even the verdict fits; allow {LEAST_BYTES}")
    return count


def as_text(summary: ChangeSummary) -> Iterator[str]:
    for table in summary.tables:
        yield from (*terminal.table_lines(table), "")
    yield from map(printable, summary.about)
    yield from (f"Warning: {printable(warning)}" for warning in summary.warnings)
    yield f"{summary.verdict}."  # last, where a log is read


def as_markdown(summary: ChangeSummary) -> Iterator[str]:
    yield from (f"## sigbench: {summary.verdict}", "")
    yield from (*(f"- {markdown.escape(line)}" for line in summary.about), "")
    for warning in summary.warnings:
        yield from (f"> **Warning.** {markdown.escape(warning)}", "")
    for table in summary.tables:
        yield from markdown.table_lines(table)


Format = Callable[[ChangeSummary], Iterator[str]]
FORMATS: dict[str, Format] = {"text": as_text, "markdown": as_markdown, "md": as_markdown}


def _first_lines(summary: ChangeSummary, count: int, total: int) -> ChangeSummary:
    """Lines about the runs come first, then warnings, then the rows of the tables in order."""
    cut = f"Cut to fit --max-bytes: {counted(total - count, 'line')} left out."
    about, count = summary.about[:count], max(count - len(summary.about), 0)
    warnings, count = summary.warnings[:count], max(count - len(summary.warnings), 0)
    tables = []
    for table in summary.tables:
        if rows := table.rows[:count]:
            marks = {mark for row in rows for entry in row for mark in entry.marks}
            notes = [note for note in table.notes if note.mark in marks]
            tables.append(replace(table, rows=rows, notes=notes))
        count -= len(rows)
    return ChangeSummary(summary.verdict, about, [*warnings, cut], tables)


def render(summary: ChangeSummary, lines: Format, most_bytes: int | None = None) -> bytes:
    """The summary in UTF-8. `most_bytes` is at least LEAST_BYTES."""

    def encoded(kept: ChangeSummary) -> bytes:
        return ("\n".join(lines(kept)).rstrip("\n") + "\n").encode(errors="replace")

    whole = encoded(summary)
    if most_bytes is None or len(whole) <= most_bytes:
        return whole
    total = len(summary.about) + len(summary.warnings)
    total += sum(len(table.rows) for table in summary.tables)

    def shortened(count: int) -> bytes:
        return encoded(_first_lines(summary, count, total))

    return shortened(bisect_right(range(1, total), most_bytes, key=lambda n: len(shortened(n))))
