"""Building AVX-512 code through SIMDe, for a processor or a Valgrind that cannot run it."""

from dataclasses import replace

from sigbench.catalog.cell import Cell
from sigbench.inputs.names import matches
from sigbench.system.paths import DRIVER
from sigbench.system.tools import SIMDE

FEATURES = ("avx512*", "gfni")
# The instructions wrap, and SIMDe has signed integers for some of them.
FLAGS = ("-mavx2", "-mno-avx512f", "-mno-gfni", "-fwrapv", "-Wno-psabi", f"-I{DRIVER / 'simde'}")
CAVEAT = "its AVX-512 and GFNI instructions were replaced by SIMDe's portable C"


def is_needed_by(cell: Cell) -> bool:
    return any(matches(feature, FEATURES) for feature in cell.recipe.requires)


def through_simde(cell: Cell) -> Cell:
    """The cell with no instruction beyond AVX2, to be checked and never measured."""
    if cell.last_flags or not is_needed_by(cell):
        return cell
    SIMDE.try_out()
    requires = [feature for feature in cell.recipe.requires if not matches(feature, FEATURES)]
    return replace(cell, recipe=replace(cell.recipe, requires=requires), last_flags=FLAGS)
