"""The folder of a site: whether it is ours, its settings, and writing what is derived."""

import os
import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from html import unescape
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from sigbench.report.ownership import has_mark
from sigbench.store.reading import read_stored
from sigbench.store.results import SLUG
from sigbench.system.errors import UserError
from sigbench.system.files import digest_of, holding, write_atomically
from sigbench.system.text import slug

FORMAT_VERSION = 1
SETTINGS_FILE = "sigbench-site.json"
LOCK_FILE = ".lock"
ORIGIN = "origin.txt"  # in latest/NAME/: the run that it shows
LOCK_SECONDS = 120
_BELONGS_TO_A_HOST = {".git", ".nojekyll", "CNAME", ".DS_Store"}
_LEFTOVER = re.compile(r"\.(incoming|outgoing|archive|[0-9a-f]{32})\.partial")
# The names of derived files, and what each holds. A list of them would not do: sites of format 1
# have none, and a branch's would replace the folder's.
_PAGE_MARK = 'href="data:,">\n<style>\n:root'
_BADGE_MARK = 'style="clip-path:inset(0 round 3px)"><title>'
_MARKS = {
    r"(index|runs|badges|history/[\w-]+-[0-9a-f]{8}(-all)?)\.html": _PAGE_MARK,
    rf"badges/([\w-]+|[\w-]+/(claims|{SLUG}))\.svg": _BADGE_MARK,
    rf"latest/[\w-]+/{ORIGIN}": "\nsigbench ",
}


class Settings(BaseModel):
    format: Literal[1] = 1
    title: str = "Post-quantum signature benchmarks"
    repository: str = ""  # commits are linked to REPOSITORY/commit/HASH


def path_name(name: str) -> str:
    """Returns what is safe in a path and an address, and distinct however alike two names are."""
    return name if slug(name) == name else f"{slug(name)}-{digest_of(name)[:8]}"


def require_site(names: Collection[str], place: object, remedy: str) -> None:
    """Raises UserError unless a folder with these entries is a site, or as good as empty."""
    others = [n for n in {*names} - _BELONGS_TO_A_HOST - {LOCK_FILE} if not _LEFTOVER.fullmatch(n)]
    if others and SETTINGS_FILE not in names:
        raise UserError(
            f"{place} holds {min(others)} and is not a site of sigbench's ({SETTINGS_FILE} is "
            f"missing); {remedy}"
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
        self.in_the_way: list[Path] = []  # the user's files that have the names of derived ones

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Creates the folder, and keeps every other writer out of it."""
        if self.path.exists() and not self.path.is_dir():
            raise UserError(f"{self.path} is a file; give --site a folder")
        names = [child.name for child in self.path.iterdir()] if self.path.exists() else []
        require_site(names, self.path, "give --site a new or empty folder")
        self.settings()
        busy = UserError(
            f"{self.path} is still being written by another sigbench after {LOCK_SECONDS} s; "
            "repeat the command when that has ended"
        )
        with holding(self.path / LOCK_FILE, LOCK_SECONDS, busy):
            for child in self.path.iterdir():
                if _LEFTOVER.fullmatch(child.name):
                    _remove(child)
            yield

    def settings(self) -> Settings:
        path = self.path / SETTINGS_FILE
        if not path.exists():
            return Settings()
        remedy = f'restore it, or replace its content with {{"format": {FORMAT_VERSION}}}'
        return read_stored(path, Settings, kind="site", newest=FORMAT_VERSION, remedy=remedy)

    def update_settings(self, changes: dict[str, str]) -> Settings:
        settings = self.settings().model_copy(update=changes)
        write_atomically(self.path / SETTINGS_FILE, settings.model_dump_json(indent=1) + "\n")
        return settings

    @contextmanager
    def staging(self, target: Path) -> Iterator[Path]:
        """Yields a folder to fill, which then becomes `target`, or else is emptied into it."""
        staged = self.path / ".incoming.partial"
        staged.mkdir()
        try:
            yield staged
            target.parent.mkdir(exist_ok=True)
            for path in sorted(staged.iterdir()) if target.exists() else [staged]:
                path.replace(target / path.relative_to(staged))
        finally:
            _remove(staged)

    def _is_derived(self, path: Path) -> bool:
        name = path.relative_to(self.path).as_posix()
        if path.is_symlink() or not path.is_file():
            return False
        for pattern, mark in _MARKS.items():
            if re.fullmatch(pattern, name):
                return mark in path.read_text("utf-8", "replace")
        if re.fullmatch(r"latest/[\w-]+/(tables/|figures/)?[^/]+", name):
            return (self.path.joinpath(*name.split("/")[:2], ORIGIN)).exists() and has_mark(path)
        return False

    def derived_files(self) -> Iterator[Path]:
        for pattern in ("*.html", "history/*", "badges/**/*", "latest/**/*"):
            yield from filter(self._is_derived, self.path.glob(pattern))

    def _is_copied_badge(self, path: Path) -> bool:
        """A config's badge may have any name, but only that which it shows."""
        if path.parent != self.path / "badges":
            return False
        title = path.read_text("utf-8", "replace").partition(_BADGE_MARK)[2].partition("<")[0]
        return path_name(unescape(title).rpartition(": ")[0]) != path.stem

    def write(self, name: str, text: str | bytes) -> None:
        """Writes a derived file, unless it has that content already or is the user's."""
        path = self.path / name
        content = text.encode(errors="replace") if isinstance(text, str) else text
        if path.is_file() and path.read_bytes() == content:
            return
        if (path.exists() or path.is_symlink()) and not self._is_derived(path):
            self.in_the_way.append(path)
        else:
            write_atomically(path, content)

    def keep_only(self, folder: str, names: Iterable[str]) -> None:
        """Removes the other derived files there, such as those of a withdrawn run."""
        wanted = {self.path / name for name in names}
        found = (self.path / folder).rglob("*")
        others = [path for path in found if wanted.isdisjoint([path, *path.parents])]
        for path in sorted(others, key=lambda path: path.name == ORIGIN):  # it vouches for the rest
            is_ours = self._is_derived(path) and not self._is_copied_badge(path)
            if is_ours or _LEFTOVER.fullmatch(path.name):
                _remove(path)
                with suppress(OSError):  # folders go only once they are empty
                    os.removedirs(path.parent)
