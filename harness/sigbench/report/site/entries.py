"""What the site's own pages need of a run. It is derived, so that a thousand are quick to read."""

import gzip
import zlib
from collections import Counter
from pathlib import Path
from typing import Final, Literal

from pydantic import BaseModel, ValidationError

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.history import FigureKind
from sigbench.analysis.likeness import conditions_of, machine_of
from sigbench.analysis.results import Results
from sigbench.analysis.views import CellView
from sigbench.report.readings import baseline_of
from sigbench.report.site.archive import start_of
from sigbench.report.wording import caveat, cell_label
from sigbench.store import CellId, Run
from sigbench.system.errors import Status
from sigbench.system.files import write_atomically

ENTRY = "entry.json.gz"
VERSION: Final = 6  # raise it with any change here, and all that is derived is made again


class ClaimEntry(BaseModel):
    number: str
    says: str
    finding: str
    reason: str


class PaperEntry(BaseModel):
    name: str
    citation: str
    is_quick: bool
    claims: list[ClaimEntry]

    @property
    def tally(self) -> dict[str, int]:
        return dict(Counter(claim.finding for claim in self.claims).most_common())


class About(BaseModel):
    id: str
    name: str
    description: str
    started: str  # to the minute, in UTC
    commit: str
    warning: str
    platforms: list[str]
    passed: int
    unverified: int  # of those that passed
    flawed: int = 0  # likewise
    failed: int
    paper: PaperEntry | None

    @property
    def short_commit(self) -> str:
        digest, plus, changes = self.commit.partition("+")
        return digest[:7] + plus + changes


class CellEntry(BaseModel):
    id: CellId
    label: str
    status: Status
    machine: dict[str, str]
    conditions: dict[str, str]
    notes: list[str]
    points: list[tuple[FigureKind, Estimate]]


class RunEntry(BaseModel):
    version: Literal[6]
    about: About
    cells: list[CellEntry]


def _cell_entry(view: CellView) -> CellEntry:
    cell, points = view.cell, dict[FigureKind, Estimate]()
    for f in view.figures:
        kind = FigureKind(
            f.operation, f.metric, f.message_length, f.unit, f.evidence, baseline_of(f)
        )
        points.setdefault(kind, Estimate.of(f))
    return CellEntry(
        id=cell.id,
        label=cell_label(view),
        status=cell.status,
        machine=machine_of(cell),
        conditions=conditions_of(cell, view.run.info),
        notes=cell.notes,
        points=list(points.items()),
    )


def summarise(run_id: str, run: Run, folder: Path, paper: PaperEntry | None) -> RunEntry:
    [labelled] = Results([run]).runs
    info, passed = run.info, labelled.passed
    about = About(
        id=run_id,
        name=info.name,
        description=str(info.config.get("description") or ""),
        started=f"{start_of(info, folder):%Y-%m-%d %H:%M}",
        commit=info.commit,
        warning=caveat(labelled),
        platforms=list(dict.fromkeys(cell.id.platform for cell in run.cells)),
        passed=passed,
        unverified=sum(cell.status == "unverified" for cell in run.cells),
        flawed=sum(cell.status == "flawed" for cell in run.cells),
        failed=len(run.cells) - passed,
        paper=paper,
    )
    cells = [*map(_cell_entry, labelled.views)]
    return RunEntry(version=VERSION, about=about, cells=cells)


def write_entry(folder: Path, entry: RunEntry) -> None:
    write_atomically(folder / ENTRY, gzip.compress(entry.model_dump_json().encode(), mtime=0))


def read_entry(folder: Path) -> RunEntry | None:
    """Returns None if it is missing, damaged or of another version."""
    try:
        entry = RunEntry.model_validate_json(gzip.decompress((folder / ENTRY).read_bytes()))
    except (OSError, EOFError, zlib.error, ValidationError):
        return None
    return entry if entry.about.id == folder.name else None
