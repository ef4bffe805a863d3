"""The figures that a config's table holds, each with its place and in the table's style."""

from collections.abc import Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.views import CellView
from sigbench.inputs.names import normalise
from sigbench.report import readings, scales
from sigbench.report.papers.numbers import published_text
from sigbench.report.readings import Reading
from sigbench.report.wording import metric_title, notes_of
from sigbench.store import Figure, TableLayout
from sigbench.store.layouts import Quotation
from sigbench.store.metrics import metric
from sigbench.system.grouping import grouped

LENGTH = "message-length"
OF_A_FIGURE = ("operation", "metric", LENGTH)
RIVALS = ("implementation", "build")  # the dimensions along which one figure is the best
TIME_SAVED = "Time saved is in per cent of the baseline's time."


class Point(NamedTuple):
    at: dict[str, str]  # a value for each dimension, and the run
    reading: Reading
    estimate: Estimate | None = None  # in the reading's unit; None for a failure
    speedup: Figure | None = None  # of a latency
    cite: str = ""


def first_match(value: str, patterns: Sequence[str]) -> int | None:
    for index, pattern in enumerate(patterns):
        if value.lower() == pattern.lower() or fnmatchcase(value.lower(), pattern.lower()):
            return index
    return None


def shown(layout: TableLayout, point: Point, axis: str, as_heading: bool = False) -> str:
    """What the table calls the point's place along a dimension."""
    value = point.at[axis]
    if not value:
        return "(whole)" if axis == "operation" else "–"
    if axis == LENGTH:
        wording = "{}-byte messages" if value.isdigit() else "{} message length"
        return wording.format(value) if as_heading else value
    if axis == "level":
        return f"level {value}" if as_heading else value
    usual = metric_title(value) if axis == "metric" else value
    if (axis, value, layout.gains) == ("metric", "speedup", "percent"):
        usual = "Time saved"
    name = layout.names.get(normalise(value), usual)
    return f"{name} [{point.cite}]" if point.cite and axis == "implementation" else name


def _is_kept(layout: TableLayout, at: Mapping[str, str]) -> bool:
    """Whether `only` allows these values. A figure without a message holds for every length."""
    return all(
        (axis == LENGTH and not at[axis]) or first_match(at[axis], patterns) is not None
        for axis, patterns in layout.only.items()
        if axis in at
    )


def _styled(layout: TableLayout, figure: Figure, found: Reading) -> tuple[Reading, Estimate]:
    prefix = layout.unit.removesuffix("cycles")
    if prefix and figure.unit in scales.SCALED_UNITS:
        estimate, text = scales.in_multiples(figure, prefix)
        return found._replace(text=text, value=estimate.value, unit=prefix + figure.unit), estimate
    if figure.metric == "speedup" and layout.gains == "percent":
        estimate, text = scales.time_saved(figure)
        notes = [TIME_SAVED, *(note.replace("includes 1:", "includes 0:") for note in found.notes)]
        return found._replace(text=text, value=estimate.value, notes=tuple(notes)), estimate
    return found, Estimate.of(figure)


def _own_point(layout: TableLayout, at: dict[str, str], view: CellView, figure: Figure) -> Point:
    found, status = readings.reading(figure), view.cell.status
    notes = (*notes_of(view), *readings.baseline_note(figure), *found.notes)
    found = found._replace(notes=notes, remark="" if status == "ok" else status)
    speedups = (
        each
        for each in (view.figures if layout.bold and figure.metric == "latency" else ())
        if (each.metric, each.operation) == ("speedup", figure.operation)
        and each.message_length == figure.message_length
    )
    return Point(at, *_styled(layout, figure, found), next(speedups, None))


