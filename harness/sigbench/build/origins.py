"""Other projects' sources: a folder that the user names, or else a pinned crate."""

import os
import tarfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.catalog.manifest import Origin
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.files import file_digest
from sigbench.system.keys import key
from sigbench.system.processes import require_room, run_tool
from sigbench.system.tools import CARGO

FETCH_SECONDS = 900


def named_folder(origin: Origin, origins: Mapping[str, Path]) -> Path | None:
    variable = "SIGBENCH_ORIGIN_" + origin.name.upper().replace("-", "_")
    named = origins.get(origin.name) or os.environ.get(variable)
    if named and not Path(named).is_dir():
        raise CellFailure(
            "unavailable", f"what is named for {origin.name} is not a folder", quote=str(named)
        )
    return Path(named).resolve() if named else None


def origin_folder(origin: Origin, origins: Mapping[str, Path]) -> Path:
    if named := named_folder(origin, origins):
        return named
    unpacked = cache.folder(key("crates", sha256=origin.sha256), partial(_unpack, origin))
    return next(unpacked.glob(f"{origin.crate}-*")) / origin.folder


def _downloaded(origin: Origin) -> Path | None:
    home = Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo")
    candidates = home.glob(f"registry/cache/*/{origin.crate}-{origin.version}*.crate")
    return next((path for path in candidates if file_digest(path) == origin.sha256), None)


def _download(origin: Origin, folder: Path) -> Path:
    # `cargo fetch` would resolve every dependency, which fails on a distribution's older cargo.
    # `install` downloads this crate alone, and stops on finding that it is a library.
    arguments = [origin.crate, "--version", f"={origin.version}", "--root", "."]
    with TemporaryDirectory(dir=folder) as scratch:
        command = [CARGO.require(), "install", *arguments]
        log = run_tool(command, cwd=Path(scratch), timeout=FETCH_SECONDS).output
    if archive := _downloaded(origin):
        return archive
    require_room()
    raise CellFailure(
        "unavailable",
        f"cargo could not fetch {origin.crate} {origin.version} with the pinned checksum",
        log,
        remedy="check the network, or name a source folder in the config: "
        f"origins: {{{origin.name}: FOLDER}}",
    )


def _unpack(origin: Origin, folder: Path) -> None:
    with tarfile.open(_downloaded(origin) or _download(origin, folder)) as archive:
        # Python before 3.11.4 has no filter; the checksum has vouched for the content.
        archive.extraction_filter = getattr(tarfile, "data_filter", None)
        archive.extractall(folder)
