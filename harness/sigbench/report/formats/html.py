"""A table as HTML. Written without a template, since a large report has a million entries."""

from collections.abc import Sequence
from functools import lru_cache

import markupsafe

from sigbench.report.model import Column, Entry, Note, Table
from sigbench.system.text import printable


@lru_cache(maxsize=16384)
def escape(text: str) -> str:
    return str(markupsafe.escape(printable(text)))


def _small(text: str) -> str:
    return f" <small>{escape(text)}</small>" if text else ""


def _marks(marks: tuple[int, ...]) -> str:
    return f"<sup>({','.join(map(str, marks))})</sup>" if marks else ""


def _entry(entry: Entry, kind: str) -> str:
    text = escape(entry.text) + _small(entry.qualifier) + _marks(entry.marks)
    classes = f"{kind} {entry.tone}" if entry.tone else kind
    value = "" if entry.value is None else f' data-value="{entry.value:.12g}"'
    return f'<td class="{classes}"{value}>{text}</td>'


def _heading(column: Column) -> str:
    text = escape(column.title) + _marks(column.marks) + _small(column.qualifier)
    return f'<th scope="col" class="{column.kind}"><button type="button">{text}</button></th>'


def _head(table: Table) -> str:
    groups = ""
    if any(column.group for column in table.columns):
        groups = "".join(
            f'<th scope="colgroup" colspan="{span}"><span>{escape(group)}</span></th>'
            if group
            else "<td></td>"
            for group, span in table.groups()
        )
        groups = f'<tr class="groups">{groups}</tr>'
    return f"<thead>{groups}<tr>{''.join(map(_heading, table.columns))}</tr></thead>"


def notes_html(notes: Sequence[Note]) -> markupsafe.Markup:
    items = "".join(
        f"<li>{f'<sup>({note.mark})</sup> ' if note.mark else ''}{escape(note.text)}</li>"
        for note in notes
    )
    return markupsafe.Markup(f'<ul class="notes">{items}</ul>' if items else "")


def table_html(table: Table) -> markupsafe.Markup:
    kinds = [column.kind for column in table.columns]
    rows = "\n".join(f"<tr>{''.join(map(_entry, row, kinds))}</tr>" for row in table.rows)
    return markupsafe.Markup(
        f'<div class="scroll" tabindex="0" style="--columns:{len(kinds)}">'
        f'<table aria-label="{escape(table.title)}">'
        f"{_head(table)}<tbody>\n{rows}\n</tbody></table></div>{notes_html(table.notes)}"
    )
