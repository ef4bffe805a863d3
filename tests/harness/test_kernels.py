"""A kernel's figure is of work that is still there, and that gives the right output."""

import pytest
from harness.hooked import PLATFORMS, hooked
from harness.workbench import cells, config

from sigbench.store import load_run

KERNELS = """
static unsigned squares(unsigned x, unsigned turns) { while (turns--) x = x * x + turns; return x; }
volatile unsigned seed = 3, sink; unsigned unread, result;
void unused(void) { squares(1, 2000); }
void folded(void) { sink = squares(1, 3); }
void unread_result(void) { unread = squares(1, 2000); }
void tiny(void) { sink = seed; }
void declared(void) { result = squares(seed, TURNS); }
void declared_output(const void *state) { sigbench_output(&result, sizeof result); }
static int run(void *state, sigbench_call *call) { squares(call->pk[0], 2000); return 0; }
const sigbench_operation unused_operation = {0, NULL, run};
"""
DECLARED = {"declared": {"function": "declared", "output": "declared_output"}}
OPERATIONS = {
    **{name.replace("_", "-"): name for name in ("unused", "folded", "unread_result", "tiny")},
    "unused-operation": {"symbol": "unused_operation"},
    **DECLARED,
}


@pytest.mark.full
@pytest.mark.parametrize("platform", PLATFORMS)
def test_a_removed_kernel_alone_loses_its_figure(sigbench, tmp_path, platform):
    hooked(tmp_path, "a", KERNELS, operations=OPERATIONS, defines={"TURNS": 2000})
    builds = {"lto": {"cflags": "-O3 -flto"}, "plain": {"cflags": "-O3"}}
    keys = {"platforms": platform, "builds": builds, "metrics": "latency", "samples": 2}
    sigbench("run", config(tmp_path, "a", operations=["sign", *OPERATIONS], **keys))
    lto, plain = load_run(tmp_path / "results/test").cells
    assert {figure.operation for figure in lto.figures} == {"sign", "tiny", "declared"}
    kept = {figure.operation for figure in plain.figures}
    assert kept == {"sign", "tiny", "declared", "unread-result"}
    assert any(note.startswith("No figure for unused of a") for note in plain.notes)


@pytest.mark.full
def test_check_fails_a_removed_kernel(sigbench, tmp_path):
    hooked(tmp_path, "a", KERNELS, operations={"unused": "unused"}, defines={"TURNS": 1})
    done = sigbench("check", "a", "--plugins", "plugins", "--only", "negative-tests", status=1)
    assert "unused: the compiler has removed its work" in done.stdout


@pytest.mark.full
def test_an_output_is_compared_with_the_parents_and_the_baselines(sigbench, tmp_path):
    for name, turns in {"parent": 50, "base": 50, "rival": 49}.items():
        hooked(tmp_path, name, KERNELS, operations=DECLARED, defines={"TURNS": turns})
    for name, turns in {"right": 50, "wrong": 49}.items():
        hooked(tmp_path, name, KERNELS, extends="parent", defines={"TURNS": turns})
    hooked(tmp_path, "without", "volatile int n; void declared(void) { n++; }", extends="parent")
    names = ["base", "rival", "right", "wrong", "without"]
    sigbench("run", config(tmp_path, names, operations="declared", baseline="base"), status=1)
    found = cells(tmp_path)
    assert "declared gives the output of parent" in found["right"].checks
    assert found["wrong"].reason == "declared: its output differs from that of parent"
    assert found["rival"].reason == "declared: its output differs from that of base"
    assert [name for name in names if found[name].figures] == ["base", "right", "without"]


@pytest.mark.full
def test_our_kernels_give_the_references_output(sigbench, tmp_path):
    kernels = ["mul-cs", "mul-ct0", "mul-ct1"]
    keys = {"schemes": "ml-dsa-44", "operations": kernels, "metrics": "stack", "platforms": "x86"}
    sigbench("run", config(tmp_path, "dilithium/pspm", **keys))
    checks = cells(tmp_path)["dilithium/pspm"].checks
    assert all(f"{name} gives the output of dilithium/ref" in checks for name in kernels)
