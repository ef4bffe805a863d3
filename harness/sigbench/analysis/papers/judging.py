"""What our figures, with their intervals, say of a stated one."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from itertools import cycle, starmap
from typing import Literal, NamedTuple

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.papers.definition import Check
from sigbench.inputs.values import parse_number

Finding = Literal["holds", "exceeded", "falls-short", "inconclusive", "not-measured"]
Side = Literal["below", "within", "above"]

# The last of these that any part has is that of the whole.
_OVERRULING: tuple[Finding, ...] = ("holds", "exceeded", "falls-short")
_ANYTHING = Estimate(0, is_rough=True)


@dataclass(frozen=True)
class Judgement:
    """The findings that the intervals leave open, for one part or several."""

    least: int = 0  # in _OVERRULING
    most: int = 0
    is_complete: bool = True
    sides: frozenset[Side] = frozenset()  # where some figure surely lies

    @classmethod
    def of_all(cls, parts: Iterable["Judgement"]) -> "Judgement":
        every = [cls(), *parts]
        return cls(
            max(part.least for part in every),
            max(part.most for part in every),
            all(part.is_complete for part in every),
            frozenset(side for part in every for side in part.sides),
        )

    @property
    def finding(self) -> Finding:
        if self.least == self.most:
            return _OVERRULING[self.least]
        return "inconclusive" if self.is_complete else "not-measured"


class _Trial(NamedTuple):
    ours: Estimate | None
    least: float | None
    most: float | None


def _slack(check: Check, stated: float) -> float:
    assert check.tolerance is not None
    amount = float(parse_number(check.tolerance.removesuffix("%")))
    return abs(stated) * amount / 100 if check.tolerance.endswith("%") else amount


def _ends(estimate: Estimate) -> tuple[float, float]:
    return (-math.inf, math.inf) if estimate.is_rough else estimate.ends


def _trials(check: Check, values: Sequence[Estimate | None]) -> Iterator[_Trial]:
    if check.equals:
        yield from map(_Trial, values, cycle(check.equals), cycle(check.equals))
    elif check.spans and None not in values:
        lows, highs = zip(*(_ends(value) for value in values if value), strict=True)
        for extreme, end in zip((min, max), check.spans, strict=True):
            yield _Trial(Estimate(extreme(lows), extreme(lows), extreme(highs)), end, end)
    else:  # with a figure missing, a range can only be seen to be left
        least, most = check.spans or (check.at_least, check.at_most)
        yield from (_Trial(value, least, most) for value in values)


def _judge_one(check: Check, trial: _Trial) -> Judgement:
    floor = -math.inf if trial.least is None else trial.least - _slack(check, trial.least)
    ceiling = math.inf if trial.most is None else trial.most + _slack(check, trial.most)
    low, high = _ends(trial.ours or _ANYTHING)
    findings: dict[Side, Finding] = {}
    if low < floor:
        findings["below"] = "exceeded" if check.better == "lower" else "falls-short"
    if low <= ceiling and floor <= high:
        findings["within"] = "holds"
    if ceiling < high:
        findings["above"] = "exceeded" if check.better == "higher" else "falls-short"
    ranks = [*map(_OVERRULING.index, findings.values())]
    sides = frozenset(findings if len(findings) == 1 else ())
    return Judgement(min(ranks), max(ranks), trial.ours is not None, sides)


def judge(check: Check, values: Sequence[Estimate | None]) -> Judgement:
    return Judgement.of_all(_judge_one(check, trial) for trial in _trials(check, values))


def _is_rounding_of(stated: float, exact: float) -> bool:
    """Up or down, to the last digit that it has."""
    last_place = min(int(Decimal(repr(stated)).normalize().as_tuple().exponent), 0)
    return abs(stated - exact) < 10.0**last_place


def corrected(check: Check, from_tables: Sequence[float]) -> Check | None:
    """The check with the figures of the paper's own tables, if they contradict what it states."""
    least, most = min(from_tables), max(from_tables)
    pairs: Iterable[tuple[float, float]]
    change: dict[str, object]
    if check.equals:
        pairs, change = zip(cycle(check.equals), from_tables), {"equals": [*from_tables]}
    elif check.spans:
        pairs, change = zip(check.spans, (least, most), strict=True), {"spans": (least, most)}
    elif check.at_least is not None:
        pairs, change = [(check.at_least, min(check.at_least, least))], {"at_least": least}
    else:
        assert check.at_most is not None
        pairs, change = [(check.at_most, max(check.at_most, most))], {"at_most": most}
    return None if all(starmap(_is_rounding_of, pairs)) else check.model_copy(update=change)
