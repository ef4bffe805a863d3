"""A config's table as a chart of bars: a panel for each metric, and a pattern for each rival."""

from collections.abc import Sequence

from sigbench.report.model import BarChart, BarPanel, Note
from sigbench.report.points import LENGTH, RIVALS, Point, beside_quotes, shown
from sigbench.report.wording import pooled_notes
from sigbench.store import TableLayout
from sigbench.system.grouping import grouped

MOST_BARS = 60


def bar_chart(
    layout: TableLayout, name: str, title: str, points: Sequence[Point], notes: Sequence[str]
) -> BarChart | None:
    """None if no point has a figure."""
    figures = [point for point in points if point.estimate]
    drawn = figures[:MOST_BARS]
    kinds = {point.reading.evidence for point in drawn}

    def varying(*axes: str) -> list[str]:
        return [axis for axis in axes if len({point.at[axis] for point in drawn} - {""}) > 1]

    rivals = dict.fromkeys(["implementation", *varying(*RIVALS, "run")])
    places = varying("scheme", "platform", "operation", LENGTH) or ["scheme"]

    def rival(point: Point) -> str:
        asides = [point.reading.evidence if len(kinds) > 1 else "", point.reading.remark]
        aside = ", ".join(filter(None, asides))
        plain = point._replace(cite="")  # a picture cannot cite
        words = [shown(layout, plain, axis) for axis in rivals if point.at[axis]]
        return ", ".join(words) + (f" ({aside})" if aside else "")

    def panel(alike: list[Point]) -> BarPanel:
        first = alike[0]
        unit = first.reading.unit or first.reading.text[-1:].strip("0123456789")
        about = ", ".join(filter(None, [unit, first.reading.evidence if len(kinds) == 1 else ""]))
        bars: BarPanel = BarPanel(shown(layout, first, "metric") + (about and f" ({about})"), {})
        for point in alike:
            assert point.estimate
            place = "\n".join(shown(layout, point, axis, True) for axis in places if point.at[axis])
            bars.groups.setdefault(place, []).append((rival(point), point.estimate))
        return bars

    own = [*notes, *pooled_notes([point.reading.notes for point in drawn if not point.cite])]
    quoted = {f"{rival(at)}: {note}": None for at in drawn if at.cite for note in at.reading.notes}
    said = [*(beside_quotes(own) if any(point.cite for point in drawn) else own), *quoted]
    if any(point.estimate and point.estimate.has_interval for point in drawn):
        said.append("Whiskers bound 95%.")
    if len(drawn) < len(points):
        said.append(f"Only {len(drawn)} of the table's {len(points):,} entries are drawn.")
    panels = grouped(drawn, lambda point: (point.at["metric"], point.reading.unit)).values()
    return BarChart(name, title, [*map(panel, panels)], [*map(Note, said)]) if drawn else None
