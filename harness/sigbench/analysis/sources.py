"""The cells of several runs in one list, each remembering its run so that none is pooled."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from sigbench.store import CellResult, Figure, Run
from sigbench.store.metrics import METRICS
from sigbench.store.vocabulary import BASIC_OPERATIONS, DEFAULT_BUILD
from sigbench.system.text import counted, fact_title

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)

PLOTTED_OPERATION = "sign"
PREPARED_OPERATIONS = ("sign-cached", "sign-online", "verify-cached")
_OPERATION_RANKS = {name: i for i, name in enumerate(("", *BASIC_OPERATIONS, *PREPARED_OPERATIONS))}
_METRIC_RANKS = {name: i for i, name in enumerate(METRICS)}

# The facts about a machine that are printed with its tables; the rest are listed once.
_MACHINE_HEADLINES = ("cpu", "board", "part", "emulator", "simulator", "counter")


@dataclass(frozen=True, eq=False)
class Source:
    run: str  # its label, distinct within the report
    cell: CellResult
    caveat: str = ""  # why the run is not whole

    @property
    def figures(self) -> list[Figure]:
        """None for a failed cell, whatever its file holds."""
        return self.cell.figures if self.cell.passed else []

    @cached_property
    def machine(self) -> str:
        facts = {key: getattr(self.cell.machine, key) for key in _MACHINE_HEADLINES}
        return " ".join(f"{fact_title(key)}: {fact}." for key, fact in facts.items() if fact)

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """What must be printed wherever one of its figures, or its failure, is."""
        cell = self.cell
        verdict = f"{cell.status}: {cell.reason}" if cell.status != "ok" and cell.reason else ""
        about = [self.machine, *cell.notes]
        return tuple(filter(None, [self.caveat, verdict, *(about if cell.passed else cell.notes)]))

    def label(self, with_run: bool = False) -> str:
        """The implementation, with whatever else tells it from its neighbours."""
        cell = self.cell
        extras = [cell.id.build] if cell.id.build != DEFAULT_BUILD else []
        extras += [self.run] if with_run else []
        extras += [cell.status] if cell.status != "ok" else []
        return cell.id.implementation + (f" ({', '.join(extras)})" if extras else "")


def run_labels(runs: Sequence[Run]) -> list[str]:
    """A run's name; with its start where names repeat, and a number where those do too."""
    names = Counter(run.info.name for run in runs)
    labels: dict[str, None] = {}
    for run in runs:
        info = run.info
        label = stem = info.name if names[info.name] == 1 else f"{info.name} {info.started}"
        copy = 1
        while label in labels:
            copy += 1
            label = f"{stem} ({copy})"
        labels[label] = None
    return list(labels)


def caveat(run: Run, label: str) -> str:
    info = run.info
    if info.finished is None:
        missing = len(set(info.planned) - {cell.id for cell in run.cells})
        progress = f": {missing:,} of its {counted(len(info.planned), 'cell')} missing"
        return f"Run {label} is unfinished{progress if missing else ''}."
    if run.lost:
        lost = counted(len(run.lost), "file")
        return f"Run {label} is incomplete: it has lost {lost}, such as {run.lost[0]}."
    if info.shard and info.shard[1] > 1:
        return f"Run {label} is only shard {info.shard[0]} of {info.shard[1]}."
    return ""


def collect(runs: Sequence[Run]) -> list[Source]:
    """Every cell, by scheme and then implementation in order of first appearance."""
    sources: list[Source] = []
    for run, label in zip(runs, run_labels(runs), strict=True):
        warning = caveat(run, label)
        sources += [Source(label, cell, warning) for cell in run.cells]
    return [
        source
        for scheme in grouped(sources, lambda source: source.cell.id.scheme).values()
        for alike in grouped(scheme, lambda source: source.cell.id.implementation).values()
        for source in alike
    ]


def pooled_notes(of_each: Sequence[Iterable[str]]) -> list[str]:
    """For a plot, which cannot mark the cells that a note is about."""
    counts = Counter(note for notes in of_each for note in dict.fromkeys(notes))
    return [
        n if count == len(of_each) else f"For some of these: {n}" for n, count in counts.items()
    ]


def notes_of_all(sources: Sequence[Source]) -> list[str]:
    return pooled_notes([source.cell.notes for source in sources])


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def by_platform(sources: Iterable[Source]) -> dict[str, list[Source]]:
    return grouped(sources, lambda source: source.cell.id.platform)


def operation_rank(operation: str) -> int:
    return _OPERATION_RANKS.get(operation, len(_OPERATION_RANKS))


def metric_rank(metric: str) -> int:
    return _METRIC_RANKS.get(metric, len(_METRIC_RANKS))


def metric_title(metric: str) -> str:
    return METRICS[metric].title if metric in METRICS else metric
