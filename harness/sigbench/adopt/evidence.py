"""The known answers that lie in and around a folder: .rsp files, and digests in lists."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sigbench.adopt.projects import LEVELS_UP, Project
from sigbench.check.rsp import KatRecord, parse_rsp
from sigbench.system.errors import UserError

LIST_NAME = re.compile(r"(?i).*sums?([_.-].*)?|kats?\.json|meta.*\.(ya?ml|json)|.*\.sha(256|512)")
DIGEST = re.compile(r"(?i)\b(?:[0-9a-f]{128}|[0-9a-f]{64})\b")
MAX_LIST_BYTES = 4 << 20
FIRST_RECORD_BYTES = 32 << 20


def _first_record(path: Path) -> KatRecord | None:
    lines: list[str] = []
    with path.open(encoding="utf-8-sig", errors="replace") as stream:
        while (line := stream.readline(FIRST_RECORD_BYTES)) and len(lines) < 100:
            lines.append(line)
            if re.match(r"sm\s*=", line):
                break
    try:
        record = parse_rsp(path, "".join(lines))[0]
    except UserError:  # as the answers of a KEM
        return None
    return record if isinstance(record, KatRecord) else None


def _files_around(folder: Path) -> Iterator[Path]:
    yield from folder.rglob("*")
    for inner, outer in zip([folder, *folder.parents], folder.parents[:LEVELS_UP], strict=False):
        if (inner / ".git").exists():
            return
        for pattern in ("*", "[Kk][Aa][Tt]*/**/*", "test*/[Kk][Aa][Tt]*/**/*"):
            yield from outer.glob(pattern)


@dataclass(frozen=True)
class Listed:
    """Where a digest stands, and the words beside it, which may name its parameter set."""

    path: Path
    label: str


@dataclass
class Evidence:
    files: Sequence[Path] = field(default_factory=list)

    @classmethod
    def around(cls, folder: Path) -> "Evidence":
        def is_evidence(path: Path) -> bool:
            return bool(path.suffix == ".rsp" or LIST_NAME.fullmatch(path.name)) and path.is_file()

        return cls(sorted(set(filter(is_evidence, _files_around(folder)))))

    @cached_property
    def first_records(self) -> dict[Path, KatRecord]:
        found = {path: _first_record(path) for path in self.files if path.suffix == ".rsp"}
        return {path: record for path, record in found.items() if record}

    @cached_property
    def digests(self) -> dict[str, Listed]:
        found = {}
        for path in self.files:
            if path.suffix != ".rsp" and path.stat().st_size <= MAX_LIST_BYTES:
                for line in path.read_text(errors="replace").splitlines():
                    for digest in DIGEST.findall(line):
                        words = line.partition(digest)[2].split()
                        found[digest.lower()] = Listed(path, words[-1] if words else "")
        return found

    def listing(self, texts: Sequence[str]) -> Listed | None:
        """Where the digest of one of these texts is listed."""
        hashes = (hashlib.sha256, hashlib.sha512)
        digests = (function(text.encode()).hexdigest() for text in texts for function in hashes)
        return next((self.digests[each] for each in digests if each in self.digests), None)


def as_files(records: Sequence[KatRecord], algorithm: str) -> list[str]:
    """The ways in which generators write records: with NIST's heading and last line, or without."""
    body = "\n".join(record.text() for record in records)
    return [body, f"{body}\n", f"# {algorithm}\n\n{body}\n"]


def declared_digest(project: Project) -> str | None:
    """PQClean's digest of the first record, which stands beside a scheme's folders."""
    path = project.folder.parent / "META.yml"
    text = path.read_text(errors="replace") if path.is_file() else ""
    found = re.search(r"(?m)^nistkat-sha256:\W*([0-9a-f]{64})\b", text)
    return found[1] if found else None
