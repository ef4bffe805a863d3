import os
import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
TOY = Path(__file__).parent / "toy"
needs_valgrind = pytest.mark.skipif(not shutil.which("valgrind"), reason="needs Valgrind")


def line_of(fault):
    lines = (TOY / "toy.c").read_text().splitlines()
    return 1 + next(i for i, line in enumerate(lines) if line.endswith(f"/* {fault} */"))


@pytest.fixture
def check(sigbench, tmp_path):
    """Checks the toy scheme with a fault planted; its reference has none."""

    def run(fault, *options, status, env=None):
        plugins = tmp_path / "my plugins"
        for name, planted in (("ref", "NONE"), ("planted", fault)):
            (plugins / name).mkdir(parents=True, exist_ok=True)
            (plugins / name / "impl.yaml").write_text(
                f"name: toy/{name}\napi: sigbench\nroot: '{TOY}'\nschemes: [toy-hash]\n"
                f"sources: [toy.c]\nuses: [keccak]\ndefines: {{FAULT: {planted}}}\n"
            )
        (plugins / "schemes.yaml").write_text(
            "family: toy\nreference: toy/ref\nschemes:\n  toy-hash: {title: Toy}\n"
        )
        done = sigbench(
            "check", "toy/planted", "--plugins", plugins, *options, status=status, env=env
        )
        return done.stdout + done.stderr

    return run


def outcomes(output):
    found = re.findall(r"(?m)^  (passed|FAILED|NOT RUN|left out) +([\w-]+):", output)
    return {step: result for result, step in found}


@needs_valgrind
def test_sound_code_passes_and_is_unverified_without_known_answers(check):
    output = check("MARKED_BRANCH", status=0)
    assert output.splitlines()[0].endswith(": unverified")
    assert outcomes(output) == {
        "known-answers": "left out",
        "edge-cases": "left out",
        "negative-tests": "passed",
        "agreement": "passed",
        "calling-convention": "passed",
        "sanitisers": "passed",
        "constant-time": "passed",
    }


@needs_valgrind
@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ("SECRET_BRANCH", "sign: secret-dependent branch"),
        ("SECRET_INDEX", "keygen: secret-dependent index"),
    ],
)
def test_a_leak_is_found_at_its_line(check, fault, finding):
    silencing = {"VALGRIND_OPTS": "--undef-value-errors=no"}
    output = check(fault, "--only", "constant-time", status=1, env=silencing)
    assert f"{finding} at {TOY / 'toy.c'}:{line_of(fault)} (" in output
    assert output.count("secret-dependent") == 1


@needs_valgrind
@pytest.mark.full
def test_a_leak_in_a_variant_is_found_in_the_variants_own_file(sigbench, tmp_path):
    source = (ROOT / "impls/sdith/core/keygen.c").read_text()
    leaky = source.replace("lagrange_weight(positions[j])", "lagrange_weights[positions[j]]")
    line = 1 + leaky[: leaky.index("lagrange_weights[positions[j]]")].count("\n")
    (tmp_path / "leaky").mkdir()
    (tmp_path / "leaky/keygen.c").write_text(leaky)
    (tmp_path / "leaky/impl.yaml").write_text("name: mine/leaky\nextends: sdith/ref\n")
    options = ["--scheme", "sdith-v1.1-l1-gf256", "--only", "constant-time", "--cflags", "-O1"]
    output = sigbench("check", "mine/leaky", "--plugins", "leaky", *options, status=1).stdout
    assert f"keygen: secret-dependent index at leaky/keygen.c:{line} (" in output


@pytest.mark.full
@pytest.mark.parametrize(
    ("fault", "finding"),
    [
        ("STACK_OVERFLOW", "sign: stack-buffer-overflow"),
        ("SIGNED_OVERFLOW", "sign: signed integer overflow"),
        ("READS_PAST_END", "verify: use-after-poison"),
    ],
)
def test_a_memory_error_or_undefined_behaviour_is_found_at_its_line(check, fault, finding):
    output = check(fault, "--only", "sanitizers", status=1)
    place = re.escape(f"{TOY / 'toy.c'}:{line_of(fault)} (")
    assert re.search(f"FAILED +sanitisers: {finding}.* at {place}", output), output


