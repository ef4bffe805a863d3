"""The runs in results/ are of today's configs, and the reports and docs say what they hold."""

import runpy

import pytest
from harness.workbench import ROOT

from sigbench.git import run_git
from sigbench.plan import make_plan
from sigbench.report import write_reports
from sigbench.store import load_run

MOST_BYTES = 20_000_000
# `make bench` replaces the run of quick with the user's own.
CONFIGS = sorted({path.stem for path in ROOT.glob("configs/*.yaml")} - {"quick"})
REMEDY = "run scripts/keep_runs.py"


def script(name):
    return runpy.run_path(ROOT / "scripts" / name)


@pytest.mark.parametrize("name", CONFIGS)
def test_a_configs_run_is_whole_and_gives_the_committed_report(name, tmp_path):
    run, plan = load_run(ROOT / "results" / name), make_plan(ROOT / "configs" / f"{name}.yaml")
    assert run.info.finished
    assert run.info.config_digest == plan.digest(), f"{REMEDY} {name}"
    assert [cell.id for cell in run.cells if cell.status == "ok"] == run.info.planned
    write_reports([run], tmp_path)
    committed = ROOT / "reports" / name / "report.md"
    assert (tmp_path / "report.md").read_text() == committed.read_text(), f"{REMEDY} --render"


def test_the_docs_quote_the_runs():
    wanted = script("write_figures.py")["pages"]() | {
        ROOT / "docs/claims.md": script("write_claims.py")["page"](),
        ROOT / "docs/signing.svg": script("write_picture.py")["picture"](),
    }
    stale = [path.name for path, text in wanted.items() if path.read_text() != text]
    assert not stale, f"{REMEDY} --render"


def test_the_committed_runs_are_small():
    listing = run_git("ls-tree", "-r", "-l", "HEAD", "results", "reports", cwd=ROOT, limit=1 << 20)
    if not listing.ok:
        pytest.skip("this is not a git checkout")
    sizes = [int(line.split()[3]) for line in listing.output.splitlines()]
    assert 0 < sum(sizes) < MOST_BYTES
