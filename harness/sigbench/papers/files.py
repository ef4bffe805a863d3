"""Finding a paper's folder, and reading it."""

from pathlib import Path

from pydantic import ConfigDict

from sigbench.analysis.papers.definition import Paper, QuickNote
from sigbench.analysis.papers.study import Study
from sigbench.catalog.config import PlatformEntries, Selection
from sigbench.inputs.document import Document
from sigbench.inputs.names import normalise, suggest
from sigbench.inputs.text import MEGABYTE, read_text
from sigbench.inputs.values import Count, Listed, Names, Seconds
from sigbench.system.errors import UserError
from sigbench.system.paths import CONFIGS

PAPER_FILE = "paper.yaml"
MAX_CSV_BYTES = 2 * MEGABYTE


class Quick(QuickNote):
    """What --quick changes in the experiment."""

    model_config = ConfigDict(extra="forbid")

    samples: Count | None = None
    seconds: Seconds | None = None
    metrics: Names = []
    platforms: PlatformEntries | None = None
    exclude: Listed[Selection] = []
    """Added to the experiment's."""


class PaperFile(Paper):
    """paper.yaml"""

    quick: Quick = Quick()
    """What --quick changes."""


def shipped_papers() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(CONFIGS.glob(f"papers/*/{PAPER_FILE}"))}


def _find(name: Path) -> Path:
    for path in (name / PAPER_FILE, name):
        if path.is_file():
            return path
    shipped = shipped_papers()
    if found := {normalise(key): path for key, path in shipped.items()}.get(normalise(str(name))):
        return found
    raise UserError(
        f"{name}: neither a shipped paper nor a folder with a {PAPER_FILE}; "
        + suggest(str(name), shipped)
    )


def read_study(name: Path, quick: bool = False) -> Study:
    """`name` is a shipped paper, a paper's folder or its file."""
    document = Document(_find(name))
    paper = document.validate(PaperFile)
    for key in ("published", "experiment"):
        if not (path := document.path.parent / getattr(paper, key)).is_file():
            raise document.error([key], f"there is no {path}; write it, or name it in `{key}`")
    csv = read_text(document.path.parent / paper.published, MAX_CSV_BYTES)
    return Study(paper, csv, quick, document)
