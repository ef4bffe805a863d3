"""LaTeX fragments that need only booktabs and that fit a page of `article`, or one of two columns.

A table too wide or too long is cut into parts here, from an estimate of its size. TeX then sets
each part in the largest font that fits the real line. The parts do not float, since LaTeX holds
only a few dozen floats, and so a fragment may also be placed inside the author's own.
"""

import math
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from sigbench.report.model import Column, Entry, Note, Table
from sigbench.report.wording import for_print
from sigbench.system.text import printable


class _Page(NamedTuple):
    width: int
    tiny_width: int  # used only where it keeps a table in one piece


# Sizes are in digits of \scriptsize, which are 4 pt wide and set on lines of 8 pt; `article` has
# 345 pt by 550 pt, or columns of 229 pt. Heights are in lines of \small, 11 pt.
_WIDE, _NARROW = _Page(85, 97), _Page(57, 64)
_IF_NARROW = r"\ifdim\linewidth<330pt"
_PAGE_LINES = 38
_COLUMN_GAP = 1.5
_NARROWEST_NAME = 20
_NARROWEST_PROSE = 26
_NARROWEST_COLUMN = 11
MOST_ROWS = 1000  # some thirty pages
_MOST_TEXT_LINES = 24  # in one entry; more might not fit a page

_SYMBOLS = {
    **{c: "\\" + c for c in "#%&_{}"},
    **{c: f"{{{c}}}" for c in "[]*"},  # after \\ these would be its arguments
    **{c: rf"\texttt{{\char{ord(c)}}}" for c in '"`'},
    "$": r"{\char36}",  # \$ needs a font that only cm-super has as outlines
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "–": "{--}",
    "−": "$-$",
    "—": "{---}",
    "‘": "{`}",
    "’": "{'}",
    "“": "{``}",
    "”": "{''}",
    "…": r"\dots{}",
    **{c: rf"{{\{name}}}" for c, name in zip("ßøØæÆłŁ", "ss o O ae AE l L".split(), strict=True)},  # noqa: SIM905
    **{c: rf"$\{name}$" for c, name in (("×", "times"), ("±", "pm"), ("µ", "mu"), ("μ", "mu"))},
    **{c: rf"$\{name}$" for c, name in (("β", "beta"), ("η", "eta"), ("τ", "tau"), ("≡", "equiv"))},
    **{c: rf"$\{name}$" for c, name in (("≤", "le"), ("≥", "ge"), ("≈", "approx"), ("·", "cdot"))},
}
_ACCENTS = dict(zip("\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327", "`'^~\"rvc", strict=True))
_LIGATURE = re.compile(r"([-',])(?=\1)")

# A float undoes the commands, but not the box.
_FIT = r"""\ifdefined\sigbenchbox\else\newsavebox\sigbenchbox\fi
\providecommand\sigbenchtry[2]{\ifdim\wd\sigbenchbox>\linewidth\sbox\sigbenchbox{#1#2}\fi}%
\providecommand\sigbenchfit[1]{\sbox\sigbenchbox{\small#1}\sigbenchtry\footnotesize{#1}%
\sigbenchtry\scriptsize{#1}\sigbenchtry\tiny{#1}\usebox\sigbenchbox}%"""


def _character(c: str) -> str:
    if c in _SYMBOLS or c.isascii():
        return _SYMBOLS.get(c, c)
    base, *accents = list(unicodedata.normalize("NFD", c))
    if base.isascii() and base.isalpha() and len(accents) == 1 and accents[0] in _ACCENTS:
        return rf"\{_ACCENTS[accents[0]]}{{{base}}}"
    return f"{{[}}U+{ord(c):04X}{{]}}"


@lru_cache(maxsize=16384)
def escape(text: str) -> str:
    """Returns ASCII that prints as `text`, with code points for what the base fonts lack."""
    pieces = _LIGATURE.sub("\\1\0", printable(text)).split("\0")
    return r"\kern0pt{}".join("".join(map(_character, piece)) for piece in pieces)


