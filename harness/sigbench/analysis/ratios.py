"""New over old, from the same inputs on both sides."""

import math

import numpy as np

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.series import attempts_of, costs_of, weights_of
from sigbench.analysis.statistics import paired_speedup, t_quantile
from sigbench.analysis.views import CellFigure
from sigbench.store import Figure, Series
from sigbench.store.metrics import metric

FALSE_ALARMS = 0.05  # the chance that any interval of a comparison misses


def _counter(figure: Figure) -> str:
    return metric(figure.metric).counter or figure.unit


def _series(side: CellFigure) -> Series | None:
    series = side.view.series_of(side.figure)
    return series if series and series.counters.get(_counter(side.figure)) else None


def ratio_over_shared_inputs(old: CellFigure, new: CellFigure) -> Estimate | None:
    """The ratio of exact figures, or None if the sides were given other inputs.

    Sampling stops once a mean is known well enough, so one side may have gone on for longer.
    Its further inputs would move its mean by as much as a threshold, and are left out.
    """
    before, after, counter = _series(old), _series(new), _counter(new.figure)
    if before is None or after is None:
        return None
    shorter = min(before, after, key=lambda series: len(series.counters[counter]))
    count = len(shorter.counters[counter])
    if before.attempts[:count] != after.attempts[:count]:
        return None
    weights = np.array(weights_of(shorter) or [1] * count, float)
    was, now = (float(weights @ series.counters[counter][:count]) for series in (before, after))
    return Estimate(now).over(Estimate(was))


def timed_ratio(
    old: CellFigure, new: CellFigure, among: int, control: Figure | None
) -> Estimate | None:
    """The ratio of calls that took turns, or None if they are not stored.

    The interval is widened for the number of such ratios, `among` (Bonferroni), and by what
    `control`, a second process of one binary, missed 1 by: resampling batches cannot see what
    lasts as long as a process. From a single batch, it is endless.
    """
    before, after = _series(old), _series(new)
    if before is None or after is None or not after.batches or before.batches != after.batches:
        return None
    old_costs, new_costs = (costs_of(series, _counter(new.figure)) for series in (before, after))
    if not len(old_costs) == len(new_costs) == len(after.batches):
        return None
    if not (old_costs.all() and new_costs.all()):
        return None
    attempts = attempts_of(after) if before.attempts == after.attempts else None
    estimate = paired_speedup(new_costs, old_costs, np.array(after.batches), attempts)
    if estimate.margin is None:
        return Estimate.around(float(estimate.value), math.inf)
    freedom = len(set(after.batches)) - 1
    widening = t_quantile(freedom, 1 - FALSE_ALARMS / 2 / among) / t_quantile(freedom, 0.975)
    floor = abs(control.value - 1) * estimate.value if control else 0
    return Estimate.around(float(estimate.value), math.hypot(estimate.margin * widening, floor))
