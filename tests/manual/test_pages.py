"""The manual: its links, its generated pages, and its site."""

import json
import re
import runpy
import subprocess
import sys
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
import yaml
from harness.workbench import ROOT
from markdown_it import MarkdownIt

import sigbench

KEPT = ("*.md", "docs/**/*.md", "reports/reference/*/*.md")
PAGES = sorted(page for pattern in KEPT for page in ROOT.glob(pattern))


def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links(page):
    for block in tokens(page):
        for token in (block, *(block.children or [])):
            if token.type.startswith("html_"):
                yield from re.findall(r'\b(?:href|src|srcset)="([^"]+)"', token.content)
            yield from filter(None, (token.attrGet("href"), token.attrGet("src")))


def anchors(page):
    """As GitHub makes them from headings."""
    blocks, found = tokens(page), []
    for opening, inline in pairwise(blocks):
        if opening.type == "heading_open":
            text = "".join(token.content for token in inline.children)
            found.append(re.sub(r"[^\w -]", "", text.lower()).replace(" ", "-"))
    return {f"{name}-{found[:at].count(name)}".removesuffix("-0") for at, name in enumerate(found)}


def broken_links(page):
    broken = []
    for link in links(page):
        parts = urlsplit(link)
        target = page.parent / unquote(parts.path) if parts.path else page
        has_anchor = parts.fragment and target.suffix == ".md"
        if not parts.scheme and (
            not target.exists() or (has_anchor and unquote(parts.fragment) not in anchors(target))
        ):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_relative_links_resolve(page):
    assert broken_links(page) == []


def test_broken_links_are_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "# The `first` step\n[a](#the-first-step) [b](page.md#second) ![c](lost.png) `[d](code)`\n"
        '[e](https://example.invalid)\n\n| x |\n| - |\n| [f](lost.md) |\n\n<img src="lost.svg">\n'
    )
    assert broken_links(page) == ["page.md#second", "lost.png", "lost.md", "lost.svg"]


def test_the_lists_of_commands_and_keys_are_of_todays_code(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    pages = runpy.run_path(str(ROOT / "scripts/write_reference.py"))["pages"]()
    assert {path: path.read_text("utf-8") for path in pages} == pages, "run make reference"


def test_every_page_that_the_code_names_exists():
    command = ["git", "grep", "-hoE", r"docs/[a-z0-9/-]+\.md", "--", ".", ":!tests", ":!*.md"]
    named = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=60).stdout
    assert [name for name in set(named.split()) if not (ROOT / name).is_file()] == []


def test_mkdocs_builds_a_site_in_which_every_page_can_be_found(tmp_path):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    index = json.loads((tmp_path / "search/search_index.json").read_text())
    menu = (tmp_path / "index.html").read_text().partition('role="main"')[0]
    for page in ROOT.glob("docs/**/*.md"):
        name = str(page.relative_to(ROOT).with_suffix(".html"))
        assert name in {entry["location"] for entry in index["docs"]} and name in menu
    assert "```" not in (tmp_path / "docs/guides/paper-table.html").read_text()


def test_the_citation_is_of_this_version():
    assert yaml.safe_load((ROOT / "CITATION.cff").read_text())["version"] == sigbench.__version__
