import os
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from sigbench.system.context import new_run

ROOT = Path(__file__).resolve().parents[1]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    # These two would judge the host's speed.
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def run_of_its_own(tmp_path_factory, monkeypatch):
    """A test remembers no other test's tools, and waits for no other test's timing."""
    monkeypatch.setenv("SIGBENCH_MACHINE_LOCK", str(tmp_path_factory.mktemp("lock") / "lock"))
    monkeypatch.setenv("SIGBENCH_WAIT", "0")  # other tests keep the processor busy
    with new_run():
        yield


@pytest.fixture(scope="session", autouse=True)
def state_of_its_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(tmp_path_factory.mktemp("state")))
        yield


@pytest.fixture(scope="session")
def shared():
    """Only for trying other people's files; what matters is also tested on inputs of our own."""
    folder = ROOT.parent / "shared"
    if not (folder / "vectors").is_dir():
        pytest.skip("other people's vectors and samples are expected in ../shared")
    return folder


@pytest.fixture
def sigbench(tmp_path):
    """Runs the command line in tmp_path, as a user would, and insists on `status`."""

    def run(*arguments, status=0, env=None, timeout=900):
        done = subprocess.run(
            [sys.executable, "-m", "sigbench", *map(str, arguments)],
            cwd=tmp_path,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        assert "Traceback" not in done.stderr, done.stderr
        assert status is None or done.returncode == status, done.stdout + done.stderr
        return done

    return run
