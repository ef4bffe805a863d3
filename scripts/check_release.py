"""Says what is stale among the reference runs, their reports, the docs' figures and the schemas.

It measures nothing and changes nothing. `make release-check` runs it.
"""

import csv
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import write_claims
import write_figures
import write_picture
import write_reference
import write_schemas
from reference_runs import REPORTS, RESULTS, ROOT, kept_names, kept_report_files

from sigbench.analysis.papers.study import stored_study
from sigbench.papers.experiment import plan_study
from sigbench.papers.files import read_study, shipped_papers
from sigbench.plan import make_plan
from sigbench.report import write_reports
from sigbench.report.papers.writing import write_paper_reports
from sigbench.store import Run, load_run
from sigbench.system.errors import UserError
from sigbench.system.paths import CONFIGS

MOST_BYTES = 8_000_000
RUN = "run scripts/keep_runs.py"
RENDER = f"{RUN} --render"
# Why a whole run may lack a figure that a paper has; docs/reference/papers.md explains each.
EXPECTED_GAPS = {"related-work", "needs-vivado", "ablation", "not-a-measurement"}


def _agrees(stored: object, now: object) -> bool:
    """Keys that sigbench has gained since the run make no difference."""
    if isinstance(stored, dict) and isinstance(now, dict):
        return all(_agrees(value, now.get(key)) for key, value in stored.items())
    return stored == now


def _run_problems(name: str, run: Run) -> Iterator[str]:
    if paper := shipped_papers().get(name):
        study, stored = read_study(paper), stored_study(run)
        plan = plan_study(study)
        if stored is None or stored.stored() != study.stored():
            yield f"its copy of the paper is stale; {RENDER}"
    else:
        plan = make_plan(CONFIGS / f"{name}.yaml")
    passed = [cell.id for cell in run.cells if cell.status in ("ok", "flawed")]
    if not run.info.finished or passed != run.info.planned:
        yield f"not every cell is there and ok; {RUN} {name}"
    if run.info.planned != [cell.id for cell in plan.cells]:
        yield f"its config now has other cells; {RUN} {name}"
    elif not _agrees(run.info.config, plan.understood()):
        yield f"its config now has other keys; {RUN} {name}"


def _report_problems(name: str, run: Run, scratch: Path) -> Iterator[str]:
    if stored_study(run):
        write_paper_reports(run, scratch)
        rows = csv.DictReader((scratch / "comparison.csv").read_text("utf-8").splitlines(True))
        if gaps := {row["reason"] for row in rows if not row["ours"]} - EXPECTED_GAPS:
            yield f"it lacks figures of the paper ({', '.join(sorted(gaps))}); {RUN} {name}"
    else:
        write_reports([run], scratch)
    if kept_report_files(scratch) != kept_report_files(REPORTS / name):
        yield f"its report is stale; {RENDER}"


def _problems_of(name: str) -> Iterator[str]:
    try:
        run = load_run(RESULTS / name)
        yield from _run_problems(name, run)
        with TemporaryDirectory() as scratch:
            yield from _report_problems(name, run, Path(scratch))
    except UserError as error:
        yield str(error)


def _stale_pages() -> Iterator[Path]:
    wanted = write_figures.pages() | {
        write_claims.PAGE: write_claims.page(),
        write_picture.PICTURE: write_picture.picture(),
    }
    return (path for path, text in wanted.items() if path.read_text("utf-8") != text)


def _kept_bytes() -> int:
    stored = [
        *RESULTS.glob("*/run.json"),
        *RESULTS.glob("*/cells/*"),
        *RESULTS.glob("*/observations/*"),
    ]
    return sum(path.stat().st_size for path in (*stored, *REPORTS.rglob("*")) if path.is_file())


def problems() -> Iterator[str]:
    for name in sorted({*kept_names(), *shipped_papers()}):
        if name in kept_names():
            yield from (f"{name}: {problem}" for problem in _problems_of(name))
        else:
            yield f"{name}: this paper has no reference run; {RUN} {name}"
    try:
        for page in _stale_pages():
            yield f"{page.relative_to(ROOT)}: its figures are stale; {RENDER}"
    except UserError as error:
        yield f"the docs quote a run that cannot be read: {error}"
    schemas = {path.name: path.read_text("utf-8") for path in ROOT.glob("schemas/*")}
    if schemas != write_schemas.schema_files():
        yield "schemas: they are not of today's keys; run make reference"
    for page, text in write_reference.pages().items():
        if not page.is_file() or page.read_text("utf-8") != text:
            yield f"{page.relative_to(ROOT)}: it is not of today's code; run make reference"
    if (size := _kept_bytes()) >= MOST_BYTES:
        yield f"the runs and reports hold {size:,} bytes; keep under {MOST_BYTES:,}"


if __name__ == "__main__":
    if found := list(problems()):
        sys.exit("\n".join(found))
    print("The reference runs, their reports, the docs' figures and the schemas are fresh.")
