"""A run as the site keeps it: its folder in a zip file, which is all that cannot be made again."""

import hashlib
import os
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.errors import UserError
from sigbench.report.text import slug
from sigbench.store import CellResult, RunInfo, load_run
from sigbench.store.folder import INFO_FILE, RunFolder, distinct_folders, stored_bytes

ARCHIVE = "results.zip"
# A run's start, its place among those of the same second, its name, and a digest of its files.
_RUN_ID = re.compile(r"(\d{8}T\d{6}Z)(?:\.(\d{1,9}))?-[a-z0-9_-]+-([0-9a-f]{12})")


def _files(folder: Path) -> Iterator[tuple[str, bytes]]:
    # A link among the logs could put any file of this machine on the web.
    logs = [path for path in folder.glob("logs/*.log") if path.is_file() and not path.is_symlink()]
    yield INFO_FILE, (folder / INFO_FILE).read_bytes()
    for name, path in RunFolder(folder).cell_files().items():
        yield f"cells/{name}", stored_bytes(path)
    for path in sorted(logs):
        yield f"logs/{path.name}", path.read_bytes()


def _digest(files: Iterable[tuple[str, bytes]]) -> str:
    """Of the content alone, less the logs: a copy without them is the same run."""
    digests = [hashlib.sha256(data).digest() for name, data in files if name.endswith(".json")]
    return hashlib.sha256(b"".join(sorted(digests))).hexdigest()[:12]


def start_of(info: RunInfo, folder: Path) -> datetime:
    try:
        moment = datetime.fromisoformat(info.started)
        return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)
    except (ValueError, OverflowError):
        raise UserError(
            f"{folder / INFO_FILE}: started: {info.started[:40]!r} is not a time, and a site "
            "orders its runs by it; write it as 2030-01-31T12:00:00Z"
        ) from None


def _emptied(cell: CellResult) -> CellResult:
    return CellResult(id=cell.id, status=cell.status)


@dataclass(frozen=True)
class Incoming:
    """A run that has been read once without error."""

    folder: Path
    name: str
    stamp: str
    digest: str

    @classmethod
    def checked(cls, folder: Path) -> "Incoming":
        info = load_run(folder, _emptied).info
        moment = start_of(info, folder)
        stamp = f"{moment.year:04}{moment:%m%dT%H%M%S}Z"
        return cls(folder, info.name, stamp, _digest(_files(folder)))

    def id_among(self, run_ids: Sequence[str]) -> str:
        """The one that it has there, or else a new one."""
        for run_id in run_ids:
            if run_id.endswith(self.digest):
                return run_id
        places = [_order(run_id)[1] for run_id in run_ids if run_id.startswith(self.stamp)]
        place = f".{max(places) + 1}" if places else ""
        return f"{self.stamp}{place}-{slug(self.name)[:40]}-{self.digest}"

    def pack(self, archive: Path, extras: Mapping[str, bytes]) -> None:
        """The same files give the same bytes: entries carry no time."""
        with archive.open("wb") as stream:
            with zipfile.ZipFile(stream, "w") as zipped:

                def added(name: str, data: bytes) -> tuple[str, bytes]:
                    entry = zipfile.ZipInfo(name)
                    entry.external_attr = 0o100644 << 16
                    zipped.writestr(entry, data, zipfile.ZIP_DEFLATED)
                    return name, data

                digest = _digest(added(*file) for file in _files(self.folder))
                for extra in extras.items():
                    added(*extra)
            stream.flush()
            os.fsync(stream.fileno())
        if digest != self.digest:
            raise UserError(f"{self.folder} changed meanwhile; publish it when its run has ended")


def find_runs(paths: Sequence[Path]) -> list[Incoming]:
    """Each path is a run's folder, or holds such folders up to two levels down."""
    folders = []
    for path in distinct_folders(paths):
        inside = [*path.glob(f"*/{INFO_FILE}"), *path.glob(f"*/*/{INFO_FILE}")]
        is_one = (path / INFO_FILE).exists() or not inside
        folders += [path] if is_one else sorted(found.parent for found in inside)
    return [Incoming.checked(each) for each in distinct_folders(folders)]


def _order(run_id: str) -> tuple[str, int, str]:
    found = _RUN_ID.fullmatch(run_id)
    assert found
    return found[1], int(found[2] or 1), run_id


def stored_ids(runs: Path) -> list[str]:
    """Oldest first."""
    names = (path.name for path in runs.glob("*") if path.is_dir())
    return sorted(filter(_RUN_ID.fullmatch, names), key=_order)


def damage(archive: Path, problem: object) -> UserError:
    return UserError(
        f"{archive}: {problem}; restore it from a copy, or withdraw the run by removing its folder"
    )


@contextmanager
def unpacked(archive: Path) -> Iterator[Path]:
    with TemporaryDirectory(prefix="sigbench-") as temporary:
        try:
            with zipfile.ZipFile(archive) as zipped:
                zipped.extractall(temporary)
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise damage(archive, f"damaged ({error})") from None
        try:
            yield Path(temporary)
        except UserError as error:
            raise UserError(str(error).replace(temporary, str(archive))) from None
