"""The parameter sets that a project offers: each a unit that defines the API, and its header."""

import itertools
import re
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from sigbench.adopt.commands import Flags, Steps, Unit
from sigbench.adopt.compiling import Compiler, architecture_of
from sigbench.adopt.projects import API_HEADERS, Project, implied_build, implied_choices
from sigbench.adopt.scratch import Scratch
from sigbench.adopt.systems import Build, ask_build, make_choices, takes_variable
from sigbench.adopt.trees import Pqm4
from sigbench.adopt.writing import without_empty
from sigbench.build.declarations import KEYPAIR, SIGN, SIGNATURE, Declarations
from sigbench.build.libraries import included_headers
from sigbench.build.objects import AS_CXX, CXX_SUFFIXES, processors
from sigbench.catalog import Catalog
from sigbench.system.context import thread_pool
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.grouping import grouped

MAX_COMBINATIONS = 200
MAIN = re.compile(r"\bmain\s*\([^;()]*\)\s*\{")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Wishes:
    """What the user settles: -D, -I and --api."""

    defines: Mapping[str, str] = field(default_factory=dict)
    include: Sequence[Path] = ()
    api: str | None = None


@dataclass(frozen=True)
class Pool:
    """The units that go with one unit, of which its code may need only some."""

    units: list[Unit]
    libraries: list[str]
    makes_answers: bool = False  # they are those of the program that writes the known answers


@dataclass(frozen=True, eq=False)
class Offer:
    project: Project
    build: Build
    choice: dict[str, str]  # the variables that select it
    unit: Unit
    pool: Pool
    architecture: str
    api: str
    header: Path
    header_flags: Flags
    declared: Declarations
    sizes: dict[str, int]

    @property
    def identity(self) -> tuple[object, ...]:
        """Equal for two offers of one parameter set, though not only for them."""
        return self.declared.algorithm_name, *self.sizes.values()


def code_of(unit: Unit) -> str:
    return unit.source.read_text(errors="replace") if unit.source.is_file() else ""


def after_preparing(build: Build, unit: Unit, ask: Callable[[], Answer]) -> Answer:
    """A missing file may be one that the build generates."""
    try:
        return ask()
    except CellFailure as failure:
        if "No such file" not in failure.log or not build.command:
            raise
    build.make(unit.product or unit.source)  # and so all that it needs
    return ask()


def pool_of(unit: Unit, steps: Steps) -> Pool:
    """Those of a program that links the unit; or else each source as it is compiled most alike."""
    pools = []
    for path, product in steps.products.items():
        units, libraries = steps.linked(path)
        if product.is_program and unit in units:
            names = [path.name, *(each.source.name for each in units)]
            pools.append(Pool(units, libraries, bool(re.search("(?i)kat", " ".join(names)))))
    if pools:
        return max(pools, key=lambda pool: pool.makes_answers)

    def difference(other: Unit) -> int:
        return len(set(other.flags.defines) ^ set(unit.flags.defines))

    versions = grouped([unit, *steps.units], lambda each: each.source).values()
    libraries = [flag for product in steps.products.values() for flag in product.libraries]
    return Pool([min(alike, key=difference) for alike in versions], [*dict.fromkeys(libraries)])


def _dialect(project: Project, header: Path, declared: Declarations) -> str:
    if declared.prefix.startswith("PQCLEAN_"):
        return "pqclean"
    if isinstance(project.tree, Pqm4):
        return "pqm4"
    lengths = declared.parameters.get(SIGN, "size_t")
    if not declared.offers(SIGNATURE) or "size_t" not in lengths:
        return "nist"
    if header.name == "sign.h":
        return "pq-crystals"
    return "pqclean" if project.build_file else "pqm4"  # which would define MUPQ against a build


