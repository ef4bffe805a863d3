"""The user's files that a plan reads, packed on the client and laid out again on a worker.

Each keeps its whole path under the copy's root, so that relative paths between them still hold.
"""

import glob
import hashlib
import os
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from sigbench.build.libraries import included_headers
from sigbench.build.origins import named_folder
from sigbench.build.tree import SOURCE_SUFFIXES, holds_no_sources
from sigbench.catalog import discovery
from sigbench.catalog.cell import Cell
from sigbench.inputs.text import MEGABYTE
from sigbench.plan import Plan
from sigbench.system import cache
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.files import digest_of
from sigbench.system.keys import key

MAX_BYTES = 1536 * MEGABYTE  # room for the largest file of known answers


@dataclass
class Bundle:
    files: dict[str, bytes] = field(default_factory=dict)
    executable: set[str] = field(default_factory=set)
    links: dict[str, str] = field(default_factory=dict)
    folders: set[str] = field(default_factory=set)

    @cached_property
    def digest(self) -> str:
        contents = {name: hashlib.sha256(data).hexdigest() for name, data in self.files.items()}
        return digest_of(contents, sorted(self.executable), self.links, sorted(self.folders))

    def unpack(self) -> Path:
        def write(root: Path) -> None:
            for name in self.folders:
                mirrored(root, name).mkdir(parents=True, exist_ok=True)
            for name, data in self.files.items():
                mirrored(root, name).write_bytes(data)
            for name in self.executable:
                mirrored(root, name).chmod(0o755)
            for name, target in self.links.items():
                mirrored(root, name).symlink_to(os.path.relpath(target, Path(name).parent))

        return cache.folder(key("bundles", content=self.digest), write)


def mirrored(root: Path, path: str | Path) -> Path:
    return root / Path(path).relative_to("/")


class _Packer:
    def __init__(self) -> None:
        self.bundle, self.size = Bundle(), 0
        self.seen: set[Path] = set()

    def follow(self, path: Path) -> Path:
        """The real path, with the folders and links on the way to it noted."""
        real = Path("/")
        for part in path.absolute().parts[1:]:
            self.bundle.folders.add(str(real))
            real = real.parent if part == ".." else real / part
            if real.is_symlink():
                link, real = real, real.resolve()
                self.bundle.links[str(link)] = str(real)
        self.bundle.folders.add(str(real if real.is_dir() else real.parent))
        return real

    def add(self, path: Path) -> None:
        if not path.exists():  # the worker then fails its cell as this machine would
            return
        if (real := self.follow(path)) in self.seen:
            return
        self.seen.add(real)
        if real.is_file():
            self.add_file(real)
            if real.suffix in SOURCE_SUFFIXES:
                for name in included_headers([real]):
                    self.add(path.parent / name)
        elif real.is_dir():
            for child in sorted(real.iterdir()):
                if not self.is_left_out(child):
                    self.add(child)

    def is_left_out(self, path: Path) -> bool:
        if path.name.startswith((".", "__pycache__")):
            return True
        if path.stem in discovery.MANIFESTS and discovery.is_built_in(path):
            return True  # the worker has its own, whose names these would take
        return path.is_dir() and holds_no_sources(path)

    def add_file(self, path: Path) -> None:
        self.size += path.stat().st_size
        if self.size > MAX_BYTES:
            raise UserError(
                f"{path}: with this, the files to send to workers pass {MAX_BYTES // MEGABYTE} MB; "
                "make `plugins`, `origins` and `root` name their folders more closely"
            )
        self.bundle.files[str(path)] = path.read_bytes()
        if os.access(path, os.X_OK):
            self.bundle.executable.add(str(path))


def named_origins(plan: Plan) -> dict[str, Path]:
    """Those that the config or this machine's environment gives a folder for."""
    found = dict(plan.cells[0].origins)
    for cell in plan.cells:
        layers = cell.recipe.layers
        for origin in filter(None, [cell.recipe.library_origin, *(each.origin for each in layers)]):
            try:
                if origin.name not in found and (folder := named_folder(origin, {})):
                    found[origin.name] = folder
            except CellFailure as failure:
                raise UserError(failure.advising("correct that variable").reason) from None
    return {name: folder.absolute() for name, folder in found.items()}


def _paths_of(cell: Cell) -> list[tuple[Path, str]]:
    """Folders, each with a path or pattern that is relative to it."""
    recipe = cell.recipe
    apart = [name for operation in recipe.operations.values() for name in operation.sources]
    words = [*recipe.cflags, *recipe.ldflags, *(cell.build.cflags or []), *cell.build.ldflags]
    words += [word for entry in recipe.file_flags for word in entry.cflags]
    flagged = [word[2:] if word[:2] in ("-I", "-L", "-T") else word for word in words]
    names = [".", *recipe.sources, *recipe.support, *recipe.include, *apart]
    names += [name for entry in recipe.file_flags for name in entry.include]
    names += [word for word in flagged if word and not word.startswith(("-", "/"))]
    found = [(Path("/"), str(path)) for path in (recipe.vectors, cell.scheme.edge_cases) if path]
    for layer in recipe.layers:
        if not layer.origin:
            found += [(layer.folder / Path(layer.root).expanduser(), name) for name in names]
    return found


def pack(plan: Plan) -> Bundle:
    packer, catalog = _Packer(), plan.cells[0].catalog
    wanted = [*plan.plugins, *named_origins(plan).values()]
    for library in catalog.libraries.values():
        wanted += [*library.sources, *library.include]
    for backend in plan.backends.values():
        manifest = backend.platform.manifest
        wanted += map(Path, [*manifest.sources, *manifest.include])
    for folder, name in dict.fromkeys(pair for cell in plan.cells for pair in _paths_of(cell)):
        matched = glob.glob(name, root_dir=folder, recursive=True)  # noqa: PTH207
        wanted += [folder / each for each in (name, *matched)]
    for path in dict.fromkeys(wanted):
        packer.add(path.parent if path in plan.plugins and path.is_file() else path)
    return packer.bundle
