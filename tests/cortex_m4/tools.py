import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from sigbench.backends import make_backend
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.catalog.config import BuildSettings
from sigbench.store import load_run
from sigbench.store.vocabulary import BASIC_OPERATIONS
from sigbench.system.errors import CellFailure
from sigbench.system.paths import PLATFORMS

PLATFORM = PLATFORMS / "cortex-m4"
PROBE = Path(__file__).parent / "probe"
TARGET_FLAGS = ["-mcpu=cortex-m4", "-mthumb", "-mfloat-abi=hard", "-mfpu=fpv4-sp-d16"]

needs_tools = pytest.mark.skipif(
    not (shutil.which("arm-none-eabi-gcc") and shutil.which("qemu-system-arm")),
    reason="needs arm-none-eabi-gcc and qemu-system-arm",
)


def probe(settings=None, build=None, plugins=(), operations=BASIC_OPERATIONS):
    """The toy scheme's cell, and the backend for a config's platform entry."""
    catalog = Catalog([PROBE, *plugins])
    platform = catalog.platform("cortex-m4")
    implementation, scheme = catalog.implementation("test/probe"), catalog.schemes["probe-toy"]
    cell = lone_cell(catalog, implementation, scheme, platform, BuildSettings(**build or {}))
    return replace(cell, operations=operations), make_backend(catalog, platform, settings)


def start(cell, backend, timeout=60):
    backend.require(cell)
    return backend.open(cell, backend.build(cell), timeout)


def failure_of(action, *arguments, **keywords):
    with pytest.raises(CellFailure) as raised:
        action(*arguments, **keywords)
    return raised.value.status, raised.value.reason


def run_probe(sigbench, folder, entry, status=0, env=None, **keys):
    """Runs the toy scheme from the command line; gives the output and the stored cell."""
    config = {"schemes": "probe-toy", "implementations": "test/probe", "plugins": [str(PROBE)]}
    config |= {"platforms": [{"name": "cortex-m4", **entry}], **keys}
    (folder / "probe.yaml").write_text(yaml.safe_dump(config))
    results = Path(tempfile.mkdtemp(dir=folder))
    done = sigbench("run", "probe.yaml", "--results", results, status=status, env=env)
    return done, load_run(results).cells[0] if status != 2 else None
