"""Choosing the units that an API needs, by their symbols, and the libraries that they need."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from sigbench.adopt.commands import Unit
from sigbench.adopt.compiling import Compiled, Compiler
from sigbench.adopt.offers import Offer, after_preparing
from sigbench.build.declarations import FUNCTIONS
from sigbench.build.objects import is_cxx
from sigbench.system.errors import CellFailure

# With a namespace before it, or as C++ spells it. sigbench supplies it.
GENERATOR = re.compile(r"(_Z\d+)?(\w+_)?randombytes(P[hv][jmy])?")
OWN_GENERATOR = re.compile(r"(?i)csprng|drbg|shake|xof|prng")
SUPPLIED_NAMES = {"nist": {"randombytes"}, "supercop": {"randombytes"}}
USUAL_LIBRARIES = ("-lcrypto", "-lgmp")  # tried for a folder that has no build to name them


@dataclass
class Closure:
    units: dict[Unit, Compiled] = field(default_factory=dict)
    shared: list[Unit] = field(default_factory=list)  # those that come from the tree around it
    ldflags: list[str] = field(default_factory=list)
    left_out: dict[Unit, str] = field(default_factory=dict)  # with the reason
    unused_libraries: list[str] = field(default_factory=list)
    is_random: bool = True  # it calls randombytes


def _generators(symbols: frozenset[str] | set[str]) -> set[str]:
    return {
        name for name in symbols if GENERATOR.fullmatch(name) and not OWN_GENERATOR.search(name)
    }


def ours_among(compiled: Compiled) -> set[str]:
    """What it defines that sigbench supplies."""
    return _generators(compiled.defined) | (compiled.defined & {"main"})


class _Chooser:
    def __init__(self, offer: Offer, compiler: Compiler) -> None:
        self.offer, self.compiler = offer, compiler
        self.closure = Closure()
        self.spare: dict[Unit, Compiled] = {}
        self.failures: dict[Unit, CellFailure] = {}

    def compile(self, unit: Unit) -> Compiled:
        ask = partial(self.compiler.compile, unit.source, unit.flags, self.offer.api)
        return after_preparing(self.offer.build, unit, ask)

    def consider(self, units: Sequence[Unit]) -> None:
        for unit in units:
            try:
                if unit not in self.closure.units:
                    self.spare[unit] = self.compile(unit)
            except CellFailure as failure:
                self.failures[unit] = failure

    def take(self, unit: Unit) -> None:
        """A unit that also defines main or randombytes has them renamed out of the way."""
        compiled = self.spare.pop(unit, None) or self.compile(unit)
        if ours := ours_among(compiled):
            names = ["main"] if "main" in ours else []
            names += ["randombytes"] if ours - {"main"} else []
            renamed = tuple((name, f"sigbench_unused_{name}") for name in names)
            unit = replace(unit, flags=replace(unit.flags, defines=unit.flags.defines + renamed))
            compiled = self.compile(unit)
        self.closure.units[unit] = compiled

    def wanted(self) -> set[str]:
        chosen = self.closure.units.values()
        mentioned = {name for each in chosen for name in each.needed | each.weak}
        api = self.offer.declared
        mangled = tuple(
            f"_Z{len(at)}{at}" for at in map(api.expansions.__getitem__, api.parameters)
        )
        mentioned |= {api.expansions[name] for name in FUNCTIONS}
        mentioned |= {
            at for each in self.spare.values() for at in each.defined if at.startswith(mangled)
        }
        return mentioned - {name for each in chosen for name in each.defined - each.weak}

    def follow_symbols(self) -> None:
        """As a linker does, but a program's or a generator's file is the last resort."""
        while True:
            wanted = self.wanted()
            wanted -= _generators(wanted)
            known = {name for each in self.closure.units.values() for name in each.weak}
            useful = [
                unit
                for unit, each in self.spare.items()
                if (each.defined - (each.weak & known)) & wanted
            ]
            if not useful:
                return
            self.take(min(useful, key=lambda unit: bool(ours_among(self.spare[unit]))))

    def unresolved(self, libraries: Sequence[str]) -> set[str] | None:
        units = self.closure.units
        cxx = ["-lstdc++"] if any(is_cxx(unit.source, unit.flags.kept) for unit in units) else []
        return self.compiler.unresolved([each.path for each in units.values()], [*libraries, *cxx])

    def choose_libraries(self, offered: Sequence[str]) -> set[str]:
        """Keeps those that define something that is needed, and returns what none defines."""
        folders = [flag for flag in offered if flag.startswith("-L")]
        missing = self.unresolved([]) or set()
        chosen: list[str] = []
        for library in (flag for flag in offered if flag not in folders):
            remaining = self.unresolved([*folders, *chosen, library]) if missing else None
            if remaining is not None and missing - remaining:
                missing = remaining
                chosen.append(library)
        self.closure.ldflags = [*folders, *chosen] if chosen else []
        return missing


def closure_of(offer: Offer, compiler: Compiler) -> Closure:
    """Raises CellFailure if a unit that is needed does not compile."""
    chooser, project = _Chooser(offer, compiler), offer.project
    closure = chooser.closure
    chooser.take(offer.unit)
    chooser.consider([unit for unit in offer.pool.units if unit != offer.unit])
    # A folder that is made to be dropped into a harness is built whole, and its size counts so.
    is_whole = bool(project.tree) or (
        not project.build_file and offer.header.parent == project.folder
    )
    for unit, compiled in list(chooser.spare.items()):
        starts_itself = compiled.has_constructor and not is_cxx(unit.source, unit.flags.kept)
        if (is_whole or starts_itself) and not ours_among(compiled):
            chooser.take(unit)
    chooser.follow_symbols()
    closure.left_out = {
        unit: "sigbench has its own" if ours_among(compiled) else "nothing calls it"
        for unit, compiled in chooser.spare.items()
    } | dict.fromkeys(chooser.failures, "it does not compile")
    own_failures = list(chooser.failures.values())
    if project.tree:
        own = set(closure.units)
        chooser.consider(project.tree.shared_units())
        chooser.follow_symbols()
        closure.shared = [unit for unit in closure.units if unit not in own]
    named = offer.pool.libraries
    missing = chooser.choose_libraries(named if project.build_file else USUAL_LIBRARIES)
    closure.unused_libraries = [
        flag for flag in named if flag not in (*closure.ldflags, "-lm") and flag[:2] != "-L"
    ]
    generators = _generators(chooser.wanted())
    if own_failures and missing - generators:
        raise own_failures[0]
    closure.is_random = bool(generators) or "sigbench_random" in missing
    supplied = SUPPLIED_NAMES.get(offer.api, {"randombytes", "PQCLEAN_randombytes"})
    closure.ldflags += [
        f"-Wl,--defsym={name}=randombytes" for name in sorted(generators - supplied)
    ]
    return closure
