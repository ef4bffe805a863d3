import shutil
from pathlib import Path

import pytest

from sigbench.system.paths import cache_dir

DATA = Path(__file__).parent / "data"


@pytest.fixture
def private_cache(tmp_path, monkeypatch):
    """Keeps what stand-in tools make out of the real cache, whose simulators are still used."""
    simulators = cache_dir() / "verilator"
    simulators.mkdir(parents=True, exist_ok=True)
    (tmp_path / "cache é").mkdir()
    (tmp_path / "cache é" / "verilator").symlink_to(simulators)
    monkeypatch.setenv("SIGBENCH_CACHE", str(tmp_path / "cache é"))


@pytest.fixture
def stand_in_vivado(tmp_path, private_cache):
    if shutil.which("tclsh") is None:
        pytest.skip("needs tclsh")
    program = tmp_path / "my tools" / "vivado"
    program.parent.mkdir()
    program.write_text("#!/usr/bin/env tclsh\n" + (DATA / "vivado_stand_in.tcl").read_text())
    program.chmod(0o755)
    return program