def _breakable_word(word: str, width: float) -> str:
    if _length(word) <= 0.85 * width:
        return escape(word)
    most = max(1, int((width - 3) / 2.1))  # W is as wide as 2.1 digits
    pieces = re.findall(rf"[-(]{{0,2}}[A-Za-z0-9]{{1,{most}}}[-/_=,.]?|.", word)
    return r"\allowbreak{}".join(map(escape, pieces))


@lru_cache(maxsize=4096)
def breakable(text: str, width: float = _NARROW.width * 0.75) -> str:
    """Escapes `text`, with places to break inside flags, paths and digests wider than `width`."""
    line = printable(text)
    if len(line) > (most := int(_MOST_TEXT_LINES * width)):
        line = line[:most] + "… (the rest is in report.md)"
    return " ".join(_breakable_word(word, width) for word in line.split())


@lru_cache(maxsize=16384)
def _length(text: str) -> float:
    """Estimates the printed width, in digits."""
    text = printable(text)
    narrow, wide = sum(map(text.count, " ,.:;ijlft()-r")), sum(map(text.count, "mwMW%@#&+=×±−—"))
    capitals = 0 if text.islower() else sum(map(str.isupper, text))
    spelled = 0 if text.isascii() else sum("U+" in _character(c) for c in text)
    return len(text) * 1.03 - 0.35 * narrow + 0.65 * wide + 0.45 * capitals + 8 * spelled


def _entry_length(entry: Entry) -> float:
    return _length(entry.qualified) + 2.5 * len(entry.marks)


def _natural_widths(table: Table) -> list[float]:
    widths = [max(_entry_length(c.heading), _length(c.qualifier)) for c in table.columns]
    for index, entries in enumerate(zip(*table.rows, strict=True)):
        widths[index] = max(widths[index], *map(_entry_length, entries))
    for group, span in table.groups():
        widths[span.start] += max(0, _length(group) - sum(widths[span]))
    return widths


def _total(widths: Sequence[float]) -> float:
    return sum(widths) + _COLUMN_GAP * (len(widths) - 1)


def _narrowest(column: Column, width: float) -> float:
    floors = {"prose": _NARROWEST_PROSE, "key": _NARROWEST_NAME}
    return min(width, floors.get(column.kind, 2 * _NARROWEST_NAME))


def _fitted(columns: Sequence[Column], natural: Sequence[float], limit: float) -> list[float]:
    """Narrows prose and names, and then any column, until the panel fits. Their text will wrap."""
    widths = list(natural)
    floors = list(map(_narrowest, columns, natural))
    while _total(widths) > limit and max(widths) > _NARROWEST_COLUMN:
        roomy = [index for index, floor in enumerate(floors) if widths[index] > floor]
        widest = max(roomy or range(len(widths)), key=widths.__getitem__)
        widths[widest] = min(widths[widest] - 0.5, limit)
    return widths


def _entry(entry: Entry, box: float = 0) -> str:
    """`box` is the width at which the entry wraps, if it does."""
    text = breakable(entry.qualified, box) if box else escape(entry.qualified)
    if entry.tone in ("failed", "warning"):
        text = rf"\textit{{{text}}}"
    if entry.is_best:
        text = rf"\textbf{{\boldmath {text}}}"
    if entry.marks:
        text += r"\allowbreak" if box else ""
        text += rf"\textsuperscript{{({','.join(map(str, entry.marks))})}}"
    return text


