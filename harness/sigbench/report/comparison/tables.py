"""What a comparison has to say: a verdict, warnings, and tables with the worst news first."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sigbench.analysis.changes import CellChange, Comparison, FigureChange, FigureVerdict
from sigbench.analysis.likeness import is_timed
from sigbench.analysis.ratios import Ratio
from sigbench.analysis.sources import caveat
from sigbench.analysis.thresholds import DEFAULTS, LAYOUT_PERCENT, TIMED
from sigbench.report.digits import SUFFIXES, figure_text
from sigbench.report.model import NOTHING, Column, Entry, Note, Table, Tone
from sigbench.store import CellId, CellResult, Figure, Run
from sigbench.store.vocabulary import DEFAULT_BUILD
from sigbench.system.text import counted

MOST_REASONS = 10
SHORT_COMMIT = 12
NOTABLE_PERCENT = DEFAULTS[TIMED]  # of a figure that is not judged
TONES: dict[FigureVerdict, Tone] = {"regression": "failed", "improvement": "better"}
PAIRED = (
    "The change is estimated from calls that took turns, so it need not equal the ratio of the two "
    "means. The intervals of all timed figures hold together at 95%."
)
UNSURE = "The interval includes the threshold. More `samples` or `seconds` would narrow it."


@dataclass(frozen=True)
class Findings:
    verdict: str
    about: list[str]
    warnings: list[str]
    tables: list[Table]


def _percent(ratio: float, rounding: int = 0) -> str:
    """`rounding` is -1 or 1 for an interval's ends, which are rounded outwards."""
    hundredths = round(10_000 * (ratio - 1), 6)
    rounded = rounding * math.ceil(rounding * hundredths) if rounding else round(hundredths)
    return f"{rounded / 100:+,.2f}%" if hundredths else "0%"


def _change_text(ratio: Ratio | None) -> str:
    if ratio is None:
        return NOTHING.text
    return "from 0" if math.isinf(ratio.value) else _percent(ratio.value)


def _interval_text(ratio: Ratio | None) -> str:
    if ratio is None or not ratio.margin:
        return NOTHING.text
    if math.isinf(ratio.margin):
        return "unknown"
    low, high = max(ratio.value - ratio.margin, 0), ratio.value + ratio.margin
    return f"{_percent(low, -1)} to {_percent(high, 1)}"


def _value(figure: Figure | None) -> Entry:
    if figure is None:
        return NOTHING
    return Entry(figure_text(figure), qualifier="" if figure.unit in SUFFIXES else figure.unit)


def _cell_keys(cells: Sequence[CellId]) -> list[str]:
    has_builds = any(cell.build != DEFAULT_BUILD for cell in cells)
    return ["scheme", "implementation", "platform", *["build"] * has_builds]


def _remarks(change: FigureChange) -> Iterator[str]:
    if change.verdict == "unlike":
        yield f"Unlike: {'; '.join(change.remarks)}."
        return
    yield from change.remarks
    if change.ratio and change.ratio.margin:
        yield UNSURE if change.verdict == "unsure" else PAIRED


def _figure_table(title: str, changes: Sequence[FigureChange], with_lengths: bool) -> Table:
    keys, marks, rows = _cell_keys([change.cell for change in changes]), dict[str, int](), []
    for change in changes:
        figure = change.figure
        name = f"{figure.operation} {figure.metric}".strip()
        if with_lengths and figure.message_length is not None:
            name += f" of {figure.message_length:,} bytes"
        own = tuple(marks.setdefault(remark, len(marks) + 1) for remark in _remarks(change))
        evidence = dict.fromkeys(side.evidence for side in (change.old, change.new) if side)
        rows.append(
            [
                *(Entry(getattr(change.cell, key)) for key in keys),
                Entry(name),
                _value(change.old),
                _value(change.new),
                Entry(_change_text(change.ratio), marks=own, tone=TONES.get(change.verdict, "")),
                Entry(_interval_text(change.ratio)),
                NOTHING if change.threshold is None else Entry(f"{change.threshold:g}%"),
                Entry(", then ".join(evidence)),
            ]
        )
    columns = [Column(key.capitalize()) for key in [*keys, "figure"]]
    columns += [Column(name, "number") for name in ("Old", "New", "Change", "Interval")]
    columns += [Column("Threshold", "number"), Column("Evidence", "word")]
    table = Table(title, title, columns, rows, [Note(text, mark) for text, mark in marks.items()])
    return table.with_columns(
        [
            at
            for at, column in enumerate(columns)
            if column.title not in ("Interval", "Threshold")
            or any(row[at].text != NOTHING.text for row in rows)
        ]
    )


def _status(cell: CellResult | None) -> Entry:
    return Entry(cell.status, tone="" if cell.passed else "failed") if cell else NOTHING


