"""From a config file to the cells that it asks for."""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, product
from pathlib import Path
from typing import TypeVar

from sigbench.backends import Backend, make_backend
from sigbench.catalog import Catalog, Implementation, Recipe, Scheme, resolve
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import BuildSettings, Config
from sigbench.catalog.layouts import layouts_of
from sigbench.catalog.recipe import Relocation, relocated
from sigbench.inputs.document import Document, Place
from sigbench.inputs.names import NameIndex, UnknownName, suggest
from sigbench.plan.exclusions import Exclusions
from sigbench.plan.model import Plan
from sigbench.store.layouts import TableLayout
from sigbench.store.metrics import METRICS
from sigbench.store.results import Baseline, CellId
from sigbench.store.vocabulary import BASIC_OPERATIONS, DEFAULT_BUILD
from sigbench.system.errors import UserError
from sigbench.system.paths import CONFIGS

MAX_MATRIX = 200_000
MOST_NAMED = 30  # in the reason why a cell is left out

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


def _ahead(needed: Sequence[Found], listed: Sequence[Found]) -> list[Found]:
    """Those that are listed, after the needed ones that are not."""
    present = set(listed)
    return [*dict.fromkeys(each for each in needed if each not in present), *listed]


class Planner:
    def __init__(self, document: Document, config: Config, relocate: Relocation = Path) -> None:
        """`relocate` may put another copy in the place of any folder of sources."""
        self.document, self.config, self.relocate = document, config, relocate
        found = (self.folder(("plugins", at), name) for at, name in enumerate(self.config.plugins))
        self.plugins = list(filter(None, found))
        self.origins = {
            key: folder
            for key, name in self.config.origins.items()
            if (folder := self.folder(("origins", key), name))
        }
        self.catalog = Catalog(self.plugins, relocate)
        self.known = {  # what each dimension offers; `plan` adds those that the config decides
            "scheme": self.catalog.names["scheme"],
            "implementation": self.catalog.names["impl"],
        }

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
        for name, index in {name: index for index, name in enumerate(names)}.items():
            try:
                found |= dict.fromkeys(find(name))
            except UnknownName as error:
                self.lacks((*place, index), str(error))
        return list(found)

    def choose(self, place: Place, dimension: str, *names: str) -> list[str]:
        return self.look_up(place, names, self.known[dimension].select)

    def offer(self, dimension: str, names: Iterable[str]) -> None:
        self.known[dimension] = NameIndex(dimension, names)

    def implementations(self, key: str) -> list[Implementation]:
        names = self.choose((key,), "implementation", *getattr(self.config, key))
        return [self.catalog.implementation(name) for name in names]

    def baselines(self) -> list[Baseline]:
        def find(written: str) -> list[Baseline]:
            names = self.known["implementation"]
            scheme, colon, name = written.partition(":")
            if not colon or names.spelled_like(written):
                return [*map(Baseline, names.select(written))]
            scheme = self.catalog.scheme(scheme.strip()).name
            found = [self.catalog.implementation(each) for each in names.select(name.strip())]
            if offering := [
                Baseline(impl.name, scheme) for impl in found if scheme in impl.schemes
            ]:
                return offering
            raise UnknownName(f"{name} does not offer {scheme}; `sigbench list` shows what does")

        return self.look_up(("baseline",), self.config.baseline, find)

    def backends(self) -> dict[str, Backend]:
        backends: dict[str, Backend] = {}
        for index, entry in enumerate(self.config.platforms):
            place = ("platforms", index)
            settings = entry.model_dump(by_alias=True, exclude_unset=True)
            for name in self.look_up(place, [entry.name], self.catalog.names["platform"].select):
                platform = self.catalog.platform(name)
                backend = make_backend(self.catalog, platform, settings, (self.document, place))
                if backends.setdefault(backend.label, backend).options != backend.options:
                    raise self.document.error(
                        place, f"two platforms are called '{backend.label}'; give one a `label`"
                    )
        return backends

    def tables(self) -> list[TableLayout]:
        known = {dimension: names.names for dimension, names in self.known.items()}
        return layouts_of(self.document, self.config.tables, known)

    def baseline_build(self) -> str | None:
        written = self.config.baseline_build
        found = self.choose(("baseline-build",), "build", written) if written else []
        if len(found) > 1:
            raise self.document.error(["baseline-build"], "this matches several builds; name one")
        return next(iter(found), None)

    def recipe(self, impl: Implementation, scheme: Scheme, backend: Backend) -> Recipe:
        recipe = resolve(impl, scheme, backend.platform)
        return recipe if self.relocate is Path else relocated(recipe, self.relocate)

    def plan(self) -> Plan:
        config, catalog = self.config, self.catalog
        baselines = self.baselines()
        listed = self.implementations("implementations")
        asked: list[Scheme] = self.look_up(("schemes",), config.schemes, catalog.select_schemes)
        impls = _ahead([catalog.implementation(each.implementation) for each in baselines], listed)
        schemes = _ahead([catalog.schemes[each.scheme] for each in baselines if each.scheme], asked)
        for_each_scheme = {each.implementation for each in baselines if not each.scheme}
        for_each_scheme |= {impl.name for impl in listed}
        unasked = set(schemes) - set(asked)
        builds = {name: build or BuildSettings() for name, build in config.builds.items()}
        builds = builds or {DEFAULT_BUILD: BuildSettings()}
        backends = self.backends()
        if (size := len(schemes) * len(impls) * len(backends) * len(builds)) > MAX_MATRIX:
            raise self.document.error(
                ["schemes"],
                f"the matrix has {size:,} combinations, over the limit of {MAX_MATRIX:,}; split it",
            )
        declared = {(impl, name) for impl in impls for name in impl.schemes}
        recipes = {
            (scheme, label, impl): self.recipe(impl, scheme, backend)
            for scheme, (label, backend), impl in product(schemes, backends.items(), impls)
            if (impl, scheme.name) in declared and not impl.why_not_on(backend.platform)
        }
        offered = {key: recipe.offered_operations() for key, recipe in recipes.items()}
        self.offer("operation", dict.fromkeys(chain(BASIC_OPERATIONS, *offered.values())))
        self.offer("metric", METRICS)
        operations = self.choose(("operations",), "operation", *config.operations)
        metrics = self.choose(("metrics",), "metric", *config.metrics)
        if "speedup" in metrics or "latency" in metrics:
            metrics = list(dict.fromkeys([*metrics, "latency", "speedup"]))
        self.offer("platform", [*backends, *catalog.platform_names])
        platforms_of = {
            name: set(self.choose(("builds", name, "platforms"), "platform", *build.platforms))
            for name, build in builds.items()
        }
        # From here on, a name must be among those that are run.
        self.offer("platform", backends)
        self.offer("build", builds)
        self.offer("operation", operations)
        self.offer("metric", metrics)
        exclusions = Exclusions(config.exclude, self.choose)
        order = {name: index for index, name in enumerate(operations)}

        cells, left_out = [], []
        for scheme, label, build, impl in product(schemes, backends, builds, impls):
            cell_id = CellId(
                scheme=scheme.name, implementation=impl.name, platform=label, build=build
            )
            platform, key = backends[label].platform, (scheme, label, impl)
            wanted = sorted(order.keys() & offered.get(key, ()), key=order.__getitem__)
            reason = ""
            if (impl, scheme.name) not in declared:
                reason = "it does not declare this scheme"
            elif (scheme in unasked or impl.name not in for_each_scheme) and (
                Baseline(impl.name, scheme.name) not in baselines
            ):
                reason = "the config names it only for the baseline"
            elif key not in recipes:
                reason = impl.why_not_on(platform)
            elif builds[build].platforms and platforms_of[build].isdisjoint((label, platform.name)):
                reason = f"the build is for {', '.join(builds[build].platforms[:MOST_NAMED])}"
            elif exclusions.drops(cell_id):
                reason = "the config excludes it"
            elif not wanted:
                reason = f"it offers none of {', '.join(operations[:MOST_NAMED])}"
            elif not (own := exclusions.kept(cell_id, "operation", wanted)):
                reason = "the config excludes all its operations"
            if reason:
                left_out.append((cell_id, reason))
                continue
            cells.append(
                Cell(
                    id=cell_id,
                    scheme=scheme,
                    implementation=impl,
                    platform=platform,
                    recipe=recipes[key],
                    catalog=catalog,
                    build=builds[build],
                    operations=own,
                    metrics=exclusions.kept(cell_id, "metric", metrics),
                    origins=self.origins,
                    across_schemes=any(each.scheme for each in baselines),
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
            "baseline_build": self.baseline_build(),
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
            baselines=baselines,
            tables=self.tables(),
            plugins=self.plugins,
        )


def make_plan(config: Path | Document, adjust: Adjustment = lambda config: config) -> Plan:
    """`adjust` changes the config after it is read, and before its names are looked up."""
    document = config if isinstance(config, Document) else Document(find_config(config))
    return Planner(document, adjust(document.validate(Config))).plan()
