"""The folder of one run: run.json, a file per cell, logs, and the runs that were there before."""

import gzip
import json
import re
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel, Field, ValidationError

from sigbench.errors import UserError
from sigbench.files import write_atomically
from sigbench.paths import without_local_paths
from sigbench.result_types import FORMAT_VERSION, CellId, CellResult, Run, RunInfo, Series
from sigbench.store.privacy import public_cell, public_info, public_reason

Model = TypeVar("Model", bound=BaseModel)
Trim = Callable[[CellResult], CellResult]  # applied as each cell is read, to bound memory

INFO_FILE = "run.json"
COMPRESSED = ".gz"
MAX_INFLATED_BYTES = 1 << 30
RESTORE = "restore the file from a copy, or delete it and run the config again"


class _WithoutSamples(CellResult):
    """Raw samples are most of a file, and most of the time that it takes to read."""

    samples: list[Series] = Field([], validation_alias="a key that no file has")


def now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def log_heading(cell: CellResult) -> str:
    return f"{cell.id}\n{cell.status}: {cell.reason}\n\n"


def stored_bytes(path: Path) -> bytes:
    """A file's JSON, whether or not it has been through gzip."""
    if path.suffix != COMPRESSED:
        return path.read_bytes()
    try:
        with gzip.open(path) as stream:
            content = stream.read(MAX_INFLATED_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise UserError(f"{path}: not a whole gzip file ({error}); {RESTORE}") from None
    if len(content) > MAX_INFLATED_BYTES:
        raise UserError(f"{path}: it holds over {MAX_INFLATED_BYTES >> 20:,} MB; gunzip it first")
    return content


def read_stored(
    path: Path,
    model: type[Model],
    *,
    kind: str = "results",
    newest: int = FORMAT_VERSION,
    remedy: str = RESTORE,
) -> Model:
    """A JSON file of ours. A model with a `format` must refuse any beyond `newest`."""
    content = stored_bytes(path)
    with suppress(ValidationError):
        return model.model_validate_json(content)
    # The way below takes twice as long, but accepts other encodings and can say what is wrong.
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: not valid JSON ({error}); {remedy}") from None
    version = document.get("format") if isinstance(document, dict) else None
    if isinstance(version, int) and version > newest:
        raise UserError(
            f"{path}: {kind} format {version} is newer than this sigbench reads "
            f"({newest}); upgrade sigbench"
        )
    try:
        return model.model_validate(document)
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"])) or "top level"
        raise UserError(f"{path}: {place}: {problem['msg']}; {remedy}") from None


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Creates the folder, and keeps every other writer out of it."""
        if self.path.exists() and not self.path.is_dir():
            raise UserError(f"{self.path} is a file; give --results a folder")
        self.path.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.path / ".lock")
        try:
            lock.acquire(timeout=1)
        except Timeout:
            raise UserError(
                f"{self.path} is being written by another sigbench; "
                "wait for it, or give --results another folder"
            ) from None
        try:
            yield
        finally:
            lock.release()

    def info(self) -> RunInfo | None:
        path = self.path / INFO_FILE
        return read_stored(path, RunInfo) if path.is_file() else None

    def cell_files(self) -> dict[str, Path]:
        """By the plain file's name. A cell is written plain, so of two files that one is newer."""
        found = [*self.path.glob(f"cells/*.json{COMPRESSED}"), *self.path.glob("cells/*.json")]
        return dict(sorted({path.name.removesuffix(COMPRESSED): path for path in found}.items()))

    def cells(
        self, trim: Trim = lambda cell: cell, wants_samples: Callable[[], bool] = lambda: True
    ) -> list[CellResult]:
        return [
            trim(read_stored(path, CellResult if wants_samples() else _WithoutSamples))
            for path in self.cell_files().values()
        ]

    def write_info(self, info: RunInfo) -> None:
        text = without_local_paths(info.model_dump_json(indent=1))
        write_atomically(self.path / INFO_FILE, text + "\n")

    def write_cell(self, cell: CellResult, log: str = "") -> None:
        """Only the log, which stays with the user, gets the whole reason."""
        reason = public_reason(cell)
        if reason != cell.reason and cell.reason not in log:
            log = f"{log_heading(cell)}{log}"
        if log:
            cell.log = f"logs/{cell.id.slug}.log"
            write_atomically(self.path / cell.log, without_local_paths(log))
        text = cell.model_copy(update={"reason": reason}).model_dump_json(exclude_defaults=True)
        write_atomically(self._cell_path(cell.id), without_local_paths(text) + "\n")

    def whole_reason(self, cell: CellResult) -> str:
        """For the user's own terminal: from the log's heading, if the log is here."""
        with suppress(OSError):
            log = (self.path / "logs" / f"{cell.id.slug}.log").read_text("utf-8", "replace")
            if log.startswith(start := f"{cell.id}\n{cell.status}: "):
                return log.removeprefix(start).partition("\n")[0]
        return cell.reason

    def _cell_path(self, cell: CellId) -> Path:
        return self.path / "cells" / f"{cell.slug}.json"

    def set_aside(self) -> Path | None:
        """Moves the run that is here into earlier/, and says where."""
        info = self.info()
        if info is None:
            return None
        stamp = re.sub(r"[^0-9TZ]", "", info.started)
        place, copy = self.path / "earlier" / stamp, 1
        while (place / INFO_FILE).exists():
            copy += 1
            place = place.with_name(f"{stamp}-{copy}")
        place.mkdir(parents=True, exist_ok=True)
        # run.json goes last, so that an interrupted move is completed by the next one.
        for name in ("cells", "logs", INFO_FILE):
            if (self.path / name).exists():
                (self.path / name).rename(place / name)
        return place


def distinct_folders(paths: Iterable[Path]) -> list[Path]:
    """A run.json stands for its folder, and a folder that is named twice counts once."""
    folders = (path.parent if path.name == INFO_FILE else path for path in paths)
    return list({folder.resolve(): folder for folder in folders}.values())


def load_run(
    path: Path, trim: Trim = lambda cell: cell, wants_samples: Callable[[], bool] = lambda: True
) -> Run:
    """Reads what may be passed on of a run, finished or not, with its cells in planned order."""
    folder = RunFolder(path.parent if path.name == INFO_FILE else path)
    info = folder.info()
    if info is None:
        inside = sorted(found.parent for found in path.glob(f"*/{INFO_FILE}"))
        hint = f"did you mean {inside[0]}?" if inside else "name the folder that `run` printed"
        raise UserError(f"{path}: no run here ({INFO_FILE} is missing); {hint}")
    order = {cell: index for index, cell in enumerate(info.planned)}
    cells = folder.cells(lambda cell: trim(public_cell(cell)), wants_samples)
    cells.sort(key=lambda cell: order.get(cell.id, len(order)))
    return Run(info=public_info(info), cells=cells)