@pytest.mark.parametrize(
    ("fault", "step", "finding"),
    [
        ("IGNORES_LENGTH", "negative-tests", "verify accepts a signature with a byte appended"),
        ("IGNORES_A_FIELD", "negative-tests", r"accepts a signature with bit \d of byte 4[0-3] "),
        ("WRONG_WHEN_LONG", "agreement", "a message of 5000 bytes: sm differs at byte 0"),
    ],
)
def test_a_fault_that_known_answers_miss_fails_its_step_alone(check, fault, step, finding):
    output = check(fault, "--skip", "calling-convention,sanitisers,constant-time", status=1)
    assert output.splitlines()[0].endswith(": check-failed")
    assert [name for name, result in outcomes(output).items() if result == "FAILED"] == [step]
    assert re.search(finding, output), output


def test_a_failed_build_is_reported_once(check):
    output = check("UNDECLARED", status=1)
    assert output.splitlines()[0].endswith(": build-failed")
    assert outcomes(output) == {"build": "FAILED"}


@pytest.mark.full
def test_a_step_that_lacks_its_tool_is_neither_a_pass_nor_a_failure(check, tmp_path):
    (tools := tmp_path / "tools").mkdir()
    for folder in filter(Path.is_dir, map(Path, os.get_exec_path())):
        for program in folder.iterdir():
            if program.name != "valgrind" and not (tools / program.name).is_symlink():
                (tools / program.name).symlink_to(program)
    env, both = {"PATH": str(tools)}, ("--only", "agreement,constant-time")
    output = check("SECRET_BRANCH", *both, status=3, env=env)
    assert output.splitlines()[0].endswith(": unavailable")
    assert "NOT RUN   constant-time: valgrind is missing; to get it" in output
    assert outcomes(output)["agreement"] == "passed"
    check("SECRET_BRANCH", *both, "--skip", "constant-time", status=0, env=env)
    assert ": check-failed" in check("WRONG_WHEN_LONG", *both, status=1, env=env)


def test_a_missing_compiler_gives_no_verdict(check):
    output = check("NONE", "--compiler", "no-such-compiler", status=3)
    assert "NOT RUN   build: no-such-compiler is missing" in output


@pytest.mark.full
@pytest.mark.skipif(
    not (shutil.which("qemu-aarch64") and shutil.which("aarch64-linux-gnu-gcc")),
    reason="needs the AArch64 emulator and compiler",
)
def test_another_platform_runs_what_it_can_and_says_what_it_left_out(check):
    output = check("NONE", "--platform", "cortex-a72", status=0)
    assert [outcomes(output)[step] for step in ("negative-tests", "agreement")] == ["passed"] * 2
    assert "left out  sanitisers: ASan and UBSan cannot run on cortex-a72" in output
    assert outcomes(output)["constant-time"] == "passed"


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--only", "constant-tim"], "did you mean 'constant-time'"),
        (["--only", "agreement", "--skip", "agreement"], "leave no step"),
        (["--cflags", "'-O2"], "--cflags: a quotation mark"),
    ],
)
def test_bad_options_are_explained(check, options, message):
    assert message in check("NONE", *options, status=2)


@needs_valgrind
@pytest.mark.full
@pytest.mark.parametrize(
    ("implementation", "scheme"),
    [
        ("dilithium/pspm", "ml-dsa-44"),
        ("dilithium/early-eval", "dilithium-r2-2-aes"),
        ("sdith/ref", "sdith-v1.0-l1-gf251"),
        ("sdith/lowmem", "sdith-v1.1-l1-gf256"),
    ],
)
def test_our_implementations_pass(sigbench, implementation, scheme):
    output = sigbench("check", implementation, "--scheme", scheme, "--records", "10").stdout
    assert output.splitlines()[0].endswith(": ok")
    assert [outcomes(output)[step] for step in ("sanitisers", "constant-time")] == ["passed"] * 2
