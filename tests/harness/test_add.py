"""`add` on small projects with each build system, and with known answers in each place."""

import hashlib
import json
import shlex
import shutil
from pathlib import Path

import pytest
import yaml
from harness.workbench import TOY, cells, config, toy
from hypothesis import given
from hypothesis import strategies as st

from sigbench.adopt.commands import Steps, simple_commands
from sigbench.check.known_answers import official_answer
from sigbench.cli.options import cells_for

# Without the build's macro it compiles too, and is then another scheme.
SETS = """\
#if LEVEL == 2
#define KEY_BYTES 48
#define CRYPTO_ALGNAME "Plaything-2"
#else
#define CRYPTO_ALGNAME "Plaything-1"
#endif
"""
BUILDS = {
    "make": (
        "Makefile",
        "LEVEL ?= 1\nifeq ($(LEVEL),2)\nendif\nifeq ($(LEVEL),1)\nendif\n"
        "kat: src/toy.c test/main.c\n"
        "\t$(CC) -O2 -Wall -fwrapv -Iinclude -DWORK=7 -DLEVEL=$(LEVEL) $^ -o $@ -lm\n",
    ),
    "cmake": (
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.13)\nproject(plaything C)\noption(FANCY x OFF)\n"
        "foreach(N 1 2)\n  add_library(toy${N} src/toy.c)\n"
        "  target_include_directories(toy${N} PUBLIC include)\n"
        "  target_compile_definitions(toy${N} PUBLIC WORK=7 LEVEL=${N})\n"
        "  target_compile_options(toy${N} PUBLIC -fwrapv)\n"
        "  add_executable(kat${N} test/main.c)\n  target_link_libraries(kat${N} toy${N})\n"
        "endforeach()\n",
    ),
    "meson": (
        "meson.build",
        "project('plaything', 'c')\n"
        "configure_file(input: 'api.h.in', output: 'api.h', configuration: {'ROOM': 24})\n"
        "foreach n : ['1', '2']\n  executable('kat' + n, 'src/toy.c', 'test/main.c',\n"
        "    c_args: ['-DWORK=7', '-DLEVEL=' + n, '-fwrapv'], include_directories: 'include')\n"
        "endforeach\n",
    ),
}


def project(folder, system):
    api = SETS + (TOY / "api.h").read_text().replace('#define CRYPTO_ALGNAME "Toy"', "")
    files = {
        "README": "",
        "src/toy.c": (TOY / "toy.c").read_text(),
        "include/rng.h": "int randombytes(unsigned char *x, unsigned long long n);\n",
        "test/main.c": "int randombytes(unsigned char *x, unsigned long long n) { return x[n]; }\n"
        "int main(void) { return 0; }\n",
        **dict([BUILDS[system]]),
    }
    generated = {"api.h.in": api.replace("BYTES 24", "BYTES @ROOM@")}
    for name, text in (
        files | (generated if system == "meson" else {"include/api.h": api})
    ).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def manifest_in(tmp_path):
    [path] = tmp_path.glob("plugins/*/impl.yaml")
    return yaml.safe_load(path.read_text())


@pytest.mark.full
@pytest.mark.parametrize("system", BUILDS)
def test_a_repository_is_listed_and_each_set_is_built_as_its_build_says(sigbench, tmp_path, system):
    folder = project(tmp_path / "theirs", system)
    before = sorted(folder.rglob("*"))
    listing = sigbench("add", folder, status=2).stderr
    assert "2 parameter sets" in listing and "plaything-1" in listing and "plaything-2" in listing
    said = sigbench("add", folder, "--all").stdout
    assert "Left out, as sigbench has its own: main.c." in said
    assert "The platform's flags replace its -O" in said
    assert ("FANCY=OFF" in said) == (system == "cmake")
    assert sorted(folder.rglob("*")) == before

    path = config(tmp_path, "theirs/*", schemes="plaything-*", metrics="secret-key")
    sigbench("run", path)
    run = json.loads((tmp_path / "reports/test/results.json").read_text())["runs"][0]
    sizes = {cell["id"]["scheme"]: cell["sizes"]["secret-key"] for cell in run["cells"]}
    assert sizes == {"plaything-1": 32, "plaything-2": 48}
    for cell in run["cells"]:
        assert {"-DWORK=7", "-fwrapv"} <= {*cell["build"]["flags"].split()}


