"""Where the reference runs are, and what is kept of their reports."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
RESULTS = ROOT / "results" / "reference"
REPORTS = ROOT / "reports" / "reference"


def kept_names() -> list[str]:
    return sorted(path.parent.name for path in RESULTS.glob("*/run.json"))


def kept_report_files(folder: Path) -> dict[Path, bytes]:
    """The Markdown of a reports folder and its pictures, by their paths within it."""
    paths = [*folder.glob("report.md"), *folder.glob("figures/*.svg")]
    return {path.relative_to(folder): path.read_bytes() for path in paths}
