"""A profile as a table, and as folded stacks for flame-graph tools."""

import math
import re
from collections.abc import Iterator, Sequence

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.figures import OTHER_FUNCTIONS
from sigbench.analysis.shares import Profile, Stack
from sigbench.report.digits import number
from sigbench.report.model import NOTHING, Column, Entry, Note, Table, Tone
from sigbench.report.readings import doubt_note
from sigbench.system.grouping import grouped

_ABSENT = Estimate(0)


def _entry(estimate: Estimate) -> Entry:
    place = max(estimate.last_place(), 0 if estimate.value >= 100 else -1)
    return Entry(number(estimate.value, place), estimate.value) if estimate.value else NOTHING


def _difference(own: Estimate, other: Estimate, is_paired: bool) -> Entry:
    """Exact counts of the same inputs err together, and so in proportion to their difference."""
    change = own.value - other.value
    margin = math.hypot(own.half_width, other.half_width)
    if is_paired:
        margin *= abs(change) / math.hypot(own.value, other.value)
    known = Estimate.around(abs(change), margin or None)._replace(is_rough=own.is_rough)
    text = _entry(known).text
    if abs(change) <= margin or not text.strip("–0."):
        return Entry("same" if is_paired else "within error", tone="muted")
    tone: Tone = "worse" if change > 0 else "better"
    return Entry(("+" if change > 0 else "−") + text, change, tone=tone)


def _sum(parts: Sequence[Estimate]) -> Estimate:
    margin = sum(each.half_width for each in parts)
    rough = any(each.is_rough for each in parts)
    return Estimate.around(sum(at.value for at in parts), margin or None)._replace(is_rough=rough)


def _lines(profiles: Sequence[Profile], most: int) -> Iterator[tuple[Stack, list[Estimate]]]:
    """The greatest parts, or differences; then the rest as one, and the whole."""
    names = dict.fromkeys(name for each in profiles for name in each.parts)
    values = {name: [each.parts.get(name, _ABSENT) for each in profiles] for name in names}

    def size(name: Stack) -> tuple[float, float]:
        first, *others = (each.value for each in values[name])
        return -round(abs(first - sum(others))), -first

    for machine, alike in grouped(names, lambda name: name[:-1]).items():
        ranked = sorted(alike, key=size)
        yield from ((name, values[name]) for name in ranked[:most])
        if rest := [values[name] for name in ranked[most:]]:
            yield (*machine, OTHER_FUNCTIONS), [*map(_sum, zip(*rest, strict=True))]


def profile_table(profiles: Sequence[Profile], most: int) -> Table:
    """Of one profile, or of one against another."""
    own, *others = profiles
    total, keys = own.total, ["Machine", "State"] if own.is_by_state else ["Function"]
    is_paired = total.evidence in ("modelled", "simulated")

    def row(name: Stack, values: list[Estimate]) -> list[Entry]:
        share = Entry(f"{100 * values[0].value / total.value:.1f}%")
        entries = [*map(Entry, name), _entry(values[0]), share, *map(_entry, values[1:])]
        return entries + [_difference(values[0], other, is_paired) for other in values[1:]]

    rows = [row(*line) for line in _lines(profiles, most)]
    rows.append(row(("(whole)", "")[: len(keys)], [Estimate.of(each.total) for each in profiles]))
    spent = [
        Column(each.cell.implementation, "number", qualifier=each.total.unit) for each in profiles
    ]
    columns = [*map(Column, keys), spent[0], Column("Share", "number"), *spent[1:]]
    columns += [Column("Difference", "number", qualifier=total.unit) for _ in others]
    title = f"{total.operation} of {own.cell.scheme} on {own.cell.platform} ({total.evidence})"
    notes = dict.fromkeys(
        note for each in profiles for note in (*each.notes, *doubt_note(each.total))
    )
    return Table("profile", title, columns, rows, [*map(Note, notes)])


def folded(profiles: Sequence[Profile]) -> str:
    """A line for each stack, with its cycles in each profile."""
    lines = []
    for stack in sorted({stack for each in profiles for stack in each.stacks}):
        counts = [round(each.stacks.get(stack, 0)) for each in profiles]
        frames = ";".join(re.sub(r"[;\s]+", "_", name) for name in stack)
        lines += [f"{frames} {' '.join(map(str, counts))}\n"] if any(counts) else []
    return "".join(lines)
