"""The cache of folders and small records, which several runs may use at once.

An entry holds digests of its own content, so one that is damaged is made again.
"""

import os
import shutil
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from sigbench.system.context import once_per_run
from sigbench.system.errors import CellFailure
from sigbench.system.files import content_digest, holding, read_record, write_record
from sigbench.system.keys import Key, key
from sigbench.system.paths import cache_dir

LOCK_SECONDS = 4 * 3600  # the longest that another run may take to make one entry
SEAL = ".contents"
# In an entry with more files, such as a crate, only those with a new size or time are read again.
MOST_FILES_READ = 200


def place(entry: Key) -> Path:
    return cache_dir() / entry.stage / entry.digest


def locked(entry: Key) -> AbstractContextManager[None]:
    lock = place(entry).with_suffix(".lock")
    busy = CellFailure("timeout", "another run still holds a lock in the cache", quote=str(lock))
    return holding(lock, LOCK_SECONDS, busy)


def _stamp(path: str | Path) -> str:
    status = os.lstat(path)
    return f"{status.st_size} {status.st_ctime_ns}"


def _content(path: Path) -> str:
    if path.is_symlink():
        return f"link to {path.readlink()}"
    return "folder" if path.is_dir() else content_digest(path)


@once_per_run
def _matches_seal(entry: Path, _version_of_seal: str) -> bool:
    contents = read_record(entry / SEAL)
    return contents is not None and all(
        (len(contents) > MOST_FILES_READ and _stamp(f"{entry}/{name}") == stamp)
        or _content(entry / name) == content
        for name, (stamp, content) in contents.items()
    )


def is_whole(entry: Path) -> bool:
    try:
        return _matches_seal(entry, _stamp(entry / SEAL))
    except OSError:
        return False


def make_anew(entry: Path, make: Callable[[Path], None]) -> Path:
    """Has `make` fill an empty folder, and seals it. The caller holds the lock."""
    if entry.is_dir():
        shutil.rmtree(entry)
    entry.unlink(missing_ok=True)
    entry.mkdir()
    make(entry)
    made = {str(path.relative_to(entry)): path for path in entry.rglob("*")}
    write_record(entry / SEAL, {name: (_stamp(at), _content(at)) for name, at in made.items()})
    return entry


def folder(entry: Key, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills, made once. The key must cover all that it depends on."""
    if not is_whole(place(entry)):
        with locked(entry):
            if not is_whole(place(entry)):
                make_anew(place(entry), make)
    return place(entry)


def text_file(name: str, text: str) -> Path:
    """A file that holds generated code."""

    def write(to: Path) -> None:
        (to / name).write_text(text)

    return folder(key("generated", name=name, text=text), write) / name


def value(entry: Key, make: Callable[[], Any]) -> Any:
    """The JSON value that `make` gives, made once: a second thread or run waits for the first."""
    path = place(entry).with_suffix(".json")
    if (found := read_record(path)) is None:
        with locked(entry):
            if (found := read_record(path)) is None:
                write_record(path, found := make())
    return found
