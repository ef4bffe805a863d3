"""Keeping other runs off a machine while it times. filelock has no lock that users can share."""

import fcntl
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from sigbench.system.cache import LOCK_SECONDS

POLL_SECONDS = 0.2
USUAL_PLACE = "/tmp/sigbench-machine.lock"  # not under $TMPDIR, which each job may have its own of


def _open(path: Path) -> int:
    try:
        return os.open(path, os.O_RDONLY)  # Linux refuses O_CREAT on another user's file in /tmp
    except FileNotFoundError:
        return os.open(path, os.O_RDONLY | os.O_CREAT, 0o644)


@contextmanager
def machine_lock(
    alone: bool, is_cancelled: Callable[[], bool], on_waiting: Callable[[], None] = lambda: None
) -> Iterator[None]:
    """Workers' jobs that are not timed share it."""
    path = Path(os.environ.get("SIGBENCH_MACHINE_LOCK") or USUAL_PLACE)
    descriptor, deadline = _open(path), time.monotonic() + LOCK_SECONDS
    try:
        for tries in count():
            try:
                fcntl.flock(descriptor, (fcntl.LOCK_EX if alone else fcntl.LOCK_SH) | fcntl.LOCK_NB)
                break
            except BlockingIOError:
                if is_cancelled() or time.monotonic() > deadline:
                    raise TimeoutError(f"another run still holds {path.name}") from None
                if not tries:
                    on_waiting()
                time.sleep(POLL_SECONDS)
        yield
    finally:
        os.close(descriptor)
