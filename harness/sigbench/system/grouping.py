"""Sorting things into groups, in the order in which they come."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import TypeVar

Item = TypeVar("Item")
Key = TypeVar("Key", bound=Hashable)


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    groups: dict[Key, list[Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def common(groups: Sequence[Sequence[Item]]) -> tuple[Item, ...]:
    """The items that every group has, or none if there is no group."""
    if not groups:
        return ()
    return tuple(item for item in groups[0] if all(item in group for group in groups))
