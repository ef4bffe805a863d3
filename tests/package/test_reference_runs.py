"""Users' runs leave the reference runs alone, and the scripts that keep those work.

Whether the committed runs are fresh is for `make release-check`; these tests use frozen ones.
"""

import json
import re
import shutil
import subprocess
import sys

import pytest
from harness.workbench import ROOT, config, git, toy
from package.frozen import CONFIGS, unpack_frozen_runs
from spread.repository import commit, snapshot

from sigbench import run_config

CLAIMS = "docs/implementations/claims.md"
PAGE = "Signing gains <!-- avx2-signing -->nothing<!-- /avx2-signing -->.\n"


@pytest.fixture
def clone(tmp_path):
    """Like ours, with the frozen runs of the configs and of one paper as its reference runs."""
    for run in unpack_frozen_runs(tmp_path / "results/reference").iterdir():
        if run.name not in (*CONFIGS, "zhao2022"):
            shutil.rmtree(run)
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    shutil.copy(ROOT / ".gitignore", tmp_path)
    (tmp_path / "README.md").write_text(PAGE)
    for path in (CLAIMS, "docs/signing.svg", "reports/reference/ci/report.md"):
        (tmp_path / path).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / path).write_text("stale")
    git(tmp_path, "init", "-q")
    return tmp_path


def script(clone, name, *arguments, status=0):
    command = [sys.executable, clone / "scripts" / name, *arguments]
    done = subprocess.run(command, capture_output=True, text=True, timeout=900)
    assert "Traceback" not in done.stderr and done.returncode == status, done.stderr
    return done.stderr


@pytest.mark.full
def test_no_default_folder_is_among_the_reference_runs(sigbench, clone, monkeypatch):
    def kept():
        return snapshot(clone / "results/reference") | snapshot(clone / "reports/reference")

    toy(clone, "good")
    path = config(clone, "good", name="reference", metrics="stack")
    commit(clone, "first")
    before = kept()

    assert "Results: results/reference-run\n" in sigbench("run", path).stdout
    monkeypatch.chdir(clone)
    run_config(path)
    assert (clone / "results/reference-run/earlier").is_dir()
    shutil.copytree(clone / "results/reference-run", clone / "results/copies/reference")
    assert "reports/reference-run/" in sigbench("report", "results/copies/reference").stdout
    for name in ("variants", "zhao2022"):
        assert f"reports/{name}/" in sigbench("report", f"results/reference/{name}").stdout
    sigbench("reproduce", "zhao2022", "--render", status=2)

    assert kept() == before
    assert git(clone, "status", "--porcelain") == ""
    assert "results/reference/ci/run.json" in git(clone, "ls-files").splitlines()


def test_elsewhere_a_config_named_reference_has_its_usual_folder(sigbench, tmp_path):
    toy(tmp_path, "good")
    path = config(tmp_path, "good", name="reference", metrics="stack")
    for _ in range(3):  # the third finds earlier/ there
        assert "Results: results/reference\n" in sigbench("run", path).stdout


@pytest.mark.full
def test_the_release_check_names_what_is_stale_and_rendering_mends_reports_and_docs(clone):
    info = clone / "results/reference/variants/run.json"
    stored = json.loads(info.read_text())
    stored["planned"].append(stored["planned"][0] | {"build": "withdrawn"})
    info.write_text(json.dumps(stored))
    commit(clone, "first")
    said = script(clone, "check_release.py", status=1)
    assert git(clone, "status", "--porcelain") == ""
    for problem in (
        "ci: its report is stale; run scripts/keep_runs.py --render",
        "variants: not every cell is there and ok",
        "variants: its config now has other cells; run scripts/keep_runs.py variants",
        "ravi2019: this paper has no reference run",
        "schemas: they are not of today's keys",
        "keys.md: it is not of today's code",
        "README.md: its figures are stale",
        "docs/implementations/claims.md: its figures are stale",
        "docs/signing.svg: its figures are stale",
    ):
        assert problem in said

    script(clone, "keep_runs.py", "--render")
    assert "stale" not in script(clone, "check_release.py", status=1)
    for report in clone.glob("reports/reference/*/report.md"):
        shown = re.findall(r"\]\((figures/.+?)\)", report.read_text())
        assert {*report.parent.rglob("*.*")} == {report, *(report.parent / name for name in shown)}
    assert "× to " in (clone / "README.md").read_text()
    assert "## zhao2022" in (clone / "docs/implementations/claims.md").read_text()
