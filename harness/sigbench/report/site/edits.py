"""Keeping a copy of each derived file that the user has edited, before it is made again."""

import json
from contextlib import suppress
from pathlib import Path

from sigbench.report.site.folder import SiteFolder
from sigbench.system.files import file_digest, write_atomically
from sigbench.system.paths import state_dir

WRITTEN = ".written.json"  # the digest of each derived file, as the last publisher left it


def _digests(site: SiteFolder) -> dict[str, str]:
    return {str(path.relative_to(site.path)): file_digest(path) for path in site.derived_files()}


def keep_edited(site: SiteFolder) -> dict[Path, Path]:
    """Each edited file, and its copy."""
    written: dict[str, str] = {}
    with suppress(FileNotFoundError, ValueError, TypeError):
        written.update(json.loads((site.path / WRITTEN).read_bytes()))
    copies = {}
    for name, digest in _digests(site).items():
        if written.get(name, digest) != digest:
            copies[site.path / name] = state_dir() / "edited" / digest[:12] / name
            write_atomically(copies[site.path / name], (site.path / name).read_bytes())
    return copies


def note_written(site: SiteFolder) -> None:
    write_atomically(site.path / WRITTEN, json.dumps(_digests(site), indent=0, sort_keys=True))
