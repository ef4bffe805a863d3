"""A Dask scheduler and workers on the loopback, each a process of its own."""

import os
import re
import subprocess
import sys
from pathlib import Path

from harness.workbench import eventually

LOOPBACK = "127.0.0.1"


class LocalCluster:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        (folder / "tmp").mkdir(parents=True)
        search = [str(Path(__file__).parent / "loopback_only"), os.environ.get("PYTHONPATH")]
        self.env = {"PYTHONPATH": os.pathsep.join(filter(None, search))}
        self.env["TMPDIR"] = str(folder / "tmp")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for process in self.processes:
            process.kill()
            process.wait(30)

    def start(self, *arguments, cwd=None, **env):
        log = self.folder / f"{len(self.processes)}.log"
        with log.open("w") as stream:
            process = subprocess.Popen(
                [sys.executable, "-m", *map(str, arguments)],
                cwd=cwd or self.folder,
                env=os.environ | self.env | env,
                stdin=subprocess.DEVNULL,
                stdout=stream,
                stderr=stream,
            )
        process.log = log
        self.processes.append(process)
        return process

    def said(self, process, pattern):
        """Waits for the process to print it."""
        eventually(
            lambda: process.poll() is not None or re.search(pattern, process.log.read_text())
        )
        found = re.search(pattern, process.log.read_text())
        assert found, process.log.read_text()
        return found

    def start_scheduler(self, *credentials):
        """`credentials` are options, which its workers and runs get too."""
        self.credentials = credentials
        self.scheduler = self.start("sigbench", "scheduler", "--port", "0", *credentials)
        self.address = self.said(self.scheduler, r"Scheduling at (\S+)\n")[1]

    def worker(self, *options, **env):
        process = self.start("sigbench", "worker", self.address, *self.credentials, *options, **env)
        process.address = self.said(process, r"Working at (\S+) ")[1]
        return process

    def run(self, config, *options):
        arguments = ["run", config, "--scheduler", self.address, *self.credentials, *options]
        return self.start("sigbench", *arguments, cwd=config.parent)

    def ended(self, process, status):
        process.wait(600)
        output = process.log.read_text()
        assert "Traceback" not in output and process.returncode == status, output
        return output