class _Panel:
    """Some columns of a table, with their widths and their LaTeX."""

    def __init__(self, table: Table, natural: Sequence[float], page: _Page, limit: float) -> None:
        self.table, self.page = table, page
        self.widths = _fitted(table.columns, natural, limit)
        self.boxes = [
            width if width < wanted else 0
            for width, wanted in zip(self.widths, natural, strict=True)
        ]

    def _box(self, text: str, width: float, align: str) -> str:
        # Half an em is a digit of \scriptsize.
        return rf"\parbox[t]{{{width / 2:.1f}em}}{{\{align}\strut {text}\strut}}"

    def row(self, entries: Sequence[Entry]) -> str:
        texts = list(map(_entry, entries, self.boxes))
        for index, box in enumerate(self.boxes):
            if box:
                right = self.table.columns[index].kind == "number"
                align = "raggedleft" if right else "raggedright"
                texts[index] = self._box(texts[index], box, align)
        return " & ".join(texts) + r" \\"

    def height(self, entries: Sequence[Entry]) -> int:
        boxed = zip(entries, self.boxes, strict=True)
        return max(
            math.ceil(1.2 * _entry_length(entry) / box) if box else 1 for entry, box in boxed
        )

    def head(self) -> Iterator[str]:
        columns = self.table.columns
        alignment = "".join("r" if column.kind == "number" else "l" for column in columns)
        yield rf"\begin{{tabular}}{{@{{}}{alignment}@{{}}}}"
        yield r"\toprule"
        if any(column.group for column in columns):
            spans, rules = [], []
            for group, span in self.table.groups():
                room, text = sum(self.widths[span]), escape(group)
                if _length(group) > room + 0.01:
                    text = self._box(breakable(group, room), room, "centering")
                count = span.stop - span.start
                spans.append(rf"\multicolumn{{{count}}}{{c}}{{{text}}}" if group else "")
                rules.append(rf"\cmidrule(lr){{{span.start + 1}-{span.stop}}}" if group else "")
            yield from (" & ".join(spans) + r" \\", "".join(rules))
        yield self.row([column.heading for column in columns])
        if any(column.qualifier for column in columns):
            yield self.row([Entry(column.qualifier) for column in columns])
        yield r"\midrule"


def _note(note: Note) -> str:
    mark = rf"\textsuperscript{{({note.mark})}}~" if note.mark else ""
    return rf"{mark}{breakable(for_print(note.text))}\par"


def _note_height(note: Note, page: _Page) -> float:
    return 0.75 * math.ceil(min(1.1 * _length(note.text) / page.width, _MOST_TEXT_LINES / 2))


def _marks_of(panel: _Panel, headings: Sequence[Entry], rows: range) -> list[int]:
    entries = [column.heading for column in panel.table.columns]
    for at in rows:
        entries += [*panel.table.rows[at], *headings[at : at + 1]]
    return sorted({mark for entry in entries for mark in entry.marks})


def _opens(headings: Sequence[Entry], at: int, start: int) -> bool:
    return bool(headings) and (at == start or headings[at] != headings[at - 1])


def _part_from(
    start: int, panel: _Panel, headings: Sequence[Entry], numbered: Mapping[int, Note], room: float
) -> range:
    """Returns the rows that fit with their notes. A heading keeps its rows if it can."""
    rows, height, marks, opening = panel.table.rows, 0.0, set[int](), start
    for at in range(start, len(rows)):
        if opens := _opens(headings, at, start):
            opening = at
        fresh = set(_marks_of(panel, headings, range(at, at + 1))) - marks
        marks |= fresh
        height += panel.height(rows[at]) + (1.4 if opens else 0)
        height += sum(_note_height(numbered[mark], panel.page) for mark in fresh)
        if height > room and at > start:
            return range(start, opening if opening > start else at)
    return range(start, len(rows))


def _parts(panel: _Panel, headings: Sequence[Entry], notes: Sequence[Note]) -> Iterator[list[str]]:
    """Yields page-sized tabulars, each with the notes that its own rows need."""
    general = [note for note in notes if note.mark is None]
    numbered = {note.mark: note for note in notes if note.mark is not None}
    room = max(
        _PAGE_LINES / 3, _PAGE_LINES - sum(_note_height(note, panel.page) for note in general)
    )
    rows, start = panel.table.rows, 0
    while True:
        lines = [r"\sigbenchfit{\setlength\tabcolsep{0.37em}%", *panel.head()]
        part = _part_from(start, panel, headings, numbered, room)
        for at in part:
            if _opens(headings, at, start):
                text = rf"\bfseries {_entry(headings[at])}"
                span = rf"\multicolumn{{{len(rows[at])}}}{{@{{}}l}}{{{text}}}"
                lines.append((r"\addlinespace" if at > start else "") + span + r" \\")
            lines.append(panel.row(rows[at]))
        lines += [r"\bottomrule", r"\end{tabular}}\par\smallskip\scriptsize\raggedright"]
        own = (numbered[mark] for mark in _marks_of(panel, headings, part))
        yield lines + [_note(note) for note in (*general, *own)]
        if (start := part.stop) == len(rows):
            return


