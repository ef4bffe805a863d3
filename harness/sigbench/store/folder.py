"""The folder of one run. sigbench reads, moves and publishes only the files that it wrote there."""

import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from pydantic import BaseModel

from sigbench.store import format_1
from sigbench.store.observations import Observations
from sigbench.store.privacy import private_parts, public_cell, public_info
from sigbench.store.reading import COMPRESSED, RESTORE, read_stored, stored_bytes
from sigbench.store.results import FORMAT_VERSION, SLUG, CellId, CellResult, Run, RunInfo
from sigbench.system.errors import UserError
from sigbench.system.files import holding, write_atomically
from sigbench.system.paths import without_local_paths

EARLIER = "earlier"
INFO_FILE = "run.json"
CELLS, OBSERVATIONS, LOGS = "cells", "observations", "logs"
_OUR_NAME = re.compile(rf"{SLUG}\.(json|log)(\.gz)?")


class _Version(BaseModel):
    format: int = 1


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def log_heading(cell: CellId, status: str, reason: str) -> str:
    return f"{cell}\n{status}: {reason}\n\n"


def file_name(kind: str, cell: CellId) -> str:
    """The path of one of a cell's files, within the folder."""
    return f"{kind}/{cell.slug}.{'log' if kind == LOGS else 'json'}"


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def locked(self) -> AbstractContextManager[None]:
        """Creates the folder, and keeps every other writer out of it."""
        if self.path.exists() and not self.path.is_dir():
            raise UserError(f"{self.path} is a file; give --results a folder")
        remedy = "wait for it, or give --results another folder"
        busy = UserError(f"{self.path} is being written by another sigbench; {remedy}")
        return holding(self.path / ".lock", 1, busy)

    def find(self, name: str) -> Path | None:
        """A file is written plain, so of a plain and a gzipped one, the first is the newer."""
        paths = (self.path / name, self.path / f"{name}{COMPRESSED}")
        return next((path for path in paths if path.is_file()), None)

    def stored_format(self) -> int | None:
        path = self.path / INFO_FILE
        return read_stored(path, _Version).format if path.is_file() else None

    def info(self) -> RunInfo | None:
        version, path = self.stored_format(), self.path / INFO_FILE
        if version != 1:
            return read_stored(path, RunInfo) if version is not None else None
        stored = read_stored(path, format_1.InfoFile)
        planned = {cell.slug for cell in stored.planned}
        others = (path for path in self._our_files(CELLS) if _slug_of(path) not in planned)
        return format_1.info_of(stored, (read_stored(path, CellResult) for path in others))

    def _our_files(self, kind: str) -> list[Path]:
        return sorted(
            path for path in self.path.glob(f"{kind}/*") if _OUR_NAME.fullmatch(path.name)
        )

    def cells(self, info: RunInfo) -> list[CellResult]:
        """Those of the run's cells that are here, in its order, and as they were stored."""
        is_format_1 = self.stored_format() == 1
        stints, cells = {stint.id for stint in info.stints} or {""}, []
        for name in dict.fromkeys(info.members):
            if (path := self.find(file_name(CELLS, name))) is None:
                continue
            cell = read_stored(path, CellResult)
            if cell.id != name or cell.stint not in stints:
                raise UserError(f"{path}: it is not of the run in {INFO_FILE}; {RESTORE}")
            if is_format_1:
                cells.append(cell.observed(partial(_observations_in_cell, path)))
            else:
                cells.append(cell.observed(partial(self._observations, name, cell.stint)))
        return cells

    def _observations(self, cell: CellId, stint: str) -> Observations:
        if (path := self.find(file_name(OBSERVATIONS, cell))) is None:
            return Observations()
        observations = read_stored(path, Observations)
        if observations.stint != stint:
            raise UserError(f"{path}: it is not of the run in {INFO_FILE}; {RESTORE}")
        return observations

    def files(self, info: RunInfo, *kinds: str) -> dict[str, Path]:
        """The run's files of those kinds that are here, by their plain names."""
        names = (file_name(kind, cell) for cell in info.members for kind in kinds)
        return {name: path for name in names if (path := self.find(name))}

    def lost(self, info: RunInfo) -> list[str]:
        """Logs are private and so are often left behind; no figure needs them."""
        expected = [*(file_name(CELLS, cell) for cell in info.members), *info.files]
        needed = (name for name in dict.fromkeys(expected) if not name.startswith(LOGS))
        return [name for name in needed if not self.find(name)] if info.finished else []

    def strays(self, info: RunInfo) -> list[str]:
        """Hidden files are the litter of a system or an interrupted write, and go unmentioned."""
        ours = {file_name(kind, cell) for cell in info.members for kind in (CELLS, OBSERVATIONS)}
        present = (
            f"{kind}/{path.name}"
            for kind in (CELLS, OBSERVATIONS)
            for path in self.path.glob(f"{kind}/[!.]*")
        )
        return sorted(name for name in present if name.removesuffix(COMPRESSED) not in ours)

    def write_info(self, info: RunInfo) -> None:
        """A finished run gets the list of its files, on which those that it has lost stay."""
        files = dict.fromkeys([*info.files, *self.files(info, CELLS, OBSERVATIONS, LOGS)])
        listed = list(files) if info.finished else []
        self._write(INFO_FILE, info.model_copy(update={"files": listed}).model_dump_json(indent=1))

    def write_cell(self, cell: CellResult, log: str = "") -> None:
        """The cell's own file is the first to go and the last to come: it vouches for the rest."""
        neutral = CellResult.model_validate_json(without_local_paths(cell.model_dump_json()))
        observations, parts = cell.observations(), private_parts(neutral)
        public = {key: parts[key] for key in parts.keys() & {"reason", "fault"}}
        stored = cell.model_copy(update={**public, "log": ""})
        if stored.reason != cell.reason and cell.reason not in log:
            log = log_heading(cell.id, cell.status, cell.reason) + log
        for kind in (CELLS, OBSERVATIONS, LOGS):
            while path := self.find(file_name(kind, cell.id)):
                path.unlink()
        if log:
            stored.log = file_name(LOGS, cell.id)
            write_atomically(self.path / stored.log, without_local_paths(log))
        self._write_observations(cell, observations)
        self._write(file_name(CELLS, cell.id), stored.model_dump_json(exclude_defaults=True))

    def _write_observations(self, cell: CellResult, observations: Observations) -> None:
        if observations.series or observations.profile:
            own = observations.model_copy(update={"stint": cell.stint})
            text = own.model_dump_json(exclude_defaults=True)
            self._write(file_name(OBSERVATIONS, cell.id), text)

    def _write(self, name: str, text: str) -> None:
        write_atomically(self.path / name, without_local_paths(text) + "\n")

    def log_of(self, cell: CellId) -> str:
        """The cell's log, or nothing if it has none here. A link could lead to any file."""
        path = self.find(file_name(LOGS, cell))
        return stored_bytes(path).decode(errors="replace") if path and not path.is_symlink() else ""

    def whole_reason(self, cell: CellResult) -> str:
        """The reason for the user's own terminal: from the log's heading, if the log is here."""
        log, start = self.log_of(cell.id), log_heading(cell.id, cell.status, "").rstrip("\n")
        return log.removeprefix(start).partition("\n")[0] if log.startswith(start) else cell.reason

    def set_aside(
        self,
        only: Iterable[CellId] | None = None,
        move: Callable[[Path, Path], object] = Path.rename,
    ) -> Path | None:
        """Moves the run that is here, or `only` some of its cells, into earlier/; says where.

        Cells that have lost their run.json go too, so that no later run takes them for its own.
        """
        info = self.info()
        files = [path for kind in (CELLS, OBSERVATIONS, LOGS) for path in self._our_files(kind)]
        if only is not None:
            slugs = {cell.slug for cell in only}
            files = [path for path in files if _slug_of(path) in slugs]
        if not files and (info is None or only is not None):
            return None
        stamp = re.sub(r"[^0-9TZ]", "", info.started) if info else "without-run"
        place, copy = self.path / EARLIER / stamp, 1
        while (place / INFO_FILE).exists() or any(
            (place / path.relative_to(self.path)).exists() for path in files
        ):
            copy += 1
            place = place.with_name(f"{stamp}-{copy}")
        place.mkdir(parents=True, exist_ok=True)
        for path in files:
            (place / path.parent.name).mkdir(exist_ok=True)
            move(path, place / path.relative_to(self.path))
        # run.json goes last, so that an interrupted move is completed by the next one.
        if info and only is None:
            move(self.path / INFO_FILE, place / INFO_FILE)
        elif info:
            write_atomically(place / INFO_FILE, (self.path / INFO_FILE).read_bytes())
        return place

    def upgrade(self) -> RunInfo | None:
        """Prepares the run here to be added to. One of an older format stays in earlier/ too.

        The run opens whole after each step: both formats can read a cell's old file.
        """
        info = self.info()
        if info and self.stored_format() != FORMAT_VERSION:
            cells = self.cells(info)
            self.set_aside(move=partial(shutil.copy2, follow_symlinks=False))
            for cell in cells:
                self._write_observations(cell, cell.observations())
            self.write_info(info)
            for cell in cells:
                self._write(file_name(CELLS, cell.id), cell.model_dump_json(exclude_defaults=True))
        return info


def _slug_of(path: Path) -> str:
    return path.name.removesuffix(COMPRESSED).rpartition(".")[0]


def _observations_in_cell(path: Path) -> Observations:
    return format_1.observations_of(read_stored(path, format_1.CellFile))


def distinct_folders(paths: Iterable[Path]) -> list[Path]:
    """A run.json stands for its folder, and a folder that is named twice counts once."""
    folders = (path.parent if path.name == INFO_FILE else path for path in paths)
    return list({folder.resolve(): folder for folder in folders}.values())


def load_run(path: Path) -> Run:
    """Reads what may be passed on of a run, finished or not, with its cells in planned order."""
    folder = RunFolder(path.parent if path.name == INFO_FILE else path)
    info = folder.info()
    if info is None:
        inside = sorted(found.parent for found in path.glob(f"*/{INFO_FILE}"))
        hint = f"did you mean {inside[0]}?" if inside else "name the folder that `run` printed"
        raise UserError(f"{path}: no run here ({INFO_FILE} is missing); {hint}")
    cells = [public_cell(cell) for cell in folder.cells(info)]
    return Run(public_info(info), cells, folder.lost(info), folder.strays(info))
