"""An FPGA as a platform."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from pydantic import JsonValue

from sigbench.backends.base import Backend
from sigbench.backends.fpga import verilator
from sigbench.backends.fpga.bench import Bench, BenchTarget, build_bench
from sigbench.backends.fpga.core import load_core
from sigbench.backends.fpga.options import FpgaOptions
from sigbench.backends.fpga.synthesis import YosysOrVivado
from sigbench.backends.parts import Builder, Device
from sigbench.build import Artifact
from sigbench.catalog import Catalog, Platform
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import PlatformOptions
from sigbench.system.errors import CellFailure
from sigbench.system.keys import data_digest
from sigbench.system.tools import Tool
from sigbench.target import Target

VERILATOR = replace(verilator.VERILATOR, trial=verilator.try_out)


class BenchBuilder(Builder):
    def review(self, cell: Cell) -> None:
        with suppress(CellFailure):  # missing sources fail one cell, when it is built
            load_core(cell)

    def build(self, cell: Cell) -> Bench:
        return build_bench(load_core(cell), self.backend.runtime())


class Simulation(Device):
    options: FpgaOptions
    evidence = "simulated"
    deterministic = True
    measures_memory = False

    def tools(self) -> list[Tool]:
        return [VERILATOR, verilator.COMPILER]

    def identity(self) -> object:
        return data_digest(verilator.BENCH)

    def require(self, cell: Cell) -> None:
        verilator.find_toolchain()

    def open(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        assert isinstance(artifact, Bench)
        return BenchTarget(artifact, timeout, stalls=self.options.stalls == "always")

    def open_for_timing(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        assert isinstance(artifact, Bench)
        return BenchTarget(artifact, timeout)

    def machine(self) -> dict[str, JsonValue]:
        return {"simulator": verilator.find_toolchain().version}

    def notes(self, cell: Cell) -> list[str]:
        if "latency" not in cell.metrics:
            return []
        return ["For RTL, latency leaves out the cycles in which a word moves in or out."]


class FpgaBackend(Backend):
    Options = FpgaOptions
    Builder = BenchBuilder
    Device = Simulation
    Synthesiser = YosysOrVivado
    options: FpgaOptions

    @classmethod
    def create(
        cls, platform: Platform, options: PlatformOptions, catalog: Catalog, base: Path
    ) -> Backend:
        assert isinstance(options, FpgaOptions)
        paths = {
            key: str((base / Path(named).expanduser()).absolute())
            for key, named in (("yosys", options.yosys), ("vivado", options.vivado))
            if named and "/" in named
        }
        return cls(platform, options.model_copy(update=paths), catalog)
