"""A figure as a table shows it, still carrying its unit, its evidence and its notes."""

from typing import NamedTuple

from sigbench.analysis.baselines import is_within_model_error, standing_of
from sigbench.analysis.estimate import Estimate
from sigbench.analysis.figures import PERCENTILES
from sigbench.report.digits import (
    SUFFIXES,
    figure_text,
    interval_text,
    margin_text,
    number,
    percentile_text,
)
from sigbench.report.model import Tone
from sigbench.store import Figure
from sigbench.store.vocabulary import SIGNING_OPERATIONS, VERIFYING_OPERATIONS

INCLUDES_ONE = "The 95% interval includes 1: no difference from the baseline is shown."
MEAN_LENGTH = "A mean: the signatures vary in length."
UNSTATED = "unstated"
_WITH_MESSAGE = {*SIGNING_OPERATIONS, *VERIFYING_OPERATIONS}
_TONES: dict[str, Tone] = {"same": "muted", "slight": "", "better": "better", "worse": "worse"}


class Reading(NamedTuple):
    text: str
    value: float | None = None
    unit: str = ""
    evidence: str = ""
    notes: tuple[str, ...] = ()
    tone: Tone = ""
    remark: str = ""  # always printed beside it
    is_best: bool = False


def baseline_of(figure: Figure) -> str:
    return figure.details.baseline or ""


def length_of(figure: Figure) -> str:
    """The message's length: empty if there is no message, UNSTATED if its length is unknown."""
    if figure.message_length is not None:
        return str(figure.message_length)
    return UNSTATED if figure.operation in _WITH_MESSAGE else ""


def length_note(length: str) -> tuple[str, ...]:
    return (f"{length}-byte messages.",) if length.isdigit() else ()


def speedup_tone(speedup: Figure) -> Tone:
    return _TONES[standing_of(speedup)]


def _unit(figure: Figure) -> str:
    return "" if figure.unit in SUFFIXES or figure.unit == "count" else figure.unit


def doubt_note(figure: Figure) -> tuple[str, ...]:
    return (f"Rough, with no interval: {figure.details.doubt}.",) if figure.details.doubt else ()


def detail_notes(figure: Figure) -> tuple[str, ...]:
    """How the figure and its percentiles were found, where that is not the obvious way."""
    found = {"Method": figure.details.method, "Percentiles": figure.details.percentiles}
    notes = (f"{title}: {how}." for title, how in found.items() if how not in (None, "mean"))
    return *doubt_note(figure), *notes


def _model_error_text(figure: Figure) -> str:
    return f"{100 * figure.details.model_error:.3g}%" if figure.details.model_error else ""


def _within_error_note(speedup: Figure) -> tuple[str, ...]:
    if standing_of(speedup) == "same" or not is_within_model_error(speedup):
        return ()
    error = _model_error_text(speedup)
    return (f"Within the model's mean error of {error}, so silicon may show no difference.",)


def reading(figure: Figure, beside_interval: bool = False) -> Reading:
    text = figure_text(figure, beside_interval)
    if figure.metric != "speedup":
        notes = doubt_note(figure) if figure.metric == "latency" else detail_notes(figure)
        notes += (MEAN_LENGTH,) if figure.details.greatest not in (None, figure.value) else ()
        return Reading(text, figure.value, _unit(figure), figure.evidence, notes)
    notes = (INCLUDES_ONE,) if Estimate.of(figure).straddles(1) and text != "1.00×" else ()
    notes += doubt_note(figure) + _within_error_note(figure)
    return Reading(text, figure.value, _unit(figure), figure.evidence, notes, speedup_tone(figure))


def baseline_note(figure: Figure) -> tuple[str, ...]:
    baseline = baseline_of(figure) if figure.metric == "speedup" else ""
    return (f"Speed-up over {baseline}.",) if baseline else ()


def interval(figure: Figure) -> Reading | None:
    text = interval_text(figure)
    return Reading(text, figure.low, _unit(figure), figure.evidence) if text else None


def margin(figure: Figure) -> Reading | None:
    estimate = Estimate.of(figure)
    if not estimate.has_interval:
        return None
    width = 2 * estimate.half_width / (figure.value or 1)
    return Reading(margin_text(figure), width, evidence=figure.evidence)


def model_error(figure: Figure) -> Reading | None:
    text = _model_error_text(figure)
    return Reading(text, figure.details.model_error) if text else None


def sample_count(figure: Figure) -> Reading | None:
    return None if figure.n is None else Reading(f"{figure.n:,}", figure.n)


def detail(figure: Figure, key: str) -> Reading | None:
    """A percentile of the figure, or a part of it such as the text of a code size."""
    value = getattr(figure.details, key)
    if value is None:
        return None
    text = percentile_text(value, figure) if key in PERCENTILES else number(value)
    return Reading(text, value, _unit(figure), figure.evidence)


def attempts(figure: Figure) -> Reading | None:
    value = figure.details.attempts
    return Reading(number(value, -2), value) if value is not None else None