class Finder:
    """It gathers what stood in the way, for a user who expected more offers."""

    def __init__(self, catalog: Catalog, scratch: Scratch, wishes: Wishes) -> None:
        self._catalog, self.scratch, self._wishes = catalog, scratch, wishes
        self._compilers: dict[str, Compiler] = {}
        self._lock = threading.Lock()
        self.problems: dict[Project, CellFailure] = {}
        self.builds: dict[Project, Build] = {}  # as each is without a choice of parameter set

    def compiler(self, architecture: str) -> Compiler:
        with self._lock:
            if architecture not in self._compilers:
                folder = self.scratch.new_folder()
                self._compilers[architecture] = Compiler(self._catalog, architecture, folder)
            return self._compilers[architecture]

    def _build(self, project: Project, choice: Mapping[str, str]) -> Build:
        wished = without_empty({**self._wishes.defines, **choice})
        if not (file := project.build_file):
            build, macros = implied_build(project), wished
        else:
            variables = {name: to for name, to in wished.items() if takes_variable(file, name)}
            macros = {name: text for name, text in wished.items() if name not in variables}
            build = ask_build(file, variables, self.scratch)
        build.steps.amend(macros, self._wishes.include)
        return build

    def ask_builds(self, projects: Sequence[Project]) -> None:
        self.builds = {project: self._build(project, {}) for project in projects}

    def _header(
        self, unit: Unit, compiler: Compiler, flags: Flags, api: str
    ) -> tuple[Path, Declarations]:
        """The first that gives the sizes and the functions; or else the sizes alone."""
        names = [*API_HEADERS, *sorted(included_headers([unit.source]))]
        folders = [unit.source.parent, *flags.include]
        found = []
        for name in dict.fromkeys(names):
            if path := next((top / name for top in folders if (top / name).is_file()), None):
                try:
                    declared = compiler.declarations(path, flags, api)
                except CellFailure:
                    continue
                if declared.has_sizes and (declared.offers(KEYPAIR) or api == "supercop"):
                    return path, declared
                found += [(path, declared)] if declared.has_sizes else []
        if found:
            return found[0]
        raise CellFailure(
            "build-failed",
            "no header defines CRYPTO_PUBLICKEYBYTES",
            place=unit.source.name,
            remedy="give the macro that chooses a parameter set with -D, or its folder with -I",
        )

    def _defining_dialect(self, unit: Unit, compiler: Compiler, project: Project) -> str | None:
        """The first dialect with whose headers the unit defines key generation."""
        trials = ["pqm4"] if isinstance(project.tree, Pqm4) else ["nist", "pqclean", "supercop"]
        failures = []
        for api in [self._wishes.api] if self._wishes.api else trials:
            try:
                declared = compiler.declarations(unit.source, unit.flags, api)
            except CellFailure as failure:
                failures.append(failure)
                continue
            if "CRYPTO_NAMESPACE" not in declared.expansions[KEYPAIR]:
                return api if KEYPAIR in declared.defined else None
        if failures:
            raise failures[0]
        return None

    def _offer(
        self, project: Project, build: Build, choice: dict[str, str], unit: Unit
    ) -> Offer | None:
        pool = pool_of(unit, build.steps)
        library = [each for each in pool.units if not MAIN.search(code_of(each))]
        architecture = (project.tree and project.tree.architecture) or architecture_of(library)
        compiler = self.compiler(architecture)
        api = after_preparing(build, unit, lambda: self._defining_dialect(unit, compiler, project))
        if not api:
            return None
        flags = unit.flags
        if unit.source.suffix in CXX_SUFFIXES:
            flags = replace(flags, kept=(*flags.kept, AS_CXX))
        header, declared = self._header(unit, compiler, flags, api)
        sizes = compiler.sizes(header, declared.prefix, flags, api)
        if api != "supercop" and not self._wishes.api:
            api = _dialect(project, header, declared)
        return Offer(
            project, build, choice, unit, pool, architecture, api, header, flags, declared, sizes
        )

    def _offers_of_build(self, project: Project, choice: dict[str, str]) -> list[Offer]:
        offers: list[Offer | None] = []
        try:
            build = self._build(project, choice)
            self.builds.setdefault(project, build)
        except CellFailure as failure:
            self.problems.setdefault(project, failure)
            return []
        for unit in build.steps.units:
            if not unit.source.exists():
                build.make(unit.source)
        defining = re.compile(r"keypair\w*\)?\s*\([^;{}]*\{")
        selected = filter(build.steps.is_selected, build.steps.units)
        candidates = [unit for unit in selected if defining.search(code_of(unit))]
        for alike in grouped(candidates, lambda unit: (unit.source, unit.flags.defines)).values():
            unit = max(alike, key=lambda each: pool_of(each, build.steps).makes_answers)
            try:
                offers.append(self._offer(project, build, choice, unit))
            except CellFailure as failure:
                self.problems.setdefault(project, failure)
        return list(_without_test_versions([each for each in offers if each]))

    def selecting_wishes(self, offer: Offer) -> dict[str, str]:
        """The user's -D that choose its parameter set: with another value, or none, it is gone."""
        file = offer.project.build_file
        choices = make_choices(file) if file else {}
        problems = dict(self.problems)

        def selects(name: str) -> bool:
            trials = ({**offer.choice, name: value} for value in choices.get(name, [""]))
            found = (self._offers_of_build(offer.project, trial) for trial in trials)
            return any(
                offer.identity not in {each.identity for each in offers}
                for offers in found
                if offers or name not in choices
            )

        selecting = {name: value for name, value in self._wishes.defines.items() if selects(name)}
        self.problems = problems
        return selecting

    def offers(self, project: Project) -> list[Offer]:
        """A variable whose values change the sizes or the name selects parameter sets."""
        usual = self._offers_of_build(project, {})
        file = project.build_file
        choices = make_choices(file) if file else implied_choices(project)
        known = {offer.identity for offer in usual}
        selecting: dict[str, list[str]] = {}
        for name, values in choices.items():
            if name in self._wishes.defines or not (usual or project in self.problems):
                continue
            found = (self._offers_of_build(project, {name: value}) for value in values)
            if any(offer.identity not in known for offers in found for offer in offers):
                selecting[name] = values
            elif project in self.builds:
                self.builds[project].options[name] = "|".join(values)
        if not selecting:
            return usual
        # The empty value leaves a variable as it is, which may be a parameter set of its own.
        combinations = itertools.product(*([*values, ""] for values in selecting.values()))
        settings = [without_empty(dict(zip(selecting, each, strict=True))) for each in combinations]
        if len(settings) > MAX_COMBINATIONS:
            raise UserError(
                f"{file or project.folder}: {' and '.join(selecting)} give over "
                f"{MAX_COMBINATIONS} parameter sets; settle one of them with -D"
            )
        with thread_pool(processors()) as pool:
            every = pool.map(partial(self._offers_of_build, project), filter(None, settings))
            chosen = [offer for each in every for offer in each]
        identities = {offer.identity for offer in chosen}
        chosen += [offer for offer in usual if offer.identity not in identities]
        offers = grouped(chosen, lambda offer: (offer.unit.source, offer.unit.flags.defines))
        if offers:
            self.problems.pop(project, None)
        return [alike[0] for alike in offers.values()]


def _without_test_versions(offers: list[Offer]) -> Iterator[Offer]:
    """A build may compile one parameter set several times, with macros for its tests."""
    for alike in grouped(offers, lambda offer: (offer.unit.source, offer.identity)).values():
        answering = [offer for offer in alike if offer.pool.makes_answers] or alike
        macros = [set(offer.unit.flags.defines) for offer in answering]
        for offer, own in zip(answering, macros, strict=True):
            if not any(other < own for other in macros):
                yield offer


def without_repeats(offers: list[Offer]) -> list[Offer]:
    """A repository may have several builds of the same sources, as for benchmarks and answers."""

    def substance(offer: Offer) -> object:
        units = offer.pool.units
        programs = {unit.source.parent for unit in units if MAIN.search(code_of(unit))}
        folders = frozenset(unit.source.parent for unit in units) - programs
        return offer.unit.source, offer.identity, folders

    def rank(offer: Offer) -> tuple[bool, bool]:
        is_at_home = str(offer.project.folder) in str(offer.unit.source)
        return is_at_home, offer.pool.makes_answers

    best = {key: max(alike, key=rank).project for key, alike in grouped(offers, substance).items()}
    return [offer for offer in offers if offer.project == best[substance(offer)]]
