"""Writing files so that they are whole or absent, and naming content by its digest."""

import hashlib
import json
import os
import uuid
from pathlib import Path

from sigbench.system.context import once_per_run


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


def digest_of(*parts: object) -> str:
    """The SHA-256 of values that JSON can hold; others, such as paths, count as their text."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


@once_per_run
def folder_digest(folder: Path) -> str:
    """Of the code and data in a folder of sigbench or a platform, which a run never changes."""
    suffixes = (".py", ".c", ".h", ".cpp", ".S", ".ld", ".yaml", ".j2")
    files = sorted(path for path in folder.rglob("*") if path.suffix in suffixes and path.is_file())
    return digest_of([(path.relative_to(folder), file_digest(path)) for path in files])
