"""SUPERCOP's data: lines of `version host abi date operation primitive kind ...`.

A measurement is an `implementation` line, lines of facts, and then lines of counts."""

import re
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from sigbench.analysis.statistics import mean
from sigbench.importers.base import (
    UNSTATED,
    FileFormat,
    FileLine,
    Imported,
    ResultFile,
    published_cell,
)
from sigbench.inputs.names import normalise
from sigbench.store import CellResult, Details, Figure, Observations, Series

PREFIX = re.compile(r"(?m)^[ \t]*\d{8}[ \t]+\S+[ \t]+\S+[ \t]+\d{8}[ \t]+crypto_\w+[ \t]")
OFFSETS = re.compile(r"(\d{1,18}) ?((?:[+-]\d{1,18}){2,})")
COUNTS = re.compile(r"\d{1,18}(?: \d{1,18})*")

# Hash functions are read only from a file without signatures: a full run has thousands of lengths.
OPERATIONS = {
    "crypto_sign": {"keypair_cycles": "keygen", "cycles": "sign", "open_cycles": "verify"},
    "crypto_hash": {"cycles": "hash"},
}
SIZES = {"publickeybytes": "public-key", "secretkeybytes": "secret-key", "outputbytes": "signature"}
FACTS = {*SIZES, "compiler", "cpuid", "cpucycles_persecond", "cpucycles_implementation"}

# The counters that libcpucycles documents as counting a core's cycles. Others are timers, which
# SUPERCOP scales to look like cycles.
CYCLE_COUNTERS = re.compile(
    r"(amd64|arm64)-(perf)?pmc(ff)?|arm32-(cortex|1176)|(default-)?perfevent"
    r"|riscv(32|64)-(perf)?rdcycle"
)


class LinePrefix(NamedTuple):
    version: str
    host: str
    abi: str
    date: str
    operation: str
    primitive: str  # may end in a security goal, such as /constbranchindex


@dataclass
class Sitting:
    context: LinePrefix
    implementation: str
    facts: dict[str, list[str]] = field(default_factory=dict)
    samples: dict[tuple[str, int | None], list[int]] = field(default_factory=dict)
    per_line: dict[str, int] = field(default_factory=dict)  # samples, by kind

    def fact(self, kind: str, index: int = 0) -> str:
        """SUPERCOP writes a space as _ and nothing as -."""
        words = self.facts.get(kind, [])
        return words[index] if index < len(words) and words[index] != "-" else UNSTATED


def _samples(line: FileLine, words: list[str]) -> list[int]:
    """A centre, then the samples: whole in older data, as signed offsets from it in newer."""
    text = " ".join(words)
    if found := OFFSETS.fullmatch(text):
        samples = [int(found[1]) + int(offset) for offset in re.findall(r"[+-]\d+", found[2])]
    elif COUNTS.fullmatch(text):
        centre, *samples = map(int, words)
        if samples and centre not in samples:
            raise line.error(f"the median {centre} is not among the samples")
        samples = samples or [centre]
    else:
        raise line.error("expected a message length, a centre and samples, none of them negative")
    if min(samples) < 0 or not any(samples):
        raise line.error("the counter stood still or wrapped", "measure again, or remove the line")
    return samples


def _add_counts(measurement: Sitting, line: FileLine, kind: str, words: list[str]) -> None:
    samples = _samples(line, words[1:])
    length = None if words[0] == "-" else line.count(words[0], "the message length")
    # A space shows that the last sample is whole, and an earlier line that none is missing.
    is_whole = line.text.endswith(" ") and len(samples) in measurement.per_line.values()
    if not (line.is_ended or is_whole):
        raise line.cut_short()
    expected = measurement.per_line.setdefault(kind, len(samples))
    if len(samples) != expected:
        raise line.error(f"{len(samples)} samples, where earlier lines have {expected}")
    operation = OPERATIONS[measurement.context.operation][kind]
    measurement.samples.setdefault((operation, length), []).extend(samples)


