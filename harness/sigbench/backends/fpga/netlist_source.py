"""A netlist from Yosys as Verilog for Verilator.

Each net is a variable with an assignment of its own: Verilator sees loops through vectors, and
5.006 simulates those of Yosys's CARRY4 wrongly. The commonest cells are written out, for speed.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sigbench.backends.fpga.netlist import LOGIC_LUTS, Module, is_submodule

Cell = Mapping[str, Any]
Bit = int | str  # a net's number, or "0", "1", "x" or "z"

BLOCK_RAM_BYTES = {"RAMB18E1": 2, "RAMB36E1": 4}  # of a port; see block_ram.sv
_GATES = {"INV": "~{I}", "MUXF7": "{S} ? {I1} : {I0}", "MUXF8": "{S} ? {I1} : {I0}"}
_FLIP_FLOPS = {"FDRE": "if ({R}) {Q} <= 1'b0;", "FDSE": "if ({S}) {Q} <= 1'b1;"}


def _vector(bits: Sequence[Bit]) -> str:
    names = [f"_{bit}" if isinstance(bit, int) else f"1'b{int(bit == '1')}" for bit in bits[::-1]]
    return names[0] if len(names) == 1 else f"{{{', '.join(names)}}}"


def _split(vector: str, bits: Sequence[Bit]) -> Iterator[str]:
    return (f"assign _{bit} = {vector}[{at}];" for at, bit in enumerate(bits))


def _value(text: str) -> str:
    """Yosys writes a number in binary, and text with a space after it if it looks like one."""
    if not re.fullmatch("[01xz]+", text):
        return f'"{text.strip()}"'
    return f"{len(text)}'h{int(re.sub('[xz]', '0', text), 2):x}"


def _block_ram_parameters(cell: Cell) -> dict[str, str]:
    given = dict(cell["parameters"])
    joined = {"PORT_BYTES": f"{BLOCK_RAM_BYTES[cell['type']]:032b}"}
    for name in ("INIT", "INITP"):
        rows = sorted((key for key in given if re.fullmatch(rf"{name}_\w\w", key)), reverse=True)
        joined[name] = "".join(given.pop(row).zfill(256) for row in rows) or "0"
    # The model has no output registers, so it is to be refused if one is asked for.
    unused = [name for name in ("DOA_REG", "DOB_REG") if "1" not in given.get(name, "")]
    return joined | {name: text for name, text in given.items() if name not in unused}


def _carry_chain(pins: Mapping[str, Sequence[Bit]]) -> Iterator[str]:
    carry = f"({_vector(pins['CI'])} | {_vector(pins['CYINIT'])})"
    for bits in zip(*(pins[name] for name in ("S", "DI", "O", "CO")), strict=True):
        select, data, total, carry_out = (_vector([bit]) for bit in bits)
        yield f"assign {total} = {select} ^ {carry};"
        yield f"assign {carry_out} = {select} ? {carry} : {data};"
        carry = carry_out


def _statements(number: int, cell: Cell) -> Iterator[str]:
    kind, parameters = cell["type"], cell["parameters"]
    pins = {name: _vector(bits) for name, bits in cell["connections"].items() if bits}
    if kind in LOGIC_LUTS:
        index = ", ".join(pins[f"I{at}"] for at in reversed(range(len(pins) - 1)))
        yield f"localparam _table{number} = {_value(parameters['INIT'])};"
        yield f"assign {pins['O']} = _table{number}[{{{index}}}];"
    elif kind == "CARRY4":
        yield from _carry_chain(cell["connections"])
    elif kind in _GATES:
        yield f"assign {pins['O']} = {_GATES[kind].format_map(pins)};"
    elif kind in _FLIP_FLOPS and parameters.keys() == {"INIT"}:
        update = f"always @(posedge {{C}}) {_FLIP_FLOPS[kind]} else if ({{CE}}) {{Q}} <= {{D}};"
        yield update.format_map(pins)
        if parameters["INIT"].endswith("1"):
            yield f"initial {pins['Q']} = 1'b1;"
    elif pins:
        yield from _instance(number, cell, pins)


def _instance(number: int, cell: Cell, pins: dict[str, str]) -> Iterator[str]:
    kind, parameters = cell["type"], cell["parameters"]
    for name in (name for name in pins if cell["port_directions"][name] == "output"):
        bits, pins[name] = cell["connections"][name], f"\\_cell{number}_{name} "
        yield f"logic [{len(bits) - 1}:0] {pins[name]};"
        yield from _split(pins[name], bits)
    if kind in BLOCK_RAM_BYTES:
        kind, parameters = "sigbench_block_ram", _block_ram_parameters(cell)
    settings = ", ".join(f".{name}({_value(text)})" for name, text in parameters.items())
    wiring = ", ".join(f".\\{name} ({nets})" for name, nets in pins.items())
    yield f"\\{kind} {f'#({settings}) ' if settings else ''}_cell{number} ({wiring});"


def _module(name: str, module: Module) -> Iterator[str]:
    ports, cells = module["ports"], module["cells"].values()
    declared = (
        f"{at['direction']} [{len(at['bits']) - 1}:0] \\{key} " for key, at in ports.items()
    )
    yield f"module \\{name} ({', '.join(declared)});"
    wired = [bits for cell in cells for bits in cell["connections"].values()]
    every = {bit for bits in (*wired, *(port["bits"] for port in ports.values())) for bit in bits}
    yield from (f"logic _{bit};" for bit in sorted(bit for bit in every if isinstance(bit, int)))
    for key, port in ports.items():
        if port["direction"] == "input":
            yield from _split(f"\\{key} ", port["bits"])
        else:
            yield f"assign \\{key} = {_vector(port['bits'])};"
    for number, cell in enumerate(cells):
        yield from _statements(number, cell)
    yield "endmodule"


def verilog_of(modules: Mapping[str, Module]) -> str:
    own = [name for name in modules if is_submodule(modules, name)]
    return "".join(f"{line}\n" for name in own for line in _module(name, modules[name]))
