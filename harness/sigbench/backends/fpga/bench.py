"""The bench as a target: the C driver, joined to a core's simulators by a table of its commands."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from sigbench.backends.fpga import verilator
from sigbench.backends.fpga.core import CoreCommand, RtlCore
from sigbench.backends.fpga.verilator import PLATFORM_FOLDER
from sigbench.build import Artifact, Runtime, link_to_driver
from sigbench.store.vocabulary import BASIC_OPERATIONS
from sigbench.system import cache
from sigbench.system.errors import CellFailure, Status
from sigbench.system.files import digest_of, file_digest
from sigbench.system.paths import DRIVER, cache_dir
from sigbench.system.templates import render_code
from sigbench.target import Call, ProcessLink, Reply, Target

CYCLES_PER_SECOND = 1_000_000  # of a config's timeout: about the pace of a simulation
# The clock decides only when a simulator is stuck within one cycle, so its margin is wide.
SLOWEST_CYCLES_PER_SECOND = 20_000
SPARE_SECONDS = 30


@dataclass(frozen=True)
class Bench(Artifact):
    core: RtlCore = field(kw_only=True)


def build_bench(core: RtlCore, runtime: Runtime) -> Bench:
    """Builds the simulators of the basic operations; another's is built when it is first called."""
    for name in BASIC_OPERATIONS:
        _build_simulator(core.commands[name])
    simulators = {name: verilator.model_name(each.design) for name, each in core.commands.items()}
    table = render_code(
        PLATFORM_FOLDER / "commands.c.j2",
        sizes=core.sizes,
        commands=core.commands,
        simulators=simulators,
    )
    source = cache.text_file("commands.c", table)
    program, key = link_to_driver(source, [PLATFORM_FOLDER, DRIVER], runtime)
    design = core.whole or core.commands["sign"].design
    read = dict(design.read)
    for command in core.commands.values():
        read |= verilator.read_outside(command.design)
    sources = core.name_sources(read)
    designs = [each.digest for each in (design, *core.parts.values())]
    return Bench(
        path=program,
        key=digest_of(key, designs, [read[path] for path in sorted(read.keys() - design.read)]),
        info={
            "compiler": verilator.find_toolchain().version,
            "flags": " ".join(f"{name}={number}" for name, number in design.parameters.items()),
            "source-digest": digest_of(sources),
            "binary-digest": file_digest(program),
        },
        sources=sources,
        read=tuple(Path(path).resolve() for path in read),
        core=core,
    )


def _build_simulator(command: CoreCommand) -> None:
    ports = verilator.build_model(command.design).ports
    inputs = {"clk_i": 1, "rst_i": 1, "in_data_i": command.width, "in_valid_i": 1, "out_ready_i": 1}
    outputs = {"in_ready_o": 1, "out_data_o": command.width, "out_valid_o": 1}
    for name, bits in (inputs | outputs).items():
        if ports.get(name) != verilator.Port(name, name in inputs, bits):
            raise CellFailure(
                "build-failed",
                f"{command.design.top} needs an {'input' if name in inputs else 'output'} {name} "
                f"of {bits} {'bits' if bits > 1 else 'bit'}",
                remedy="see docs/reference/rtl.md, and the manifest's `width`",
            )
    # Synthesis would leave it free while the simulation held it at 0: two different designs.
    if undriven := [name for name, port in ports.items() if port.is_input and name not in inputs]:
        problem = f"nothing drives {', '.join(undriven)} of {command.design.top}"
        raise CellFailure(
            "build-failed", problem, remedy="make it a parameter, or send it as a word"
        )


class BenchTarget(Target):
    """With `stalls`, both streams pause at random. With `resets`, each call is made plainly, then
    cut short by a reset, then made again, and the two answers must be the same."""

    def __init__(
        self,
        bench: Bench,
        timeout: float,
        *,
        stalls: bool = False,
        resets: bool = False,
        more: Mapping[str, str] | None = None,
    ) -> None:
        self.core = bench.core
        self._built = set(BASIC_OPERATIONS)
        cycle_limit = max(round(timeout * CYCLES_PER_SECOND), self.core.cycle_limit, 1)
        settings = {
            "SIGBENCH_RTL_SIMULATORS": str(cache_dir() / verilator.CACHE_KIND),
            "SIGBENCH_RTL_CYCLE_LIMIT": str(cycle_limit),
            "SIGBENCH_RTL_STALLS": str(int(stalls)),
            "SIGBENCH_RTL_RESETS": str(int(resets)),
            **(more or {}),
        }
        seconds = SPARE_SECONDS + cycle_limit / SLOWEST_CYCLES_PER_SECOND
        super().__init__(ProcessLink([bench.path], env=settings), seconds)

    def calls(self, calls: Iterable[Call]) -> Iterator[Reply]:
        try:
            yield from super().calls(map(self._with_simulator, calls))
        except CellFailure as failure:
            explained = self._explained(failure)
            explained.call = failure.call
            raise explained from None

    def _with_simulator(self, call: Call) -> Call:
        if call.operation in self.core.commands and call.operation not in self._built:
            _build_simulator(self.core.commands[call.operation])
            self._built.add(call.operation)
        return call

    def _explained(self, failure: CellFailure) -> CellFailure:
        """The driver knows one kind of fault, so bench.c puts the status in front of its text."""
        fault, said = failure.fault, failure.quote or failure.fault.problem
        if not (tagged := re.search(r"\[(timeout|check-failed|crashed)\] ", said)):
            return failure
        located = self.core.commands["sign"].design.with_original_paths
        problem, quote = (
            located(text.replace(tagged[0], "", 1)) for text in (fault.problem, failure.quote)
        )
        status, remedy = cast(Status, tagged[1]), fault.remedy
        if status == "timeout":
            remedy = "if it is merely slow, raise `timeout` or the manifest's cycle-limit"
        log = located(failure.log)
        return CellFailure(status, problem, log, place=fault.place, remedy=remedy, quote=quote)
