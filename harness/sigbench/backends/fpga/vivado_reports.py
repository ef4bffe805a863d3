"""Reading Vivado's text reports. Their layout varies by release, so columns are found by name."""

import math
import re
from dataclasses import dataclass
from typing import Literal

ROUTED_STATES = ("Routed", "Fully Routed", "Physopt postRoute")
SLOWEST_CREDIBLE_PERIOD = 1000  # ns; a longer one is a mistake of units, and nothing was optimised


class BadReport(ValueError):
    """Not a report of the expected kind, or one that was cut short."""


@dataclass(frozen=True)
class Header:
    tool_version: str
    part: str  # xc<device><package><speed>
    design: str
    design_state: str | None


@dataclass(frozen=True)
class Usage:
    lut: int
    ff: int
    bram: float
    dsp: int
    slices: int | None = None  # known only after placement, and not by hierarchy


@dataclass(frozen=True)
class Utilization:
    header: Header
    total: Usage
    instances: dict[str, Usage] | None  # by path below the top, in a hierarchical report


@dataclass(frozen=True)
class Timing:
    header: Header
    setup_slack: float | None  # ns, the worst of each kind
    hold_slack: float | None
    pulse_slack: float | None
    periods: dict[str, float]  # ns, by clock
    routed: bool  # before routing, the delays of nets are guesses

    @property
    def slacks(self) -> str:
        worst = {"setup": self.setup_slack, "hold": self.hold_slack, "pulse": self.pulse_slack}
        return ", ".join(
            f"{kind} slack {ns:.3f} ns" for kind, ns in worst.items() if ns is not None
        )

    @property
    def status(self) -> Literal["met", "failed", "unconstrained"]:
        slacks = (self.setup_slack, self.hold_slack, self.pulse_slack)
        # A violation of under half a picosecond is printed as -0.000.
        if any(slack is not None and math.copysign(1, slack) < 0 for slack in slacks):
            return "failed"
        return "unconstrained" if self.setup_slack is None else "met"

    @property
    def least_period(self) -> float | None:
        """T - WNS (UG949), unless a primitive's pulse width allows less than the paths do."""
        if self.setup_slack is None or len(self.periods) != 1:
            return None
        [period] = self.periods.values()
        slack = min(self.setup_slack, math.inf if self.pulse_slack is None else self.pulse_slack)
        return period - slack if slack < period <= SLOWEST_CREDIBLE_PERIOD else None

    @property
    def fmax(self) -> float | None:
        """MHz, for a routed design that met its timing."""
        met = self.routed and self.status == "met"
        return 1000 / self.least_period if met and self.least_period else None


def parse_report(text: str) -> Utilization | Timing:
    if text.count("| Tool Version") > 1:
        raise BadReport("it holds several reports")
    if "| Design Timing Summary" in text:
        return parse_timing(text)
    if "Utilization Design Information" in text:
        return parse_utilization(text)
    raise BadReport("it is not the whole output of report_utilization or report_timing_summary")


def parse_utilization(text: str) -> Utilization:
    rows = _table_rows(text)
    if levels := [row for row in rows if "Instance" in row]:
        instances = _instances(levels)
        return Utilization(_header(text), instances.pop(""), instances)
    used: dict[str, str] = {}
    for row in rows:
        if "Site Type" in row and "Used" in row:
            used.setdefault(row["Site Type"].strip().rstrip("*"), row["Used"])
    total = Usage(
        lut=int(_amount(used, "Slice LUTs")),
        ff=int(_amount(used, "Slice Registers")),
        bram=_amount(used, "Block RAM Tile"),
        dsp=int(_amount(used, "DSPs")),
        slices=int(_amount(used, "Slice")) if "Slice" in used else None,
    )
    return Utilization(_header(text), total, None)


def parse_timing(text: str) -> Timing:
    summary = _section(text, "Design Timing Summary")
    if len(summary) < 2 or len(summary[0]) != len(summary[1]) or "WNS(ns)" not in summary[0]:
        raise BadReport("its Design Timing Summary is incomplete")
    slacks = dict(zip(summary[0], summary[1], strict=True))
    periods = {}
    if clocks := _section(text, "Clock Summary"):
        for row in clocks[1:]:
            periods[row[0]] = _amount(dict(zip(clocks[0], row, strict=False)), "Period(ns)")
    setup, hold, pulse = (
        None if slacks.get(column, "NA").strip() in ("NA", "inf") else _amount(slacks, column)
        for column in ("WNS(ns)", "WHS(ns)", "WPWS(ns)")
    )
    header = _header(text)
    # Until 2022.2 only the nets of the listed paths tell.
    routed = header.design_state in ROUTED_STATES if header.design_state else ", routed)" in text
    return Timing(header, setup, hold, pulse, periods, routed)


