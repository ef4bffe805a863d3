"""Made-up runs to publish, and reading a site back."""

import gzip
import hashlib
import json
import re
import zipfile
from html import unescape
from urllib.parse import unquote

from report.synthetic import cell, figure, run, store

from sigbench.store import CellResult


def commit_of(day):
    return hashlib.sha1(str(day).encode()).hexdigest()


def modelled(value=1000, **more):
    cycles = figure(value=value, unit="cycles", evidence="modelled")
    return CellResult(**dict(cell(machine={"cpu": "A"}, figures=[cycles])) | more)


def run_of(day, *cells, **more):
    more.setdefault("started", f"2025-01-{day:02}T00:00:00Z")
    return run(*(cells or [modelled(1000 + day)]), commit=commit_of(day), **more)


def stored(folder, day, *cells, **more):
    return store(folder / f"day-{day}", run_of(day, *cells, **more))


def contents(site):
    files = (path for path in site.rglob("*") if path.is_file() and path.name != ".lock")
    return {str(path.relative_to(site)): path.read_bytes() for path in files}


def files_with(text, folder):
    """Those under `folder`, or within its archives, that hold `text`."""
    files = contents(folder)
    for name, data in list(files.items()):
        if name.endswith(".gz"):
            files[name] = gzip.decompress(data)
        elif name.endswith(".zip"):
            del files[name]
            with zipfile.ZipFile(folder / name) as zipped:
                files |= {f"{name}/{inner}": zipped.read(inner) for inner in zipped.namelist()}
    return sorted(name for name, data in files.items() if text.encode() in data)


def run_ids(site):
    return sorted(path.name for path in site.glob("runs/*"))


def readings(page):
    """Of each line of each plot: [first run, last run, text] for every stretch."""
    found = re.findall(r'data-readings="([^"]*)"', page.read_text())
    return [json.loads(unescape(text)) for text in found]


def broken_links(site):
    broken = []
    for page in site.rglob("*.html"):
        text = page.read_text()
        for link in map(unescape, re.findall(r'<a [^>]*href="([^"]*)"', text)):
            if link.startswith("#"):
                resolves = f'id="{link[1:]}"' in text
            else:
                target = (page.parent / unquote(link)).resolve()
                resolves = target.is_file() and target.is_relative_to(site.resolve())
            if not resolves and "/commit/" not in link:
                broken.append((page, link))
    return broken
