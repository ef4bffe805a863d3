"""Running on the processor that runs sigbench."""

import dataclasses
import os
import shutil
import signal
import uuid
from functools import cache
from pathlib import Path

from pydantic import Field, JsonValue

from sigbench.backends.base import Backend
from sigbench.backends.cpuinfo import parse_cpuinfo, processor_name
from sigbench.build import Artifact, compile_unit, driver_objects, find_toolchain, link
from sigbench.build.program import DRIVER_LDFLAGS
from sigbench.cell import Cell
from sigbench.config import PlatformOptions
from sigbench.errors import CellFailure
from sigbench.inputs.values import Count, WholeNumber
from sigbench.paths import DRIVER
from sigbench.target import ProcessLink, Target, main_counter


class NativeOptions(PlatformOptions):
    cpu: WholeNumber | None = Field(default=None, ge=0)
    """The processor to pin to; by default, the last that sigbench may use."""
    memory_limit: Count = 2048
    """Megabytes that an implementation may allocate."""


@cache
def _cpuinfo() -> str:
    return Path("/proc/cpuinfo").read_text()


@cache
def _features() -> list[str]:
    fields = parse_cpuinfo(_cpuinfo())
    return (fields.get("flags") or fields.get("Features", "")).split()


@cache
def _processor_name(processor: int) -> str:
    return processor_name(_cpuinfo(), processor, os.uname().machine)


class NativeLink(ProcessLink):
    def explain_exit(self, status: int | None) -> CellFailure:
        failure = super().explain_exit(status)
        if status == -signal.SIGILL:
            failure.reason += "; if it needs a CPU feature, list that under `requires`"
        return failure


class NativeBackend(Backend):
    Options = NativeOptions
    options: NativeOptions
    interleaved = True

    @property
    def cpu(self) -> int:
        return (
            max(os.sched_getaffinity(os.getpid())) if self.options.cpu is None else self.options.cpu
        )

    def cpu_features(self) -> set[str]:
        return set(_features())

    def require(self, cell: Cell) -> None:
        if self.platform.architecture != os.uname().machine:
            raise CellFailure(
                "unavailable",
                f"this machine is {os.uname().machine}; use the platform `host` to measure it",
            )
        if self.cpu >= (os.cpu_count() or 1):
            raise CellFailure("unavailable", f"this machine has no processor {self.cpu}")
        super().require(cell)

    def open(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        """Not pinned, so that checks run side by side."""
        return self._start(artifact, timeout)

    def open_for_timing(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        """Runs a new copy: processes of one file share its physical pages, and so their luck."""
        # Beside the original, where programs may run and `$ORIGIN` means the same.
        copy = artifact.path.with_name(f"timed-{uuid.uuid4().hex}")
        try:
            shutil.copy(artifact.path, copy)
            copied = dataclasses.replace(artifact, path=copy)
            return self._start(copied, timeout, "--cpu", str(self.cpu))
        finally:
            copy.unlink(missing_ok=True)

    def _start(self, artifact: Artifact, timeout: float, *arguments: str) -> Target:
        # A sanitiser reserves terabytes of address space, which the limit would refuse.
        if "-fsanitize" not in str(artifact.info.get("flags")):
            arguments += ("--memory", str(self.options.memory_limit))
        return Target(NativeLink([artifact.path, *arguments], cwd=artifact.path.parent), timeout)

    def machine(self) -> dict[str, JsonValue]:
        policy = Path(f"/sys/devices/system/cpu/cpu{self.cpu}/cpufreq/scaling_governor")
        facts: dict[str, JsonValue] = {
            "cpu": _processor_name(self.cpu),
            "kernel": f"{os.uname().sysname} {os.uname().release}",
            "virtual": "hypervisor" in self.cpu_features(),
            "pinned-to": self.cpu,
        }
        if policy.exists():
            facts["governor"] = policy.read_text().strip()
        return facts

    def notes(self, cell: Cell) -> list[str]:
        if "hypervisor" not in self.cpu_features():
            return []
        return ["Timed on a virtual machine, whose speed drifts: cite speed-ups, not latencies."]


def probe_counter(backend: Backend) -> str:
    """What latency will be given in here, as the driver itself finds out."""
    runtime = backend.runtime()
    toolchain = find_toolchain(runtime.compiler)
    empty = compile_unit(toolchain, [DRIVER / "adapters" / "empty.c"], [], [DRIVER / "include"])
    objects = [*empty, *driver_objects(toolchain, runtime)]
    program, _ = link(toolchain, objects, [*DRIVER_LDFLAGS, *runtime.ldflags])
    with Target(ProcessLink([program]), timeout=10) as target:
        unit = main_counter(target.counters)
        found = f"{target.description.get('counter')}, in {unit}"
    if unit == "cycles":
        return found
    return f"{found}; cycles need a machine with counters, and kernel.perf_event_paranoid at most 2"
