"""The tables that say where figures came from: runs, machines, builds, checks and failures."""

import re
from collections.abc import Sequence

from sigbench.analysis.sources import Source, grouped, run_labels
from sigbench.report.assemble import status_entry
from sigbench.report.model import NOTHING, Column, Entry, Note, Table
from sigbench.report.platform_tables import CellKeys
from sigbench.store import Run
from sigbench.store.facts import describe
from sigbench.system.text import counted, fact_title

_DIGEST = re.compile(r"\b([0-9a-f]{12})[0-9a-f]{28,}\b")
_FOR_CONTINUING = ("fingerprint", "recipe")
_SHORTENED = Note("Digests are cut to 12 digits; results.json has them whole.")


def _entry(text: str) -> Entry:
    return Entry(_DIGEST.sub(r"\1", text)) if text else NOTHING


def _cell_columns(keys: CellKeys, *more: Column) -> list[Column]:
    return [*map(Column, keys.titles), *more]


def failures(sources: Sequence[Source], with_run: bool) -> Table:
    failed = [source for source in sources if not source.cell.passed]
    keys = CellKeys(failed, with_run, with_platform=True)
    columns = _cell_columns(keys, Column("Status", "word"), Column("Reason and log", "prose"))
    rows = []
    for source in failed:
        cell = source.cell
        reason = Entry(
            cell.reason or "no reason was stored", qualifier=cell.log and f"({cell.log})"
        )
        rows.append([*map(Entry, keys.of(source)), status_entry(cell.status), reason])
    return Table("failures", "Cells without figures", columns, rows, headline=True)


def _runs(runs: Sequence[Run]) -> Table:
    rows = []
    for run, label in zip(runs, run_labels(runs), strict=True):
        info = run.info
        passed = sum(cell.passed for cell in run.cells)
        seeds = sorted({cell.seed for cell in run.cells if cell.seed is not None})
        facts = {
            "Started": info.started,
            "Finished": info.finished or "unfinished",
            "Cells": f"{passed:,} passed, {len(run.cells) - passed:,} failed",
            "Shard": f"{info.shard[0]} of {info.shard[1]}" if info.shard else "",
            "Seed": ", ".join(map(str, seeds)),
            "sigbench": info.version,
            "Commit": info.commit,
            "Config digest": info.config_digest,
        }
        rows += [[Entry(label), Entry(key), _entry(fact)] for key, fact in facts.items() if fact]
    columns = [Column("Run"), Column("Property"), Column("Value", "prose")]
    return Table("runs", "Runs", columns, rows, headline=True)


def _machines(sources: Sequence[Source], with_run: bool) -> Table:
    rows = []
    known = (source for source in sources if source.cell.machine.stated())
    for (platform, run), cells in grouped(known, lambda s: (s.cell.id.platform, s.run)).items():
        facts = [
            (key, describe(fact)) for s in cells for key, fact in s.cell.machine.stated().items()
        ]
        for key, alike in grouped(facts, lambda fact: fact[0]).items():
            for (_, fact), count in grouped(alike, lambda fact: fact).items():
                share = "" if len(count) == len(cells) else f"({counted(len(count), 'cell')})"
                names = [platform, *[run] * with_run, fact_title(key)]
                rows.append([*map(Entry, names), _entry(fact)._replace(qualifier=share)])
    titles = ["Platform", *["Run"] * with_run, "Property"]
    columns = [*map(Column, titles), Column("Value", "prose")]
    return Table("machines", "Machines", columns, rows, headline=True)


def _builds(sources: Sequence[Source], with_run: bool) -> list[Table]:
    """A table per platform; what all its builds share is said once, in the notes."""
    tables = []
    built = (source for source in sources if source.cell.build.stated())
    for platform, cells in grouped(built, lambda source: source.cell.id.platform).items():
        keys = CellKeys(cells, with_run)
        names = dict.fromkeys(
            key
            for source in cells
            for key in source.cell.build.stated()
            if key not in _FOR_CONTINUING
        )
        facts = {name: [describe(s.cell.build.stated().get(name)) for s in cells] for name in names}
        shared = [n for n in names if len(set(facts[n])) == 1 and not _DIGEST.search(facts[n][0])]
        own = [name for name in names if name not in shared]
        rows = [
            [*map(Entry, keys.of(source)), *(_entry(facts[name][index]) for name in own)]
            for index, source in enumerate(cells)
        ]
        notes = [Note(f"{fact_title(name)}: {facts[name][0]}") for name in shared if facts[name][0]]
        columns = _cell_columns(keys, *(Column(fact_title(name), "prose") for name in own))
        title = f"Compilers, flags and digests on {platform}"
        tables.append(Table(f"{platform}-builds", title, columns, rows, [*notes, _SHORTENED]))
    return tables


def _checks(sources: Sequence[Source], with_run: bool) -> Table:
    """The schemes on which an implementation passed the same checks share a row."""
    checked = [source for source in sources if source.cell.checks]
    keys = CellKeys(checked, with_run, with_platform=True)
    alike = grouped(checked, lambda s: (keys.of(s)[1:], s.cell.status, "; ".join(s.cell.checks)))
    rows = []
    for (names, status, checks), cells in alike.items():
        schemes = ", ".join(source.cell.id.scheme for source in cells)
        rows.append([*map(Entry, names), status_entry(status), Entry(schemes), Entry(checks)])
    more = Column("Status", "word"), Column("Schemes", "prose"), Column("Checks passed", "prose")
    return Table("checks", "Checks passed", _cell_columns(keys, *more)[1:], rows)


def provenance(runs: Sequence[Run], sources: Sequence[Source]) -> list[Table]:
    with_run = len(runs) > 1
    tables = [
        _runs(runs),
        _machines(sources, with_run),
        _checks(sources, with_run),
        *_builds(sources, with_run),
    ]
    return [table for table in tables if table.rows]
