"""Counting a 7-series netlist from Yosys in the terms of Vivado's utilisation report."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

LOGIC_LUTS = tuple(f"LUT{inputs}" for inputs in range(1, 7))
LUTS_IN_CELL = {
    **dict.fromkeys((*LOGIC_LUTS, "LUT6_2", "SRL16E", "SRLC32E", "RAM32X1S", "RAM64X1S"), 1),
    **dict.fromkeys(("RAM32X1D", "RAM64X1D", "RAM128X1S"), 2),
    **dict.fromkeys(("RAM32M", "RAM64M", "RAM128X1D", "RAM256X1S"), 4),
}
BRAMS_IN_CELL = {"RAMB36E1": 1.0, "RAMB18E1": 0.5}
FLIP_FLOP_PREFIXES = ("FD", "LD")
# Vivado absorbs most inverters into LUTs and flip-flops, so INV is reported apart.
FREE_CELLS = ("MUXF7", "MUXF8", "CARRY4", "INV", "BUFG", "GND", "VCC", "$scopeinfo")
INPUTS_OF_A_PAIR = 5  # a LUT site gives two outputs only if they have five inputs between them

Module = Mapping[str, Any]  # an entry of "modules" in the output of write_json


class UnknownCell(Exception):
    """A cell whose cost is not known; counting it as free would understate the design."""


@dataclass(frozen=True)
class Resources:
    lut: int  # after pairing
    unpaired_lut: int
    ff: int
    bram: float
    dsp: int
    cells: dict[str, int]  # by type


def count_resources(modules: Mapping[str, Module], top: str) -> Resources:
    cells: Counter[str] = Counter()
    pairs = 0
    for module in _instances(modules, top):
        types = (cell["type"] for cell in module["cells"].values())
        cells.update(kind for kind in types if not is_submodule(modules, kind))
        pairs += len(pair_luts(_pairable_luts(module)))
    known = {*LUTS_IN_CELL, *BRAMS_IN_CELL, *FREE_CELLS, "DSP48E1"}
    unknown = [kind for kind in cells if kind not in known and kind[:2] not in FLIP_FLOP_PREFIXES]
    if unknown:
        raise UnknownCell(", ".join(sorted(unknown)))
    luts = sum(cells[kind] * size for kind, size in LUTS_IN_CELL.items())
    return Resources(
        lut=luts - pairs,
        unpaired_lut=luts,
        ff=sum(count for kind, count in cells.items() if kind[:2] in FLIP_FLOP_PREFIXES),
        bram=sum(cells[kind] * size for kind, size in BRAMS_IN_CELL.items()),
        dsp=cells["DSP48E1"],
        cells={kind: cells[kind] for kind in sorted(cells) if not kind.startswith("$")},
    )


def pair_luts(luts: Sequence[frozenset[int]]) -> list[tuple[int, int]]:
    """Indices of LUTs, given by their input nets, that share an input and fit one site.

    Greedy: each LUT in turn takes the first free partner, trying its least shared input first.
    """
    free_readers: defaultdict[int, dict[int, None]] = defaultdict(dict)
    for index, inputs in enumerate(luts):
        for net in inputs:
            free_readers[net][index] = None
    pairs: list[tuple[int, int]] = []
    taken: set[int] = set()

    def take(index: int) -> None:
        taken.add(index)
        for net in luts[index]:
            del free_readers[net][index]

    for index, inputs in enumerate(luts):
        if index in taken:
            continue
        take(index)
        nets = sorted(inputs, key=lambda net: (len(free_readers[net]), net))
        neighbours = (other for net in nets for other in free_readers[net])
        fitting = (other for other in neighbours if len(inputs | luts[other]) <= INPUTS_OF_A_PAIR)
        if (partner := next(fitting, None)) is not None:
            take(partner)
            pairs.append((index, partner))
    return pairs


def is_submodule(modules: Mapping[str, Module], kind: str) -> bool:
    attributes = modules[kind].get("attributes", {}) if kind in modules else {"blackbox": 1}
    return "blackbox" not in attributes and "whitebox" not in attributes


def _instances(modules: Mapping[str, Module], name: str) -> Iterator[Module]:
    """The module and every instance below it: keep_hierarchy survives flattening."""
    yield modules[name]
    for cell in modules[name]["cells"].values():
        if is_submodule(modules, cell["type"]):
            yield from _instances(modules, cell["type"])


def _pairable_luts(module: Module) -> list[frozenset[int]]:
    cells = module["cells"].values()
    wide_mux_inputs = {
        net
        for cell in cells
        if cell["type"] == "MUXF7"
        for port in ("I0", "I1")
        for net in cell["connections"][port]
    }
    luts = []
    for cell in cells:
        ports = cell["connections"]
        if cell["type"] in LOGIC_LUTS[:INPUTS_OF_A_PAIR] and ports["O"][0] not in wide_mux_inputs:
            nets = (net for port, bits in ports.items() if port != "O" for net in bits)
            luts.append(frozenset(net for net in nets if isinstance(net, int)))  # not constants
    return luts
