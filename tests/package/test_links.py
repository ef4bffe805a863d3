"""Every relative link and picture in the pages that we keep leads to a file, and to a heading."""

import re
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
from harness.workbench import ROOT
from markdown_it import MarkdownIt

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
