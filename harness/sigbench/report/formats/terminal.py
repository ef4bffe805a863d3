"""Aligned text for a terminal or a log. Nothing is ever cut short, or read as rich's markup."""

import textwrap
from collections.abc import Iterator, Sequence

import rich.table
from rich.console import Console
from rich.text import Text

from sigbench.report.model import Column, Entry, Table
from sigbench.system.text import printable

_GAP = 2
_STYLES = {"better": "green", "worse": "red", "warning": "yellow", "failed": "red"}


def _texts(column: Column, entries: Sequence[Entry]) -> list[Text]:
    """Returns a column's headings and entries. Marks hang to the right, so that digits line up."""
    entries = [column.heading, Entry(column.qualifier), *entries]
    marks = [f" [{','.join(map(str, e.marks))}]" if e.marks else "" for e in entries]
    room = max(map(len, marks)) if column.kind == "number" else 0
    return [
        Text(printable(entry.qualified) + mark.ljust(room), _STYLES.get(entry.tone, ""))
        for entry, mark in zip(entries, marks, strict=True)
    ]


def _measured(table: Table) -> tuple[list[list[Text]], list[int], Text]:
    """Returns the columns, their widths, and the line of groups, since rich has no spans."""
    columns = [_texts(c, [row[i] for row in table.rows]) for i, c in enumerate(table.columns)]
    widths, groups = [max(1, *(text.cell_len for text in texts)) for texts in columns], []
    for group, span in table.groups():
        name, room = Text(printable(group)), sum(widths[span]) + _GAP * (len(widths[span]) - 1)
        widths[span.start] += max(0, name.cell_len - room)
        is_ruled = 0 < name.cell_len <= room - 4
        if is_ruled:
            name.pad(1)
        name.align("center", max(room, name.cell_len), "─" if is_ruled else " ")
        groups.append(name)
    return columns, widths, Text(" " * _GAP).join(groups)


def _grid(table: Table, title: Text, colour: bool) -> list[str]:
    columns, widths, groups = _measured(table)
    for column, texts, width in zip(table.columns, columns, widths, strict=True):
        texts.insert(2, Text("─" * width))
        for text in texts if column.kind == "number" else ():
            text.align("right", width)  # rich's own justifying would drop the room for marks
    grid = rich.table.Table.grid(*(rich.table.Column(width=width + _GAP) for width in widths))
    for row in zip(*columns, strict=True):
        if any(text.plain.strip() for text in row):
            grid.add_row(*row)
    console = Console(
        width=max(groups.cell_len + _GAP, title.cell_len),
        height=1,  # without it, a dumb terminal overrules the width
        color_system="standard" if colour else None,
    )
    with console.capture() as captured:
        console.print(title, *([groups] if groups.plain.strip() else []), grid, sep="\n")
    return [line.rstrip() for line in captured.get().splitlines()]


def table_lines(table: Table, terminal: Console | None = None) -> Iterator[str]:
    """On a terminal, columns that do not fit continue below and notes are wrapped."""
    width = terminal.width if terminal else None
    colour = bool(terminal and terminal.color_system and not terminal.no_color)
    panels = [table]
    if width:
        spaced = [column + _GAP for column in _measured(table)[1]]
        split = table.panels(spaced, width + _GAP)
        if all(sum(spaced[index] for index in kept) <= width + _GAP for kept in split):
            panels = [table.with_columns(kept) for kept in split]
    for index, panel in enumerate(panels):
        yield from _grid(panel, Text("" if index else printable(table.title), "bold"), colour)
    for note in table.notes:
        line = (f"[{note.mark}] " if note.mark else "") + printable(note.text)
        yield from textwrap.wrap(line, width, subsequent_indent="    ") if width else [line]


def standard_output() -> Console | None:
    """Returns the terminal that standard output is, or None for a pipe or a file."""
    console = Console()
    return console if console.file.isatty() else None
