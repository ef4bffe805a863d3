"""One scheme, implementation, platform and build: the unit that the stages pass along."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from sigbench.catalog import Catalog, Implementation, Platform, Recipe, Scheme, resolve
from sigbench.catalog.config import BuildSettings
from sigbench.store.metrics import DEFAULT_METRICS
from sigbench.store.results import CellId
from sigbench.store.vocabulary import DEFAULT_BUILD


@dataclass(frozen=True, eq=False)
class Cell:
    id: CellId
    scheme: Scheme
    implementation: Implementation
    platform: Platform
    recipe: Recipe
    catalog: Catalog
    build: BuildSettings = field(default_factory=BuildSettings)
    operations: tuple[str, ...] = ()  # those asked for that the implementation offers
    metrics: tuple[str, ...] = DEFAULT_METRICS
    origins: Mapping[str, Path] = field(default_factory=dict)
    across_schemes: bool = False  # it is compared with other schemes, and takes turns with them
    last_flags: tuple[str, ...] = ()  # for its code and its libraries, overruling all others


def lone_cell(
    catalog: Catalog,
    implementation: Implementation,
    scheme: Scheme,
    platform: Platform,
    build: BuildSettings | None = None,
) -> Cell:
    """A cell outside any config, with every operation that the implementation offers."""
    recipe = resolve(implementation, scheme, platform)
    return Cell(
        id=CellId(
            scheme=scheme.name,
            implementation=implementation.name,
            platform=platform.name,
            build=DEFAULT_BUILD,
        ),
        scheme=scheme,
        implementation=implementation,
        platform=platform,
        recipe=recipe,
        catalog=catalog,
        build=build or BuildSettings(),
        operations=tuple(recipe.offered_operations()),
    )
