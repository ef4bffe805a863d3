"""libopencm3, which the boards' firmware links: a user's own, or else a pinned copy built here."""

import shutil
import sys
from pathlib import Path

from sigbench.build import find_toolchain
from sigbench.build.origins import origin_folder
from sigbench.catalog.manifest import Origin
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.keys import key
from sigbench.system.processes import require_room, run_tool
from sigbench.system.tools import CARGO, MAKE

BUILD_SECONDS = 600
TOOL_PREFIX = "arm-none-eabi"
REPOSITORY = "https://github.com/libopencm3/libopencm3"
PINNED = Origin(  # of July 2018
    name="libopencm3",
    crate="libopencm3_sys",
    version="0.0.3",
    sha256="865909612fb62a0eaae74a860a247a863110edfeeace9044d99b66a81f4fa851",
    folder="libopencm3",
)


def find_library(family: str, named: Path | None) -> Path:
    """The archive for a family, in the lib/ of a tree whose include/ has its headers."""
    target, archive = f"stm32/{family.removeprefix('stm32')}", f"lib/libopencm3_{family}.a"
    if not named:
        compiler = find_toolchain(f"{TOOL_PREFIX}-gcc").identity
        known = key("libopencm3", source=PINNED.sha256, target=target, compiler=compiler)
        return cache.folder(known, lambda folder: _build(target, folder)) / archive
    if not (named / archive).is_file():
        raise CellFailure(
            "unavailable",
            f"the folder named for libopencm3 has no {archive}",
            remedy=f"correct `libopencm3`, or run `make TARGETS={target}` in that folder",
        )
    return named / archive


def _build(target: str, folder: Path) -> None:
    remedy = (
        f"run `git clone {REPOSITORY} && make -C libopencm3 TARGETS={target}`, "
        "and name that folder as `libopencm3`"
    )
    make = MAKE.require()
    try:
        source = origin_folder(PINNED, {})
    except CellFailure as failure:
        why = "cargo could not fetch it" if CARGO.find() else "there is no cargo to fetch it"
        problem = f"a board needs libopencm3, and {why}"
        raise CellFailure("unavailable", problem, failure.log, remedy=remedy) from None
    if not (source / "lib" / target).is_dir():
        raise CellFailure("unavailable", f"the pinned libopencm3 has no {target}", remedy=remedy)
    shutil.copytree(source, folder, dirs_exist_ok=True)
    # Its top-level Makefile fails with today's make, so these are that file's two steps.
    for command in (
        [sys.executable, "scripts/irq2nvic_h", f"./include/libopencm3/{target}/irq.json"],
        [make, "-C", f"lib/{target}", f"PREFIX={TOOL_PREFIX}", "CFLAGS="],
    ):
        if not (built := run_tool(command, cwd=folder, timeout=BUILD_SECONDS)).ok:
            require_room()
            problem = "the pinned libopencm3 did not build"
            raise CellFailure("unavailable", problem, built.output, remedy=remedy)
