"""Ends a run's processes, even after `kill -9` of the run itself.

Every child carries a mark in its environment, which its own children inherit. As a script, this
file waits for the run to close its standard input, and then kills whatever bears the run's mark.
It imports nothing of sigbench, so that it starts at once.
"""

import os
import signal
import sys
from pathlib import Path

VARIABLE = "SIGBENCH_OWNER"
SWEEPS = 20  # a process may fork between being seen and being killed


def kill_marked(token: str) -> None:
    mark = f"{VARIABLE}={token}".encode()
    for _ in range(SWEEPS):
        found = False
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if mark in (process / "environ").read_bytes():
                    os.kill(int(process.name), signal.SIGKILL)
                    found = True
            except OSError:
                continue
        if not found:
            return


if __name__ == "__main__":
    sys.stdin.buffer.read()
    kill_marked(sys.argv[1])
