"""The example core, from its ports up to a run."""

import shutil

import pytest
from harness.workbench import exported_rows
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends import make_backend
from sigbench.backends.fpga.backend import FpgaBackend
from sigbench.backends.fpga.simulator import simulate
from sigbench.backends.fpga.testing import open_core, rtl_cell
from sigbench.check.verdict import check_cell
from sigbench.system.paths import ROOT
from sigbench.target import Call, Randomness

EXAMPLE = ROOT / "examples" / "rtl-core"
G = 0x9E3779B97F4A7C15
WORDS = st.integers(0, 2**64 - 1)


def multiply(a, b):
    product = 0
    for bit in range(64):
        product ^= (a << bit) * (b >> bit & 1)
    for bit in reversed(range(64)):
        product ^= ((1 << 64 | 0x1B) << bit) * (product >> 64 + bit & 1)
    return product


def packed(number):
    return number.to_bytes(8, "little")


@pytest.fixture(scope="module")
def multiplier():
    return simulate("gf64_multiplier", [EXAMPLE / "gf64_multiplier.sv"], {"DIGIT": 16})


@pytest.fixture(scope="module")
def core():
    with open_core(
        rtl_cell("example/rtl-core", "toy-gf64", plugins=[EXAMPLE]), stalls=True
    ) as core:
        yield core


@given(WORDS, WORDS)
def test_the_multiplier_port_by_port(multiplier, a, b):
    outputs = multiplier.drive(start_i=[1, 0, 0, 0, 0, 0], a_i=a, b_i=b)
    assert outputs["busy_o"].tolist() == [0, 1, 1, 1, 1, 0]
    assert int(outputs["product_o"][-1]) == multiply(a, b)


@given(WORDS, st.binary(max_size=40))
def test_the_core_computes_what_its_header_says(core, secret, message):
    digest = len(message)
    for start in range(0, len(message), 8):
        digest = multiply(digest ^ int.from_bytes(message[start : start + 8], "little"), G)
    digest = multiply(digest ^ G, G)
    keys = core.call(Call("keygen", Randomness.scripted(packed(secret))))
    assert (keys.sk, keys.pk) == (packed(secret), packed(multiply(G, secret)))
    signed = core.call(Call("sign", sk=keys.sk, message=message)).signed
    assert signed == packed(multiply(secret, digest)) + message
    assert core.call(Call("verify", pk=keys.pk, message=message, signed=signed)).result == 0


@pytest.mark.full
def test_a_run_sweeps_parameters_and_times_modules(sigbench, tmp_path):
    shutil.copytree(EXAMPLE, tmp_path / "mon cœur")
    (tmp_path / "run.yaml").write_text(
        "plugins: [mon cœur]\nschemes: [toy-gf64]\nimplementations: [example/rtl-core]\n"
        "platforms: [{name: artix7, synthesis: yosys}]\noperations: [keygen, multiplier]\n"
        "metrics: [latency, latency-io, fmax]\n"
        "builds: {plain: {}, wide: {parameters: {DIGIT: 16}}, typo: {parameters: {DIGITS: 1}}}\n"
    )
    sigbench("run", "run.yaml", "--results", "out", "--reports", "pages", status=1)
    rows = exported_rows(sigbench, "out")
    [failed] = [row for row in rows if row["build"] == "typo"]
    assert (failed["status"], failed["value"]) == ("build-failed", "")
    assert "toy_core has no parameter DIGITS" in failed["reason"]
    rows.remove(failed)
    assert {(row["status"], row["evidence"], row["unit"]) for row in rows} == {
        ("unverified", "simulated", "cycles")
    }
    assert {
        (row["build"], row["operation"], row["metric"]): float(row["value"]) for row in rows
    } == {
        (build, operation, metric): 64 // digit + (words if metric == "latency-io" else 0)
        for build, digit in (("plain", 4), ("wide", 16))
        for operation, words in (("keygen", 4), ("multiplier", 3))
        for metric in ("latency", "latency-io")
    }
    assert "Without Vivado there is no fmax" in (tmp_path / "pages" / "report.md").read_text()


def test_a_run_makes_the_further_checks_of_a_plugins_backend():
    class Stricter(FpgaBackend):
        def further_checks(self, cell, artifact, timeout):
            return [*super().further_checks(cell, artifact, timeout), "the lab's own check"]

    cell = rtl_cell("example/rtl-core", "toy-gf64", plugins=[EXAMPLE])
    usual = make_backend(cell.catalog, cell.platform)
    stricter = Stricter(cell.platform, usual.options, cell.catalog)
    passed = [check_cell(cell, each, each.build(cell), 60).checks for each in (usual, stricter)]
    assert passed[1] == [*passed[0], "the lab's own check"]
