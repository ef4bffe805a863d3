"""Pairing the cells and figures of two runs, and a verdict on each pair."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from sigbench.analysis import likeness
from sigbench.analysis.likeness import Side
from sigbench.analysis.ratios import Ratio, exact_ratio, plain_ratio, timed_ratio
from sigbench.analysis.thresholds import DEFAULTS, TIMED, Thresholds
from sigbench.store import CellId, CellResult, Figure, Run
from sigbench.store.metrics import METRICS

FigureVerdict = Literal[
    "regression", "improvement", "unchanged", "unsure", "unjudged", "unlike", "new", "vanished"
]
CellVerdict = Literal[
    "newly failing", "still failing", "fixed", "now unverified", "new", "vanished", "not reached"
]

SAME_PROGRAM = "The program is the same, byte for byte, so any difference in time is noise."
TIMED_APART = (
    "Timed in separate runs, between which a machine's speed drifts. To judge these, compare two "
    "git revisions with --config."
)
PUBLISHED = "Published figures are shown, not judged."
NO_THRESHOLD = "This metric has no threshold, so it is shown, not judged."
NO_SAMPLES = "The calls that took turns are not stored, or their counter did not advance."
OTHER_INPUTS = "the inputs were other ones: see `samples`"
OTHER_MODEL = "the binary is the same, so the timing model or the sampling changed"
OTHER_FLAGS = "The compiler's flags changed too."
FEWER_INPUTS = "One side took more samples; the change is over the inputs that both had."


@dataclass(frozen=True)
class FigureChange:
    cell: CellId
    old: Figure | None
    new: Figure | None
    verdict: FigureVerdict
    ratio: Ratio | None = None
    threshold: float | None = None  # in percent, if it was judged
    remarks: tuple[str, ...] = ()

    @property
    def figure(self) -> Figure:
        either = self.new or self.old
        assert either
        return either


@dataclass(frozen=True)
class CellChange:
    id: CellId
    old: CellResult | None
    new: CellResult | None
    verdict: CellVerdict


@dataclass(frozen=True)
class Comparison:
    old: Run
    new: Run
    thresholds: Thresholds
    cells: list[CellChange]  # those that came, went, changed status or fail
    figures: list[FigureChange]  # all, of the cells that pass on both sides

    @property
    def is_disjoint(self) -> bool:
        """Whether both have cells, and none in common."""
        before, after = ({cell.id for cell in run.cells} for run in (self.old, self.new))
        return bool(before and after) and before.isdisjoint(after)

    @property
    def failed(self) -> bool:
        return any(cell.verdict == "newly failing" for cell in self.cells) or any(
            figure.verdict == "regression" for figure in self.figures
        )


def judge(ratio: Ratio, threshold: float, bigger_is_better: bool = False) -> FigureVerdict:
    """A change of exactly the threshold is allowed."""
    if math.isinf(threshold):
        return "unjudged"
    sign = -100 if bigger_is_better else 100
    least, most = sorted(round(sign * (ratio.value + way * ratio.margin - 1), 9) for way in (-1, 1))
    if least > threshold:
        return "regression"
    if most > threshold:
        return "unsure"
    return "improvement" if most < -threshold else "unchanged"


def _cell_verdict(old: CellResult | None, new: CellResult | None) -> CellVerdict | None:
    if new is None:
        return "vanished"
    if not new.passed:
        return "still failing" if old and not old.passed else "newly failing"
    if old is None:
        return "new"
    if not old.passed:
        return "fixed"
    return "now unverified" if (old.status, new.status) == ("ok", "unverified") else None


def _figures_by_key(cell: CellResult) -> dict[tuple[str, str, int | None], Figure]:
    return {(each.operation, each.metric, each.message_length): each for each in cell.figures}


def _figure_pairs(
    old: CellResult, new: CellResult
) -> Iterator[tuple[Figure | None, Figure | None]]:
    before, after = _figures_by_key(old), _figures_by_key(new)
    timed_apart = bool(old.session) and not likeness.were_interleaved(old, new)
    for key in after | before:
        # A speed-up adds nothing to latencies, unless those cannot be compared.
        if key[1] != "speedup" or timed_apart:
            yield before.get(key), after.get(key)


class _Judge:
    def __init__(
        self, thresholds: Thresholds, pairs: list[tuple[CellResult, CellResult]], runs: list[Run]
    ) -> None:
        self.thresholds = thresholds
        self.timed_count = sum(
            likeness.is_timed(figure) and figure.metric != "speedup"
            for old, new in pairs
            if likeness.were_interleaved(old, new) and not likeness.is_same_program(old, new)
            for figure in new.figures
        )
        self.controls = {
            (cell.session, control.operation, control.message_length): control
            for run in runs
            for cell in run.cells
            for control in cell.controls
        }

    def change(self, old: Side, new: Side) -> FigureChange:
        figure = new.figure
        ratio = plain_ratio(old.figure.value, figure.value)
        shown = FigureChange(new.cell.id, old.figure, figure, "unjudged", ratio)
        if unlike := tuple(likeness.differences(old, new)):
            return replace(shown, verdict="unlike", ratio=None, remarks=unlike)
        if figure.evidence == "published":
            return replace(shown, remarks=(PUBLISHED,))
        if likeness.is_timed(figure):
            return self.timed(old, new, shown)
        if figure.metric not in self.thresholds:
            return replace(shown, remarks=(NO_THRESHOLD,))
        return self.exact(old, new, shown)

    def timed(self, old: Side, new: Side, shown: FigureChange) -> FigureChange:
        if not likeness.were_interleaved(old.cell, new.cell):
            return replace(shown, remarks=(TIMED_APART,))
        if likeness.is_same_program(old.cell, new.cell):
            return replace(shown, verdict="unchanged", ratio=None, remarks=(SAME_PROGRAM,))
        task = new.cell.session, new.figure.operation, new.figure.message_length
        control = self.controls.get(task) if new.figure.metric == "latency" else None
        if ratio := timed_ratio(old, new, self.timed_count, control):
            return self.judged(old, new, replace(shown, ratio=ratio), TIMED)
        return replace(shown, remarks=(NO_SAMPLES,))

    def exact(self, old: Side, new: Side, shown: FigureChange) -> FigureChange:
        ratio = exact_ratio(old, new)
        if ratio is None:
            return replace(shown, verdict="unlike", ratio=None, remarks=(OTHER_INPUTS,))
        if not math.isclose(ratio.value, 1) and likeness.is_other_model(old, new):
            return replace(shown, verdict="unlike", ratio=None, remarks=(OTHER_MODEL,))
        remarks = (FEWER_INPUTS,) if old.figure.n != new.figure.n else ()
        shown = replace(shown, ratio=ratio, remarks=remarks)
        return self.judged(old, new, shown, new.figure.metric)

    def judged(self, old: Side, new: Side, shown: FigureChange, kind: str) -> FigureChange:
        assert shown.ratio
        threshold, remarks = self.thresholds[kind], shown.remarks
        verdict = judge(shown.ratio, threshold, METRICS[new.figure.metric].better == "higher")
        if verdict == "unjudged":
            return replace(shown, remarks=(*remarks, NO_THRESHOLD))
        if old.cell.build.flags != new.cell.build.flags:
            remarks += (OTHER_FLAGS,)
        return replace(shown, verdict=verdict, threshold=threshold, remarks=remarks)


def compare_runs(old: Run, new: Run, thresholds: Thresholds = DEFAULTS) -> Comparison:
    before, after = ({cell.id: cell for cell in run.cells} for run in (old, new))
    cells, pairs, planned = [], [], set(new.info.planned)
    for name in dict.fromkeys([*after, *new.info.planned, *before]):
        was, now = before.get(name), after.get(name)
        verdict = "not reached" if now is None and name in planned else _cell_verdict(was, now)
        if verdict:
            cells.append(CellChange(name, was, now, verdict))
        if was and now and was.passed and now.passed:
            pairs.append((was, now))
    umpire, figures = _Judge(thresholds, pairs, [old, new]), []
    for was, now in pairs:
        for first, second in _figure_pairs(was, now):
            if first and second:
                figures.append(umpire.change(Side(was, first), Side(now, second)))
            else:
                figures.append(FigureChange(now.id, first, second, "new" if second else "vanished"))
    return Comparison(old, new, thresholds, cells, figures)
