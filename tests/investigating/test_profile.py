"""`profile` on code whose cycles lie where we put them."""

import re
import shutil

import pytest
from harness.workbench import ROOT, TOY, toy

SPIN = """
#define SPINNING(name, passes) \\
    __attribute__((noipa)) void name(void) { for (volatile int i = 0; i < (passes); i++) {} }
SPINNING(leaf, WORK)
SPINNING(other, 2000)
__attribute__((noipa)) void once(void) { leaf(); __asm__ volatile(""); }
__attribute__((noipa)) void thrice(void) { leaf(); leaf(); leaf(); __asm__ volatile(""); }
void toy_kernel(void) { once(); thrice(); other(); __asm__ volatile(""); }
"""


@pytest.fixture
def profile(sigbench, tmp_path):
    folder = shutil.copytree(TOY, tmp_path / "code")
    code = re.sub(
        r"(?s)void toy_kernel.*?\n}\n", lambda _: SPIN, (TOY / "toy.c").read_text(), count=1
    )
    (folder / "toy.c").write_text(code)
    for name, work in (("slow", 20000), ("fast", 10000)):
        toy(tmp_path, name, root=str(folder), defines={"WORK": work})
    return lambda *more: sigbench("profile", "slow", "--plugins", "plugins", *more).stdout


def stacks(path):
    lines = map(str.split, path.read_text().splitlines())
    return {stack: [*map(int, counts)] for stack, *counts in lines}


def through(found, ending):
    [counts] = [counts for stack, counts in found.items() if stack.endswith(ending)]
    return counts


@pytest.mark.parametrize("platform", ["cortex-m4", "cortex-a72"])
def test_a_model_gives_functions_differences_and_whole_stacks(profile, tmp_path, platform):
    lines = profile("--platform", platform, "--against", "fast").splitlines()
    assert lines[0] == f"sign of toy on {platform} (modelled)"
    assert re.fullmatch(r"leaf +[\d,]+ +9\d\.\d% +[\d,]+ +\+[\d,]+", lines[4])
    found = stacks(tmp_path / f"profiles/slow-toy-{platform}-sign-difference.folded")
    assert all(stack.startswith("crypto_sign") for stack in found if "leaf" in stack)
    fast, slow = through(found, ";once;leaf")
    assert slow / fast == pytest.approx(2, rel=0.02)
    assert through(found, ";thrice;leaf") == pytest.approx([3 * fast, 3 * slow], rel=0.001)
    [whole] = (line.split()[1] for line in lines if line.startswith("(whole)"))
    total = sum(counts[1] for counts in found.values())
    assert total == pytest.approx(int(whole.replace(",", "")), rel=0.001)


@pytest.mark.full
def test_this_machine_is_sampled(profile, tmp_path):
    shown = profile()
    assert shown.splitlines()[4].startswith("leaf ") and "samples of the stack" in shown
    [path] = tmp_path.glob("profiles/*.folded")
    found = stacks(path)
    assert max(found, key=found.get).startswith("crypto_sign;")
    assert through(found, ";thrice;leaf") > through(found, ";once;leaf")


@pytest.mark.full
def test_rtl_is_divided_by_state(sigbench, tmp_path):
    sigbench("profile", "example/rtl-core", "--plugins", ROOT / "examples/rtl-core")
    found = stacks(tmp_path / "profiles/example-rtl-core-toy-gf64-artix7-sign.folded")
    # The message's 8 words and a closing one each take a product of 16 steps, and one more cycle.
    assert (found["state_q;TakeMessage"], found["state_q;Hash"]) == ([9], [9 * 17])


def test_mistakes_are_named(sigbench):
    assert "--scheme" in sigbench("profile", "dilithium/ref", status=2).stderr
    wrong = ("dilithium/ref", "--scheme", "ml-dsa-44", "--operation", "sgin")
    assert "did you mean 'sign'?" in sigbench("profile", *wrong, status=2).stderr
