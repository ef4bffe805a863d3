"""Starting other programs so that each has a deadline and none outlives the run."""

import errno
import os
import selectors
import signal
import subprocess
import sys
import tempfile
import threading
import time
import uuid
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from sigbench.system import janitor
from sigbench.system.context import current_run
from sigbench.system.errors import CellFailure
from sigbench.system.paths import cache_dir

LOG_LIMIT = 32 * 1024  # bytes kept from each end of a program's output
ROOM_BYTES = 16 << 20  # a disk with less is full: a tool that fails removes what it had written

_PROCESS_TOKEN = uuid.uuid4().hex
_janitor_lock = threading.Lock()
_janitors: list[subprocess.Popen[bytes]] = []


class BoundedLog:
    """The start and the end of an output of any length."""

    def __init__(self, limit: int = LOG_LIMIT) -> None:
        self._limit = limit
        self._kept = bytearray()
        self._dropped = 0

    def add(self, data: bytes) -> None:
        self._kept += data
        if (excess := len(self._kept) - 2 * self._limit) > 0:
            del self._kept[self._limit : self._limit + excess]
            self._dropped += excess

    def text(self) -> str:
        gap = f"\n[{self._dropped:,} bytes left out]\n".encode() if self._dropped else b""
        kept = self._kept[: self._limit] + gap + self._kept[self._limit :]
        return kept.decode(errors="replace")


class Child:
    """A program in a process group of its own. `stop` ends it and all that it started."""

    def __init__(
        self,
        command: Sequence[str | Path],
        *,
        stdin: int | IO[bytes] = subprocess.DEVNULL,
        stdout: int | IO[bytes] = subprocess.PIPE,
        stderr: int | IO[bytes] = subprocess.PIPE,
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
        pass_fds: Sequence[int] = (),
    ) -> None:
        if is_stopping():
            raise KeyboardInterrupt
        _start_janitor()
        self._token = _PROCESS_TOKEN + current_run().token + uuid.uuid4().hex
        try:
            self.process = subprocess.Popen(
                [str(part) for part in command],
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=cwd,
                env={**os.environ, **(env or {}), janitor.VARIABLE: self._token},
                pass_fds=pass_fds,
                bufsize=0,
                process_group=0,  # a new session would escape `nice`, by Linux's autogrouping
            )
        except (FileNotFoundError, PermissionError) as error:
            raise CellFailure(
                "unavailable",
                f"cannot run {Path(command[0]).name}: {error.strerror}",
                remedy="see `sigbench doctor`",
            ) from None

    def stop(self, strays: bool = False) -> None:
        """With `strays`, also looks for descendants that left the process group."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self.process.pid, signal.SIGKILL)
        if strays:
            janitor.kill_marked(self._token)
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(timeout=10)
        for stream in (self.process.stdin, self.process.stdout, self.process.stderr):
            if stream:
                stream.close()


def _start_janitor() -> None:
    with _janitor_lock:
        if not _janitors:
            _janitors.append(
                subprocess.Popen(
                    [sys.executable, "-I", "-S", janitor.__file__, _PROCESS_TOKEN],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,
                )
            )


def stop_everything() -> None:
    """For an interrupted run: ends every child, and lets no thread start another."""
    current_run().stopping.set()
    janitor.kill_marked(_PROCESS_TOKEN + current_run().token)


def is_stopping() -> bool:
    return current_run().stopping.is_set()


@dataclass(frozen=True)
class Finished:
    status: int | None  # negative for a signal; None if the deadline passed
    output: str  # standard output and error together, bounded

    @property
    def ok(self) -> bool:
        return self.status == 0


def run_tool(
    command: Sequence[str | Path],
    *,
    timeout: float,
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    limit: int = LOG_LIMIT,
    as_data: bool = False,
) -> Finished:
    """Runs a program to its end or its deadline, with no shell and no input.

    With `as_data`, the output of a program that succeeds is its standard output alone.
    """
    stderr = subprocess.PIPE if as_data else subprocess.STDOUT
    child = Child(command, stderr=stderr, cwd=cwd, env=env)
    output, remarks = BoundedLog(limit), BoundedLog()
    deadline, status = time.monotonic() + timeout, None
    try:
        with selectors.DefaultSelector() as selector:
            for stream, log in ((child.process.stdout, output), (child.process.stderr, remarks)):
                if stream:
                    selector.register(stream, selectors.EVENT_READ, log)
            while selector.get_map() and time.monotonic() < deadline:
                exited = child.process.poll() is not None
                if not (ready := selector.select(0 if exited else 0.2)) and exited:
                    break
                for pipe, _ in ready:
                    if data := os.read(pipe.fd, 1 << 16):
                        pipe.data.add(data)
                    else:
                        selector.unregister(pipe.fd)
        with suppress(subprocess.TimeoutExpired):
            status = child.process.wait(max(deadline - time.monotonic(), 0))
    finally:
        child.stop(strays=status is None)
    if is_stopping():
        raise KeyboardInterrupt
    return Finished(status, output.text() + ("" if status == 0 else remarks.text()))


def require_room() -> None:
    """After a tool has failed: a full disk is no cell's fault, so it stops the run."""
    for folder in (cache_dir(), tempfile.gettempdir()):
        try:
            with tempfile.TemporaryFile(dir=folder) as trial:
                os.posix_fallocate(trial.fileno(), 0, ROOM_BYTES)
        except OSError as error:
            if error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise OSError(error.errno, error.strerror, str(folder)) from None


def describe_exit(status: int) -> str:
    if status >= 0:
        return f"exited with status {status}"
    return f"died of signal {-status} ({signal.strsignal(-status)})"
