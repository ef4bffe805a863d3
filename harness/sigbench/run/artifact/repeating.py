"""Running an unpacked artifact's config again, beside its results."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from sigbench.analysis.agreement import RepeatedFigure, repeated_figures
from sigbench.analysis.results import Results
from sigbench.plan import make_plan
from sigbench.report import require_writable, write_reports
from sigbench.run.progress import Progress
from sigbench.run.runner import execute
from sigbench.store import load_run
from sigbench.store.reading import read_stored
from sigbench.system.errors import UserError

INDEX, RESULTS, REPEATED = "artifact.json", "results", "repeated"


class Index(BaseModel):
    format: Literal[1] = 1
    config: str  # its path within the artifact
    versions: dict[str, list[str]]  # of sigbench, Python, and the tools that made the figures


def repeat_run(folder: Path, progress: Progress) -> tuple[list[RepeatedFigure], Path]:
    """Returns each figure of the packed run with its repetition, and the new reports' folder."""
    if not (folder / INDEX).is_file():
        raise UserError(f"{folder} has no {INDEX}; name the folder that an artifact unpacks to")
    remedy = "unpack the artifact again"
    index = read_stored(folder / INDEX, Index, kind="artifact", newest=1, remedy=remedy)
    first, reports = load_run(folder / RESULTS), folder / REPEATED / "reports"
    require_writable(reports)
    again = execute(make_plan(folder / index.config), folder / REPEATED / RESULTS, progress)
    write_reports([again], reports)
    return [*repeated_figures(*Results([first, again]).runs)], reports