def _cell_table(title: str, changes: Sequence[CellChange]) -> Table:
    keys = _cell_keys([change.id for change in changes])
    columns = [Column(key.capitalize()) for key in keys]
    columns += [Column(name, "word") for name in ("Change", "Old", "New")]
    rows = [
        [
            *(Entry(getattr(change.id, key)) for key in keys),
            Entry(change.verdict),
            _status(change.old),
            _status(change.new),
            Entry(change.new.reason if change.new else ""),
        ]
        for change in changes
    ]
    return Table(title, title, [*columns, Column("Reason", "prose")], rows)


def _size(change: FigureChange) -> float:
    return abs(change.ratio.value - 1) if change.ratio else 0


def _is_notable(change: FigureChange) -> bool:
    if change.verdict == "unlike":
        return bool(change.old and change.new and change.old.value != change.new.value)
    if change.verdict == "unjudged":
        return 100 * _size(change) > NOTABLE_PERCENT
    return change.verdict != "unchanged"


def _tables(comparison: Comparison, everything: bool) -> list[Table]:
    shown = [change for change in comparison.figures if everything or _is_notable(change)]
    shown.sort(key=_size, reverse=True)
    with_lengths = len({change.figure.message_length for change in comparison.figures} - {None}) > 1

    def figures(title: str, *verdicts: FigureVerdict) -> Table:
        chosen = [change for change in shown if change.verdict in verdicts]
        return _figure_table(title, chosen, with_lengths)

    failing = [cell for cell in comparison.cells if cell.verdict == "newly failing"]
    others = [cell for cell in comparison.cells if cell.verdict != "newly failing"]
    tables = [
        _cell_table("Newly failing cells", failing),
        figures("Regressions", "regression"),
        figures("Too noisy to tell", "unsure"),
        _cell_table("Other changes to cells", others),
        figures("Vanished figures", "vanished"),
        figures("Improvements", "improvement"),
        figures("New figures", "new"),
        figures("Unlike, so not compared", "unlike"),
        figures("Not judged", "unjudged"),
        figures("Within their thresholds", "unchanged"),
    ]
    return [table for table in tables if table.rows]


def _verdict(comparison: Comparison) -> str:
    figures = Counter(change.verdict for change in comparison.figures)
    cells = sum(cell.verdict == "newly failing" for cell in comparison.cells)
    problems = [(figures["regression"], "regression"), (cells, "newly failing cell")]
    if comparison.failed:
        return " and ".join(counted(count, noun) for count, noun in problems if count)
    if not (figures["unchanged"] or figures["improvement"]):
        return "No figure could be judged"
    if figures["unsure"]:
        return f"No regression found, but {counted(figures['unsure'], 'figure')} too noisy to tell"
    return "No regression"


def _tally(comparison: Comparison) -> Iterator[str]:
    words: dict[str, str] = {
        "regression": "worse",
        "improvement": "better",
        "unchanged": "within their thresholds",
        "unsure": "too noisy to tell",
        "unjudged": "not judged",
    }
    for title, changes in (("Figures", comparison.figures), ("Cells", comparison.cells)):
        counts = Counter[str](change.verdict for change in changes).most_common()
        if counts:
            yield f"{title}: {', '.join(f'{n:,} {words.get(word, word)}' for word, n in counts)}."


def _origin(side: str, run: Run) -> str:
    commit, plus, changes = run.info.commit.partition("+")
    at = f" at {commit[:SHORT_COMMIT]}{plus}{changes}" if commit else ""
    return f"{side}: {run.info.name}{at}, started {run.info.started}."


def _warnings(comparison: Comparison) -> Iterator[str]:
    old, new, figures = comparison.old, comparison.new, comparison.figures
    yield from filter(None, (caveat(old, "OLD"), caveat(new, "NEW")))
    if old.info.version != new.info.version:
        yield f"OLD is from sigbench {old.info.version}, and NEW from {new.info.version}."
    reasons = Counter(text for each in figures if each.verdict == "unlike" for text in each.remarks)
    for reason, count in reasons.most_common(MOST_REASONS):
        yield f"{counted(count, 'figure')} not compared: {reason}."
    timed = [change for change in figures if is_timed(change.figure)]
    if apart := [change for change in timed if change.verdict == "unjudged"]:
        yield f"{counted(len(apart), 'timed figure')} not judged. {apart[0].remarks[-1]}"
    if any(each.threshold is not None and each.threshold < LAYOUT_PERCENT for each in timed):
        yield (
            f"The timed threshold is under {LAYOUT_PERCENT:g}%, which the layout of a binary can "
            "reach without any change in its work."
        )


def findings_of(comparison: Comparison, everything: bool = False) -> Findings:
    """`everything` also lists the figures that hardly moved."""
    origins = [_origin("Old", comparison.old), _origin("New", comparison.new)]
    return Findings(
        _verdict(comparison),
        [*origins, *_tally(comparison)],
        list(_warnings(comparison)),
        _tables(comparison, everything),
    )
