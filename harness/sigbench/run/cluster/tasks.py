"""The functions that the client has a worker call. They take and give only built-in types."""

import asyncio
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from sigbench.run.cluster.bundle import Bundle
from sigbench.run.cluster.connection import import_distributed
from sigbench.run.cluster.job import JobOutcome
from sigbench.run.installation import installation
from sigbench.system import processes
from sigbench.system.machine_lock import POLL_SECONDS, machine_lock
from sigbench.system.paths import cache_dir, without_local_paths

BOOT_ID = Path("/proc/sys/kernel/random/boot_id")  # one for all the containers of a machine
JOB_PROGRAM = "from sigbench.run.cluster.job import main; main()"


def introduce(dask_worker: Any) -> dict[str, Any]:
    """Plain values, which any version of sigbench can read."""
    return {
        "installation": installation(),
        "machine": BOOT_ID.read_text().strip() if BOOT_ID.exists() else os.uname().nodename,
        "declared": list(dask_worker.state.total_resources),
    }


async def receive(bundle: dict[str, Any]) -> str:
    return str(await asyncio.to_thread(Bundle(**bundle).unpack))


def _failed(error: str) -> str:
    return JobOutcome(error=without_local_paths(error)).model_dump_json()


def _in_own_process(job: str, scratch: Path, is_cancelled: Callable[[], bool]) -> str:
    """Each step of a job has its own deadline, so the whole has none."""
    exchange, log = scratch / "job", scratch / "log"
    exchange.write_text(job, "utf-8")
    # It must be this sigbench and this cache, however the worker found them.
    env = {"PYTHONPATH": os.pathsep.join(os.path.realpath(entry) for entry in sys.path)}
    env["SIGBENCH_CACHE"] = str(cache_dir())
    with log.open("wb") as stream:
        command = [sys.executable, "-c", JOB_PROGRAM, str(exchange)]
        child = processes.Child(command, stdout=stream, stderr=stream, cwd=scratch, env=env)
    try:
        while child.process.returncode is None and not is_cancelled():
            with suppress(subprocess.TimeoutExpired):
                child.process.wait(POLL_SECONDS)
    finally:
        child.stop()
    if status := child.process.returncode:
        said = log.read_text("utf-8", "replace").strip().rpartition("\n")[2][:300]
        ending = f"its process {processes.describe_exit(status)}"
        return _failed(f"{ending}: {said}" if said else ending)
    return exchange.read_text("utf-8")


def run_job(job: str, alone: bool) -> str:
    """From a Job to its JobOutcome, both as JSON."""
    worker = import_distributed().get_worker()
    task = worker.state.tasks[worker.get_current_task()]

    def is_cancelled() -> bool:
        """Dask cannot stop a thread. It marks the task once the client has let go of it."""
        return bool(task.state == "cancelled" or worker.status.name in ("closing", "closed"))

    try:
        with machine_lock(alone, is_cancelled), tempfile.TemporaryDirectory() as scratch:
            return _in_own_process(job, Path(scratch), is_cancelled)
    except OSError as error:
        return _failed(str(error))