def _with_headings(table: Table, count: int) -> tuple[Table, list[Entry]]:
    """Returns the table without its first columns, and what they said of each row as a heading."""
    headings = []
    for row in table.rows:
        named = zip(table.columns, row[:count], strict=False)
        words = (e.text if e.value is None else f"{c.title} {e.text}" for c, e in named)
        marks = tuple(mark for entry in row[:count] for mark in entry.marks)
        headings.append(Entry(", ".join(words), marks=marks))
    return table.with_columns(range(count, len(table.columns))), headings


def _columns_to_lift(table: Table, natural: Sequence[float], page: _Page) -> int:
    """Where width is short, leading columns that repeat themselves become headings."""
    count = 0
    while count + 1 < table.key_count and _total(natural[count:]) > page.width:
        distinct = len({tuple(row[: count + 1]) for row in table.rows})
        if _total(natural[: count + 1]) > 0.7 * page.width:
            break
        if count and 2 * distinct > len(table.rows):
            break
        count += 1
    return count


def _table_lines(table: Table, natural: Sequence[float], label: str, page: _Page) -> Iterator[str]:
    headings: list[Entry] = []
    if lifted := _columns_to_lift(table, natural, page):
        table, headings = _with_headings(table, lifted)
        natural = natural[lifted:]
    least = list(map(_narrowest, table.columns, natural))
    limit = page.tiny_width if page.width < _total(least) <= page.tiny_width else page.width
    title = breakable(table.title)
    caption = rf"\caption{{{title}}}" + (rf"\label{{tab:{label}}}" if label else "")
    for kept in table.panels([width + _COLUMN_GAP for width in least], limit + _COLUMN_GAP):
        panel = _Panel(table.with_columns(kept), [natural[index] for index in kept], page, limit)
        for part in _parts(panel, headings, table.notes):
            yield r"\par\addvspace\bigskipamount\noindent\begin{minipage}{\linewidth}\centering"
            yield rf"\expandafter\def\csname @captype\endcsname{{table}}{caption}\smallskip"
            yield from part
            yield r"\end{minipage}\par\addvspace\bigskipamount"
            caption = rf"\tablename~\thetable, continued: {title}\par"


def _joined(lines: Iterable[str], table: Table) -> str:
    text = "".join(f"{line}\n" for line in lines)
    for key in table.citations:
        text = text.replace(" " + escape(f"[{key}]"), rf"~\cite{{{key}}}")
    return text


def _fragment(table: Table, label: str) -> str:
    natural = _natural_widths(table)
    lines = [*_table_lines(table, natural, label, _WIDE)]
    if _total(natural) > _NARROW.width:
        narrow = _table_lines(table, natural, label, _NARROW)
        lines = [_IF_NARROW, *narrow, r"\else", *lines, r"\fi"]
    return _joined(lines, table)


def render(tables: Sequence[Table], label: str) -> str:
    fragments = (
        _fragment(table.shortened(MOST_ROWS), "" if index else label)
        for index, table in enumerate(tables)
    )
    return "".join([_FIT, "\n", *fragments])


def bare_tabular(table: Table) -> str:
    """For the author's own float, caption and font."""
    table = table.shortened(MOST_ROWS)
    panel = _Panel(table, _natural_widths(table), _WIDE, math.inf)
    lines = [*panel.head(), *map(panel.row, table.rows), r"\bottomrule", r"\end{tabular}%"]
    return _joined(lines, table)


def bare_notes(table: Table) -> str:
    return _joined(map(_note, table.shortened(MOST_ROWS).notes), table)
