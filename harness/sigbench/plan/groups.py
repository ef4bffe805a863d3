"""Cells that belong together, and sharing them out among machines."""

from collections import Counter
from collections.abc import Iterable, Sequence

from sigbench.catalog.cell import Cell
from sigbench.system.grouping import grouped

UNKNOWN_SIGNATURE_BYTES = 1000


def group_name(cell: Cell) -> str:
    return f"{'all schemes' if cell.across_schemes else cell.id.scheme} on {cell.id.platform}"


def group_cells(cells: Iterable[Cell]) -> list[list[Cell]]:
    """Cells that are compared with each other: those of one scheme, or all, on one platform."""
    return list(grouped(cells, group_name).values())


def likely_cost(group: Sequence[Cell]) -> int:
    """The cost is comparable only within a family and a platform: larger signatures take longer.

    It uses no earlier timing, since every shard must work out the same split by itself.
    """
    size = group[0].scheme.sizes.get("signature") or UNKNOWN_SIGNATURE_BYTES
    return size * sum(1 + len(cell.operations) for cell in group)  # 1 for building and checking


def costliest_first(groups: Iterable[list[Cell]]) -> list[list[Cell]]:
    """A slow platform is known by its checking fewer records."""
    return sorted(
        groups, key=lambda group: (group[0].platform.manifest.records, -likely_cost(group))
    )


def shard_of(cells: Sequence[Cell], number: int, count: int) -> list[Cell]:
    """Each group goes whole to the shard that has least of its family on its platform."""
    shards: list[list[Cell]] = [[] for _ in range(count)]
    costs: dict[tuple[str, str], Counter[int]] = {}
    sizes: dict[str, Counter[int]] = {}
    for group in costliest_first(group_cells(cells)):
        platform = group[0].id.platform
        cost = costs.setdefault((platform, group[0].scheme.family), Counter())
        size = sizes.setdefault(platform, Counter())
        index = min(range(count), key=lambda at: (cost[at], size[at], len(shards[at])))
        shards[index] += group
        cost[index] += likely_cost(group)
        size[index] += len(group)
    mine = set(shards[number - 1])
    return [cell for cell in cells if cell in mine]