def is_fully_routed(route_status: str) -> bool:
    counts = dict(re.findall(r"# of ([a-z ]+)\.* *: *(\d+) :", route_status))
    routed = counts.get("fully routed nets", "0") == counts.get("routable nets", "0")
    return routed and counts.get("nets with routing errors") == "0"


def critical_warnings(log: str) -> list[str]:
    """The first of each kind: its id, and its plain words up to any path, quotation or code."""
    word = r" [\w$-]+(?:\(s\))?,?(?=[.:;]?(?:\s|$))"
    pattern = rf"^CRITICAL WARNING:( \[[\w -]{{1,40}}\])?((?:{word}){{0,12}})"
    found: dict[str, str] = {}
    for kind, words in re.findall(pattern, log, re.MULTILINE):
        found.setdefault(kind, f"{kind}{words}".strip(" ,") or "one without an id")
    return list(found.values())


def _header(text: str) -> Header:
    lines = re.findall(r"^\| (\w[\w ]*?) *: (.*?)\s*$", text[:8000], re.MULTILINE)
    entries = dict(reversed(lines))
    version = re.match(r"Vivado v\.?(\S+)", entries.get("Tool Version", ""))
    if version is None or not entries.get("Device") or not entries.get("Design"):
        raise BadReport("its header lacks the Tool Version, Design or Device line")
    part = entries["Device"]
    if not re.search(r"-\d", part):  # a timing report: device-package, and the speed apart
        part = part.replace("-", "") + entries.get("Speed File", "").partition(" ")[0]
    part = part if part.startswith("x") else f"xc{part}"
    return Header(version[1], part, entries["Design"], entries.get("Design State"))


def _amount(row: dict[str, str], *names: str) -> float:
    name = next((name for name in names if name in row), None)
    if name is None:
        raise BadReport(f"it has no '{names[0]}', as a whole report for a 7-series part does")
    # With -hierarchical_percentages a share follows in brackets.
    found = re.fullmatch(r"(-?\d{1,15}(?:\.\d+)?) *(?:\(.*\))?", row[name].strip())
    if found is None:
        raise BadReport(f"its '{name}' is '{row[name].strip()[:40]}', which is not a number")
    return float(found[1])


def _table_rows(text: str) -> list[dict[str, str]]:
    """The rows of every ruled table, by column name. A table with no closing rule is left out."""
    rule = r"\+[-+]+\+\s*?\n"
    rows = []
    for head, body in re.findall(rf"^{rule}(\|.*\n){rule}((?:\|.*\n)+)\+[-+]+\+", text, re.M):
        names = [name.strip() for name in head.strip().strip("|").split("|")]
        for line in body.splitlines():
            rows.append(dict(zip(names, line.strip().strip("|").split("|"), strict=False)))
    return rows


def _instances(rows: list[dict[str, str]]) -> dict[str, Usage]:
    instances = {}
    path: list[str] = []
    for row in rows:
        cell = row["Instance"]
        if cell.strip().startswith("("):  # an instance without its children
            continue
        depth = (len(cell) - len(cell.lstrip())) // 2
        path[depth:] = [cell.strip()]
        instances["/".join(path[1:])] = Usage(
            lut=int(_amount(row, "Total LUTs")),
            ff=int(_amount(row, "FFs")),
            bram=_amount(row, "RAMB36") + _amount(row, "RAMB18") / 2,
            dsp=int(_amount(row, "DSP Blocks", "DSP48 Blocks")),
        )
    if "" not in instances:
        raise BadReport("its table has no row for the top module")
    return instances


def _section(text: str, title: str) -> list[list[str]]:
    """The cells, two or more spaces apart, of each line under a title of a timing report."""
    found = re.search(rf"^\| {title}\s*?\n(.*?)^\| \w", text, re.MULTILINE | re.DOTALL)
    if found is None:
        raise BadReport(f"its {title} is missing or cut short")
    lines = (line.strip() for line in found[1].splitlines())
    return [re.split(r"\s{2,}", line) for line in lines if line.strip("-| ")]
