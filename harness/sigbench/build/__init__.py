"""From a cell to a program. Everything is cached by content, flags and compiler."""

from sigbench.build.artifact import Artifact, section_sizes
from sigbench.build.objects import compile_unit
from sigbench.build.program import Runtime, build_program, link, link_to_driver
from sigbench.build.toolchain import find_toolchain
from sigbench.build.tree import SourceTree

__all__ = [
    "Artifact",
    "Runtime",
    "SourceTree",
    "build_program",
    "compile_unit",
    "find_toolchain",
    "link",
    "link_to_driver",
    "section_sizes",
]
