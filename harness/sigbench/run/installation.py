"""What a worker must have in common with the client, since it is not shipped."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import sigbench
from sigbench.catalog import discovery
from sigbench.system import paths
from sigbench.system.files import digest_of, file_digest

VERSION = "version"


def _digest(folders: Iterable[Path], pattern: str = "*") -> str:
    return digest_of(
        sorted(
            (str(relative), file_digest(path))
            for folder in folders
            for path in folder.rglob(pattern)
            if path.is_file() and not (paths.is_installed_file(path) and pattern != "*")
            if not _is_litter(relative := path.relative_to(folder))
        )
    )


def _is_litter(path: Path) -> bool:
    return any(part.startswith(".") or part.endswith(("~", "__pycache__")) for part in path.parts)


def installation() -> dict[str, str]:
    """Digests that are equal for a checkout and for a wheel that was made from it."""
    return {
        VERSION: sigbench.__version__,
        "Python code": _digest([Path(sigbench.__file__).parent], "*.py"),
        "driver": _digest([paths.DRIVER]),
        "implementations": _digest([paths.IMPLS]),
        "platforms": _digest([paths.PLATFORMS]),
        "installed plugins": _digest(discovery.installed_folders()),
    }


def mismatch(theirs: Mapping[str, str], ours: Mapping[str, str]) -> str:
    """How a worker's installation differs from ours, in words; empty if it does not."""
    if theirs.get(VERSION) != ours[VERSION]:
        return f"it has sigbench {theirs.get(VERSION)}, not {ours[VERSION]}"
    parts = [part for part in ours if theirs.get(part) != ours[part]]
    return f"its sigbench differs from this one in the {', '.join(parts)}" if parts else ""
