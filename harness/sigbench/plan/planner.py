"""From a config file to the cells that it asks for."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from pathlib import Path
from typing import TypeVar

from sigbench.backends import Backend, make_backend
from sigbench.catalog import Catalog, Implementation, Recipe, Scheme, resolve
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import BuildSettings, Config, Selection
from sigbench.catalog.relocation import Relocation, relocated
from sigbench.inputs.document import Document, Place
from sigbench.inputs.names import UnknownName, matches, select, suggest
from sigbench.plan.model import Plan
from sigbench.store.metrics import METRICS
from sigbench.store.results import CellId, TableLayout
from sigbench.store.vocabulary import BASIC_OPERATIONS, DEFAULT_BUILD
from sigbench.system.errors import UserError
from sigbench.system.paths import CONFIGS

MAX_MATRIX = 200_000

Found = TypeVar("Found")
Adjustment = Callable[[Config], Config]


def find_config(name: Path) -> Path:
    """A file, or else the name of a shipped config."""
    shipped = {path.stem: path for path in sorted(CONFIGS.glob("*.yaml"))}
    if name.is_file() or (name.exists() and str(name) not in shipped):
        return name
    if str(name) in shipped:
        return shipped[str(name)]
    nearby = [str(path) for path in name.parent.glob("*.y*ml")]
    raise UserError(f"{name}: no such config; {suggest(str(name), [*nearby, *shipped])}")


def _covers(selection: Selection, cell: CellId) -> bool:
    return all(matches(name, getattr(selection, key)) for key, name in cell)


class Planner:
    def __init__(self, document: Document, adjust: Adjustment, relocate: Relocation = Path) -> None:
        """`relocate` may put another copy in the place of any folder of sources."""
        self.document, self.relocate = document, relocate
        self.config = adjust(self.document.validate(Config))
        self.plugins = [
            folder
            for at, name in enumerate(self.config.plugins)
            if (folder := self.folder(("plugins", at), name))
        ]
        self.origins = {
            key: folder
            for key, name in self.config.origins.items()
            if (folder := self.folder(("origins", key), name))
        }
        self.catalog = Catalog(self.plugins, relocate)

    def lacks(self, place: Place, message: str) -> None:
        """The config names something that is not there. A subclass may plan without it."""
        raise self.document.error(place, message) from None

    def folder(self, place: Place, name: str) -> Path | None:
        path = self.document.path.parent / Path(name).expanduser()
        if not self.relocate(path).exists():
            path = self.document.path.parent / name.replace("\\", "/")
        if self.relocate(path).exists():
            return self.relocate(path)
        self.lacks(place, f"there is no folder {path}; write its path relative to this file")
        return None

    def look_up(
        self, place: Place, names: Sequence[str], find: Callable[[str], Iterable[Found]]
    ) -> list[Found]:
        found: dict[Found, None] = {}
        for index, name in enumerate(names):
            try:
                found |= dict.fromkeys(find(name))
            except UnknownName as error:
                self.lacks((*place, index), str(error))
        return list(found)

    def choose(
        self, place: Place, names: Sequence[str], known: Iterable[str], kind: str
    ) -> list[str]:
        choices = list(known)
        return self.look_up(place, names, lambda name: select(name, choices, kind))

    def implementations(self, key: str) -> list[Implementation]:
        known = self.catalog.implementation_names
        names = self.choose((key,), getattr(self.config, key), known, "implementation")
        return [self.catalog.implementation(name) for name in names]

    def backends(self) -> dict[str, Backend]:
        backends: dict[str, Backend] = {}
        for index, entry in enumerate(self.config.platforms):
            place = ("platforms", index)
            settings = entry.model_dump(by_alias=True, exclude_unset=True)
            for name in self.choose(place, [entry.name], self.catalog.platform_names, "platform"):
                platform = self.catalog.platform(name)
                backend = make_backend(self.catalog, platform, settings, (self.document, place))
                if backends.setdefault(backend.label, backend).options != backend.options:
                    raise self.document.error(
                        place, f"two platforms are called '{backend.label}'; give one a `label`"
                    )
        return backends

    def tables(self) -> list[TableLayout]:
        layouts: dict[str, TableLayout] = {}
        for index, table in enumerate(self.config.tables):
            name = table.name or f"table-{index + 1}"
            if len({*table.rows, *table.columns}) < len(table.rows) + len(table.columns):
                raise self.document.error(
                    ("tables", index), "a dimension stands twice in rows and columns; keep one"
                )
            if name in layouts:
                raise self.document.error(("tables", index), f"two tables are '{name}'; rename one")
            only = dict(table.only)
            for dimension, names in table.only.items():
                if (known := self.known.get(dimension)) is not None:
                    only[dimension] = self.choose(
                        ("tables", index, "only", dimension), names, known, dimension
                    )
            layouts[name] = TableLayout(
                name=name, title=table.title, rows=table.rows, columns=table.columns, only=only
            )
        return list(layouts.values())

    def check_selections(self, builds: dict[str, BuildSettings]) -> None:
        for name, build in builds.items():
            known = [*self.known["platform"], *self.catalog.platform_names]
            self.choose(("builds", name, "platforms"), build.platforms, known, "platform")
        for index, selection in enumerate(self.config.exclude):
            for dimension in Selection.model_fields:
                names = getattr(selection, dimension)
                self.choose(("exclude", index, dimension), names, self.known[dimension], dimension)

    def why_not(
        self, cell: CellId, impl: Implementation, backend: Backend, build: BuildSettings
    ) -> str:
        if cell.scheme not in impl.schemes:
            return "it does not declare this scheme"
        if reason := impl.why_not_on(backend.platform):
            return reason
        names = (cell.platform, backend.platform.name)
        if build.platforms and not any(matches(name, build.platforms) for name in names):
            return f"the build is for {', '.join(build.platforms)}"
        if any(_covers(each, cell) and each.is_of_whole_cells for each in self.config.exclude):
            return "the config excludes it"
        return ""

    def recipe(self, impl: Implementation, scheme: Scheme, backend: Backend) -> Recipe:
        recipe = resolve(impl, scheme, backend.platform)
        return recipe if self.relocate is Path else relocated(recipe, self.relocate)

    def operations_of(self, cell: CellId, recipe: Recipe, wanted: list[str]) -> tuple[str, ...]:
        covering = [each for each in self.config.exclude if _covers(each, cell)]
        unwanted = [name for each in covering if not each.metric for name in each.operation]
        offered = recipe.offered_operations()
        return tuple(name for name in wanted if name in offered and not matches(name, unwanted))

    def metrics_of(self, cell: CellId, wanted: list[str]) -> tuple[str, ...]:
        narrowing = [each for each in self.config.exclude if each.metric and _covers(each, cell)]
        unwanted = [name for each in narrowing for name in each.metric]
        return tuple(name for name in wanted if not (unwanted and matches(name, unwanted)))

    def plan(self) -> Plan:
        config, catalog = self.config, self.catalog
        baselines = self.implementations("baseline")
        listed = self.implementations("implementations")
        impls = [*(impl for impl in baselines if impl not in listed), *listed]
        schemes: list[Scheme] = self.look_up(("schemes",), config.schemes, catalog.select_schemes)
        builds = {name: build or BuildSettings() for name, build in config.builds.items()}
        builds = builds or {DEFAULT_BUILD: BuildSettings()}
        size = len(schemes) * len(impls) * len(config.platforms) * len(builds)
        if size > MAX_MATRIX:
            raise self.document.error(
                ["schemes"],
                f"the matrix has {size:,} combinations, over the limit of {MAX_MATRIX:,}; split it",
            )
        backends = self.backends()
        recipes = {
            (scheme, label, impl): self.recipe(impl, scheme, backend)
            for scheme, (label, backend), impl in product(schemes, backends.items(), impls)
            if scheme.name in impl.schemes and not impl.why_not_on(backend.platform)
        }
        offered = dict.fromkeys(BASIC_OPERATIONS)
        for recipe in recipes.values():
            offered |= dict.fromkeys(recipe.offered_operations())
        operations = self.choose(("operations",), config.operations, offered, "operation")
        metrics = self.choose(("metrics",), config.metrics, METRICS, "metric")
        if "speedup" in metrics or "latency" in metrics:
            metrics = list(dict.fromkeys([*metrics, "latency", "speedup"]))
        self.known: dict[str, list[str]] = {
            "scheme": list(catalog.schemes),
            "implementation": catalog.implementation_names,
            "platform": list(backends),
            "build": list(builds),
            "operation": operations,
            "metric": metrics,
        }
        self.check_selections(builds)

        cells, left_out = [], []
        for scheme, label, build, impl in product(schemes, backends, builds, impls):
            cell_id = CellId(
                scheme=scheme.name, implementation=impl.name, platform=label, build=build
            )
            reason = self.why_not(cell_id, impl, backends[label], builds[build])
            if not reason:
                recipe = recipes[scheme, label, impl]
                own = self.operations_of(cell_id, recipe, operations)
                if not own and set(operations).isdisjoint(recipe.offered_operations()):
                    reason = f"it offers none of {', '.join(operations)}"
                elif not own:
                    reason = "the config excludes all its operations"
            if reason:
                left_out.append((cell_id, reason))
                continue
            cells.append(
                Cell(
                    id=cell_id,
                    scheme=scheme,
                    implementation=impl,
                    platform=backends[label].platform,
                    recipe=recipe,
                    catalog=catalog,
                    build=builds[build],
                    operations=own,
                    metrics=self.metrics_of(cell_id, metrics),
                    origins=self.origins,
                )
            )
            backends[label].review(cells[-1])
        if not cells:
            examples = "; ".join(f"{cell}: {reason}" for cell, reason in left_out[:3])
            self.lacks(
                ("implementations",),
                f"the matrix has no cells ({examples}); `sigbench list` shows what goes together",
            )
        spelled_out = {
            "schemes": [scheme.name for scheme in schemes],
            "implementations": [impl.name for impl in impls],
            "operations": operations,
            "metrics": metrics,
            "message_lengths": list(dict.fromkeys(config.message_lengths)),
        }
        return Plan(
            name=config.name or self.document.path.stem,
            path=self.document.path,
            config=config.model_copy(update=spelled_out),
            asked=config,
            cells=cells,
            left_out=left_out,
            backends=backends,
            baselines=[impl.name for impl in baselines],
            tables=self.tables(),
            document=self.document,
            plugins=self.plugins,
        )


def make_plan(config: Path | Document, adjust: Adjustment = lambda config: config) -> Plan:
    """`adjust` changes the config after it is read, and before its names are looked up."""
    document = config if isinstance(config, Document) else Document(find_config(config))
    return Planner(document, adjust).plan()
