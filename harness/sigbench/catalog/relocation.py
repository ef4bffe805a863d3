"""Pointing a manifest's absolute paths at another copy of its files, as relative ones follow it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from sigbench.catalog import Recipe
from sigbench.catalog.recipe import TEMPLATED_LISTS

Relocation = Callable[[Path], Path]


def relocated(recipe: Recipe, relocate: Relocation) -> Recipe:
    def moved(name: str) -> str:
        return str(relocate(Path(name).expanduser())) if name.startswith(("/", "~")) else name

    lists: dict[str, Any] = {key: [*map(moved, getattr(recipe, key))] for key in TEMPLATED_LISTS}
    return replace(
        recipe,
        layers=[replace(layer, root=moved(layer.root)) for layer in recipe.layers],
        vectors=recipe.vectors and relocate(recipe.vectors),
        operations={
            name: operation.model_copy(update={"sources": [*map(moved, operation.sources)]})
            for name, operation in recipe.operations.items()
        },
        **lists,
    )
