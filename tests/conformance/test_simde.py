"""AVX-512 code is checked through SIMDe, and measured only where the processor runs it."""

from pathlib import Path

import pytest

from sigbench import run_config

FEATURES = set(Path("/proc/cpuinfo").read_text().split())
CHEAP_STEPS = "known-answers,edge-cases,negative-tests,agreement"

pytestmark = pytest.mark.skipif(not {"avx2", "bmi2"} <= FEATURES, reason="needs AVX2 and BMI2")


def test_a_check_through_simde_says_so(sigbench):
    options = ["--scheme", "sdith-v1.1-l1-gf256", "--records", "1", "--only", "known-answers"]
    said = sigbench("check", "sdith/avx512", "--simde", *options).stdout
    assert said.splitlines()[0] == "sdith/avx512 sdith-v1.1-l1-gf256 on x86, through SIMDe: ok"


@pytest.mark.skipif("avx512_vbmi2" in FEATURES, reason="this processor runs it")
def test_a_run_never_falls_back_on_simde(tmp_path):
    config = {"schemes": "ml-dsa-44", "implementations": "dilithium/avx512", "platforms": "x86"}
    [row] = run_config(config, results=tmp_path).itertuples()
    assert row.status == "unavailable" and "lacks" in row.reason


@pytest.mark.full
@pytest.mark.parametrize(
    ("implementation", "scheme"),
    [
        ("dilithium/avx512", "ml-dsa-44"),
        ("sdith/avx512", "sdith-v1.1-l1-gf251"),
        ("sdith/avx512", "sdith-v1.0-l1-gf256"),
    ],
)
def test_ours_keep_their_secrets(sigbench, implementation, scheme):
    options = ["--scheme", scheme, "--records", "1", "--only", f"{CHEAP_STEPS},constant-time"]
    said = sigbench("check", implementation, "--simde", *options).stdout
    assert said.count("  passed  ") == 5 and "SIMDe's portable C" in said


@pytest.mark.full
def test_a_leak_in_avx512_code_is_found(sigbench, tmp_path):
    sigbench("new", "mine/leak", "--from", "dilithium/avx512", "--to", ".", "--copy", "rejection.c")
    source = tmp_path / "mine-leak/rejection.c"
    source.write_text(source.read_text().replace("SIGBENCH_PUBLIC(&kept, sizeof kept);", ""))
    options = ["--scheme", "ml-dsa-44", "--plugins", ".", "--only", "constant-time", "--simde"]
    said = sigbench("check", "mine/leak", *options, "--records", "1", status=1).stdout
    assert "secret-dependent" in said and "rejection.c" in said
