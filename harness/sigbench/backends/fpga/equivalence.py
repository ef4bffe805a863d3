"""Simulating a netlist beside its RTL, since Yosys has been seen to change a design's function."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sigbench.backends.fpga.bench import Bench, BenchTarget, build_bench
from sigbench.backends.fpga.core import RtlCore
from sigbench.backends.fpga.design import Design
from sigbench.backends.fpga.flat_ports import with_flat_ports
from sigbench.backends.fpga.simulator import ALL_ZEROS, SimulationError, Simulator
from sigbench.backends.fpga.verilator import Model, Port, build_model, model_name
from sigbench.build import Runtime
from sigbench.store.vocabulary import BASIC_OPERATIONS
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.keys import key
from sigbench.target import Call, Randomness, Reply

EPISODES, EPISODE_CYCLES = 16, 1024
COMMAND_CYCLES = 200_000  # a core's netlist runs some thousands of cycles a second
OTHER_POWER_UPS = 64

Columns = Mapping[str, NDArray[Any]]


def _mismatch(design: Design, how: str) -> CellFailure:
    return CellFailure(
        "check-failed",
        f"Yosys's netlist of {design.top} is not its RTL: {how}",
        remedy="find the module with `sigbench synth`, and mark the registers before its "
        "multipliers (* keep *), or remove what is undefined in it",
    )


def _values(port: Port, random: np.random.Generator) -> NDArray[Any]:
    """Evenly random, mostly zeros or mostly ones; and new in every cycle, or held for a while."""
    held = random.choice([1, 1, 64, EPISODE_CYCLES])
    bits = random.random((EPISODE_CYCLES // held, port.bits)) < random.choice([0.5, 0.5, 0.1, 0.9])
    rows = np.packbits(bits, axis=1, bitorder="little")
    return np.array([int.from_bytes(row, "little") for row in rows], dtype=object).repeat(held)


def _stimulus(model: Model) -> Columns:
    random = np.random.default_rng(0)
    inputs = [port for port in model.ports.values() if port.is_input and port.name != "clk_i"]
    columns = {
        port.name: np.concatenate([_values(port, random) for _ in range(EPISODES)])
        for port in inputs
    }
    if "rst_i" in columns:
        columns["rst_i"] = np.arange(EPISODES * EPISODE_CYCLES) % EPISODE_CYCLES < 4
    return columns


def _on_random_inputs(design: Design, netlist: Design) -> None:
    """An output is excused in the cycles in which it depends on the RTL's unset values."""
    lenient = replace(design, defines={**design.defines, "SYNTHESIS": "1"}, takes_noise=True)
    rtl, gates = build_model(with_flat_ports(build_model(lenient))), build_model(netlist)
    if rtl.ports != gates.ports:
        problem = f"{design.top} has ports that its netlist cannot be checked through"
        raise CellFailure(
            "build-failed", problem, remedy="wrap it in a top with plain inputs and outputs"
        )
    stimulus = _stimulus(rtl)

    def outputs(model: Model, seed: int) -> Columns:
        try:
            return Simulator(model, seed).drive(EPISODES * EPISODE_CYCLES, **stimulus)
        except SimulationError as error:
            problem = f"the netlist of {design.top} cannot be checked: {error}"
            remedy = "put what stops a simulation under `ifndef SYNTHESIS"
            raise CellFailure("check-failed", problem, remedy=remedy) from None

    expected, got = outputs(rtl, ALL_ZEROS), outputs(gates, ALL_ZEROS)
    differing = {name: expected[name] != got[name] for name in expected}
    for seed in range(1, OTHER_POWER_UPS + 1):
        if not any(map(np.any, differing.values())):
            return
        for name, column in outputs(rtl, seed).items():
            differing[name] &= column == expected[name]
    if found := [(int(at.argmax()), name) for name, at in differing.items() if at.any()]:
        cycle, name = min(found)
        values = f"{name} is {int(got[name][cycle]):#x}, not {int(expected[name][cycle]):#x}"
        raise _mismatch(design, f"{values}, in cycle {cycle} of random inputs")


def _short_calls(target: BenchTarget) -> Iterator[tuple[Call, Reply]]:
    """A key, a signature and its verification, up to the first that takes too many cycles."""
    counted = partial(Call, random=Randomness.stream(b"netlists"), observe="cost")
    try:
        call = counted("keygen")
        yield call, (keys := target.call(call))
        call = counted("sign", sk=keys.sk, message=bytes(range(33)))
        yield call, (signature := target.call(call))
        call = counted("verify", pk=keys.pk, message=call.message, signed=signature.signed)
        yield call, target.call(call)
    except CellFailure as failure:
        if failure.status != "timeout":
            raise


def _on_commands(rtl: Bench, gates: Bench, design: Design) -> None:
    with BenchTarget(rtl, 0) as as_written, BenchTarget(gates, 0) as as_mapped:
        for call, expected in _short_calls(as_written):
            try:
                got = as_mapped.call(call)
            except CellFailure as failure:
                raise _mismatch(design, failure.reason) from None
            if got != expected:
                raise _mismatch(design, f"it gives other bytes or cycles in {call.operation}")


def _once(comparison: Callable[[], None], **inputs: object) -> None:
    def passes() -> bool:
        comparison()
        return True

    cache.value(key("checks", step="netlist", **inputs), passes)


def compare_on_random_inputs(design: Design, netlist: Design) -> None:
    """Raises CellFailure if they differ."""
    models = model_name(design), model_name(netlist)
    _once(partial(_on_random_inputs, design, netlist), models=models)


def compare_on_commands(core: RtlCore, design: Design, netlist: Design, runtime: Runtime) -> None:
    """Random inputs seldom make a command, and so leave most of a whole core idle."""
    core = replace(core, cycle_limit=COMMAND_CYCLES)
    mapped = {
        name: replace(core.commands[name], design=netlist)
        for name in BASIC_OPERATIONS
        if core.commands[name].design == design
    }
    if mapped:
        rtl = build_bench(core, runtime)
        gates = build_bench(replace(core, commands=core.commands | mapped), runtime)
        _once(partial(_on_commands, rtl, gates, design), benches=(rtl.key, gates.key))
