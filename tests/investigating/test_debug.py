"""`debug` on planted faults, and what a run says of a crash or a loop."""

import re
import shlex
import shutil
import subprocess
import sys

import pytest
from harness.workbench import ROOT, cells, config, eventually, toy
from hypothesis import given
from hypothesis import strategies as st

from sigbench.backends.fpga.hierarchy import enumeration
from sigbench.catalog import Catalog
from sigbench.catalog.fields import bits_of, locate
from sigbench.run.debug.prototypes import parameter_texts

ML_DSA = ("--scheme", "ml-dsa-44", "--plugins", "plugins")


@pytest.fixture
def plant(sigbench, tmp_path):
    """Makes the variant `mine`, and returns the line that was changed."""

    def planted(parent, file, old, new):
        sigbench("new", "mine", "--from", parent, "--to", "plugins", "--copy", file)
        [path] = tmp_path.glob(f"plugins/mine/**/{file}")
        before, found, after = path.read_text().partition(old)
        assert found
        path.write_text(before + new + after)
        return before.count("\n") + 1

    return planted


@pytest.mark.full
def test_a_fault_in_c_is_found_past_an_innocent_change(sigbench, tmp_path, plant):
    plant("dilithium/ref", "ntt.c", "w[j] += t;", "w[j] += t - (len == 1 ? Q : 0);")
    assert "is right" in sigbench("debug", "mine", *ML_DSA, "--platform", "cortex-m4").stdout
    path = tmp_path / "plugins/mine/ntt.c"
    path.write_text(
        path.read_text().replace("SCALE * a->coeffs[j]);", "SCALE * a->coeffs[j]) + (j == 77);")
    )
    said = sigbench("debug", "mine", *ML_DSA, status=1).stdout
    assert re.search(
        r"in keygen: (pk differs in t1|sk differs in t0)\[\d\], coefficient 77: ", said
    )
    assert "First function whose output differs: poly_inverse_ntt (plugins/mine/ntt.c:21)" in said
    assert re.search(r"in its call 1, a->coeffs\[77\] is -?\d+, expected -?\d+ \(1 of 256", said)


@pytest.mark.full
def test_a_fault_in_m4_assembly_is_found_and_its_loop_is_no_plain_timeout(
    sigbench, tmp_path, plant
):
    plant("dilithium/m4", "transforms.S", "rsb.w r7, r6, r7, lsl #1", "rsb.w r7, r6, r7, lsl #2")
    said = sigbench("debug", "mine", *ML_DSA, "--timeout", 0.3, status=1).stdout
    assert "differs: poly_ntt (plugins/mine/transforms.S:" in said and "a->coeffs[128] is" in said
    path = config(tmp_path, "mine", schemes="ml-dsa-44", platforms="cortex-m4", timeout=0.3)
    sigbench("run", path, status=1)
    cell = cells(tmp_path)["mine"]
    assert cell.status == "check-failed" and "it loops, rejecting every attempt" in cell.reason


@pytest.mark.full
def test_a_signer_that_is_merely_slow_times_out(sigbench, tmp_path, plant):
    dawdling = "for (volatile int i = 0; i < 10000000; i++) {} unsigned attempt = 0;"
    plant("dilithium/ref", "sign.c", "unsigned attempt = 0;", dawdling)
    path = config(tmp_path, "mine", schemes="ml-dsa-44", platforms="cortex-m4", timeout=0.3)
    sigbench("run", path, status=1)
    cell = cells(tmp_path)["mine"]
    assert (cell.status, cell.fault.place) == ("timeout", "sign")


@pytest.mark.full
def test_a_librarys_file_can_be_replaced_and_debugged(sigbench, tmp_path, plant):
    plant("dilithium/ref", "sponge.c", "suffix", "suffix")
    path = tmp_path / "plugins/mine/libraries/keccak/sponge.c"
    path.write_text(path.read_text() + "const char padding[1000] = {1};\n")
    sizes = {"schemes": "ml-dsa-44", "platforms": "cortex-m4", "metrics": "code-size, hash-size"}
    sigbench("run", config(tmp_path, ["dilithium/ref", "mine"], **sizes))
    parent, own = (
        {at.metric: at.value for at in cell.figures} for cell in cells(tmp_path).values()
    )
    assert own == parent | {"hash-size": parent["hash-size"] + 1000}
    path.write_text(path.read_text().replace("0x80", "0x40"))
    said = sigbench("debug", "mine", *ML_DSA, status=1).stdout
    assert "differs: sigbench_keccak_finish (plugins/mine/libraries/keccak/sponge.c:" in said


@pytest.mark.full
def test_a_fault_in_rtl_is_found_and_has_a_waveform(sigbench, tmp_path, plant):
    shutil.copytree(ROOT / "examples/rtl-core", tmp_path / "plugins/core")
    line = plant("example/rtl-core", "gf64_multiplier.sv", "b_q << DIGIT", "b_q >> DIGIT")
    said = sigbench("debug", "mine", "--plugins", "plugins", status=1).stdout
    assert "First module that differs: gf64_multiplier (plugins/mine/gf64_multiplier.sv)" in said
    assert f"  b_q (line {line - 4}): 0x" in said  # where it is first assigned
    for name in ("keygen.vcd", "keygen-expected.vcd"):
        waveform = (tmp_path / "debug/mine-toy-gf64" / name).read_text()
        assert "$scope module u_multiplier" in waveform and "\n#40\n" in waveform


