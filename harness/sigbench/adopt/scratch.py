"""A copy of someone's folder for their build to run in, since even a dry run may write."""

import os
import shutil
import threading
from pathlib import Path

from sigbench.system.errors import UserError

MAX_FILES = 200_000
LARGE_BYTES = 1 << 20  # such a file is linked instead: it is data, as known answers are


class Scratch:
    """The copy stands at the same depth as the folder, so that paths with .. still lead there."""

    def __init__(self, top: Path, temporary: Path) -> None:
        self.top, self._temporary = top, temporary
        self._mirror = temporary / "mirror"
        self._lock, self._folders = threading.Lock(), 0

    def copy_of(self, path: Path) -> Path:
        return self._mirror / path.relative_to("/")

    def original(self, path: Path) -> Path | None:
        """None for what only the build has made."""
        if path.is_relative_to(self._mirror):
            path = "/" / path.relative_to(self._mirror)
        return path if path.exists() and not path.is_relative_to(self._temporary) else None

    def holds(self, path: Path) -> bool:
        return path.is_relative_to(self._temporary)

    def inner_name(self, path: Path, root: Path) -> Path:
        """A short name for what the build has made, the same wherever it ran."""
        if path.is_relative_to(self._mirror):
            return Path(os.path.relpath(path, self.copy_of(root)).replace("..", "up"))
        return Path("build", *path.relative_to(self._temporary).parts[1:])

    def new_folder(self) -> Path:
        with self._lock:
            self._folders += 1
            folder = self._temporary / f"build-{self._folders}"
        folder.mkdir()
        return folder

    def make(self) -> None:
        self._copy_top()
        for folder in self.top.parents[:-1]:
            for neighbour in folder.glob("*"):
                if not os.path.lexists(link := self.copy_of(neighbour)):
                    link.symlink_to(neighbour)

    def _copy_top(self) -> None:
        files = 0
        for parent, children, names in os.walk(self.top):
            folder = Path(parent)
            # What CMake once generated here would pass for the project's own Makefiles.
            children[:] = [
                name
                for name in children
                if name != ".git"
                and folder / name != self._temporary
                and not (folder / name / "CMakeCache.txt").exists()
            ]
            self.copy_of(folder).mkdir(parents=True)
            if (files := files + len(names)) > MAX_FILES:
                raise UserError(f"{self.top}: over {MAX_FILES:,} files; name a folder within it")
            for path in (folder / name for name in (*names, *children)):
                self._copy_file(path)

    def _copy_file(self, path: Path) -> None:
        copy = self.copy_of(path)
        if path.is_symlink():
            copy.symlink_to(path.readlink())
        elif path.is_file() and path.stat().st_size > LARGE_BYTES:
            copy.symlink_to(path)
        elif path.is_file():
            shutil.copy2(path, copy)
