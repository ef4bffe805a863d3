"""The Cortex-A72: modelled under emulation, or measured on this machine or over ssh."""

import dataclasses
import os
import shutil

from sigbench.backends.base import Backend
from sigbench.backends.cortex_a.emulated import PipelineModel
from sigbench.backends.cortex_a.options import CortexAOptions
from sigbench.backends.cortex_a.silicon import SiliconDevice
from sigbench.backends.parts import Builder, Device
from sigbench.build import Runtime


class CrossBuilder(Builder):
    def runtime(self) -> Runtime:
        runtime = super().runtime()
        # Only some distributions give an Arm machine's own compiler the cross-compiler's name.
        is_cross_name = runtime.compiler == f"{os.uname().machine}-linux-gnu-gcc"
        if is_cross_name and not shutil.which(runtime.compiler):
            return dataclasses.replace(runtime, compiler="gcc")
        return runtime


def _model_or_silicon(backend: "CortexABackend") -> Device:
    return SiliconDevice(backend) if backend.options.is_real else PipelineModel(backend)


class CortexABackend(Backend):
    Options = CortexAOptions
    Builder = CrossBuilder
    Device = _model_or_silicon
    options: CortexAOptions
