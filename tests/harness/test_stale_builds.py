"""Whatever a tool read, or looked for in vain, is seen when it changes; nothing else is."""

import errno
import os
import shutil
import subprocess

import pytest
from harness.workbench import TOY, write_yaml

from sigbench.build import Runtime, build_program, compile_unit, find_toolchain, link
from sigbench.build.toolchain import build_failure
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.system import cache, watch
from sigbench.system.context import new_run
from sigbench.system.errors import CellFailure
from sigbench.system.keys import key
from sigbench.system.processes import Finished

MAIN = "extern const char n; int main(void) { return n; }\n"
DATA = ".section .rodata\n.global n\nn:\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def status_of(folder, source=None, flags=(), ldflags=(), compiler="gcc"):
    write(folder, {"main.c": MAIN})
    toolchain = find_toolchain(compiler)
    sources = [folder / name for name in ("main.c", source) if name]
    objects = compile_unit(toolchain, sources, flags, cwd=folder)
    return subprocess.run([link(toolchain, objects, ldflags, folder)[0]], timeout=60).returncode


HEADER = '#include "s/n.def"\nconst char n = N;\n'
OPTIONAL = '#if __has_include("o/n.h")\nconst char n = 2;\n#else\nconst char n = 1;\n#endif\n'
# The source's name and text, the other files, and the edit that turns 1 into 2.
COMPILED = {
    "include": ("n.S", DATA + '.include "a b.x"\n', {"a b.x": ".byte 1\n"}, {"a b.x": ".byte 2\n"}),
    "incbin": ("n.s", DATA + '.incbin "n"\n', {"late/n": "\1"}, {"late/n": "\2"}),
    "shadowed-incbin": ("n.s", DATA + '.incbin "n"\n', {"late/n": "\1"}, {"early/n": "\2"}),
    "shadowed": ("n.c", HEADER, {"late/s/n.def": "#define N 1"}, {"early/s/n.def": "#define N 2"}),
    "has-include": ("n.c", OPTIONAL, {"late/o/other.h": ""}, {"late/o/n.h": ""}),
    "response-file": ("n.c", "const char n = N;", {"more": "-DN=1"}, {"more": "-DN=2"}),
}


@pytest.mark.parametrize("compiler", ["gcc", "clang"])
@pytest.mark.parametrize("case", COMPILED)
def test_the_compiler_and_assembler_see_an_edit(tmp_path, compiler, case):
    source, text, files, edit = COMPILED[case]
    write(tmp_path, {source: text, "more": "", **files})
    flags = ["-Iearly", "-Ilate", "@more"]
    assert status_of(tmp_path, source, flags, compiler=compiler) == 1
    write(tmp_path, edit)
    assert status_of(tmp_path, source, flags, compiler=compiler) == 2


def archive(folder, number, mode="rcs"):
    write(folder, {"n.c": f"const char n = {number};"})
    (folder / "libn.a").unlink(missing_ok=True)
    for command in (["gcc", "-c", "n.c"], ["ar", mode, "libn.a", "n.o"]):
        subprocess.run(command, cwd=folder, check=True, timeout=60)


@pytest.mark.parametrize(
    ("ldflags", "mode", "rebuilt"),
    [
        ("-Xlinker --library-path=late -Wl,--library=n", "rcs", "late"),
        ("@response", "rcs", "late"),
        ("script", "rcs", "late"),
        ("late/libn.a", "rcsT", "late"),
        ("-Learly -Llate -ln", "rcs", "early"),
    ],
)
def test_the_linker_sees_a_new_library(tmp_path, ldflags, mode, rebuilt):
    write(tmp_path, {"response": "-Llate -ln", "script": "INPUT(late/libn.a)"})
    for number, folder in ((1, "late"), (2, rebuilt)):
        archive(tmp_path / folder, number, mode)
        assert status_of(tmp_path, ldflags=ldflags.split()) == number


def compiled(folder):
    [made] = compile_unit(find_toolchain("gcc"), [folder / "n.c"], [], [folder])
    return made, made.stat().st_ctime_ns


def test_nothing_is_compiled_again_for_an_unread_file_or_an_edit_taken_back(tmp_path):
    write(tmp_path, {"n.c": HEADER, "s/n.def": "#define N 1"})
    first = compiled(tmp_path)
    write(tmp_path, {"s/n.def": "#define N 2"})
    assert compiled(tmp_path) != first
    write(tmp_path, {"s/n.def": "#define N 1", "unread.h": ""})
    with new_run():
        assert compiled(tmp_path) == first