def test_a_build_at_the_top_that_compiles_nothing_is_looked_beneath(sigbench, tmp_path):
    project(tmp_path / "theirs/ref", "make")
    (tmp_path / "theirs/Makefile").write_text("clean:\n\t$(MAKE) -C ref clean\n")
    assert "Added 2 of 2" in sigbench("add", "theirs", "--all").stdout


def test_assembly_includes_files_from_the_folder_of_its_build(sigbench, tmp_path):
    folder = project(tmp_path / "theirs", "make")
    (folder / "one.inc").write_text(".data\n.globl one\none: .long 1\n")
    (folder / "src/one.S").write_text('.include "one.inc"\n')
    source, makefile = folder / "src/toy.c", folder / "Makefile"
    code = source.read_text().replace("has_made_a_key = 1", "has_made_a_key = one")
    source.write_text("extern volatile int one;\n" + code)
    makefile.write_text(makefile.read_text().replace("kat:", "kat: src/one.S"))
    sigbench("add", folder, "-D", "LEVEL=1")
    assert "src/one.S" in manifest_in(tmp_path)["sources"]


def test_options_settle_what_it_cannot_know(sigbench, tmp_path):
    folder = project(tmp_path / "theirs", "make")
    (tmp_path / "elsewhere").mkdir()
    (folder / "include/rng.h").rename(tmp_path / "elsewhere/theirs.h")
    source = folder / "src/toy.c"
    source.write_text(source.read_text().replace('"rng.h"', '"theirs.h"'))
    assert "with -I" in sigbench("add", folder, "-D", "LEVEL=2", status=2).stderr
    sigbench("add", folder, "-D", "LEVEL=2", "-D", "EXTRA", "-I", "elsewhere", "--api", "NIST")
    manifest = manifest_in(tmp_path)
    assert manifest["schemes"] == ["plaything-2"] and "../elsewhere" in manifest["include"]
    assert manifest["defines"] == {"WORK": "7", "LEVEL": "2", "EXTRA": "1"}
    assert "did you mean 'nist'" in sigbench("add", folder, "--api", "nits", status=2).stderr


def test_cxx_is_built_and_link_time_optimisation_is_timed_too(sigbench, tmp_path):
    folder = project(tmp_path / "theirs", "make")
    (folder / "src/help.cpp").write_text(
        '#include <vector>\nextern "C" int helped(int n) { return std::vector<int>(n).size(); }\n'
    )
    source = folder / "src/toy.c"
    code = source.read_text().replace("has_made_a_key = 1", "has_made_a_key = helped(1)")
    source.write_text("int helped(int);\n" + code)
    makefile = folder / "Makefile"
    makefile.write_text(
        makefile.read_text().replace("kat:", "kat: src/help.cpp").replace("-O2", "-O2 -flto")
    )
    sigbench("add", folder, "-D", "LEVEL=1", "--name", "theirs/cxx")
    assert "src/help.cpp" in manifest_in(tmp_path)["sources"]
    written = yaml.safe_load((tmp_path / "plugins/theirs-cxx/compare.yaml").read_text())
    assert written["builds"] == {"default": {}, "own": {"cflags": "-O2 -flto"}}
    sigbench("run", config(tmp_path, "theirs/cxx", schemes="plaything-1", metrics="heap"))
    assert cells(tmp_path)["theirs/cxx"].figure("keygen", "heap").value > 0


