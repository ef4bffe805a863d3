"""GitHub-flavoured Markdown."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from sigbench.report.model import AnyChart, Column, Entry, Note, Report, Table
from sigbench.system.text import printable, slug

# Inline syntax, and what GitHub would turn into a link, a mention, an emoji or mathematics.
_ACTIVE = re.compile(
    r"[\\`*\[\]<>|&~$#]|(?<![^\W_])_|_(?![^\W_])|@(?=\S)|:(?=[^\s\d])|(?<=www)\.", re.IGNORECASE
)
_OPENS_A_BLOCK = re.compile(r"^(\d*)((?<=\d)[.)](?= |$)|(?<!\d)[-+=])")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_WIDEST_PADDING = 32


@lru_cache(maxsize=16384)
def escape(text: str) -> str:
    return _ACTIVE.sub(r"\\\g<0>", printable(text))


def _paragraph(text: str) -> str:
    return _OPENS_A_BLOCK.sub(r"\1\\\2", escape(text))


def _marks(marks: tuple[int, ...]) -> str:
    # In brackets, so that a mark on a number is not read as a power.
    return " " + "".join(f"⁽{str(mark).translate(_SUPERSCRIPTS)}⁾" for mark in marks)


def _entry(entry: Entry) -> str:
    text = escape(entry.qualified)
    if entry.is_best or entry.tone in ("failed", "warning"):
        text = f"**{text}**"
    return text + _marks(entry.marks) if entry.marks else text


def _heading(column: Column) -> str:
    title = f"{column.group} {column.title}" if column.group else column.title
    title = f"{title} ({column.qualifier})" if column.qualifier else title
    return _entry(Entry(title, marks=column.marks))


def table_lines(table: Table) -> Iterator[str]:
    grid = [[*map(_heading, table.columns)], *([*map(_entry, row)] for row in table.rows)]
    widths = [min(_WIDEST_PADDING, max(4, *map(len, texts))) for texts in zip(*grid, strict=True)]
    right = [column.kind == "number" for column in table.columns]
    shapes = list(zip(right, widths, strict=True))
    grid.insert(1, ["-" * (width - 1) + (":" if r else "-") for r, width in shapes])
    pattern = "| " + " | ".join(f"{{:{'>' if r else '<'}{width}}}" for r, width in shapes) + " |"
    yield from (f"### {escape(table.title)}", "")
    yield from (pattern.format(*row) for row in grid)
    yield ""
    yield from _note_lines(table.notes)


def _note_lines(notes: Sequence[Note]) -> Iterator[str]:
    for note in notes:
        yield f"-{_marks((note.mark,)) if note.mark else ''} {_paragraph(note.text)}"
    if notes:
        yield ""


def _chart_lines(charts: Sequence[AnyChart]) -> Iterator[str]:
    for chart in charts:
        title = escape(chart.title)
        yield from (f"### {title}", "", f"![{title}](figures/{slug(chart.name)}.svg)", "")
        yield from _note_lines(chart.notes)


def render(report: Report) -> str:
    lines = [f"# sigbench report: {escape(report.title)}", "", _paragraph(report.subtitle), ""]
    for warning in report.warnings:
        lines += [f"> **Warning.** {escape(warning)}", ""]
    for section in report.sections:
        lines += [f"## {escape(section.title)}", ""]
        for paragraph in section.introduction:
            lines += [_paragraph(paragraph), ""]
        for table in section.tables:
            lines += [*_chart_lines(section.charts_above(table.name)), *table_lines(table)]
        lines += _chart_lines(section.charts_above(None))
    if report.glossary:
        lines += ["## Terms", ""]
        lines += [f"- **{word}**: {meaning}" for word, meaning in report.glossary.items()]
    return "\n".join(lines).rstrip("\n") + "\n"
