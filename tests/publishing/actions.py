"""Runs our workflows here. Their `run` steps are real; GitHub's own actions have stand-ins."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from harness.workbench import GIT_ENVIRONMENT, git

EXPRESSION = re.compile(r"\$\{\{(.*?)\}\}", re.DOTALL)
TOKEN = re.compile(r"'[^']*'|[A-Za-z][\w.-]*\(?|&&|\|\||!(?!=)")
OPERATORS = {"&&": " and ", "||": " or ", "!": " not ", "fromJSON(": "loads(", "format(": "fill("}
# Stand-ins for GitHub's identity service and its Pages API. Each line of $PAGES is a deployment.
PROGRAMS = {
    "curl": """echo '{"value": "an-identity"}'""",
    "gh": """case "$2 $*" in
        */pages/deployments/*) grep -q "version=${2##*/} " "$PAGES" && echo "$PAGES_STATE" ;;
        *"oidc_token=an-identity "*) echo "$*" >>"$PAGES"; echo https://example.org/site ;;
        *) exit 1 ;;
    esac""",
}


def load(path):
    document = yaml.safe_load(path.read_text())
    if True in document:  # YAML 1.1 reads the key `on` as a truth value
        document["on"] = document.pop(True)
    return document


def evaluate(expression, context):
    def python(found):
        token = found[0]
        if token.startswith("'") or token == "cancelled(":
            return token
        if token in OPERATORS:
            return OPERATORS[token]
        value = context
        for key in token.split("."):
            value = value.get(key, "") if isinstance(value, dict) else ""
        return repr(value)

    functions = {"loads": json.loads, "cancelled": bool, "fill": str.format}
    return eval(f"({TOKEN.sub(python, expression)})", functions)


def text(value, context):
    if isinstance(value, bool):
        return str(value).lower()
    return EXPRESSION.sub(lambda found: str(evaluate(found[1], context)), str(value))


def is_due(item, context, has_failed):
    condition = EXPRESSION.sub(r"\1", item.get("if", "1"))
    return ("cancelled()" in condition or not has_failed) and bool(evaluate(condition, context))


@dataclass
class Event:
    """One start of a workflow, and what came of it."""

    remote: Path
    scratch: Path
    github: dict
    variables: dict = field(default_factory=dict)
    actions: dict = field(default_factory=dict)  # the folders of other repositories' actions
    most_shards: int = 2
    outcomes: dict = field(default_factory=dict)
    artifacts: dict = field(default_factory=dict)
    summary: str = ""
    log: str = ""
    pages_state: str = "succeed"

    @property
    def deployed(self):
        """What this event put on Pages, which serves only the first deployment of a version."""
        lines = (self.scratch / "pages").read_text()
        *earlier, (artifact, version) = re.findall(r"artifact_id=(\S+) .*_version=(\w+)", lines)
        git(self.remote, "cat-file", "commit", version)  # the API knows no other version
        assert version not in [each for _, each in earlier]
        return self.artifacts[artifact]

    def folder(self):
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def workflow(self, path, inputs=None):
        """Jobs are taken in the file's order, which puts each after those that it needs."""
        document = load(path)
        if inputs is None:
            assert self.github["event_name"] in document["on"]
        for name, job in document["jobs"].items():
            context = {"github": self.github, "vars": self.variables, "inputs": inputs or {}}
            needs = {}
            if earlier := job.get("needs"):
                outputs = document["jobs"][earlier].get("outputs", {})
                needs[earlier] = {
                    "result": self.outcomes[earlier],
                    "outputs": {key: text(value, context) for key, value in outputs.items()},
                }
            context["needs"] = needs
            if not is_due(job, context, any(n["result"] != "success" for n in needs.values())):
                self.outcomes[name] = "skipped"
            elif "uses" in job:
                self.workflow(path.parents[2] / job["uses"], job.get("with", {}))
            else:
                passed = [self.job(job, context | each) for each in self.matrix(job, context)]
                self.outcomes[name] = "success" if all(passed) else "failure"
        return self

    def matrix(self, job, context):
        for key, values in job.get("strategy", {}).get("matrix", {"": [0]}).items():
            if isinstance(values, str):
                values = evaluate(EXPRESSION.fullmatch(values)[1], context)
            values = values[: self.most_shards]
            yield from (
                {"matrix": {key: v}, "strategy": {"job-total": len(values)}} for v in values
            )

    def job(self, job, context):
        environment = {
            "RUNNER_TEMP": str(self.folder()),
            "RUNNER_ARCH": "X64",
            "GITHUB_SERVER_URL": "https://example.org",
            "GITHUB_REPOSITORY": "owner/name",
            "PAGES": str(self.scratch / "pages"),
            "PAGES_STATE": self.pages_state,
        }
        programs = self.folder()
        for name, script in PROGRAMS.items():
            (programs / name).write_text(f"#!/bin/sh\n{script}\n")
            (programs / name).chmod(0o755)
        environment |= {"PATH": f"{programs}:{os.environ['PATH']}", "GITHUB_ACTIONS": "true"}
        return self.steps(job["steps"], context, self.folder(), environment)

    def steps(self, steps, context, workspace, environment):
        context, has_failed = context | {"steps": {}}, False
        for step in steps:
            if not is_due(step, context, has_failed):
                continue
            given = {key: text(value, context) for key, value in step.get("with", {}).items()}
            own = {key: text(value, context) for key, value in step.get("env", {}).items()}
            passed, outputs = True, {}
            if "run" in step:
                passed, outputs = self.shell(step, workspace, environment | own)
            elif step["uses"].startswith("actions/"):
                name = re.sub(r"\W", "_", step["uses"].split("@")[0].removeprefix("actions/"))
                outputs = getattr(self, name)(given, workspace) or {}
            else:
                folder = self.actions.get(step["uses"]) or workspace / step["uses"]
                passed = self.composite(folder, given, context, workspace, environment)
            outcome = "success" if passed else "failure"
            context["steps"][step.get("id")] = {"outcome": outcome, "outputs": outputs}
            has_failed |= not passed
        return not has_failed

    def composite(self, folder, given, context, workspace, environment):
        action = load(folder / "action.yml")
        assert set(given) <= set(action["inputs"])
        inputs = {k: text(each.get("default", ""), context) for k, each in action["inputs"].items()}
        context = {"github": self.github, "inputs": inputs | given}
        environment = environment | {"GITHUB_ACTION_PATH": str(folder)}
        return self.steps(action["runs"]["steps"], context, workspace, environment)

    def shell(self, step, workspace, environment):
        folder = self.folder()
        files = {name: folder / name for name in ("GITHUB_OUTPUT", "GITHUB_STEP_SUMMARY")}
        for path in files.values():
            path.touch()
        done = subprocess.run(
            ["bash", "-e", *["-o", "pipefail"] * ("shell" in step), "-c", step["run"]],
            cwd=workspace,
            env=os.environ | GIT_ENVIRONMENT | environment | files,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=900,
        )
        self.log += done.stdout + done.stderr
        assert "Traceback" not in done.stderr, done.stderr
        self.summary += files["GITHUB_STEP_SUMMARY"].read_text()
        lines = files["GITHUB_OUTPUT"].read_text().splitlines()
        return done.returncode == 0, dict(line.split("=", 1) for line in lines)

    def checkout(self, given, workspace):
        depth, reference = given.get("fetch-depth", "1"), given.get("ref", self.github["ref"])
        git(workspace, "init")
        git(workspace, "remote", "add", "origin", self.remote.as_uri())
        git(workspace, "fetch", f"--depth={depth}", "origin", reference)
        git(workspace, "checkout", "FETCH_HEAD")

    def cache_restore(self, given, workspace):
        return {"cache-primary-key": given["key"]}

    def cache_save(self, given, workspace):
        assert re.fullmatch(r"[\w-]{20,512}", given["key"])

    def upload_artifact(self, given, workspace):
        root, *exclusions = filter(None, given["path"].splitlines())
        folders = [re.fullmatch(rf"!{root}/\*\*/(\w+)/\*\*", line)[1] for line in exclusions]
        if (workspace / root).is_dir():
            assert given["name"] not in self.artifacts
            self.artifacts[given["name"]] = shutil.copytree(
                workspace / root,
                self.folder() / "files",
                ignore=shutil.ignore_patterns(".*", *folders),
            )

    def download_artifact(self, given, workspace):
        names = [name for name in self.artifacts if Path(name).match(given["pattern"])]
        for name in names:  # one artifact alone gets no folder of its own
            shutil.copytree(
                self.artifacts[name], workspace / given["path"] / (name * (len(names) > 1))
            )

    def upload_pages_artifact(self, given, workspace):
        self.upload_artifact(given, workspace)
        return {"artifact_id": given["name"]}
