"""The folders of runs: runs/ID/ for every one, and latest/NAME/ for the newest of each name."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench import __version__
from sigbench.files import digest_of, write_atomically
from sigbench.report import write_reports
from sigbench.report.loading import load_trimmed
from sigbench.report.text import slug
from sigbench.site.archive import ARCHIVE, Incoming, damage, unpacked
from sigbench.site.entries import Claim, Entry, Paper, read_entry, summarise, write_entry
from sigbench.site.folder import SiteFolder
from sigbench.store import load_run
from sigbench.vocabulary import PAPER_KEY

REPORT = "report.html"
_ORIGIN = "origin.txt"


def path_name(name: str) -> str:
    """Safe in a path and an address, and distinct however alike two names are."""
    return name if slug(name) == name else f"{slug(name)}-{digest_of(name)[:8]}"


def _with_links(report: Path, run_id: str) -> str:
    """A report's page as part of the site, two folders below its top."""
    link = '<a style="color:var(--accent)" href="../../{}">{}</a>'.format
    eyebrow = f'<p class="eyebrow">{link("index.html", "← All results")}</p>'
    footer = (
        f"<footer>Written by sigbench. {link(f'runs/{run_id}/{REPORT}', 'This run')} keeps its "
        f"address, and {link(f'runs/{run_id}/{ARCHIVE}', ARCHIVE)} has every digit, in "
        "<code>results.csv</code>, and the raw samples. <code>sigbench report</code> makes "
        "Markdown, LaTeX and <code>results.json</code> from it.</footer>"
    )
    page = re.sub(r'<p class="eyebrow">.*?</p>', eyebrow, report.read_text("utf-8"), count=1)
    return re.sub(r"(?s)<footer>.*?</footer>", footer, page, count=1)


def _write_paper(source: Path, folder: Path) -> Paper:
    # Importing these takes a second, which most runs need not wait for.
    from sigbench.papers import write_paper_reports
    from sigbench.papers.study import stored_study

    run = load_run(source)  # a paper's figures need every sample
    claims = [
        Claim(number=v.claim, says=v.definition.says, verdict=v.verdict, reason=v.reason)
        for v in write_paper_reports(run, folder)
    ]
    study = stored_study(run)
    assert study
    paper = study.paper
    return Paper(name=paper.name, citation=paper.citation, is_quick=study.quick, claims=claims)


def _write_reports(source: Path, run_id: str, folder: Path) -> Entry:
    run = load_trimmed(source)
    paper = _write_paper(source, folder) if PAPER_KEY in run.info.config else None
    if not paper:
        write_reports([run], folder)
    write_atomically(folder / REPORT, _with_links(folder / REPORT, run_id))
    return summarise(run_id, run, source, paper)


def _derive(source: Path, run_id: str, folder: Path) -> tuple[Entry, bytes]:
    """Writes the run's page and entry. Gives the entry, and the run's figures as CSV."""
    with TemporaryDirectory(prefix="sigbench-") as temporary:
        entry = _write_reports(source, run_id, Path(temporary))
        write_atomically(folder / REPORT, Path(temporary, REPORT).read_bytes())
        write_entry(folder, entry)
        return entry, Path(temporary, "results.csv").read_bytes()


def add_run(site: SiteFolder, run: Incoming, run_id: str) -> None:
    with site.staging(site.path / "runs" / run_id) as staged:
        _, figures = _derive(run.folder, run_id, staged)
        run.pack(staged / ARCHIVE, {"results.csv": figures})


def entry_of(site: SiteFolder, run_id: str) -> Entry:
    """Makes again what is missing from the run's folder."""
    folder = site.path / "runs" / run_id
    if not (folder / ARCHIVE).is_file():
        raise damage(folder / ARCHIVE, "missing")
    if (folder / REPORT).is_file() and (entry := read_entry(folder)):
        return entry
    with unpacked(folder / ARCHIVE) as source:
        return _derive(source, run_id, folder)[0]


def write_latest(site: SiteFolder, name: str, run_id: str) -> str:
    """Gives the folder's path within the site."""
    place = f"latest/{path_name(name)}"
    origin, stated = (
        site.path / place / _ORIGIN,
        f"runs/{run_id}\nsigbench {__version__}\n".encode(),
    )
    if not origin.is_file() or origin.read_bytes() != stated:
        archive = site.path / "runs" / run_id / ARCHIVE
        with unpacked(archive) as source, site.staging(site.path / place) as staged:
            _write_reports(source, run_id, staged)
            write_atomically(staged / _ORIGIN, stated)
    return place
