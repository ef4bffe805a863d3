"""Which files of a reports folder are sigbench's: those that are exactly as it left them."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile

from sigbench.system.errors import UserError
from sigbench.system.files import file_digest, holding, write_atomically

LOCK_SECONDS = 600
RECORD_FOLDER = ".sigbench"
_RECORD_LINE = re.compile(r"^([0-9a-f]{64})  ((?:tables/|figures/)?\w[\w.-]*)$", re.MULTILINE)
# What the start of each file holds, by its kind. Folders without a record have nothing else to
# tell them by, and it does not tell whether they were edited.
_MARKS = (
    ("tables/*.tex", "% NAME: written by sigbench"),
    ("figures/*", "NAME: written by sigbench"),
    *((name, "% NAME: written by sigbench") for name in ("numbers.tex", "methods.tex", "*.bib")),
    ("report.md", "# sigbench report: "),
    ("report.html", " · sigbench report</title>"),
    ("results.csv", "scheme,implementation,platform,build,status,"),
    ("results.json", ',"runs":[{"label":'),
    ("claims.csv", "claim,published,ours,verdict,reason"),
    ("comparison.csv", ",our_unit,our_low,our_high,our_note"),
    # As stored beside results of format 1.
    ("figures/*.tex", r"\centering\scriptsize" "\n" r"\setlength\unitlength{1pt}"),
    ("figures/*.svg", 'viewBox="0 0 640 350" role="img"'),
    ("results.json", '"format": 1, "runs": ['),
)


def require_writable(folder: Path) -> None:
    """Raises UserError unless reports can be written there. It leaves nothing behind."""
    for needed in (folder, *(folder / name for name in ("tables", "figures", RECORD_FOLDER))):
        try:
            nearest = next(p for p in (needed, *needed.parents) if p.exists() or p.is_symlink())
            if nearest.is_file():
                raise UserError(f"{nearest} is a file; move it, or give --reports another folder")
            TemporaryFile(dir=nearest).close()
        except OSError as error:
            raise UserError(
                f"{needed} cannot be written ({error.strerror}); give --reports another folder"
            ) from None


def has_mark(path: Path) -> bool:
    """Says whether a file has both the name and the look of one of a report's."""
    with path.open("rb") as stream:
        start = stream.read(-1 if path.suffix == ".pdf" else 4000)  # a PDF is signed at its end
    marks = (mark.replace("NAME", path.name) for pattern, mark in _MARKS if path.match(pattern))
    return any(mark.encode(errors="replace") in start for mark in marks)


class ReportsFolder:
    """One writing of the folder. `notices` says what the user must know of their own files."""

    def __init__(self, path: Path) -> None:
        self.path, self.record = path, path / RECORD_FOLDER / "written.sha256"
        self.notices: list[str] = []
        self.digests: dict[str, set[str]] = defaultdict(set)  # of all that was meant for a name
        self.current: set[str] = set()
        self.kept = next(p for n in count(1) if not (p := path / f"kept-{n}").exists())
        if self.record.exists():
            for digest, name in _RECORD_LINE.findall(self.record.read_text("utf-8", "replace")):
                self.digests[name].add(digest)

    def _is_plain_file(self, name: str) -> bool:
        return (self.path / name).is_file() and not (self.path / name).is_symlink()

    def _is_users(self, name: str) -> bool:
        path = self.path / name
        if self._is_plain_file(name):
            return file_digest(path) not in self.digests[name]
        return path.exists() or path.is_symlink()

    def _keep_if_unrecorded(self, name: str) -> None:
        if not self.digests[name] and self._is_plain_file(name) and has_mark(self.path / name):
            (self.kept / name).parent.mkdir(parents=True, exist_ok=True)
            (self.path / name).rename(self.kept / name)

    def write(self, name: str, text: str | bytes) -> None:
        """Writes under `name`, or beside it if that is the user's."""
        content = text.encode(errors="replace") if isinstance(text, str) else text
        digest = hashlib.sha256(content).hexdigest()
        if self._is_plain_file(name) and file_digest(self.path / name) == digest:
            self.digests[name].add(digest)
        self._keep_if_unrecorded(name)
        stem, _, suffix = name.rpartition(".")
        target = name
        while self._is_users(target):
            self._note(target, digest)  # so that the new file, once moved here, is sigbench's
            stem += ".new"
            target = f"{stem}.{suffix}"
        self._note(target, digest)  # first, so that a crash leaves no file unaccounted for
        write_atomically(self.path / target, content)
        self.digests[target] = {digest}
        if target != name:
            self.notices.append(
                f"{name} has your changes, so it was not updated; the new one is {target}"
            )

    def _note(self, name: str, digest: str) -> None:
        self.current.add(name)
        self.digests[name].add(digest)
        with self.record.open("a") as stream:
            stream.write(f"{digest}  {name}\n")

    def remove_others(self, still_to_come: tuple[str, ...]) -> None:
        """Removes what earlier reports wrote and this one has not."""
        found = [*self.path.glob("tables/*.tex"), *self.path.glob("figures/*")]
        for name in (
            *(f"{path.parent.name}/{path.name}" for path in found),
            "claims.csv",
            "comparison.csv",
        ):
            self._keep_if_unrecorded(name)
        recorded = {name for name, known in self.digests.items() if known}
        for name in sorted(recorded - self.current - {*still_to_come}):
            if self._is_users(name):
                self.notices.append(f"{name} has your changes, and is of an earlier report")
            else:
                (self.path / name).unlink(missing_ok=True)
                del self.digests[name]

    def finish(self) -> None:
        lines = (f"{digest}  {name}\n" for name, known in self.digests.items() for digest in known)
        write_atomically(self.record, "".join(sorted(lines)))
        if self.kept.exists():
            self.notices.append(
                "nothing says whether the earlier report was edited, so its files are now in "
                f"{self.kept.name}/; take any changes of yours from there, and delete it"
            )


@contextmanager
def opened(folder: Path) -> Iterator[ReportsFolder]:
    """Writers of one folder take turns."""
    require_writable(folder)
    busy = UserError(
        f"another sigbench has been writing {folder} for {LOCK_SECONDS} s; wait for it, then "
        "use `sigbench report`"
    )
    with holding(folder / RECORD_FOLDER / "lock", LOCK_SECONDS, busy):
        yield (reports := ReportsFolder(folder))
        reports.finish()
