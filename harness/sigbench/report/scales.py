"""Figures as papers print them: in thousands or millions, and as time saved."""

from sigbench.analysis.estimate import Estimate, magnitude
from sigbench.report.digits import number
from sigbench.store import Figure

POWERS = {"kilo": 3, "mega": 6}
SCALED_UNITS = ("cycles", "ticks")


def in_multiples(figure: Figure, prefix: str) -> tuple[Estimate, str]:
    """It has three digits, or no decimals if that gives more; and none that it had not before."""
    estimate, power = Estimate.of(figure), POWERS[prefix]
    scaled = estimate.mapped(lambda value: value / 10**power)
    place = max(estimate.last_place() - power, min(0, magnitude(scaled.value) - 2))
    return scaled, number(scaled.value, place)


def time_saved(speedup: Figure) -> tuple[Estimate, str]:
    """In per cent of the baseline's time."""
    ratio = Estimate.of(speedup)
    if min(ratio.ends) <= 0:
        ratio = Estimate(ratio.value or 1e-9, is_rough=True)
    saved = ratio.mapped(lambda each: 100 * (1 - 1 / each))
    finest = 0 if ratio.is_rough or saved.half_width >= 3 else -2 if ratio.is_small_gain else -1
    text = number(saved.value, max(saved.last_place(), finest))
    return saved, text.replace("-", "−") + "%"
