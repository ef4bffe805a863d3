"""Vivado's report_utilization, flat or hierarchical, and report_timing_summary."""

import re

from sigbench.backends.fpga import vivado_reports as reports
from sigbench.importers.base import FileFormat, Imported, ResultFile, published_cell
from sigbench.inputs.names import normalise
from sigbench.store import Build, CellResult, Details, Figure, Machine
from sigbench.store.metrics import metrics_from
from sigbench.system.errors import UserError

RESOURCES = (*metrics_from("synthesis"), "slices")


def _read(source: ResultFile) -> Imported:
    try:
        report = reports.parse_report(source.text)
    except reports.BadReport as problem:
        raise UserError(
            f"{source.path}: {problem}; import the report as Vivado wrote it, one to a file"
        ) from None
    header = report.header
    # A report names no scheme, so the design's name stands in until --scheme says what it is.
    cell = published_cell(normalise(header.design), f"vivado/{header.design}", header.part.lower())
    cell.machine = Machine(part=header.part)
    cell.build = Build(compiler=f"Vivado {header.tool_version}").adding({"design": header.design})
    if header.design_state:
        cell.build = cell.build.adding({"design-state": header.design_state})
    if isinstance(report, reports.Timing):
        kind = "timing"
        _add_timing(cell, report)
    else:
        kind = "hierarchy" if report.instances is not None else "utilization"
        _add_resources(cell, report)
    cell.id = cell.id.model_copy(update={"build": f"{cell.id.build}-{kind}"})
    return Imported([cell], [] if cell.passed else [cell.reason])


def _add_resources(cell: CellResult, report: reports.Utilization) -> None:
    cell.figures = [
        Figure(operation=path, metric=metric, value=amount, unit="count", evidence="published")
        for path, usage in {"": report.total, **(report.instances or {})}.items()
        for metric in RESOURCES
        if (amount := getattr(usage, metric)) is not None
    ]
    if report.header.design_state in ("Synthesized", "Optimized"):
        cell.notes.append("Counted before placement, which usually leaves fewer LUTs.")


def _add_timing(cell: CellResult, report: reports.Timing) -> None:
    cell.build = cell.build.adding({"timing": report.status, "periods": dict(report.periods)})
    if report.status == "failed":
        cell.status, cell.reason = "check-failed", f"missed timing ({report.slacks})"
    elif report.fmax is not None:
        [period] = report.periods.values()
        details = Details(method="1000 / (period - slack)").adding({"period": period})
        cell.figures = [
            Figure(
                metric="fmax", value=report.fmax, unit="MHz", evidence="published", details=details
            )
        ]
        cell.notes.append("Fmax is from one run; a tighter constraint may reach more.")
    else:
        cell.notes.append(f"No Fmax follows from this report: {_why_no_fmax(report)}.")


def _why_no_fmax(report: reports.Timing) -> str:
    if report.status == "unconstrained":
        return "no path is constrained"
    if len(report.periods) != 1:
        return f"it has {len(report.periods)} clocks"
    return "its clock's period is not credible" if report.routed else "the design is not routed"


FORMAT = FileFormat(
    "a Vivado report", re.compile(r"^\| Tool Version *: Vivado", re.MULTILINE), _read
)
