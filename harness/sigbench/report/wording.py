"""What every format calls runs, cells and metrics, and the order in which it shows them."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from sigbench.analysis.results import Results
from sigbench.analysis.views import CellView, RunView
from sigbench.store import CellResult
from sigbench.store.metrics import METRICS, metric
from sigbench.store.vocabulary import BASIC_OPERATIONS, DEFAULT_BUILD
from sigbench.system.text import counted, fact_title

PLOTTED_OPERATION = "sign"
PREPARED_OPERATIONS = ("sign-cached", "sign-online", "verify-cached")
_OPERATION_RANKS = {name: i for i, name in enumerate(("", *BASIC_OPERATIONS, *PREPARED_OPERATIONS))}
_METRIC_RANKS = {name: i for i, name in enumerate(METRICS)}

# The facts about a machine that are printed with its tables; the rest are listed once.
_MACHINE_HEADLINES = ("cpu", "board", "part", "emulator", "simulator", "counter")


def operation_rank(operation: str) -> int:
    return _OPERATION_RANKS.get(operation, len(_OPERATION_RANKS))


def metric_rank(name: str) -> int:
    return _METRIC_RANKS.get(name, len(_METRIC_RANKS))


def metric_title(name: str) -> str:
    return metric(name).title


def caveat(run: RunView, label: str = "") -> str:
    """Why the run is not whole, or nothing if it is."""
    info, label = run.info, label or run.label
    if info.finished is None:
        progress = f": {run.missing:,} of its {counted(len(info.planned), 'cell')} missing"
        return f"Run {label} is unfinished{progress if run.missing else ''}."
    if run.lost:
        lost = counted(len(run.lost), "file")
        return f"Run {label} is incomplete: it has lost {lost}, such as {run.lost[0]}."
    if info.shard and info.shard[1] > 1:
        return f"Run {label} is only shard {info.shard[0]} of {info.shard[1]}."
    return ""


def warnings(results: Results) -> list[str]:
    return list(filter(None, map(caveat, results.runs)))


def cell_label(view: CellView, with_run: bool = False) -> str:
    """The implementation, with whatever else tells it from its neighbours."""
    cell = view.cell
    extras = [cell.id.build] if cell.id.build != DEFAULT_BUILD else []
    extras += [view.run.label] if with_run and view.run.is_among_others else []
    extras += [cell.status] if cell.status != "ok" else []
    return cell.id.implementation + (f" ({', '.join(extras)})" if extras else "")


def machine_note(cell: CellResult) -> str:
    facts = {key: getattr(cell.machine, key) for key in _MACHINE_HEADLINES}
    return " ".join(f"{fact_title(key)}: {fact}." for key, fact in facts.items() if fact)


def cell_notes(cell: CellResult) -> list[str]:
    verdict = f"{cell.status}: {cell.reason}" if cell.status != "ok" and cell.reason else ""
    facts, standing = cell.scheme, ""
    if facts.standing in ("superseded", "withdrawn"):
        standing = f"{facts.standing.capitalize()} scheme. {facts.remark or ''}".strip()
    return list(
        filter(None, [verdict, machine_note(cell) if cell.passed else "", *cell.notes, standing])
    )


def notes_of(view: CellView) -> tuple[str, ...]:
    """What must be printed wherever one of the cell's figures, or its failure, is."""
    return tuple(filter(None, [caveat(view.run), *cell_notes(view.cell)]))


def for_print(note: str) -> str:
    """A paper's reader does not have our docs."""
    return re.sub(r"; see docs/\S+\.md", "", note)


def pooled_notes(of_each: Sequence[Iterable[str]]) -> list[str]:
    """The notes for a plot, which cannot mark the cells that a note is about."""
    counts = Counter(note for notes in of_each for note in dict.fromkeys(notes))
    return [
        n if count == len(of_each) else f"For some of these: {n}" for n, count in counts.items()
    ]


def notes_of_all(views: Sequence[CellView]) -> list[str]:
    return pooled_notes([view.cell.notes for view in views])
