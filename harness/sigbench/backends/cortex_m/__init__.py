"""The Cortex-M4: a timing model under QEMU, or a board on a serial line."""

from sigbench.backends.base import Backend
from sigbench.backends.cortex_m.emulated import TimingModel
from sigbench.backends.cortex_m.hardware import BoardDevice
from sigbench.backends.cortex_m.options import CortexMOptions
from sigbench.backends.parts import Builder, Device
from sigbench.system.tools import Tool, compiler_tool


class FirmwareBuilder(Builder):
    def tools(self) -> list[Tool]:
        return [compiler_tool(self.runtime().compiler)]  # a board's runtime would fetch its library


def _model_or_board(backend: "CortexMBackend") -> Device:
    return BoardDevice(backend) if backend.options.board else TimingModel(backend)


class CortexMBackend(Backend):
    Options = CortexMOptions
    Builder = FirmwareBuilder
    Device = _model_or_board
    options: CortexMOptions
