"""The cache of folders and small records, which several runs may use at once."""

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from sigbench.system.errors import CellFailure
from sigbench.system.files import write_atomically
from sigbench.system.keys import Key
from sigbench.system.paths import cache_dir

LOCK_SECONDS = 4 * 3600  # the longest that another run may take to make one entry
COMPLETE = ".complete"


@contextmanager
def locked(entry: Path) -> Iterator[None]:
    entry.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(entry.with_name(f"{entry.name}.lock"))
    try:
        lock.acquire(timeout=LOCK_SECONDS)
    except Timeout:
        raise CellFailure("timeout", f"another run still holds {lock.lock_file}") from None
    try:
        yield
    finally:
        lock.release()


def cached_folder(kind: str, key: str, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once. `key` must cover all that its content depends on."""
    folder = cache_dir() / kind / key[:32]
    if not (folder / COMPLETE).exists():
        with locked(folder):
            if not (folder / COMPLETE).exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                make(folder)
                (folder / COMPLETE).touch()
    return folder


def recall(kind: str, key: str) -> Any:
    """What `remember` stored, or None."""
    try:
        return json.loads((cache_dir() / kind / f"{key[:32]}.json").read_bytes())
    except (OSError, ValueError):
        return None


def remember(kind: str, key: str, value: object) -> None:
    write_atomically(cache_dir() / kind / f"{key[:32]}.json", json.dumps(value))


def cached_value(kind: str, key: str, make: Callable[[], Any]) -> Any:
    """A JSON value that is costly enough for a second thread or run to wait for the first."""
    if (value := recall(kind, key)) is None:
        with locked(cache_dir() / kind / key[:32]):
            if (value := recall(kind, key)) is None:
                remember(kind, key, value := make())
    return value


def value(key: Key, make: Callable[[], Any]) -> Any:
    """The JSON value that `make` gives, made once."""
    return cached_value(key.stage, key.digest, make)
