"""Reads reports back with other people's parsers."""

import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from markdown_it import MarkdownIt

from sigbench.analysis.results import Results
from sigbench.report import page
from sigbench.report.outline import outline

MARKDOWN = MarkdownIt("commonmark").enable(["table", "strikethrough"])
needs_tex = pytest.mark.skipif(
    not shutil.which("pdflatex") or not shutil.which("pdftotext"), reason="no TeX"
)


class Document(HTMLParser):
    """An HTML text's tags, its visible text, and its table rows as lists of texts."""

    def __init__(self, html):
        super().__init__()
        self.tags, self.rows, self.text, self._open = [], [], "", None
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, tuple(name for name, _ in attributes)))
        if tag == "tr":
            self.rows.append([])
        if tag in ("td", "th"):
            self.rows[-1].append("")
        if tag in ("td", "th", "style", "script"):
            self._open = tag

    def handle_endtag(self, tag):
        if tag == self._open:
            self._open = None

    def handle_data(self, data):
        if self._open in ("td", "th"):
            self.rows[-1][-1] += data
        if self._open not in ("style", "script"):
            self.text += data


def report_of(*runs):
    return outline(Results(runs))


def html_of(*runs):
    return page.render(report_of(*runs), Results(runs).cells)


def tables_of(name, *runs):
    return [t for section in report_of(*runs).sections for t in section.tables if t.name == name]


def records(table):
    """Each row, as a mapping from heading to text."""
    headings = [f"{column.group} {column.title}".strip() for column in table.columns]
    return [dict(zip(headings, (e.qualified for e in row), strict=True)) for row in table.rows]


def notes_on(table, row, column):
    """Every note that a reader would apply to one entry."""
    places = [*table.rows[row][: table.key_count], table.rows[row][column], table.columns[column]]
    marks = {None, *(mark for place in places for mark in place.marks)}
    return {note.text for note in table.notes if note.mark in marks}


def typeset(folder):
    """The log and the text of an article that holds every table and figure of a reports folder."""
    fragments = (path.relative_to(folder) for path in folder.glob("*/*.tex"))
    inputs = "".join(rf"\input{{{path}}}" + "\n" for path in fragments)
    (folder / "article.tex").write_text(
        r"\documentclass{article}\usepackage{booktabs}\begin{document}" + inputs + r"\end{document}"
    )
    latex = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error"]
    options = {"cwd": folder, "capture_output": True, "text": True, "errors": "replace"}
    done = subprocess.run([*latex, "article"], timeout=300, **options)
    assert done.returncode == 0, done.stdout[-2000:]
    text = subprocess.run(["pdftotext", "-layout", "article.pdf", "-"], timeout=300, **options)
    return (folder / "article.log").read_text(errors="replace"), text.stdout