def own_points(layout: TableLayout, views: Sequence[CellView]) -> list[Point]:
    """The figures that `only` keeps, and each failed cell wherever its figures would have been."""
    names = {
        view: dict(view.cell.id)
        | {"run": view.run.label, "level": str(view.cell.scheme.level or "")}
        for view in views
    }
    found = {view: list[Point]() for view in views if _is_kept(layout, names[view])}
    places: dict[str, dict[tuple[str, ...], None]] = {}  # by platform
    for view, points in found.items():
        for figure in view.figures:
            what = (figure.operation, figure.metric, readings.length_of(figure))
            if _is_kept(layout, at := dict(zip(OF_A_FIGURE, what, strict=True))):
                points.append(_own_point(layout, names[view] | at, view, figure))
                places.setdefault(view.cell.id.platform, {})[what] = None
    anywhere = dict.fromkeys(what for each in places.values() for what in each) or [("", "", "")]
    for view, points in found.items():
        if not view.cell.passed:
            failure = Reading(view.cell.status, notes=notes_of(view), tone="failed")
            for missed in places.get(view.cell.id.platform, anywhere):
                at = dict(zip(OF_A_FIGURE, missed, strict=True))
                points.append(Point(names[view] | at, failure))
    return [point for points in found.values() for point in points]


def beside_quotes(notes: Sequence[str]) -> list[str]:
    """The notes on our own figures, as one that says whose they are."""
    return [f"Unless published: {' '.join(notes)}"] if notes else []


def quoted_figures(quotation: Quotation) -> Iterator[Figure]:
    for operation, value in quotation.values.items():
        yield Figure(
            operation=operation,
            metric=quotation.metric,
            value=value,
            unit=quotation.unit,
            evidence="published",
        )


def quoted_points(layout: TableLayout, own: Sequence[Point], by_length: bool) -> Iterator[Point]:
    """Unless the table goes `by_length`, a note gives the length of a quoted message."""

    def only_value(axis: str, among: Sequence[Point]) -> str:
        values = {point.at[axis] for point in among}
        return values.pop() if len(values) == 1 else ""

    for quotation in layout.quoted:
        alike = [point for point in own if point.at["scheme"] == quotation.scheme]
        names = {
            "scheme": quotation.scheme,
            "implementation": quotation.implementation,
            "platform": quotation.platform or only_value("platform", own),
            "build": quotation.build or only_value("build", own),
            "level": only_value("level", alike),
            "run": "",
        }
        for figure in quoted_figures(quotation):
            length = readings.length_of(figure)
            if length and quotation.message_length is not None:
                length = str(quotation.message_length)
            notes = (quotation.note, *(() if by_length else readings.length_note(length)))
            found = readings.reading(figure)._replace(
                text=published_text(figure.value), notes=tuple(filter(None, notes))
            )
            what = (figure.operation, figure.metric, length if by_length else "")
            at = names | dict(zip(OF_A_FIGURE, what, strict=True))
            yield Point(at, *_styled(layout, figure, found), cite=quotation.cite)


def _is_tied(point: Point, best: Point) -> bool:
    """Speed-ups are of paired calls, and so may separate two means whose intervals meet."""
    pairs = [(point.estimate, best.estimate)]
    ours, theirs = point.speedup, best.speedup
    if ours and theirs and ours.details.baseline == theirs.details.baseline:
        pairs.append((Estimate.of(ours), Estimate.of(theirs)))
    return point.reading.text == best.reading.text or all(
        one and other and one.ends[0] <= other.ends[1] and other.ends[0] <= one.ends[1]
        for one, other in pairs
    )


def with_best_marked(points: Sequence[Point]) -> list[Point]:
    """A figure is held only against those of its unit, and needs at least one rival."""

    def contest(point: Point) -> tuple[str, ...]:
        axes = ("scheme", "platform", "operation", "metric")
        length = point.at[LENGTH] if len(lengths) > 1 else ""
        return *(point.at[axis] for axis in axes), length, point.reading.unit

    lengths = {point.at[LENGTH] for point in points if point.at[LENGTH].isdigit()}
    winners: set[int] = set()
    for rivals in grouped((each for each in points if each.estimate), contest).values():
        better = metric(rivals[0].at["metric"]).better
        if len(rivals) > 1 and better != "neither":
            choose = min if better == "lower" else max
            best = choose(rivals, key=lambda point: point.reading.value or 0)
            winners |= {id(point) for point in rivals if _is_tied(point, best)}
    return [
        point._replace(reading=point.reading._replace(is_best=id(point) in winners))
        for point in points
    ]
