"""Libraries that CMake builds: whose sources, with which flags, and which objects count."""

import dataclasses
import os
import re

import pytest
from harness.workbench import write_yaml

from sigbench.backends import make_backend
from sigbench.build import find_toolchain
from sigbench.build import wrapped as libraries
from sigbench.catalog import Catalog, resolve
from sigbench.catalog.cell import lone_cell
from sigbench.catalog.config import BuildSettings
from sigbench.check.verdict import check_cell
from sigbench.system.errors import CellFailure

CATALOG = Catalog()
LIBOQS = CATALOG.implementation("liboqs/default")
HOST = CATALOG.platform("host")
PROJECT = """
cmake_minimum_required(VERSION 3.13)
project(stand_in C)
add_compile_options(-mtune=native)
add_library(oqs STATIC oqs.c)
"""


@pytest.fixture
def wrap(tmp_path, monkeypatch):
    """Takes liboqs from a one-file project, while a pkg-config reports another as installed."""
    sources, tools = tmp_path / "sources", tmp_path / "bin"
    sources.mkdir()
    (sources / "CMakeLists.txt").write_text(PROJECT)
    (sources / "oqs.c").write_text("int oqs;\n")
    tools.mkdir()
    (tools / "pkg-config").write_text('#!/bin/sh\n[ "$1" != --modversion ] || echo 0.9.0\n')
    (tools / "pkg-config").chmod(0o755)
    monkeypatch.setenv("PATH", f"{tools}:{os.environ['PATH']}")
    monkeypatch.setenv("SIGBENCH_CACHE", str(tmp_path / "cache"))
    monkeypatch.delenv("SIGBENCH_ORIGIN_LIBOQS", raising=False)
    monkeypatch.setattr(libraries, "origin_folder", lambda *_: sources)

    def wrapped(*flags, **settings):
        build = BuildSettings.model_validate(settings)
        cell = lone_cell(CATALOG, LIBOQS, CATALOG.scheme("ml-dsa-44"), HOST, build)
        return libraries.wrapped_library(cell, cell.recipe.library, find_toolchain("gcc"), [*flags])

    return wrapped


def test_an_installed_library_is_used_only_when_the_build_asks(wrap, tmp_path):
    assert wrap().description == "liboqs from the crate oqs-sys 0.11.0"
    assert wrap(**{"installed-libraries": True}).description == "installed liboqs 0.9.0"
    (tmp_path / "bin/pkg-config").write_text("#!/bin/sh\nexit 1\n")
    with pytest.raises(CellFailure, match=r"knows no liboqs .* drop `installed-libraries`"):
        wrap(**{"installed-libraries": True})


def test_the_cache_never_serves_another_processors_library(wrap, tmp_path, monkeypatch):
    monkeypatch.setattr(libraries, "CPUINFO", tmp_path / "cpuinfo")
    archives = []
    for features, clock in (("avx2", 2000), ("avx2", 3000), ("avx2 avx512f", 2000)):
        libraries.CPUINFO.write_text(
            f"model\t\t: 85\ncpu MHz\t\t: {clock}\nflags\t\t: {features}\n"
        )
        archives.append(wrap().link)
    assert archives[0] == archives[1] != archives[2]


def test_a_machine_flag_that_a_library_adds_is_noted_unless_ours_overrules_it(wrap):
    assert wrap().note == "liboqs adds -mtune=native to the build's flags."
    assert not wrap("-mtune=generic").note


@pytest.mark.full
@pytest.mark.skipif(HOST.architecture != "x86_64", reason="it reads x86 flags")
def test_liboqs_has_its_vector_code_but_no_machine_flag_that_its_rivals_lack():
    cell = lone_cell(CATALOG, LIBOQS, CATALOG.scheme("ml-dsa-44"), HOST)
    backend = make_backend(CATALOG, HOST)
    artifact = backend.build(cell)
    assert artifact.code_objects and all("_avx2" in str(path) for path in artifact.code_objects)
    folder = next(path for path in artifact.code_objects[0].parents if path.name == "src").parent
    assert not re.findall(r"-m(?:arch|tune|avx512)\S*", (folder / "build.ninja").read_text())
    assert artifact.notes == ()
    verdict = check_cell(cell, backend, artifact, 120)
    assert verdict.status == "flawed" and "accepts a z that is out of bounds" in verdict.reason


