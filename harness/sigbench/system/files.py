"""Writing files so that they are whole or absent, keeping other writers out, and digests."""

import hashlib
import json
import os
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout


def write_atomically(path: Path, content: str | bytes) -> None:
    """After a crash or a full disk, `path` holds the old content or the new, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{uuid.uuid4().hex}.partial")
    try:
        with partial.open("wb") as stream:
            stream.write(content.encode(errors="replace") if isinstance(content, str) else content)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(path)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None
    finally:
        partial.unlink(missing_ok=True)


def file_digest(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@lru_cache(maxsize=1 << 16)
def _digest_of_version(path: str, *_version: int) -> str:
    return file_digest(Path(path))


def content_digest(path: str | Path) -> str:
    """As `file_digest`, but a file is read again only if its inode has changed."""
    status = os.stat(path)  # noqa: PTH116
    return _digest_of_version(str(path), status.st_ino, status.st_size, status.st_ctime_ns)


def write_record(path: Path, value: object) -> None:
    """Writes JSON under a line with its digest."""
    data = json.dumps(value)
    write_atomically(path, f"{hashlib.sha256(data.encode()).hexdigest()}\n{data}")


def read_record(path: Path) -> Any:
    """What `write_record` wrote, or None if it is missing or damaged."""
    try:
        digest, _, data = path.read_bytes().partition(b"\n")
    except OSError:
        return None
    return json.loads(data) if hashlib.sha256(data).hexdigest().encode() == digest else None


def digest_of(*parts: object) -> str:
    """The SHA-256 of values that JSON can hold; others, such as paths, count as their text."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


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