@pytest.mark.parametrize("platform", ["cortex-m4", "cortex-a72"])
def test_a_crash_on_an_emulator_has_its_lines_and_what_was_printed(
    sigbench, tmp_path, plant, platform
):
    toy(tmp_path, "toy")
    fault = 'printf("%d left\\n", 3); *(volatile int *)0x30000000 = 1; out[0] = 16'
    line = plant("toy", "toy.c", "out[0] = 16", fault)
    sigbench("run", config(tmp_path, "mine", platforms=platform), status=1)
    log = (tmp_path / "results/test" / cells(tmp_path)["mine"].log).read_text()
    file = "plugins/mine/toy.c"
    frames = rf"Backtrace:\n  {file}:{line} \(tag\)\n  {file}:\d+ \(crypto_sign\)"
    assert re.search(frames, log) and "3 left\n" in log and "has no peer" not in log


@pytest.mark.full
@pytest.mark.parametrize("platform", ["cortex-m4", "cortex-a72", "host"])
def test_gdb_meets_the_failing_call(tmp_path, platform):
    if not shutil.which("gdb-multiarch"):
        pytest.skip("no gdb-multiarch")
    toy(tmp_path, "toy", defines=["CRASHES_WHEN_TIMED"])
    command = ["debug", "toy", "--plugins", "plugins", "--platform", platform, "--gdb"]
    said = tmp_path / "said"
    with said.open("w") as stream:
        waiting = subprocess.Popen(
            [sys.executable, "-m", "sigbench", *command], cwd=tmp_path, stdout=stream
        )
    try:
        eventually(lambda: " -ex " in said.read_text(), 300)
        _, *arguments = shlex.split(re.search(r"gdb.* -ex .*", said.read_text())[0])
        go_on = [] if platform == "host" else ["-ex", "break abort", "-ex", "continue"]
        gdb = ["gdb-multiarch", "-batch", "-nx", *arguments, *go_on, "-ex", "backtrace"]
        shown = subprocess.run(gdb, cwd=tmp_path, capture_output=True, text=True, timeout=300)
        assert re.search(r"crypto_sign.* at .*toy.c:\d+", shown.stdout), shown.stdout + shown.stderr
    finally:
        waiting.terminate()
        waiting.wait(60)


def test_a_module_without_a_bench_says_why_it_has_no_latency(sigbench, tmp_path):
    manifest = shutil.copytree(ROOT / "examples/rtl-core", tmp_path / "plugins/core") / "impl.yaml"
    manifest.write_text(manifest.read_text().partition("      bench:")[0])
    keys = {"schemes": "toy-gf64", "platforms": "artix7", "operations": "sign, multiplier"}
    shown = sigbench("run", config(tmp_path, "example/rtl-core", **keys)).stdout
    assert "No latency for multiplier: the manifest gives no `bench`." in shown


def test_the_fields_of_each_scheme_fill_its_keys_and_signature():
    sizes = {"pk": "public-key", "sk": "secret-key", "signature": "signature"}
    for scheme in (each for each in Catalog().schemes.values() if each.reference):
        filled = {
            sizes[name]: sum(map(bits_of, at.values())) / 8 for name, at in scheme.fields.items()
        }
        assert filled == scheme.sizes, scheme.name


@given(st.integers(0, 2), st.integers(0, 7), st.integers(1, 2**13 - 1))
def test_a_changed_coefficient_is_located(row, index, value):
    fields = {"seed": "5", "z": "3 x 8 x 13 bits", "h": "4"}
    got = (value << 40 + 13 * (8 * row + index)).to_bytes(48, "little")
    assert locate(fields, got, bytes(48)) == f"z[{row}], coefficient {index}: {value}, expected 0"


PARAMETERS = st.sampled_from(
    ["int n", "poly a[(2 * (3 + 1))]", "void (*f)(int, char)", "const T *p"]
)


@given(st.lists(PARAMETERS, max_size=5))
def test_parameters_are_read_from_declarations_and_not_from_calls(parameters):
    text = (
        f'# 1 "a.c"\nvoid f({",".join(parameters) or "void"});\n'
        'int g(void) { if (1) { f("}", \'{\'); } }\n# 1 "/usr/include/x.h" 3\nint f(long other);\n'
    )
    assert parameter_texts(text) == {"f": parameters, "g": []}


@given(st.integers(0, 200), st.sampled_from(["{}", "8'd{}", "'h{:x}", "8'b{:b}"]))
def test_an_enumeration_counts_on_from_a_given_value(value, form):
    names = enumeration(f"Idle = {form.format(value + 1)},\n Busy, Odd = SOME + 1, Last")
    assert names == {value + 1: "Idle", value + 2: "Busy"}
