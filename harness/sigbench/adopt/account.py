"""Telling the user all that the build said and the manifest does not."""

import textwrap
from collections.abc import Iterable, Sequence

from sigbench.adopt.closure import Closure
from sigbench.adopt.compiling import Compiler
from sigbench.adopt.systems import Build
from sigbench.system.grouping import grouped


def wrapped(text: str) -> str:
    return textwrap.fill(text, 100, subsequent_indent="  ", break_on_hyphens=False)


def _each_once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def optimisation_flags(closures: Sequence[Closure]) -> list[str]:
    """Those of the build's own that a config's `cflags` can take."""
    flags = _each_once(flag for unit in closures[0].units for flag in unit.flags.left_out)
    return [flag for flag in flags if flag.startswith(("-O", "-march", "-mtune", "-flto"))]


def what_was_left_out(
    closures: Sequence[Closure], builds: Sequence[Build], compiler: Compiler
) -> list[str]:
    units = [unit for closure in closures for unit in closure.units]
    lines = []
    if flags := _each_once(flag for unit in units for flag in unit.flags.left_out):
        lines.append(f"The platform's flags replace its {' '.join(flags)}, and its warnings.")
    kept = _each_once(flag for unit in units for flag in unit.flags.kept)
    if refused := [flag for flag in kept if not compiler.accepts(flag)]:
        lines.append(f"Left out, as the platform's compiler refuses them: {' '.join(refused)}.")
    if any("clang" in unit.compiler for unit in units):
        lines.append("Its build uses Clang; a config's `builds` can name that compiler.")
    if macros := sorted({name for build in builds for name in build.steps.testing_macros}):
        lines.append(f"Left out, as only its tests have them: -D{' -D'.join(macros)}.")
    used = {unit.source.name for unit in units}
    left_out = [pair for closure in closures for pair in closure.left_out.items()]
    for reason, pairs in grouped(left_out, lambda pair: pair[1]).items():
        if names := _each_once(
            unit.source.name for unit, _ in pairs if unit.source.name not in used
        ):
            lines.append(f"Left out, as {reason}: {', '.join(names)}.")
    if libraries := _each_once(flag for closure in closures for flag in closure.unused_libraries):
        lines.append(f"Not linked, as nothing needs them: {' '.join(libraries)}.")
    if options := {name: value for build in builds for name, value in build.options.items()}:
        listed = ", ".join(f"{name}={value}" for name, value in options.items())
        lines.append(f"Its build has options that -D can set: {listed}.")
    return [*map(wrapped, lines)]