@pytest.fixture(scope="module")
def records(tmp_path_factory):
    folder = tmp_path_factory.mktemp("answers")
    toy(folder, "toy")
    [cell], backend = cells_for("toy", None, None, [folder])
    with backend.open(cell, backend.build(cell), 60) as target:
        return [official_answer(target, count).text() for count in range(100)]


@pytest.mark.full
@pytest.mark.parametrize("place", ["KAT/toy.rsp", "SHA256SUMS", "sha512_sums", "tests/kats.json"])
def test_known_answers_are_found_wherever_they_lie(sigbench, tmp_path, records, place):
    folder = shutil.copytree(TOY, tmp_path / "theirs")
    whole = "# Toy\n\n" + "".join(f"{record}\n" for record in records)
    texts = {
        "KAT/toy.rsp": whole,
        "SHA256SUMS": f"{hashlib.sha256(whole.encode()).hexdigest()}  toy.rsp\n",
        "sha512_sums": f"{hashlib.sha512(whole.encode()).hexdigest()}  toy.rsp\n",
        "tests/kats.json": json.dumps({"Toy": hashlib.sha256(records[0].encode()).hexdigest()}),
    }
    (folder / place).parent.mkdir(exist_ok=True)
    (folder / place).write_text(texts[place])
    assert Path(place).name in sigbench("add", folder, "--name", "theirs").stdout
    assert ": ok: " in sigbench("kat", "theirs", "--plugins", "plugins").stdout
    source = folder / "toy.c"
    source.write_text(source.read_text().replace(">> 29", ">> 28"))
    assert "kat-failed" in sigbench("kat", "theirs", "--plugins", "plugins", status=1).stdout


def test_an_api_of_its_own_needs_only_the_gaps_filled(sigbench, tmp_path):
    folder = tmp_path / "theirs"
    folder.mkdir()
    for name in ("api.h", "toy.c"):
        text = (TOY / name).read_text().replace("crypto_sign_keypair", "toy_keygen")
        (folder / name).write_text(text.replace("crypto_sign", "toy_sign").replace("CRYPTO", "TOY"))
    assert "fill in the gaps" in sigbench("add", folder, "--name", "own", "--scheme", "toy").stdout
    adapter = tmp_path / "plugins/own/adapter.c"
    assert "toy_sign_open" in adapter.read_text()
    gaps = iter(
        [
            '#include "api.h"',
            "*sizes = (sigbench_sizes){KEY_BYTES, KEY_BYTES, TOY_BYTES, 1};",
            "return toy_keygen(call->pk, call->sk);",
            "return toy_sign(call->signature, (unsigned long long *)&call->signature_len,"
            " call->message, call->message_len, call->sk);",
            "return toy_sign_open(call->opened, (unsigned long long *)&call->opened_len,"
            " call->signature, call->signature_len, call->pk);",
        ]
    )
    lines = adapter.read_text().splitlines()
    adapter.write_text("\n".join(next(gaps) if at.startswith("#error") else at for at in lines))
    assert next(gaps, None) is None
    sigbench("run", config(tmp_path, "own", metrics="stack"))
    assert cells(tmp_path)["own"].status == "unverified"


WORDS = st.text(st.characters(min_codepoint=32, max_codepoint=0x17F), min_size=1, max_size=8)
MACROS = st.dictionaries(st.from_regex(r"[A-Z]{1,4}", fullmatch=True), WORDS, max_size=4)


@given(MACROS, st.booleans(), st.sampled_from([" && ", "; ", " || "]))
def test_macros_come_through_any_quoting(macros, is_joined, separator):
    words = [("-D", f"{name}={text}") for name, text in macros.items()]
    flags = (
        ["".join(pair) for pair in words] if is_joined else [at for pair in words for at in pair]
    )
    line = separator.join(["echo compiling", shlex.join(["ccache", "gcc", *flags, "-c", "a.c"])])
    steps = Steps()
    for command in simple_commands(line):
        steps.add(command, Path("/project"))
    [unit] = steps.units
    assert (unit.source, dict(unit.flags.defines)) == (Path("/project/a.c"), macros)