OBJECTS_BY_VERSION = {
    "0.13": {
        "ref": ["sig_ml_dsa_44.c.o", "pqcrystals-dilithium-standard_ml-dsa-44_ref/ntt.c.o"],
        "avx2": ["pqcrystals-dilithium-standard_ml-dsa-44_avx2/ntt.S.o"],
    },
    "0.16": {
        "ref": ["sig_ml_dsa_44.c.o", "mldsa-native_ml-dsa-44_ref/mldsa/src/poly.c.o"],
        "x86_64": ["mldsa-native_ml-dsa-44_x86_64/mldsa/src/native/x86_64/src/consts.c.o"],
        "aarch64": ["mldsa-native_ml-dsa-44_aarch64/mldsa/src/poly.c.o"],
    },
}


@pytest.mark.parametrize(
    ("version", "platform", "code"),
    [
        ("0.13", "x86", "avx2"),
        ("0.13", "cortex-a72", "ref"),
        ("0.16", "x86", "x86_64"),
        ("0.16", "cortex-a72", "aarch64"),
    ],
)
def test_code_size_covers_the_code_that_liboqs_runs(tmp_path, version, platform, code):
    for kind, names in OBJECTS_BY_VERSION[version].items():
        for name in names:
            path = tmp_path / f"src/sig/ml_dsa/CMakeFiles/ml_dsa_44_{kind}.dir" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
    library = resolve(LIBOQS, CATALOG.scheme("ml-dsa-44"), CATALOG.platform(platform)).library
    [counted] = [path for pattern in library.objects for path in tmp_path.glob(pattern)]
    assert counted.match(OBJECTS_BY_VERSION[version][code][-1])


# Each digest is the first record's, from liboqs 0.13.0's tests/KATs/sig/kats.json.
OTHER_LAYOUTS = {
    "falcon_512": (
        "Falcon-512",
        "be16(length-40) signature[1:41] message 0x29 signature[41:]",
        "da27fe8a462de7307ddf1f9b00072a457d9c5b14e838c148fbe2662094b9a2ca",
    ),
    "cross_rsdp_128_fast": (
        "cross-rsdp-128-fast",
        "message signature",
        "0e4818ec4a37211a00b475583d3b3104db68ad59f4434811ce99fdb5aa72a865",
    ),
    "uov_ov_Ip": (
        "OV-Ip",
        "message signature",
        "2a24530e2dca2d4d4a7b9bf72f987ec6e85915194629c4673b892bdba5f42152",
    ),
}


@pytest.mark.full
@pytest.mark.parametrize("algorithm", OTHER_LAYOUTS)
def test_liboqs_gives_the_known_answers_of_schemes_with_other_layouts(tmp_path, algorithm):
    name, layout, digest = OTHER_LAYOUTS[algorithm]
    manifest = {
        "name": "other",
        "extends": "liboqs/default",
        "schemes": "other",
        "variables": {"algorithm": algorithm},
        "defines": {"ALGORITHM": f'"{name}"'},
        "sm-layout": layout,
        "nistkat-sha256": digest,
    }
    catalog = Catalog([write_yaml(tmp_path / "impl.yaml", manifest).parent])
    cell = lone_cell(catalog, catalog.implementation("other"), catalog.scheme("other"), HOST)
    backend = make_backend(catalog, HOST)
    artifact = backend.build(cell)
    assert check_cell(cell, backend, artifact, 120).status == "ok"
    plain = dataclasses.replace(cell, recipe=dataclasses.replace(cell.recipe, sm_layout=""))
    with pytest.raises(CellFailure, match="the known answers differ"):
        check_cell(plain, backend, artifact, 120)


@pytest.mark.parametrize("edited", [".hidden/options.txt", "build/more/new.c", "optional.txt"])
def test_cmake_sees_what_it_included_listed_or_sought(wrap, tmp_path, edited):
    sources = tmp_path / "sources"
    for folder in (".hidden", "build/more"):
        (sources / folder).mkdir(parents=True)
    (sources / ".hidden/options.txt").touch()
    (sources / "CMakeLists.txt").write_text(
        f"{PROJECT}\ninclude(.hidden/options.txt)\nfile(GLOB more build/more/*.c)\n"
        "include(${CMAKE_SOURCE_DIR}/optional.txt OPTIONAL)\n"
    )
    first = wrap().link
    (sources / "unread.txt").touch()
    assert wrap().link == first
    (sources / edited).write_text("\n")
    assert wrap().link != first