def _measurements(source: ResultFile, operation: str, left_out: Counter[str]) -> list[Sitting]:
    measurements: list[Sitting] = []
    current: dict[LinePrefix, Sitting] = {}
    for line in source.lines():
        words = line.text.split()
        if not PREFIX.match(line.text) or len(words) < len(LinePrefix._fields) + 1:
            left_out["lines that are not SUPERCOP's"] += 1
            continue
        context, (kind, *rest) = LinePrefix(*words[:6]), words[6:]
        if context.operation != operation:
            left_out[f"lines of {context.operation}"] += 1
        elif kind == "implementation":
            if not rest:
                raise line.error("the implementation's name is missing")
            current[context] = Sitting(context, rest[0].split("/", 2)[-1])
            measurements.append(current[context])
        elif kind in FACTS or kind in OPERATIONS[operation]:
            if context not in current:
                raise line.error(
                    f"no 'implementation' line for {context.primitive} comes before this one",
                    "keep every line of the primitive when you filter the data",
                )
            if kind in SIZES:
                rest = [str(line.count("".join(rest), kind))]
            if kind in FACTS:
                current[context].facts[kind] = rest
            else:
                _add_counts(current[context], line, kind, rest)
    return measurements


def _pooled(measurements: list[Sitting]) -> list[Sitting]:
    """Repeats of one implementation, with one compiler, on one machine and day are one sample."""
    distinct: dict[object, Sitting] = {}
    for each in measurements:
        key = each.context, each.implementation, str(sorted(each.facts.items()))
        first = distinct.setdefault(key, each)
        if first is not each:
            for what, samples in each.samples.items():
                first.samples.setdefault(what, []).extend(samples)
    return [each for each in distinct.values() if each.samples]


def _cell(measurement: Sitting, hosts: Sequence[str]) -> CellResult:
    """A host has a number and not its name, which a published report would give away."""
    context, fact = measurement.context, measurement.fact
    scheme, _, goal = context.primitive.partition("/")
    implementation = f"supercop/{measurement.implementation}"
    platform = f"{context.abi}-{hosts.index(context.host) + 1}" if len(hosts) > 1 else context.abi
    cell = published_cell(normalise(scheme), implementation, platform)
    counter, rate = fact("cpucycles_implementation"), fact("cpucycles_persecond")
    unit = "cycles" if CYCLE_COUNTERS.fullmatch(counter) else "ticks"
    machine = {
        "cpuid": fact("cpuid").strip("_"),
        "counter": counter,
        "counts-per-second": rate,
        "date": context.date,
    }
    build = {
        "compiler": fact("compiler", 1).replace("_", " "),
        "flags": fact("compiler").replace("_", " "),
        "version": context.version,
        "goal": goal or UNSTATED,
    }
    cell.machine, cell.build = cell.machine.adding(machine), cell.build.adding(build)
    if context.operation == "crypto_sign":
        stated = SIZES.keys() & measurement.facts.keys()
        cell.sizes = {name: int(fact(kind)) for kind, name in SIZES.items() if kind in stated}
    else:
        cell.notes.append("A hash function, not a signature scheme.")
    cell.notes.append("The mean of SUPERCOP's samples, cold calls included, not its own summary.")
    observations = Observations()
    for (operation, length), samples in measurement.samples.items():
        cell.figures.append(
            Figure(
                operation=operation,
                metric="latency",
                value=mean(np.array(samples, dtype=float)).value,
                unit=unit,
                evidence="published",
                n=len(samples),
                message_length=length,
                details=Details(median=statistics.median(samples)),
            )
        )
        series = Series(operation=operation, message_length=length, counters={unit: samples})
        observations.series.append(series)
    return cell.observed(observations)


def read(source: ResultFile) -> Imported:
    has_signatures = re.search(r"\d{8}\s+crypto_sign\s", source.text)
    left_out: Counter[str] = Counter()
    found = _measurements(source, "crypto_sign" if has_signatures else "crypto_hash", left_out)
    warnings = [f"{what} left out: {count:,}" for what, count in left_out.items()]
    if has_signatures and found and "open_cycles" not in found[-1].per_line:
        warnings.append("its last measurement has no open_cycles, so it may have been cut short")
    hosts = list(dict.fromkeys(each.context.host for each in found))
    return Imported([_cell(measurement, hosts) for measurement in _pooled(found)], warnings)


FORMAT = FileFormat("SUPERCOP's data", PREFIX, read)
