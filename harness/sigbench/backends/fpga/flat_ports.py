"""A top whose unpacked ports are vectors, as those of its netlist are."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from sigbench.backends.fpga.design import Design, verilog_number
from sigbench.backends.fpga.verilator import Model

_TOP = "sigbench_flat"
_ARRAY = re.compile(r"VL_(IN|OUT)\w*\(\(&(\w+)\)((?:\[\d+\])+),(\d+),(\d+)[,)]")


def _array_port(is_input: bool, name: str, shape: str, bits: int) -> Iterator[str]:
    """The leftmost element is the most significant."""
    indices = [*product(*(range(int(size)) for size in re.findall(r"\d+", shape)))]
    yield f"{'input' if is_input else 'output'} [{bits * len(indices) - 1}:0] {name};"
    yield f"logic [{bits - 1}:0] {name}_array{shape};"
    for place, index in enumerate(reversed(indices)):
        element = f"{name}_array" + "".join(f"[{at}]" for at in index)
        part = f"{name}[{place * bits}+:{bits}]"
        yield f"assign {element} = {part};" if is_input else f"assign {part} = {element};"


def with_flat_ports(model: Model) -> Design:
    design, arrays = model.design, _ARRAY.findall((model.folder / "Vtop.h").read_text())
    if not arrays:
        return design
    wiring = {name: name for name in model.ports} | {at[1]: f"{at[1]}_array" for at in arrays}
    lines = [f"module {_TOP} ({', '.join(wiring)});"]
    for port in model.ports.values():
        lines.append(f"{'input' if port.is_input else 'output'} [{port.bits - 1}:0] {port.name};")
    for direction, name, shape, high, low in arrays:
        lines += _array_port(direction == "IN", name, shape, int(high) - int(low) + 1)
    settings = ", ".join(f".{key}({verilog_number(at)})" for key, at in design.parameters.items())
    pins = ", ".join(f".{name}({net})" for name, net in wiring.items())
    lines += [f"{design.top} #({settings}) wrapped ({pins});", "endmodule", ""]
    source = f"{_TOP}.sv"
    files = {**design.files, source: "\n".join(lines).encode()}
    return replace(design, top=_TOP, parameters={}, sources=(*design.sources, source), files=files)
