"""sigbench synth: size RTL that has no manifest yet."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from sigbench.system.errors import CellFailure, UserError


def command(
    sources: Annotated[list[Path], typer.Argument(help="SystemVerilog files, packages first.")],
    top: Annotated[str, typer.Option(help="The module to synthesise.")],
    parameter: Annotated[
        list[str] | None, typer.Option("--parameter", "-G", help="NAME=INTEGER; may be repeated.")
    ] = None,
    path: Annotated[bool, typer.Option("--path", help="Also print the slowest path.")] = False,
) -> None:
    """Estimate an RTL module's resources and delay with Yosys."""
    from sigbench.backends.fpga import equivalence, yosys
    from sigbench.backends.fpga.design import load_design

    design = load_design(top, sources, dict(map(_parameter, parameter or [])))
    try:
        tool = yosys.find_yosys()
        estimate = yosys.estimate(design, tool)
        equivalence.compare_on_random_inputs(design, estimate.netlist)
    except CellFailure as failure:
        print(*failure.log.splitlines()[-30:], sep="\n", file=sys.stderr)
        print(f"{failure.status}: {failure.reason}", file=sys.stderr)
        raise typer.Exit(1) from None
    used = estimate.resources
    print(f"{top}, estimated by {tool.version}")
    print(f"lut          {used.lut} ({used.unpaired_lut} before pairing)")
    print(f"ff           {used.ff}\nbram         {used.bram:g}\ndsp          {used.dsp}")
    print(f"logic-delay  {f'{estimate.logic_delay:.3f} ns' if estimate.logic_delay else 'none'}")
    print("cells       ", ", ".join(f"{count} {kind}" for kind, count in used.cells.items()))
    print(f"log          {estimate.log}")
    if path:
        print(yosys.slowest_path(estimate.log.read_text()))


def _parameter(text: str) -> tuple[str, int]:
    name, _, value = text.partition("=")
    try:
        return name, int(value, 0)
    except ValueError:
        raise UserError(f"--parameter {text}: write NAME=INTEGER, such as WIDTH=32") from None
