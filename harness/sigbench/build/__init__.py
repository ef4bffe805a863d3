"""From a cell to a program. Everything is cached by content, flags and compiler."""

from sigbench.build.artifact import Artifact, section_sizes
from sigbench.build.objects import compile_unit
from sigbench.build.program import Runtime, build_program, driver_objects, link
from sigbench.build.toolchain import Toolchain, build_failure, find_toolchain
from sigbench.build.tree import SourceTree

__all__ = [
    "Artifact",
    "Runtime",
    "SourceTree",
    "Toolchain",
    "build_failure",
    "build_program",
    "compile_unit",
    "driver_objects",
    "find_toolchain",
    "link",
    "section_sizes",
]
