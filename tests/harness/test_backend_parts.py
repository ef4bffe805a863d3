"""Platforms as plugins: replacing a part, overriding a method, and the processor as data."""

import pytest
from harness.workbench import cells, config, toy, write_yaml

from sigbench.backends import make_backend
from sigbench.catalog import Catalog
from sigbench.system.context import new_run
from sigbench.system.errors import UserError


def lab(folder, parent, code=None, settings=None, **keys):
    manifest = {"name": "lab", "extends": parent, **keys}
    if code:
        manifest["backend"] = "lab.py:Lab"
    write_yaml(folder / "plugins/lab/platform.yaml", manifest)
    if code:
        (folder / "plugins/lab/lab.py").write_text(f"from sigbench.plugin import *\n{code}\n")
    with new_run():
        catalog = Catalog([folder / "plugins"])
        return make_backend(catalog, catalog.platform("lab"), settings)


@pytest.mark.parametrize(
    ("parent", "usual", "settings", "evidence"),
    [
        ("cortex-m4", "CortexMBackend", {}, "modelled"),
        ("cortex-m4", "CortexMBackend", {"board": "nucleo-l4r5zi"}, "measured"),
        ("cortex-a72", "CortexABackend", {}, "modelled"),
        ("cortex-a72", "CortexABackend", {"native": True}, "measured"),
        ("artix7", "FpgaBackend", {}, "simulated"),
    ],
)
def test_a_subclass_keeps_its_overrides(tmp_path, parent, usual, settings, evidence):
    code = f"class Lab({usual}):\n    def notes(self, cell): return ['In the lab.']"
    backend = lab(tmp_path, parent, code, settings)
    assert (backend.notes(None), backend.evidence) == (["In the lab."], evidence)


def test_a_backend_without_parts_runs(sigbench, tmp_path):
    toy(tmp_path, "good")
    code = """
class Lab(Backend):
    interleaved = True
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.device, self.measures_memory = "a bench", False
    def open(self, cell, artifact, timeout): return Target(ProcessLink([artifact.path]), timeout)
    def machine(self): return {"cpu": self.device}
    def further_checks(self, cell, artifact, timeout): return ["it is not warm"]
    def further_figures(self, cell, artifact, figures):
        return [Figure(metric="code-size", value=7, unit="bytes", evidence="measured")]
"""
    lab(tmp_path, "host", code)
    sigbench("run", config(tmp_path, "good", platforms="lab", operations="sign"))
    cell = cells(tmp_path)["good"]
    assert (cell.machine.cpu, cell.checks[-1]) == ("a bench", "it is not warm")
    assert cell.figure("sign", "latency") and not cell.figure("sign", "stack")
    assert [each.value for each in cell.figures if each.metric == "code-size"] == [7]


def test_one_part_is_replaced_alone_and_serves_run_and_check(sigbench, tmp_path):
    toy(tmp_path, "good")
    code = """
class Strict(Checks):
    def run(self, cell, artifact, timeout): raise CellFailure("check-failed", "too warm")
class Lab(NativeBackend):
    Checks = Strict
"""
    lab(tmp_path, "host", code)
    sigbench("run", config(tmp_path, "good", platforms="lab"), status=1)
    assert cells(tmp_path)["good"].reason == "too warm"
    where = ("good", "--plugins", "plugins", "--platform", "lab")
    printed = sigbench("check", *where, "--only", "negative-tests", status=1).stdout
    assert "negative-tests: too warm" in printed
    sigbench("kat", *where)


def test_a_hook_that_is_gone_is_refused_with_the_upgrade_step(tmp_path):
    code = "class Lab(NativeBackend):\n    def named_checks(self, *_): return {}"
    with pytest.raises(UserError, match=r"platform.yaml:\d.*named_checks.*in further_checks"):
        lab(tmp_path, "host", code)


def test_a_plugins_code_and_data_count_in_its_identity_but_results_do_not(tmp_path):
    code = "class Lab(NativeBackend): pass"
    first = lab(tmp_path, "host", code).identity
    write_yaml(tmp_path / "plugins/lab/results/mine/run.json", {})
    assert lab(tmp_path, "host", code).identity == first
    assert lab(tmp_path / "elsewhere", "host", code).identity == first
    assert lab(tmp_path, "host", f"{code}\nWAIT = 2").identity != first
    (tmp_path / "plugins/lab/waits.txt").write_text("3")
    assert lab(tmp_path, "host", code).identity != first


def test_a_processors_facts_are_inherited_one_by_one(tmp_path):
    backend = lab(tmp_path, "cortex-a72", processor={"error-band": "Anything goes."})
    assert backend.notes(None) == ["Anything goes."]
    assert "asimd" in backend.cpu_features()


def test_a_missing_source_of_a_model_is_located(tmp_path):
    with pytest.raises(UserError, match=r"platform.yaml:\d.*no file matches mine.c"):
        lab(tmp_path, "cortex-m4", processor={"model-sources": ["mine.c"]})
