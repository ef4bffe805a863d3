"""The site's own pages. Like a report, each is one file that fetches nothing."""

import heapq
import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from rich.cells import cell_len

from sigbench.report.model import Table
from sigbench.report.page.templates import page_environment
from sigbench.report.site import plots
from sigbench.report.site.badges import Badge
from sigbench.report.site.entries import About
from sigbench.report.site.folder import Settings
from sigbench.report.site.history import Timeline
from sigbench.system.text import counted, fact_title, printable

RECENT_RUNS = 50  # on a machine's first page of history
MOST_PREVIEWS = 12
MOST_LISTED = 200  # changes, and changes of conditions, on one page
_TEMPLATES = Path(__file__).parent / "templates"


@dataclass(frozen=True)
class Latest:
    """The newest run of one name."""

    about: About
    folder: str
    files: list[str]
    tables: Sequence[Table]  # empty if the front page only links to it
    badges: list[Badge]


def _percent(share: float) -> str:
    if share == float("inf"):
        return "from 0"
    sign, size = "+" if share > 0 else "−", 100 * abs(share)
    return f"{sign}{size:,.2f}%" if size >= 0.005 else f"{sign}<0.01%"


def _axis_runs(runs: Sequence[About]) -> str:
    labels = [(run.id, printable(run.short_commit), run.started) for run in runs]
    return json.dumps(labels, separators=(",", ":"))


class Pages:
    def __init__(self, settings: Settings) -> None:
        self._repository = settings.repository
        self._environment = page_environment(
            _TEMPLATES, [_TEMPLATES / "site.css"], [_TEMPLATES / "site.js"]
        )
        self._environment.globals.update(
            site_title=settings.title,
            counted=counted,
            text_width=lambda text: cell_len(printable(text)),
            fact_title=fact_title,
            commit_address=self._commit_address,
            axis_runs=_axis_runs,
            percent=_percent,
            plots=plots,
        )

    def _commit_address(self, run: About) -> str:
        digest = run.commit.partition("+")[0]
        is_web = self._repository.startswith(("https://", "http://"))
        is_linked = is_web and re.fullmatch(r"[0-9a-f]{7,64}", digest)
        return f"{self._repository}/commit/{digest}" if is_linked else ""

    def _render(self, template: str, path: str, **values: object) -> tuple[str, str]:
        root = "../" * path.count("/")
        return path, self._environment.get_template(template).render(root=root, **values)

    def badge(self, badge: Badge) -> tuple[str, str]:
        return self._render("badge.svg", badge.path, badge=badge)

    def history(self, timeline: Timeline) -> Iterator[tuple[str, str]]:
        """Yields a page of the recent runs and, if there are more, one of them all."""
        recent = max(len(timeline.runs) - RECENT_RUNS, 0)
        changes = list(timeline.changes())
        for start, ending in {0: "-all", recent: ""}.items():
            schemes, left_out = plots.plots_of(timeline, start)
            changed = [change for change in changes if change.place > start]
            upheavals = [pair for pair in timeline.upheavals.items() if pair[0].place > start]
            yield self._render(
                "history.html",
                f"history/{timeline.file_stem}{ending}.html",
                timeline=timeline,
                runs=timeline.runs[start:],
                recent_runs=RECENT_RUNS,
                schemes=schemes,
                left_out=left_out,
                changes=heapq.nlargest(MOST_LISTED, changed, lambda c: (c.place, abs(c.share))),
                change_count=len(changed),
                upheavals=upheavals[::-1][:MOST_LISTED],
                upheaval_count=len(upheavals),
            )

    def top(
        self, runs: Sequence[About], latest: Sequence[Latest], timelines: Sequence[Timeline]
    ) -> Iterator[tuple[str, str]]:
        """The front page comes last, so that it never links to what is not there yet."""
        previews = []
        regular = [timeline for timeline in timelines if not timeline.runs[-1].paper]
        for timeline in sorted(regular, key=lambda each: len(each.runs) == 1)[:MOST_PREVIEWS]:
            start = max(len(timeline.runs) - RECENT_RUNS, 0)
            for scheme in plots.plots_of(timeline, start, most=1)[0]:
                previews.append((timeline, timeline.runs[start:], scheme))
        yield self._render("runs.html", "runs.html", runs=runs)
        yield self._render("badges.html", "badges.html", latest=latest)
        yield self._render(
            "index.html",
            "index.html",
            runs=runs,
            latest=[each for each in latest if not each.about.paper],
            papers=[each for each in latest if each.about.paper],
            timelines=timelines,
            previews=previews,
        )
