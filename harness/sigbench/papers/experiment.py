"""A paper's plan, and a rehearsal that finds the mistakes in its file before hours are spent."""

from dataclasses import replace
from pathlib import Path

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.papers.claims import judged_claims
from sigbench.analysis.papers.comparison import Comparison
from sigbench.analysis.papers.formulas import Mistake, Quantity
from sigbench.analysis.papers.lookups import Request
from sigbench.analysis.papers.study import Study, stored_study
from sigbench.catalog.config import Config
from sigbench.inputs.names import suggest
from sigbench.papers.files import PaperFile, Quick
from sigbench.plan import Plan, make_plan
from sigbench.report.papers.writing import paper_sections
from sigbench.store import Run, RunFolder, load_run
from sigbench.store.vocabulary import SIZES
from sigbench.system.errors import UserError


class _PlannedFigures:
    """Answers with a placeholder whatever the plan would measure."""

    def __init__(self, plan: Plan) -> None:
        self.file = plan.path.name
        self.cells = {cell.id: cell for cell in plan.cells}

    def _require(self, kind: str, name: str, known: tuple[str, ...], owner: object) -> None:
        if name not in known:
            raise Mistake(f"in {self.file}, {owner} has no {kind} '{name}'; {suggest(name, known)}")

    def __call__(self, request: Request) -> Quantity:
        if (cell := self.cells.get(request.cell)) is None:
            raise Mistake(f"{self.file} does not run {request.cell}; add it, or correct `use`")
        if request.metric:
            self._require("metric", request.metric, cell.metrics, cell.id)
            self._require("operation", request.operation, ("", *cell.operations), cell.id)
        else:
            constants = cell.implementation.manifest.constants
            names = SIZES if request.function == "size" else constants.values if constants else ()
            self._require(request.function, str(request.arguments[0]), tuple(names), cell.id)
        return Quantity(Estimate(2), evidence=frozenset(["measured"]))


def _quickened(config: Config, quick: Quick) -> Config:
    changes = {key: getattr(quick, key) for key in ("samples", "seconds", "metrics", "platforms")}
    changes["exclude"] = [*config.exclude, *quick.exclude]
    return config.model_copy(update={key: value for key, value in changes.items() if value})


def plan_study(study: Study) -> Plan:
    assert study.document
    paper = study.paper
    assert isinstance(paper, PaperFile)
    path = study.document.path.parent / paper.experiment
    plan = make_plan(path)
    if len(plan.config.message_lengths) > 1:
        raise UserError(f"{path}: a paper's cells have one message length; keep one")
    rehearsal = Comparison(study, _PlannedFigures(plan))
    for row in study.rows:
        rehearsal.counterpart(row)
    paper_sections(rehearsal, judged_claims(rehearsal))
    if not study.quick:
        return replace(plan, name=paper.name, annotations=study.stored())
    try:
        plan = make_plan(path, lambda config: _quickened(config, paper.quick))
    except UserError as error:
        problem = str(error).partition(": ")[2]
        raise study.error(("quick",), f"with the changes under `quick`: {problem}") from None
    return replace(plan, name=f"{paper.name}-quick", annotations=study.stored())


def restate(study: Study, results: Path) -> Run:
    """Gives a stored run of this paper its present layouts and claims. No figure changes."""
    run = load_run(results)
    earlier = stored_study(run)
    if earlier is None or earlier.paper.name != study.paper.name:
        raise UserError(f"{results} is not a run of {study.paper.name}; name one with --results")
    folder = RunFolder(results)
    with folder.locked():
        restated = replace(study, quick=earlier.quick).stored()
        if any(run.info.config.get(key) != value for key, value in restated.items()):
            info = folder.upgrade()
            assert info
            info.config |= restated
            folder.write_info(info)
    return load_run(results)
