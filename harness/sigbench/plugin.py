"""All that the author of a platform imports. docs/guides/write-a-platform.md explains it."""

from sigbench.backends.base import Backend
from sigbench.backends.cortex_a import CortexABackend
from sigbench.backends.cortex_m import CortexMBackend
from sigbench.backends.fpga.backend import FpgaBackend
from sigbench.backends.native import NativeBackend
from sigbench.backends.parts import Builder, Checks, Device, Synthesiser
from sigbench.build import Artifact, Runtime
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import PlatformOptions
from sigbench.inputs.values import KeyProblem
from sigbench.store import Figure
from sigbench.system.errors import CellFailure
from sigbench.system.tools import Tool
from sigbench.target import Call, Link, ProcessLink, Reply, Target

__all__ = [
    "Artifact",
    "Backend",
    "Builder",
    "Call",
    "Cell",
    "CellFailure",
    "Checks",
    "CortexABackend",
    "CortexMBackend",
    "Device",
    "Figure",
    "FpgaBackend",
    "KeyProblem",
    "Link",
    "NativeBackend",
    "PlatformOptions",
    "ProcessLink",
    "Reply",
    "Runtime",
    "Synthesiser",
    "Target",
    "Tool",
]
