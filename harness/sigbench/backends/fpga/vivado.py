"""Placing and routing a design with Vivado, out of context, and searching for its Fmax."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from sigbench.backends.fpga import vivado_reports as reports
from sigbench.backends.fpga.design import Design, verilog_number
from sigbench.backends.fpga.options import FpgaOptions
from sigbench.backends.fpga.verilator import (
    PLATFORM_FOLDER,
    first_error,
    require_parameters,
    synthesis_inputs,
)
from sigbench.build.toolchain import tool_failure
from sigbench.system import cache
from sigbench.system.context import once_per_run
from sigbench.system.errors import CellFailure, Status
from sigbench.system.keys import key
from sigbench.system.processes import describe_exit, run_tool
from sigbench.system.templates import render_code

END_MARKER = "finished"
SIGNAL_STATUS = 128  # `vivado` is a shell script, which passes on a signal N as 128 + N

_ARGUMENTS = ("-mode", "batch", "-nojournal", "-notrace", "-log", "run.log", "-source", "run.tcl")
_KNOWN_ERRORS: tuple[tuple[str, Status, str], ...] = (
    (r"\[Common 17-345\]", "unavailable", "Vivado has no licence for {part}"),
    (r".* a valid license was not\s+found", "unavailable", "Vivado has no licence to start"),
    (r"sigbench found no such part", "unavailable", "this Vivado has no part {part} installed"),
    (r"\[(DRC UTLZ-1|Place 30-640|Place 30-487)\]", "does-not-fit", "{top} does not fit {part}"),
)

TIGHTENING = 0.97
LOOSENING = 1.01
RESOLUTION = 0.01  # of the period


@dataclass(frozen=True)
class Vivado:
    program: str
    version: str


@dataclass(frozen=True)
class Routed:
    period: float  # ns, as asked for
    utilization: reports.Utilization
    timing: reports.Timing
    critical_warnings: list[str]


def find_vivado(options: FpgaOptions) -> Vivado | None:
    """The Vivado to use, or None if Yosys is to be used."""
    if options.synthesis == "yosys":
        return None
    if program := shutil.which(Path(options.vivado or "vivado").expanduser()):
        return _identify(str(Path(program).absolute()))
    if options.synthesis == "auto" and options.vivado is None:
        return None
    raise CellFailure(
        "unavailable",
        f"{options.vivado or 'vivado'} was not found",
        remedy="source Vivado's settings64.sh, or give the program's path "
        "in the platform's `vivado` setting",
    )


@once_per_run
def _identify(program: str) -> Vivado:
    output = run_tool([program, "-version"], timeout=600).output
    if found := re.search(r"vivado v(\d\S*)", output, re.IGNORECASE):
        return Vivado(program, f"Vivado {found[1]}")
    raise CellFailure("unavailable", "Vivado does not start", output, quote=first_error(output))


@dataclass(frozen=True)
class PeriodTrial:
    period: float  # ns, as asked for
    reached: float  # ns, as the routed design allows
    met: bool


def next_period(trials: Sequence[PeriodTrial]) -> float | None:
    """None once a period that was met and one that was missed are within RESOLUTION.

    Vivado stops optimising once timing is met, so a loose target understates Fmax; far too tight
    a one makes it give up early. Each run therefore aims a little beyond what the last reached.
    """
    met = [trial.reached for trial in trials if trial.met]
    missed = [trial for trial in trials if not trial.met]
    if not met:
        # Each miss doubles the margin, so that a short search still ends with a run that is met.
        margin = 1 + (LOOSENING - 1) * (1 << (len(missed) - 1))
        return round(max(missed[-1].period, missed[-1].reached) * margin, 3)
    best = min(met)
    too_tight = max((trial.period for trial in missed if trial.period < best), default=0)
    if best - too_tight <= RESOLUTION * best:
        return None
    return round(max(best * TIGHTENING, (best + too_tight) / 2), 3)


def implement(
    design: Design, vivado: Vivado, options: FpgaOptions, search: bool
) -> tuple[Routed, int]:
    """The fastest run that met timing, or without `search` the first, and the number of runs."""
    runs: list[Routed] = []
    trials: list[PeriodTrial] = []
    period: float | None = options.period
    while period is not None and len(runs) < options.runs:
        runs.append(run := _route(design, vivado, options, period))
        met = run.timing.status != "failed"
        if met and (not search or run.timing.least_period is None):
            return run, len(runs)
        trials.append(PeriodTrial(period, run.timing.least_period or period, met))
        period = next_period(trials)
    if successes := [run for run in runs if run.timing.fmax]:
        return max(successes, key=lambda run: run.timing.fmax or 0), len(runs)
    last = runs[-1]
    raise CellFailure(
        "check-failed",
        f"{design.top} missed timing at {last.period:g} ns ({last.timing.slacks})",
        remedy="raise `period` or `runs`",
    )


def tcl_word(text: str) -> str:
    """One word for Tcl, in which nothing is substituted."""
    units = memoryview(text.encode("utf-16-le")).cast("H")
    plain = re.compile(r"[\w./=+-]", re.ASCII)
    return "".join(chr(u) if plain.match(chr(u)) else f"\\u{u:04x}" for u in units) or "{}"


def _route(design: Design, vivado: Vivado, options: FpgaOptions, period: float) -> Routed:
    device, _, grade = options.part.partition("-")
    script = render_code(
        PLATFORM_FOLDER / "vivado.tcl.j2",
        {"tcl": tcl_word, "verilog_number": verilog_number},
        design=design,
        part_pattern=f"{device}*-{grade or 1}",
        period=period,
        directives=options.directives,
        end_marker=END_MARKER,
    )

    def run(folder: Path) -> None:
        require_parameters(design)
        design.stage(folder)
        (folder / "run.tcl").write_text(script)
        seconds = options.synthesis_timeout
        done = run_tool([vivado.program, *_ARGUMENTS], cwd=folder, timeout=seconds, limit=1 << 20)
        log = design.with_original_paths(done.output)
        if done.status != 0 or not (folder / END_MARKER).exists():
            raise _failure(done.status, log, design, options)
        (folder / "output.log").write_text(done.output, "utf-8")
        try:
            _read(folder, period)
            routed = reports.is_fully_routed((folder / "route.rpt").read_text(errors="replace"))
        except (FileNotFoundError, reports.BadReport) as error:
            problem = f"a report of Vivado's on {design.top} is unusable"
            raise CellFailure("crashed", problem, log, quote=str(error)) from None
        if not routed:
            reason = f"{design.top} could not be fully routed on {options.part}"
            raise CellFailure("does-not-fit", reason, log)

    known = key("vivado", design=synthesis_inputs(design), by=vivado.version, script=script)
    return _read(cache.folder(known, run), period)


def _read(folder: Path, period: float) -> Routed:
    utilization = reports.parse_utilization(
        (folder / "utilization.rpt").read_text(errors="replace")
    )
    timing = reports.parse_timing((folder / "timing.rpt").read_text(errors="replace"))
    timing = replace(timing, routed=True)  # route.rpt says so
    logs = "\n".join(log.read_text("utf-8", "replace") for log in sorted(folder.glob("*.log")))
    return Routed(period, utilization, timing, reports.critical_warnings(logs))


def _failure(status: int | None, log: str, design: Design, options: FpgaOptions) -> CellFailure:
    if status is None:
        late = f"Vivado did not finish {design.top} in {options.synthesis_timeout:g} s"
        return CellFailure("timeout", late, log, remedy="raise synthesis-timeout")
    for pattern, kind, problem in _KNOWN_ERRORS:
        if re.search(rf"^ERROR: {pattern}", log, re.MULTILINE):
            return CellFailure(kind, problem.format(part=options.part, top=design.top), log)
    if 0 < status <= SIGNAL_STATUS:
        return tool_failure(f"Vivado failed on {design.top}", first_error(log), log)
    how = describe_exit(min(status, SIGNAL_STATUS - status) if status else 0)
    return CellFailure(
        "crashed", f"Vivado was killed before it finished {design.top}: it {how}", log
    )
