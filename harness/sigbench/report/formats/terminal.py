"""Aligned text for a terminal or a log. Nothing is ever cut short."""

import textwrap
from collections.abc import Iterator, Sequence

import typer
from rich.cells import cell_len

from sigbench.report.model import Column, Entry, Table
from sigbench.system.text import printable

_GAP = "  "
_COLOURS = {"better": "green", "worse": "red", "warning": "yellow", "failed": "red"}


def _marks(entry: Entry) -> str:
    return f" [{','.join(map(str, entry.marks))}]" if entry.marks else ""


def _texts(column: Column, entries: Sequence[Entry]) -> list[str]:
    """A column's headings and entries. Marks hang to the right, so that digits line up."""
    entries = [column.heading, Entry(column.qualifier), *entries]
    marks = list(map(_marks, entries))
    room = max(map(len, marks)) if column.kind == "number" else 0
    return [
        printable(e.qualified) + mark.ljust(room) for e, mark in zip(entries, marks, strict=True)
    ]


def _width(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def _pad(text: str, width: int, right: bool) -> str:
    space = " " * (width - _width(text))
    return space + text if right else text + space


def _columns(table: Table) -> list[list[str]]:
    return [_texts(c, [row[i] for row in table.rows]) for i, c in enumerate(table.columns)]


def _widths(table: Table, columns: Sequence[Sequence[str]]) -> list[int]:
    widths = [max(map(_width, texts)) for texts in columns]
    start = 0
    for group, span in table.groups():
        taken = sum(widths[start : start + span]) + len(_GAP) * (span - 1)
        widths[start] += max(0, _width(printable(group)) - taken)
        start += span
    return widths


def _grid(table: Table, colour: bool) -> Iterator[str]:
    columns = _columns(table)
    widths = _widths(table, columns)
    titles, qualifiers, *rows = zip(*columns, strict=True)
    right = [column.kind == "number" for column in table.columns]

    def padded(texts: Sequence[str]) -> list[str]:
        return list(map(_pad, texts, widths, right))

    if any(column.group for column in table.columns):
        spans, start = [], 0
        for group, span in table.groups():
            width = sum(widths[start : start + span]) + len(_GAP) * (span - 1)
            name = printable(group)
            name, fill = (f" {name} ", "─") if 0 < _width(name) <= width - 4 else (name, " ")
            spans.append(name.center(width - _width(name) + len(name), fill))
            start += span
        yield _GAP.join(spans).rstrip()
    yield _GAP.join(padded(titles)).rstrip()
    yield from filter(None, [_GAP.join(padded(qualifiers)).rstrip()])
    yield _GAP.join("─" * width for width in widths)
    for row, plain in zip(table.rows, rows, strict=True):
        texts = padded(plain)
        if colour:
            texts = [
                typer.style(text, fg=_COLOURS[entry.tone]) if entry.tone in _COLOURS else text
                for text, entry in zip(texts, row, strict=True)
            ]
        yield _GAP.join(texts).rstrip()


def table_lines(table: Table, width: int | None = None, colour: bool = False) -> Iterator[str]:
    """With a `width`, columns that do not fit continue below and notes are wrapped."""
    title = printable(table.title)
    yield typer.style(title, bold=True) if colour else title
    panels = [table]
    if width is not None:
        spaced = [column + len(_GAP) for column in _widths(table, _columns(table))]
        split = table.panels(spaced, width + len(_GAP))
        if all(sum(spaced[index] for index in kept) <= width + len(_GAP) for kept in split):
            panels = [table.with_columns(kept) for kept in split]
    for index, panel in enumerate(panels):
        yield from [""] * bool(index)
        yield from _grid(panel, colour)
    for note in table.notes:
        line = (f"[{note.mark}] " if note.mark else "") + printable(note.text)
        yield from textwrap.wrap(line, width, subsequent_indent="    ") if width else [line]
