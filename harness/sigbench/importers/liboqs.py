"""The output of liboqs's speed_sig: `Key: value` lines, then a table; once, or several times."""

import math
import re
from dataclasses import dataclass, field

from sigbench.importers.base import (
    UNSTATED,
    FileFormat,
    FileLine,
    Imported,
    ResultFile,
    published_cell,
)
from sigbench.inputs.names import normalise
from sigbench.store import CellResult, Details, Figure, vocabulary

HEADER = re.compile(r"(?i)\bOperation\s{0,80}\|\s*Iterations\s*\|\s*Total time \(s\)")
SIZES = re.compile(
    r"(?i)public key bytes: (\d{1,12}), secret key bytes: (\d{1,12}), signature bytes: (\d{1,12})"
)
MOMENT = re.compile(r"(?i)(started|ended) at (.*)")
NOT_SIGNED = "Actual signature length returned (0)"  # the calls that were timed had failed

OPERATIONS = {"keypair": "keygen", "sign": "sign", "verify": "verify", "fullcycle": "fullcycle"}
COLUMNS = ("operation", "iterations", "total-time-(s)", "time-(us):-mean", "pop.-stdev")
CYCLES_COLUMN = "cpu-cycles:-mean"
NANOSECONDS_COLUMN = "high-prec-time-(ns):-mean"

MACHINE_FACTS = {"target-platform": "system", "cpu-exts-active": "extensions"}
BUILD_FACTS = {
    "compiler": "compiler",
    "compile-options": "flags",
    "oqs-version": "version",
    "git-commit": "commit",
    "oqs-build-flags": "options",
    "sha-3": "sha-3",
}

# liboqs's ds_benchmark.h reads only the low 32 bits of the x86-64 time-stamp counter. At 6 GHz,
# above any that is sold, those wrap after this many microseconds.
WRAP_MICROSECONDS = (1 << 32) / 6000
WRAP_NOTE = "Calls that may outlast liboqs's 32-bit tick count are given by the wall clock, in ns."


@dataclass
class SpeedTable:
    facts: dict[str, str] = field(default_factory=dict)
    unit: str = ""  # of the last two columns; empty until the headings have been read
    counter: str = ""
    cell: CellResult | None = None

    @property
    def system(self) -> str:
        return self.facts.get("target-platform", "").lower()


def _read_headings(table: SpeedTable, line: FileLine, fields: list[str]) -> None:
    """'CPU cycles' are cycles on Arm alone: elsewhere the same heading stands over a timer."""
    *leading, counted, _ = map(normalise, fields)
    if tuple(leading) != COLUMNS or counted not in (CYCLES_COLUMN, NANOSECONDS_COLUMN):
        raise line.error("these are not the headings that speed_sig prints")
    if counted == NANOSECONDS_COLUMN:
        table.unit, table.counter = "ns", "system clock"
    elif "windows" in table.system:
        table.unit, table.counter = "ticks", "QueryPerformanceCounter"
    elif table.system.startswith(("aarch64", "arm64")):
        table.unit, table.counter = "cycles", "PMCCNTR_EL0"
    elif table.system.startswith(("x86", "amd64", "i586", "i686")):
        table.unit, table.counter = "ticks", "time-stamp counter"
    else:
        table.unit, table.counter = "ticks", UNSTATED
    table.cell = None


def _start_cell(table: SpeedTable, scheme: str) -> CellResult:
    version = table.facts.get("oqs-version", UNSTATED).split()[0]
    architecture = table.system.split("-")[0] or UNSTATED
    cell = published_cell(normalise(scheme), f"liboqs/{version}", architecture)

    def stated(names: dict[str, str]) -> dict[str, str]:
        return {name: table.facts[key] for key, name in names.items() if key in table.facts}

    date = table.facts.get("started", UNSTATED)
    cell.machine = cell.machine.adding(
        {"counter": table.counter, **stated(MACHINE_FACTS), "date": date}
    )
    cell.build = cell.build.adding(stated(BUILD_FACTS))
    return cell