def test_what_cannot_be_watched_serves_one_run(tmp_path, monkeypatch):
    monkeypatch.setattr(watch, "_library", lambda: None)
    write(tmp_path, {"n.c": "int n;"})
    first = compiled(tmp_path)
    assert compiled(tmp_path) == first
    with new_run():
        assert compiled(tmp_path) != first


DAMAGE = {
    "emptied": lambda path: path.write_bytes(b""),
    "zeroed": lambda path: path.write_bytes(bytes(path.stat().st_size)),
    "other-json": lambda path: path.write_text("[]"),
    "deleted": lambda path: path.unlink(),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("pattern", ["[!.]*", ".*"])
def test_a_damaged_entry_is_made_again(tmp_path, monkeypatch, damage, pattern):
    monkeypatch.setenv("SIGBENCH_CACHE", str(tmp_path / "a cache"))
    write(tmp_path, {"n.c": "const char n = 3;"})
    for _ in ("made", "made again"):
        with new_run():
            assert cache.value(key("checks"), lambda: [1]) == [1]
            assert cache.text_file("a.c", "text").read_text() == "text"
            assert status_of(tmp_path, "n.c") == 3
        for path in filter(os.path.isfile, list((tmp_path / "a cache").rglob(pattern))):
            DAMAGE[damage](path)


def test_a_full_disk_is_found_on_the_disk_and_not_in_a_message(tmp_path, monkeypatch):
    said = Finished(1, 'a.c:3: error: expected ; after "No space left on device"')
    assert build_failure("compiling", said).fault.place == "a.c:3"

    def allocate(number, *_):
        if str(tmp_path) in os.path.realpath(f"/proc/self/fd/{number}"):
            raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr(os, "posix_fallocate", allocate)
    with pytest.raises(OSError, match="full") as raised:
        build_failure("compiling", Finished(1, "in another language"))
    assert raised.value.filename == str(tmp_path)


def family(folder, files, **keys):
    shutil.copytree(TOY, folder / "a")
    write(folder, files)
    manifest = {"name": "a", "api": "nist", "schemes": ["toy"], "sources": ["*.c", "*.s"]}
    write_yaml(folder / "a/impl.yaml", manifest | keys)
    write_yaml(folder / "b/impl.yaml", {"name": "b", "extends": "a"})


def built(folder, name):
    catalog = Catalog([folder])
    host = catalog.platform("host")
    cell = lone_cell(catalog, catalog.implementation(name), catalog.scheme("toy"), host)
    return build_program(cell, Runtime.of(host))


def test_a_variants_file_wins_and_sources_are_named_alike_anywhere(tmp_path):
    files = {
        "a/n.s": DATA + '.incbin "n.bin"\n',
        "a/uses.c": "#include <stdio.h>\n#include <beside.h>\n",
        "a/unread.h": "",
        "shared/beside.h": "",
    }
    files |= {f"{name}/{file}": f"//{name}" for name in "ab" for file in ("n.bin", "forced")}
    for place in ("here", "and there"):
        family(tmp_path / place, files, cflags="-I../shared -include forced")
    here, there = (built(tmp_path / place, "b") for place in ("here", "and there"))
    assert here.sources == there.sources and here.info == there.info
    assert {"n.bin", "forced", "impl.yaml", "a/impl.yaml", "a/toy.c", "../shared/beside.h"} <= {
        *here.sources
    }
    assert not {"a/n.bin", "a/forced", "a/unread.h"} & {*here.sources}
    assert not [name for name in here.sources if "stdio" in name or "elsewhere" in name]
    assert {len(digest) for digest in here.sources.values()} == {16}


def test_a_file_that_is_edited_while_it_is_compiled_is_not_cached(tmp_path):
    write(tmp_path, {"n.c": "const char n = 1;", "cc": '#!/bin/sh\ngcc "$@" || exit\n'})
    with (tmp_path / "cc").open("a") as script:  # an editor, which the watch does not see
        script.write('case "$*" in *n.c*) LD_PRELOAD= sh -c "sleep 1; echo >> n.c";; esac\n')
    (tmp_path / "cc").chmod(0o755)
    with pytest.raises(CellFailure, match=r"n\.c changed while it was compiled"):
        compile_unit(find_toolchain(str(tmp_path / "cc")), [tmp_path / "n.c"], [], cwd=tmp_path)


def test_the_temporary_files_of_link_time_optimisation_are_no_inputs(tmp_path):
    write(tmp_path, {"n.c": "int main(void) { return 0; }"})
    toolchain = find_toolchain("gcc")
    objects = compile_unit(toolchain, [tmp_path / "n.c"], ["-flto"])
    first = link(toolchain, objects, ["-flto"])
    with new_run():
        assert link(toolchain, objects, ["-flto"]) == first
