"""The tables that say where figures came from: runs, machines, builds, checks and failures."""

import re
from collections import Counter
from collections.abc import Sequence

from sigbench.analysis.results import Results, by_platform
from sigbench.analysis.views import CellView, RunView
from sigbench.report.assemble import status_entry, without_empty
from sigbench.report.field import schemes_table
from sigbench.report.model import NOTHING, Column, Entry, Note, Table
from sigbench.report.platform_tables import CellKeys
from sigbench.store.facts import describe
from sigbench.system.errors import Fault
from sigbench.system.grouping import grouped
from sigbench.system.text import counted, fact_title

_DIGEST = re.compile(r"\b([0-9a-f]{12})[0-9a-f]{28,}\b")
_FOR_CONTINUING = ("fingerprint", "recipe")
_SHORTENED = Note("Digests are cut to 12 digits; results.json has them whole.")


def _entry(text: str) -> Entry:
    return Entry(_DIGEST.sub(r"\1", text)) if text else NOTHING


def _failed_alike(views: Sequence[CellView], keys: CellKeys) -> list[list[CellView]]:
    """Groups of cells with one fault, each of some implementations on all of some schemes."""

    def likeness(view: CellView) -> tuple[object, ...]:
        return view.cell.fault or view, keys.of(view)[2:]

    def schemes(group: list[CellView]) -> tuple[str, ...]:
        return tuple(view.cell.id.scheme for view in group)

    narrow = grouped(views, lambda view: (likeness(view), view.cell.id.implementation))
    wide = grouped(narrow.values(), lambda group: (likeness(group[0]), schemes(group)))
    return [[view for group in groups for view in group] for groups in wide.values()]


def _failure_row(group: list[CellView], keys: CellKeys) -> list[Entry]:
    cell, logs = group[0].cell, [view.cell.log for view in group if view.cell.log]
    names = (", ".join(dict.fromkeys(each)) for each in zip(*map(keys.of, group), strict=True))
    more = f", and {len(logs) - 1:,} more beside it" if len(logs) > 1 else ""
    fault = cell.fault or Fault(cell.status, cell.reason or "no reason was stored")
    place, problem, remedy = fault.place, fault.problem, fault.remedy
    return [
        *map(Entry, names),
        status_entry(cell.status),
        _entry(place),
        Entry(problem, qualifier=f"({logs[0]}{more})" if logs else ""),
        _entry(remedy),
    ]


def failures(views: Sequence[CellView]) -> Table:
    failed = [view for view in views if not view.cell.passed]
    keys = CellKeys(failed, with_platform=True)
    about = (Column(title, "prose") for title in ("Place", "Reason and log", "Remedy"))
    columns = [*map(Column, keys.titles), Column("Status", "word"), *about]
    rows = [_failure_row(group, keys) for group in _failed_alike(failed, keys)]
    table = Table("failures", "Cells without figures", columns, rows, headline=True)
    return without_empty(table, "Place", "Remedy")


def _runs(runs: Sequence[RunView]) -> Table:
    rows = []
    for run in runs:
        info = run.info
        seeds = sorted({cell.seed for cell in run.cells if cell.seed is not None})
        facts = {
            "Started": info.started,
            "Finished": info.finished or "unfinished",
            "Cells": f"{run.passed:,} passed, {len(run.cells) - run.passed:,} failed",
            "Shard": f"{info.shard[0]} of {info.shard[1]}" if info.shard else "",
            "Seed": ", ".join(map(str, seeds)),
            "sigbench": info.version,
            "Commit": info.commit,
            "Config digest": info.config_digest,
        }
        rows += [
            [Entry(run.label), Entry(key), _entry(fact)] for key, fact in facts.items() if fact
        ]
    columns = [Column("Run"), Column("Property"), Column("Value", "prose")]
    return Table("runs", "Runs", columns, rows, headline=True)


def _machines(views: Sequence[CellView]) -> Table:
    rows = []
    known = (view for view in views if view.cell.machine.stated())
    machines = grouped(known, lambda view: (view.cell.id.platform, view.run.label))
    for (platform, run), cells in machines.items():
        facts = (fact for view in cells for fact in view.cell.machine.stated().items())
        for key, alike in grouped(facts, lambda fact: fact[0]).items():
            for fact, count in Counter(describe(value) for _, value in alike).items():
                share = "" if count == len(cells) else f"({counted(count, 'cell')})"
                names = [platform, run, fact_title(key)]
                rows.append([*map(Entry, names), _entry(fact)._replace(qualifier=share)])
    columns = [*map(Column, ("Platform", "Run", "Property")), Column("Value", "prose")]
    table = Table("machines", "Machines", columns, rows, headline=True)
    return (
        table if any(view.run.is_among_others for view in views) else table.with_columns([0, 2, 3])
    )


def _builds(views: Sequence[CellView]) -> list[Table]:
    """A table per platform; what all its builds share is said once, in the notes."""
    tables = []
    built = (view for view in views if view.cell.build.stated())
    for platform, cells in by_platform(built).items():
        keys = CellKeys(cells)
        names = dict.fromkeys(
            key for view in cells for key in view.cell.build.stated() if key not in _FOR_CONTINUING
        )
        facts = {name: [describe(s.cell.build.stated().get(name)) for s in cells] for name in names}
        shared = [n for n in names if len(set(facts[n])) == 1 and not _DIGEST.search(facts[n][0])]
        own = [name for name in names if name not in shared]
        rows = [
            [*map(Entry, keys.of(view)), *(_entry(facts[name][index]) for name in own)]
            for index, view in enumerate(cells)
        ]
        notes = [Note(f"{fact_title(name)}: {facts[name][0]}") for name in shared if facts[name][0]]
        columns = [*map(Column, keys.titles), *(Column(fact_title(name), "prose") for name in own)]
        title = f"Compilers, flags and digests on {platform}"
        tables.append(Table(f"{platform}-builds", title, columns, rows, [*notes, _SHORTENED]))
    return tables


def _checks(views: Sequence[CellView]) -> Table:
    """The schemes on which an implementation passed the same checks share a row."""
    checked = [view for view in views if view.cell.checks]
    keys = CellKeys(checked, with_platform=True)
    alike = grouped(checked, lambda s: (keys.of(s)[1:], s.cell.status, "; ".join(s.cell.checks)))
    rows = []
    for (names, status, checks), cells in alike.items():
        schemes = ", ".join(view.cell.id.scheme for view in cells)
        rows.append([*map(Entry, names), status_entry(status), Entry(schemes), Entry(checks)])
    more = Column("Status", "word"), Column("Schemes", "prose"), Column("Checks passed", "prose")
    return Table("checks", "Checks passed", [*map(Column, keys.titles[1:]), *more], rows)


def provenance(results: Results) -> list[Table]:
    views = results.cells
    tables = [
        _runs(results.runs),
        schemes_table(views),
        _machines(views),
        _checks(views),
        *_builds(views),
    ]
    return [table for table in tables if table.rows]
