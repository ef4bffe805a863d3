"""The keys of an FPGA platform's entry in a config."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from sigbench.catalog.config import PlatformOptions
from sigbench.inputs.values import (
    Identifier,
    IgnoringCase,
    Line,
    Seconds,
    Section,
    WholeNumber,
    parse_number,
)


def _part(text: str) -> str:
    if not re.fullmatch(r"x[acq]7[a-z0-9]+(-[1-4][a-z]{0,2})?", text.strip(), re.IGNORECASE):
        raise ValueError(f"'{text[:40]}' is not a 7-series part; write one such as xc7a200t-3")
    device, dash, grade = text.strip().partition("-")
    return device.lower() + dash + grade.upper()


def _nanoseconds(value: object) -> object:
    return float(parse_number(value.removesuffix("ns"))) if isinstance(value, str) else value


class Directives(Section):
    """The -directive of synth_design, opt_design and so on."""

    synth: Identifier = "Default"
    opt: Identifier = "Default"
    place: Identifier = "Default"
    phys_opt: Identifier = "Default"
    route: Identifier = "Default"


class FpgaOptions(PlatformOptions):
    PUBLIC = ("stalls", "synthesis", "synthesis_timeout", "part", "period", "runs", "directives")

    stalls: Annotated[Literal["never", "once", "always"], IgnoringCase] = "once"
    """`once`: each operation meets stalls and a reset. `always`: so does every other check, and a
    failure costs the figures."""
    synthesis: Annotated[Literal["auto", "yosys", "vivado"], IgnoringCase] = "auto"
    """auto: Vivado if it is named here or is on PATH, otherwise Yosys."""
    synthesis_timeout: Seconds = 7200
    """For one run of either tool."""
    yosys: Line | None = None
    """The program, relative to the config."""
    vivado: Line | None = None
    """The program, relative to the config."""
    part: Annotated[str, AfterValidator(_part)] = "xc7a200t-3"
    """Without a package, Vivado's first; without a speed grade, -1."""
    period: Annotated[float, Field(ge=0.5, le=1000), BeforeValidator(_nanoseconds)] = 10
    """ns, for Vivado's first run."""
    runs: Annotated[WholeNumber, Field(ge=1, le=50)] = 6
    """The most runs of Vivado for one design."""
    directives: Directives = Directives()
    """Vivado's -directive for each step."""
