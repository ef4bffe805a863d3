"""Adds runs to a site, and makes every page again from all that it holds."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sigbench.analysis.results import Results
from sigbench.report.model import Table
from sigbench.report.outline import main_tables
from sigbench.report.site.archive import (
    ARCHIVE,
    Incoming,
    earlier_runs,
    find_runs,
    stored_ids,
    unpacked,
)
from sigbench.report.site.badges import badges_of
from sigbench.report.site.branch import Branch
from sigbench.report.site.edits import keep_edited, note_written
from sigbench.report.site.entries import About, RunEntry
from sigbench.report.site.folder import Settings, SiteFolder
from sigbench.report.site.history import History
from sigbench.report.site.pages import Latest, Pages
from sigbench.report.site.runs import add_run, entry_of, write_latest
from sigbench.store import load_run
from sigbench.system.errors import UserError

MOST_SHOWN_CONFIGS = 6  # with their tables on the front page
MOST_SHOWN_TABLES, MOST_SHOWN_ROWS = 16, 60
_DOWNLOADS = ("results.csv", "results.json", "report.md", "comparison.csv", "claims.csv")


@dataclass(frozen=True)
class Published:
    added: list[About]
    already_there: list[About]
    total: int  # runs in the site
    withheld: list[Path]  # the originals of archives from which private text was taken
    in_the_way: list[Path]  # the user's files that kept derived ones from being written
    left_out: list[Path]  # earlier runs in the same folders, which the site lacks
    edited: dict[Path, Path]  # derived files that the user had changed, and their copies


def _front_tables(site: SiteFolder, run_id: str) -> list[Table]:
    with unpacked(site.path / "runs" / run_id / ARCHIVE) as folder:
        tables = main_tables(Results([load_run(folder)]).cells)
    return [table.shortened(MOST_SHOWN_ROWS) for table in tables[:MOST_SHOWN_TABLES]]


def _latest(site: SiteFolder, newest_first: Sequence[RunEntry]) -> list[Latest]:
    shown = [each.about.id for each in newest_first if not each.about.paper][:MOST_SHOWN_CONFIGS]
    latest = []
    for entry in newest_first:
        about = entry.about
        folder = write_latest(site, about.name, about.id)
        files = [name for name in _DOWNLOADS if (site.path / folder / name).is_file()]
        tables = _front_tables(site, about.id) if about.id in shown else []
        latest.append(Latest(about, folder, files, tables, [*badges_of(entry)]))
    return latest


def _write_pages(site: SiteFolder, settings: Settings) -> list[About]:
    history, runs = History(), []
    newest: dict[str, RunEntry] = {}
    for run_id in stored_ids(site.path / "runs"):
        entry = entry_of(site, run_id)
        history.add(entry)
        runs.append(entry.about)
        newest.pop(entry.about.name, None)
        newest[entry.about.name] = entry
    latest = _latest(site, [*reversed(newest.values())])
    pages, timelines = Pages(settings), history.timelines()
    written = [each.folder for each in latest]
    (site.path / ".nojekyll").touch()  # or GitHub Pages would leave out names that start with _
    for path, text in [
        *(pages.badge(badge) for each in latest for badge in each.badges),
        *(page for timeline in timelines for page in pages.history(timeline)),
        *pages.top(runs[::-1], latest, timelines),
    ]:
        site.write(path, text)
        written.append(path)
    for folder in ("latest", "history", "badges"):
        site.keep_only(folder, written)
    return runs


def _has(runs: Sequence[About], folder: Path) -> bool:
    with suppress(UserError):  # a damaged one is refused if it is asked for
        known = [about.id for about in runs]
        return Incoming.checked(folder).id_among(known) in known
    return False


def _update(site: SiteFolder, incoming: Sequence[Incoming], changes: dict[str, str]) -> Published:
    edited = keep_edited(site)
    settings = site.update_settings(changes)
    known = stored_ids(site.path / "runs")
    added, already_there = set(), set()
    for run in incoming:
        run_id = run.id_among(known)
        if run_id in known:
            already_there.add(run_id)
        if not (site.path / "runs" / run_id / ARCHIVE).is_file():
            add_run(site, run, run_id)
            known.append(run_id)
            added.add(run_id)
    runs = _write_pages(site, settings)
    note_written(site)
    return Published(
        [about for about in runs if about.id in added],
        [about for about in runs if about.id in already_there - added],
        len(runs),
        site.withheld,
        site.in_the_way,
        [old for run in incoming for old in earlier_runs(run.folder) if not _has(runs, old)],
        edited,
    )


def publish(
    results: Sequence[Path],
    folder: Path,
    *,
    title: str | None = None,
    repository: str | None = None,
    branch: str | None = None,
    remote: str = "origin",
    logs: bool = False,
    earlier: bool = False,
) -> Published:
    """With a `branch`, the site is first fetched from there, and afterwards pushed to it."""
    incoming = find_runs(results, logs, earlier)
    given = {"title": title, "repository": repository}
    changes = {key: value for key, value in given.items() if value is not None}
    site = SiteFolder(folder)
    if branch is None:
        with site.locked():
            return _update(site, incoming, changes)
    keeper = Branch(remote, branch)
    attempts: list[Published] = []
    with site.locked():
        edited = keep_edited(site)  # before the branch's files replace the folder's
        keeper.update(site, lambda: attempts.append(_update(site, incoming, changes)))
    for attempt in attempts:
        edited |= attempt.edited
    # Only the first attempt found the runs new.
    return replace(attempts[0], total=attempts[-1].total, edited=edited)
