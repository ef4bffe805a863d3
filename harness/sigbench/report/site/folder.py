"""The folder of a site: whether it is ours, its settings, and writing what is derived."""

import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout
from pydantic import BaseModel

from sigbench.store.reading import read_stored
from sigbench.system.errors import UserError
from sigbench.system.files import write_atomically

FORMAT_VERSION = 1
SETTINGS_FILE = "sigbench-site.json"
LOCK_FILE = ".lock"
_INCOMING, _OUTGOING = ".incoming.partial", ".outgoing.partial"
LOCK_SECONDS = 120
_BELONGS_TO_A_HOST = {".git", ".nojekyll", "CNAME", ".DS_Store"}


class Settings(BaseModel):
    format: Literal[1] = 1
    title: str = "Post-quantum signature benchmarks"
    repository: str = ""  # commits are linked to REPOSITORY/commit/HASH


def foreign_name(names: Collection[str]) -> str | None:
    """One of a folder's entries that shows it to be neither a site nor as good as empty."""
    if SETTINGS_FILE in names:
        return None
    others = set(names) - _BELONGS_TO_A_HOST - {LOCK_FILE}
    return min(
        (n for n in others if not (n.startswith(".") and n.endswith(".partial"))), default=None
    )


def _remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


class SiteFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.withheld: list[Path] = []  # where archives that held private text have been moved

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Creates the folder, and keeps every other writer out of it."""
        if self.path.exists() and not self.path.is_dir():
            raise UserError(f"{self.path} is a file; give --site a folder")
        names = [child.name for child in self.path.iterdir()] if self.path.exists() else []
        if name := foreign_name(names):
            raise UserError(
                f"{self.path} holds {name} and is not a site of sigbench's ({SETTINGS_FILE} is "
                "missing); give --site a new or empty folder"
            )
        self.settings()
        self.path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path / LOCK_FILE)
        try:
            lock.acquire(timeout=LOCK_SECONDS)
        except Timeout:
            raise UserError(
                f"{self.path} is still being written by another sigbench after {LOCK_SECONDS} s; "
                "repeat the command when that has ended"
            ) from None
        try:
            for leftover in self.path.glob(".*.partial"):
                _remove(leftover)
            yield
        finally:
            lock.release()

    def settings(self) -> Settings:
        path = self.path / SETTINGS_FILE
        if not path.exists():
            return Settings()
        remedy = f'restore it, or replace its content with {{"format": {FORMAT_VERSION}}}'
        return read_stored(path, Settings, kind="site", newest=FORMAT_VERSION, remedy=remedy)

    def update_settings(self, changes: dict[str, str]) -> Settings:
        settings = self.settings().model_copy(update=changes)
        self.write(SETTINGS_FILE, settings.model_dump_json(indent=1) + "\n")
        return settings

    @contextmanager
    def staging(self, target: Path) -> Iterator[Path]:
        """A folder to fill, which then takes the place of `target`: whole, or not at all."""
        staged = self.path / _INCOMING
        staged.mkdir()
        try:
            yield staged
            target.parent.mkdir(exist_ok=True)
            if target.exists():  # moved first, so that no half of it is ever taken for the whole
                target.rename(self.path / _OUTGOING)
            staged.rename(target)
        finally:
            _remove(staged)
            _remove(self.path / _OUTGOING)

    def write(self, name: str, text: str) -> None:
        """Leaves a file alone if it has that content already."""
        path, content = self.path / name, text.encode(errors="replace")
        if not path.is_file() or path.read_bytes() != content:
            write_atomically(path, content)

    def keep_only(self, folder: str, names: Iterable[str]) -> None:
        """Removes the rest from a folder of derived files, such as those of a withdrawn run."""
        wanted = {self.path / name for name in names}
        leading_there = {parent for path in wanted for parent in path.parents}
        pending = [self.path / folder]
        while pending:
            path = pending.pop()
            if path in leading_there and path.is_dir() and not path.is_symlink():
                pending += path.iterdir()
            elif path not in wanted and path not in leading_there:
                _remove(path)
