"""A run as the site keeps it: its folder in a zip file, which is all that cannot be made again."""

import hashlib
import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic_core import to_json

from sigbench.report.loading import load_named_run
from sigbench.store import RunInfo, load_run
from sigbench.store.folder import (
    CELLS,
    EARLIER,
    INFO_FILE,
    LOGS,
    OBSERVATIONS,
    RunFolder,
    distinct_folders,
    file_name,
)
from sigbench.store.privacy import private_parts, public_info, without_private_paths
from sigbench.store.reading import stored_bytes
from sigbench.system.errors import UserError
from sigbench.system.files import write_atomically
from sigbench.system.text import slug

ARCHIVE = "results.zip"
_LOGS_ASKED_FOR = b"published with --logs"
# A run's start, its place among those of the same second, its name, and a digest of its files.
_RUN_ID = re.compile(r"(\d{8}T\d{6}Z)(?:\.(\d{1,9}))?-[a-z0-9_-]+-([0-9a-f]{12})")


def _files(folder: Path) -> Iterator[tuple[str, bytes]]:
    stored = RunFolder(folder)
    info = stored.info()
    assert info
    yield INFO_FILE, (folder / INFO_FILE).read_bytes()
    for name, path in sorted(stored.files(info, CELLS, OBSERVATIONS).items()):
        yield name, stored_bytes(path)


def public_files(folder: Path) -> Iterator[tuple[str, bytes]]:
    """A file keeps its format. With nothing to withhold it keeps its bytes, and the run its id."""
    stored = RunFolder(folder)
    info = stored.info()
    assert info
    changes = {file_name(CELLS, cell.id): private_parts(cell) for cell in stored.cells(info)}
    if (config := public_info(info).config) != info.config:
        changes[INFO_FILE] = {"config": config}
    for name, content in _files(folder):
        if changes.get(name):
            content = to_json(json.loads(content) | changes[name])
        yield name, content


def _logs(folder: Path) -> Iterator[tuple[str, bytes]]:
    for name, path in RunFolder(folder).files(load_run(folder).info, LOGS).items():
        if not path.is_symlink():  # a link could publish any file
            yield name, without_private_paths(stored_bytes(path).decode(errors="replace")).encode()


def _digest(files: Iterable[tuple[str, bytes]]) -> str:
    digests = [hashlib.sha256(data).digest() for _, data in files]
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


@dataclass(frozen=True)
class Incoming:
    """A run that has been read once without error."""

    folder: Path
    name: str
    stamp: str
    digest: str  # of what is published, less the logs
    stored_digest: str  # by which a site knows a run that it took with nothing withheld
    with_logs: bool

    @classmethod
    def checked(cls, folder: Path, with_logs: bool = False) -> "Incoming":
        run = load_named_run(folder)
        for cell in run.cells:
            cell.observations()  # so that a damaged file is refused, not kept for ever
        moment = start_of(run.info, folder)
        stamp = f"{moment.year:04}{moment:%m%dT%H%M%S}Z"
        digests = _digest(public_files(folder)), _digest(_files(folder))
        return cls(folder, run.info.name, stamp, *digests, with_logs)

    def id_among(self, run_ids: Sequence[str]) -> str:
        """Returns the id that it has there, or else a new one."""
        for run_id in run_ids:
            if run_id.endswith((self.digest, self.stored_digest)):
                return run_id
        places = [_order(run_id)[1] for run_id in run_ids if run_id.startswith(self.stamp)]
        place = f".{max(places) + 1}" if places else ""
        return f"{self.stamp}{place}-{slug(self.name)[:40]}-{self.digest}"

    def pack(self, archive: Path, extras: Mapping[str, bytes]) -> None:
        """The same files give the same bytes: entries carry no time."""
        files = dict(public_files(self.folder))
        if _digest(files.items()) != self.digest:
            raise UserError(f"{self.folder} changed meanwhile; publish it when its run has ended")
        logs = dict(_logs(self.folder)) if self.with_logs else {}
        with zipfile.ZipFile(packed := io.BytesIO(), "w") as zipped:
            zipped.comment = _LOGS_ASKED_FOR if self.with_logs else b""
            for name, data in {**files, **extras, **logs}.items():
                entry = zipfile.ZipInfo(name)
                entry.external_attr = 0o100644 << 16
                zipped.writestr(entry, data, zipfile.ZIP_DEFLATED)
        write_atomically(archive, packed.getvalue())


def earlier_runs(folder: Path) -> list[Path]:
    """The finished runs that later ones have moved aside. Others there are only odd cells."""
    found = sorted(path.parent for path in folder.glob(f"{EARLIER}/*/{INFO_FILE}"))
    return [each for each in found if _is_finished(each)]


def _is_finished(folder: Path) -> bool:
    with suppress(UserError):
        return bool((info := RunFolder(folder).info()) and info.finished)
    return False


def find_runs(paths: Sequence[Path], with_logs: bool, with_earlier: bool) -> list[Incoming]:
    """Each path is a run's folder, or holds such folders up to two levels down."""
    folders = []
    for path in distinct_folders(paths):
        inside = [*path.glob(f"*/{INFO_FILE}"), *path.glob(f"*/*/{INFO_FILE}")]
        is_one = (path / INFO_FILE).exists() or not inside
        folders += [path] if is_one else sorted(found.parent for found in inside)
    folders += [old for folder in folders for old in earlier_runs(folder) if with_earlier]
    return [Incoming.checked(each, with_logs) for each in distinct_folders(folders)]


def _order(run_id: str) -> tuple[str, int, str]:
    found = _RUN_ID.fullmatch(run_id)
    assert found
    return found[1], int(found[2] or 1), run_id


def stored_ids(runs: Path) -> list[str]:
    """Returns the ids of the runs there, oldest first."""
    names = (path.name for path in runs.glob("*") if path.is_dir())
    return sorted(filter(_RUN_ID.fullmatch, names), key=_order)


def damage(archive: Path, problem: object) -> UserError:
    return UserError(
        f"{archive}: {problem}; restore it from a copy, or withdraw the run by removing its folder"
    )


def holds_private_text(archive: Path, run: Incoming) -> bool:
    """`run` is the archive, unpacked. Those of earlier releases have logs and whole reasons."""
    with zipfile.ZipFile(archive) as zipped:
        has_unasked_logs = (run.folder / "logs").exists() and zipped.comment != _LOGS_ASKED_FOR
    return has_unasked_logs or run.digest != run.stored_digest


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
