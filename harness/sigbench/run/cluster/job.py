"""One group of cells, run on a worker in a process of its own, so that it can be ended."""

import os
import shlex
import sys
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from pydantic import BaseModel, JsonValue

from sigbench.catalog import discovery
from sigbench.catalog.config import Config
from sigbench.inputs.mapping import MappingDocument
from sigbench.plan.planner import Planner
from sigbench.run.cluster.bundle import mirrored
from sigbench.run.installation import installation, mismatch
from sigbench.run.outcomes import CellOutcome
from sigbench.run.progress import Progress
from sigbench.run.runner import Runner
from sigbench.store import CellId, CellResult
from sigbench.system import janitor
from sigbench.system.errors import UserError
from sigbench.system.paths import without_local_paths

# What the worker's environment must not pass on, by the start of its name.
DROPPED_VARIABLES = (
    janitor.VARIABLE,  # so that this process's own janitor outlives it, and ends its children
    "SIGBENCH_ORIGIN_",  # sources are the client's
    "MALLOC_TRIM_THRESHOLD_",  # Dask's nanny sets it, and it would change what malloc costs
)


class Job(BaseModel):
    """It travels as JSON, as its outcome does: objects that one Python pickles, such as paths,
    may not load in another."""

    installation: dict[str, str]
    config: dict[str, JsonValue]  # as `as_written` gives it; its paths are the client's
    path: Path  # of the config, on the client
    home: Path  # the client's
    root: Path  # of the bundle, on the worker
    cells: list[CellId]
    earlier: list[CellResult]  # what an interrupted run has of them


class JobOutcome(BaseModel):
    cells: list[CellOutcome] = []
    refusal: str = ""  # why this worker is of no use to the run
    error: str = ""  # why the job did not end


def as_written(config: Config) -> dict[str, JsonValue]:
    """What a file would hold to give this config. Flags are quoted, as reading splits them."""
    written = config.model_dump(mode="json", by_alias=True, exclude_unset=True)
    for build in filter(None, written.get("builds", {}).values()):
        for key in ("cflags", "ldflags"):
            if build.get(key):
                build[key] = shlex.join(build[key])
    return written


def _copy_of(job: Job, path: Path) -> Path:
    own = [job.root, *discovery.built_in_folders(), *discovery.installed_folders()]
    if any(map(path.is_relative_to, own)):
        return path
    if path.is_relative_to(Path.home()) and not mirrored(job.root, path).exists():
        path = job.home / path.relative_to(Path.home())  # it was written with ~
    return mirrored(job.root, path)


def carry_out(job: Job) -> JobOutcome:
    if refusal := mismatch(installation(), job.installation):
        return JobOutcome(refusal=refusal)
    outcome, wanted = JobOutcome(), set(job.cells)

    def neutral(text: str) -> str:
        """The client's paths stay for the client to replace."""
        return without_local_paths(text.replace(str(job.root), ""))

    def write(cell: CellOutcome) -> None:
        outcome.cells.append(CellOutcome.model_validate_json(neutral(cell.model_dump_json())))

    try:
        document = MappingDocument(job.config)
        document.path = job.path
        plan = Planner(document, document.validate(Config), partial(_copy_of, job)).plan()
        cells = [cell for cell in plan.cells if cell.id in wanted]
        if len(cells) < len(wanted):
            return JobOutcome(error="it makes other cells of the config than the client does")
        earlier = {result.id: result for result in job.earlier}
        # The worker holds the machine's lock for the whole job.
        Runner(plan, write, earlier, Progress()).run(cells, turn=nullcontext)
    except (UserError, OSError) as error:
        return JobOutcome(error=neutral(str(error)))
    return outcome


def main() -> None:
    """Reads the job from the file that it is given, and writes the outcome over it."""
    for name in [name for name in os.environ if name.startswith(DROPPED_VARIABLES)]:
        del os.environ[name]
    path = Path(sys.argv[1])
    outcome = carry_out(Job.model_validate_json(path.read_bytes()))
    path.write_text(outcome.model_dump_json(), "utf-8")