def _add_latency(table: SpeedTable, line: FileLine, fields: list[str]) -> None:
    cell, name = table.cell, normalise(fields[0])
    if name not in OPERATIONS:
        raise line.error(
            f"'{fields[0][:40]}' is not an operation of a signature scheme",
            "give the output of speed_sig",
        )
    if cell is None or any(figure.operation == OPERATIONS[name] for figure in cell.figures):
        raise line.error(f"no algorithm's name stands above this '{name}'", "restore that row")
    calls = line.count(fields[1], "the number of iterations")
    seconds, mean_us, deviation_us = (line.decimal(text, "a time") for text in fields[2:5])
    mean, deviation = (line.count(text, "a count") for text in fields[5:])
    # Times are printed to three places.
    if not math.isclose(calls * mean_us / 1e6, seconds, abs_tol=1e-3 + calls * 1e-9):
        raise line.error(f"{calls} iterations of {mean_us} us do not make {seconds} s")
    if not (calls and mean):
        raise line.error("the counter stood still", "measure again, or remove the row")
    unit, mean_ns = table.unit, round(mean_us * 1000)
    # No call lies more than sqrt(n - 1) deviations from the mean (Samuelson's inequality).
    longest_us = mean_us + deviation_us * math.sqrt(calls - 1)
    if unit == "ticks" and longest_us > WRAP_MICROSECONDS:
        unit, mean, deviation = "ns", mean_ns, round(deviation_us * 1000)
        cell.notes = [WRAP_NOTE]
    figure = Figure(
        operation=OPERATIONS[name],
        metric="latency",
        value=mean,
        unit=unit,
        evidence="published",
        n=calls,
        details=Details().adding({"stdev": deviation, "wall-clock-ns": mean_ns}),
    )
    cell.figures.append(figure)


def _read_row(table: SpeedTable, line: FileLine, reading: Imported) -> None:
    fields = [text.strip() for text in line.text.strip().removeprefix("|").split("|")]
    if fields[0] and not any(fields[1:]):
        table.cell = _start_cell(table, fields[0])
        reading.cells.append(table.cell)
        return
    if not "".join(fields).strip("-: "):
        return
    if not fields[-1]:
        fields.pop()
    if len(fields) != len(COLUMNS) + 2:
        raise line.error(f"{len(fields)} columns where speed_sig prints {len(COLUMNS) + 2}")
    (_read_headings if HEADER.search(line.text) else _add_latency)(table, line, fields)


def read(source: ResultFile) -> Imported:
    reading, table = Imported(), SpeedTable()
    unended = 0
    for line in source.lines():
        text = line.text.strip()
        key, _, value = text.partition(":")
        if table.cell and not line.is_ended and text[-1].isdigit() and not MOMENT.match(text):
            raise line.cut_short()
        if HEADER.search(text):
            unended += 1
            _read_row(table, line, reading)
        elif "|" in text and table.unit:
            _read_row(table, line, reading)
        elif (sizes := SIZES.match(text)) and table.cell:
            table.cell.sizes = dict(zip(vocabulary.SIZES, map(int, sizes.groups()), strict=True))
        elif text.startswith(NOT_SIGNED) and table.cell:
            table.cell.figures = [f for f in table.cell.figures if f.operation == "keygen"]
            reading.warnings.append(
                f"{table.cell.id.scheme} made no signature; only keygen is kept"
            )
        elif moment := MOMENT.match(text):
            table.facts[moment[1].lower()] = moment[2]
            if moment[1].lower() == "ended":
                table, unended = SpeedTable(), unended - 1
        elif normalise(key) == "target-platform":
            table = SpeedTable({"target-platform": value.strip()})
        elif value.strip():
            table.facts[normalise(key)] = value.strip()
    reading.cells = [cell for cell in reading.cells if cell.figures]
    if unended > 0:
        reading.warnings.append("a table has no 'Ended at' line, so it may have been cut short")
    return reading


FORMAT = FileFormat("the output of liboqs's speed_sig", HEADER, read)
