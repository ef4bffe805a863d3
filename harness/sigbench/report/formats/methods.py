"""methods.tex and references.bib: how the figures were obtained, and what a paper cites."""

import re
import shlex
from collections.abc import Iterable, Iterator, Sequence

from sigbench.analysis.results import Results, by_platform
from sigbench.analysis.views import CellView
from sigbench.report.formats.latex import breakable, escape
from sigbench.report.wording import for_print, warnings
from sigbench.store import TableLayout
from sigbench.store.vocabulary import DEFAULT_BUILD, ON_SILICON
from sigbench.system.grouping import common, grouped

MOST_LISTED = 12
_HOW = {
    "measured": "measured",
    "calibrated": "core cycles, worked out from the time-stamp counter and from probes of the "
    "clock's speed while the core was quiet",
    "modelled": "modelled, from an emulator and a timing model, and not measured on silicon",
    "simulated": "from a cycle-exact simulation of the RTL",
    "published": "quoted, and neither run nor checked by us",
}
_STATUSES = {
    "ok": "matched known answers before being measured",
    "unverified": "could not be held to known answers",
    "flawed": "failed an edge case, and was measured in spite of that",
}


def _listed(words: Iterable[object]) -> str:
    *others, last = [*dict.fromkeys(map(str, words))] or [""]
    if len(others) >= MOST_LISTED:
        others, last = others[: MOST_LISTED - 1], f"{len(others) + 2 - MOST_LISTED} others"
    return f"{', '.join(others)} and {last}" if others else last


def _machine(platform: str, views: Sequence[CellView]) -> str:
    keys = ("cpu", "board", "part", "emulator", "simulator", "counter")
    facts = [getattr(view.cell.machine, key) for key in keys for view in views]
    about = "; ".join(dict.fromkeys(filter(None, facts)))
    return f"On {platform}" + (about and f" ({about})")


def _timing(platform: str, views: Sequence[CellView]) -> Iterator[str]:
    latencies = [each for view in views for each in view.figures if each.metric == "latency"]
    kinds = {
        "ticks of a fixed-rate timer, which are time and not cycles"
        if figure.unit == "ticks"
        else _HOW.get(figure.evidence, figure.evidence): None
        for figure in latencies
    }
    what = f"latencies are {', or else '.join(kinds)}" if kinds else "nothing was timed"
    yield f"{_machine(platform, views)}, {what}."
    if counts := sorted({figure.n for figure in latencies if figure.n}):
        calls = " to ".join(dict.fromkeys(f"{count:,}" for count in (counts[0], counts[-1])))
        lengths = sorted({each.message_length for each in latencies} - {None}, key=str)
        messages = f", on messages of {_listed(lengths)} bytes" if lengths else ""
        yield f"Each is a mean from {calls} calls{messages}."
    if any(
        figure.details.percentiles or figure.details.stated().get("fixed") for figure in latencies
    ):
        yield "Signing is weighted to the rejection loop's attempts over a larger set of inputs."
    if any(view.cell.session for view in views) and any(
        f.evidence in ON_SILICON for f in latencies
    ):
        yield "Implementations that are compared took turns on one processor."
    if any(figure.details.doubt for figure in latencies):
        yield "Some timings are rough, and have no interval."


def _compilers(views: Sequence[CellView]) -> Iterator[str]:
    built = [view.cell for view in views if view.cell.build.compiler]
    groups = [*grouped(built, lambda cell: (cell.id.build, cell.build.compiler)).items()]
    for (build, compiler), cells in groups[:MOST_LISTED]:
        options = [
            [word for word in (cell.build.flags or "").split() if re.match("-[^DIU]", word)]
            for cell in cells
        ]
        shared = common(options)
        subject = "The code" if build == DEFAULT_BUILD else f"In the build {build}, the code"
        flags = f" and the flags {shlex.join(shared)}" if shared else ""
        more = ", to which some of it adds its own" if {*map(len, options)} != {len(shared)} else ""
        yield f"{subject} was built with {compiler}{flags}{more}."


def _platform(platform: str, views: Sequence[CellView]) -> Iterator[str]:
    yield from _timing(platform, views)
    yield from map(for_print, common([view.cell.notes for view in views]))
    if any(figure.evidence == "estimated" for view in views for figure in view.figures):
        yield "Resources are estimated by Yosys, without placement or routing."
    yield from _compilers(views)
    by_status = grouped(views, lambda view: view.cell.status)
    for status, alike in by_status.items():
        names = _listed(view.cell.id.implementation for view in alike)
        subject = "Every implementation" if len(by_status) == 1 else f"The code of {names}"
        yield f"{subject} {_STATUSES[status]}."


def paragraph(results: Results) -> str:
    sentences: list[str] = []
    for run in results.runs:
        passed = (view for view in run.views if view.cell.passed)
        for platform, views in by_platform(passed).items():
            where = f"{platform} in the run {run.label}" if run.is_among_others else platform
            sentences += _platform(where, views)
    figures = [figure for view in results.cells for figure in view.figures]
    if any(figure.low is not None for figure in figures):
        sentences.append("Intervals are at 95% confidence, and digits stop where they do.")
    if any(figure.metric == "speedup" for figure in figures):
        sentences.append("A speed-up is the baseline's mean latency over the other's.")
    versions = escape(_listed(run.info.version for run in results.runs))
    lines = [
        "% methods.tex: written by sigbench. It cites references.bib.",
        rf"We obtained our figures with sigbench {versions}~\cite{{sigbench}}.",
        *map(breakable, [*sentences, *warnings(results)]),
    ]
    return "\n".join(lines).replace(" -", r" \mbox{-}") + "\n"  # a flag keeps its hyphen


def _entry(key: str, fields: dict[str, str]) -> str:
    kind = (
        "article" if "journal" in fields else "inproceedings" if "booktitle" in fields else "misc"
    )
    lines = [f"@{kind}{{{key},"]
    for name, text in fields.items():
        if name in ("url", "doi"):
            text = re.sub(r"[\s{}\\]", "", text)
        elif name == "pages":
            text = "--".join(map(escape, re.split(r"[-–]+", text)))
        else:
            text = escape(re.sub(r"[{}]", "", text))  # BibTeX counts even escaped braces
        lines.append(
            f"  {name} = {{{{{text}}}}}," if name == "title" else f"  {name} = {{{text}}},"
        )
    return "\n".join([*lines, "}", ""])


def bibliography(results: Results, layouts: Sequence[TableLayout]) -> str:
    info = results.runs[0].info
    commit = info.stints[-1].sigbench_commit[:12] if info.stints else ""
    works = {
        "sigbench": {
            "key": "sigbench",
            "title": "sigbench: a benchmarking and comparison harness for post-quantum signatures",
            "note": f"Version {info.version}" + (commit and f", commit {commit}"),
        }
    }
    works |= {row.cite: row.reference for each in layouts for row in each.quoted if row.reference}
    entries = (_entry(key, fields) for key, fields in works.items())
    return "\n".join(["% references.bib: written by sigbench.\n", *entries])
