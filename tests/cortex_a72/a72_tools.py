"""What the Cortex-A72 tests share."""

import shutil
import subprocess
from pathlib import Path

import pytest

from sigbench.backends import make_backend, qemu
from sigbench.backends.cortex_a.emulated import EMULATORS
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.system.errors import CellFailure

HERE = Path(__file__).parent
PROBE = HERE / "probe"
CROSS = "aarch64-linux-gnu-"


def loads_plugins(name):
    try:
        return bool(qemu.find([name]))
    except CellFailure:
        return False


USABLE_EMULATORS = [name for name in EMULATORS if loads_plugins(name)]
needs_tools = pytest.mark.skipif(
    not (USABLE_EMULATORS and shutil.which(f"{CROSS}gcc")),
    reason="needs gcc-aarch64-linux-gnu and qemu-system-arm",
)


def output_of(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, timeout=120, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def cell_and_backend(name="test/probe", scheme="probe", build=None, plugin=PROBE, **settings):
    catalog = Catalog([plugin])
    platform = catalog.platform("cortex-a72")
    cell = lone_cell(catalog, catalog.implementation(name), catalog.scheme(scheme), platform, build)
    return cell, make_backend(catalog, platform, settings)
