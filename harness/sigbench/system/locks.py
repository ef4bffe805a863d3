"""Keeping other writers out of a folder or a cache entry."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def holding(lock_file: Path, seconds: float, when_busy: Exception) -> Iterator[None]:
    """Holds the lock, whose folder it makes. Raises `when_busy` after waiting for `seconds`."""
    lock_file.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(lock_file).acquire(timeout=seconds)
    except Timeout:
        raise when_busy from None
    with held:
        yield
