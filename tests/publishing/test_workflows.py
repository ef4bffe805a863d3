"""The workflows and the action: linted, held to our rules, and run against a local remote."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from harness.workbench import ROOT, TOY, git, write_yaml
from publishing.actions import Event, is_due, load
from publishing.sites import broken_links, files_with, run_ids, stored
from report.browser import sandbox_options

from sigbench.plan import make_plan
from sigbench.store import load_run

WORKFLOWS = {path.stem: path for path in sorted(ROOT.glob(".github/workflows/*.yml"))}
TOOLS = f"{ROOT / '.tools/actionlint/bin'}{os.pathsep}{os.environ['PATH']}"
SETUP = f"""#!/bin/sh
mkdir -p "$(dirname "$0")/../.venv/bin"
ln -sf '{Path(sys.executable).with_name("sigbench")}' "$(dirname "$0")/../.venv/bin"
"""
MAKEFILE = "manual:\n\tmkdir -p build/manual && echo The manual >build/manual/index.html\n"


def test_actionlint_finds_nothing(tmp_path):
    if not (actionlint := shutil.which("actionlint", path=TOOLS)):
        pytest.skip("no actionlint")
    # It lints no action's steps, so they are also given to it as a workflow's.
    action = load(ROOT / "action.yml")
    inputs = {name: {"type": "string"} for name in action["inputs"]}
    job = {"runs-on": "ubuntu-24.04", "steps": action["runs"]["steps"]}
    keys = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}
    files = [*WORKFLOWS.values(), write_yaml(tmp_path / "action.yml", keys)]
    options = {"cwd": ROOT, "env": os.environ | {"PATH": TOOLS}, "timeout": 300}
    done = subprocess.run([actionlint, *files], capture_output=True, text=True, **options)
    assert (done.returncode, done.stdout + done.stderr) == (0, "")


@pytest.mark.parametrize("name", WORKFLOWS)
def test_a_workflow_has_limits_and_gives_strangers_nothing(name):
    document, source = load(WORKFLOWS[name]), WORKFLOWS[name].read_text()
    assert document["permissions"] in ({}, {"contents": "read"})
    allowed = {"push", "pull_request", "schedule", "workflow_dispatch", "workflow_call"}
    assert set(document["on"]) <= allowed
    assert "secrets" not in source
    for job in document["jobs"].values():
        assert "timeout-minutes" in job or "uses" in job
        if "pull_request" in document["on"]:
            assert (job["runs-on"], job.get("permissions")) == ("ubuntu-24.04", None)
        if "self-hosted" in job.get("runs-on", ""):
            assert set(document["on"]) == {"schedule", "workflow_dispatch"}


def test_no_expression_is_pasted_into_a_script():
    jobs = [job for path in WORKFLOWS.values() for job in load(path)["jobs"].values()]
    steps = [
        step for job in (*jobs, load(ROOT / "action.yml")["runs"]) for step in job.get("steps", [])
    ]
    scripts = [step["run"] for step in steps if "run" in step]
    assert len(scripts) > 5
    assert [script for script in scripts if "${{" in script] == []


def test_the_configs_that_workflows_name_can_be_planned():
    for path in [ROOT / "configs/nightly.yaml", *ROOT.glob(".github/hardware/*")]:
        assert make_plan(path).cells
    platforms = {cell.id.platform for cell in make_plan(ROOT / "configs/ci.yaml").cells}
    assert platforms == {"x86", "cortex-m4", "cortex-a72", "artix7"}


class Repository:
    """Our workflows, a toy in two schemes, and a set-up that installs nothing."""

    def __init__(self, folder):
        self.folder, self.clone, self.remote = folder, folder / "clone", folder / "remote.git"
        git(folder, "init", "--bare", "-b", "main", self.remote)
        git(folder, "init", "-b", "main", self.clone)
        shutil.copytree(ROOT / ".github/workflows", self.clone / ".github/workflows")
        shutil.copy(ROOT / "action.yml", self.clone)
        shutil.copytree(TOY, self.clone / "toy")
        (self.clone / "scripts").mkdir()
        (self.clone / "scripts/setup.sh").write_text(SETUP)
        (self.clone / "scripts/setup.sh").chmod(0o755)
        (self.clone / "Makefile").write_text(MAKEFILE)
        for path in ("configs/ci.yaml", "configs/nightly.yaml", ".github/hardware/pi.yaml"):
            self.config(path)
        self.push()

    def config(self, path):
        keys = {"schemes": "toy*", "implementations": "mine/toy", "platforms": "host", "samples": 8}
        plugins = "../" * path.count("/") + "toy"
        write_yaml(self.clone / path, keys | {"metrics": ["latency", "stack"], "plugins": plugins})

    def push(self, reference="refs/heads/main", **defines):
        manifest = {"name": "mine/toy", "api": "nist", "schemes": ["toy", "toy-with-another-name"]}
        write_yaml(self.clone / "toy/impl.yaml", manifest | {"sources": "*.c", "defines": defines})
        git(self.clone, "add", ".")
        git(self.clone, "commit", "--allow-empty", "-m", "Change the toy")
        git(self.clone, "push", self.remote, f"HEAD:{reference}")
        self.commit = git(self.clone, "rev-parse", "HEAD")

    def start(self, workflow, event, reference="refs/heads/main", **more):
        github = {"event_name": event, "ref": reference, "sha": self.commit, "run_attempt": 1}
        path = self.clone / ".github/workflows" / f"{workflow}.yml"
        return Event(self.remote, self.folder, github, **more).workflow(path)


@pytest.fixture
def repository(tmp_path):
    return Repository(tmp_path)


@pytest.mark.full
def test_a_push_is_sharded_merged_stored_and_deployed(repository):
    stored(repository.clone / "results", 1)
    repository.push()
    event = repository.start("benchmark", "push")
    assert event.outcomes == dict.fromkeys(("measure", "store", "deploy"), "success"), event.log
    assert [len(load_run(event.artifacts[f"results-{n}"]).cells) for n in (1, 2)] == [1, 1]
    assert "2 cells passed, 0 failed" in event.summary
    assert [name.split("-")[1] for name in run_ids(event.deployed)] == ["demo", "ci"]
    front = (event.deployed / "index.html").read_text()
    assert f"https://example.org/owner/name/commit/{repository.commit}" in front
    assert "incomplete" not in front
    assert broken_links(event.deployed) == []
    assert (event.deployed / "manual/index.html").read_text() == "The manual\n"


def test_a_private_repository_publishes_only_if_it_says_so():
    job = load(WORKFLOWS["publish"])["jobs"]["store"]
    private = {"github": {"event": {"repository": {"private": True}}}}
    assert not is_due(job, private, has_failed=False)
    assert is_due(job, private | {"vars": {"SIGBENCH_PUBLISH": "true"}}, has_failed=False)


@pytest.mark.full
def test_a_second_run_of_one_commit_is_served_and_no_upload_has_a_log(repository):
    (repository.clone / "toy/secret.c").write_text("#error hush\n")
    repository.push()
    first = repository.start("benchmark", "push", most_shards=1)
    assert len(run_ids(first.deployed)) == 1
    night = repository.start("benchmark", "schedule", most_shards=1)
    assert night.outcomes == {"measure": "failure", "store": "success", "deploy": "success"}
    assert len(run_ids(night.deployed)) == 2
    assert "hush" in night.log
    assert "hush" not in night.summary
    assert "build-failed" in night.summary
    assert [files_with("hush", each) for each in night.artifacts.values()] == [[], [], []]
    lost = repository.start("benchmark", "push", most_shards=1, pages_state="deployment_lost")
    assert lost.outcomes["deploy"] == "failure"


def test_the_action_uploads_logs_when_asked(repository):
    (repository.clone / "toy/secret.c").write_text("#error hush\n")
    step = {"uses": "./", "with": {"config": "configs/ci.yaml", "logs": True}}
    job = {"steps": [{"uses": "actions/checkout@v7"}, step]}
    write_yaml(repository.clone / ".github/workflows/own.yml", {"on": ["push"], "jobs": {"a": job}})
    repository.push()
    uploaded = repository.start("own", "push").artifacts["sigbench-results"]
    assert {name.split("/")[0] for name in files_with("hush", uploaded)} == {"logs"}


def test_chromium_loses_its_sandbox_in_the_workflow_alone(monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    monkeypatch.setattr(os, "environ", {})
    assert sandbox_options() == []
    os.environ.update(load(WORKFLOWS["tests"])["jobs"]["test"]["steps"][-1]["env"])
    assert sandbox_options() == ["--no-sandbox"]


@pytest.mark.full
def test_hardware_is_opt_in_and_a_failing_night_is_added_to_its_history(repository):
    wanted = {"variables": {"SIGBENCH_HARDWARE": '["pi"]'}}
    for options in ({}, wanted | {"reference": "refs/heads/other"}):
        event = repository.start("hardware", "workflow_dispatch", **options)
        assert set(event.outcomes.values()) == {"skipped"}
    first = repository.start("hardware", "schedule", **wanted)
    assert first.outcomes["deploy"] == "success", first.log
    repository.push(CRASHES=1)
    night = repository.start("benchmark", "schedule")
    assert night.outcomes == {"measure": "failure", "store": "success", "deploy": "success"}
    assert [name.split("-")[1] for name in run_ids(night.deployed)] == ["pi", "nightly"]
    assert "2 failed" in (night.deployed / "badges/nightly.svg").read_text()


@pytest.mark.full
def test_a_pull_request_that_takes_more_stack_fails_and_writes_nothing(repository):
    repository.push("refs/pull/1/merge", USES_MEMORY=1)
    before = git(repository.remote, "show-ref")
    event = repository.start("pull-request", "pull_request", "refs/pull/1/merge")
    assert event.outcomes == {"compare": "failure"}, event.log
    assert re.search(r"(?i)regress", event.summary)
    assert "mine/toy" in event.summary
    assert load_run(event.artifacts["sigbench-results"] / "new").cells
    assert git(repository.remote, "show-ref") == before


@pytest.mark.full
def test_the_manuals_workflow_measures_another_repository(repository):
    action = repository.folder / "action"
    shutil.copytree(repository.clone / "scripts", action / "scripts")
    (repository.clone / "action.yml").rename(action / "action.yml")
    shutil.rmtree(repository.clone / "scripts")
    example = re.search(
        r"(?s)```yaml\n(on: .*?)```", (ROOT / "docs/guides/ci-and-publishing.md").read_text()
    )[1]
    assert len(example.splitlines()) <= 12
    (repository.clone / ".github/workflows/example.yml").write_text(example)
    step = yaml.safe_load(example)["jobs"]["bench"]["steps"][1]
    repository.config(step["with"]["config"])
    repository.push()
    event = repository.start("example", "push", actions={step["uses"]: action})
    assert event.outcomes == {"bench": "success"}, event.log
    assert "Latency on host" in event.summary
