"""Naming imported cells, and filling in what their file does not say."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sigbench.catalog import Catalog
from sigbench.importers.base import UNSTATED, FileFormat
from sigbench.inputs.names import normalise, suggest
from sigbench.store import CellResult
from sigbench.system.errors import UserError
from sigbench.system.files import file_digest


@dataclass(frozen=True)
class Supplied:
    """What the user says about a file. Each key is also the name of its option."""

    labels: dict[str, str] = field(default_factory=dict)  # platform, build
    machine: dict[str, str] = field(default_factory=dict)
    build: dict[str, str] = field(default_factory=dict)
    schemes: dict[str, str] = field(default_factory=dict)  # by the file's names, normalised
    message_length: int | None = None


def _fits(cell: CellResult, sizes: dict[str, int]) -> bool:
    return all(sizes.get(kind, size) == size for kind, size in cell.sizes.items())


def _scheme_name(cell: CellResult, catalog: Catalog, chosen: str | None, path: Path) -> str:
    """One loose name covers several revisions, so only sizes or the user can say which is meant."""
    written = cell.id.scheme
    if chosen:
        scheme = catalog.scheme(chosen)
        if not _fits(cell, scheme.sizes):
            raise UserError(
                f"{path}: the sizes of {written} are not those of {scheme.name}; correct --scheme"
            )
        return scheme.name
    if written in catalog.schemes:
        if _fits(cell, catalog.schemes[written].sizes):
            return written
        cell.notes.append(f"The file calls it {written}, but its sizes are not that scheme's.")
        return f"{written}-other-revision"
    candidates = [s for s in catalog.schemes.values() if written in map(normalise, s.aliases)]
    fitting = [
        scheme for scheme in candidates if len(cell.sizes) == 3 and _fits(cell, scheme.sizes)
    ]
    if len(fitting) == 1:
        cell.notes.append("The scheme's revision is identified from its sizes.")
        return fitting[0].name
    if candidates:
        cell.notes.append("The scheme's revision is unstated.")
    return written


def _fill_in(cell: CellResult, supplied: Supplied, path: Path) -> None:
    for facts, given in (
        (cell.machine.stated(), supplied.machine),
        (cell.build.stated(), supplied.build),
    ):
        for key, value in given.items():
            if facts.get(key, UNSTATED) not in (UNSTATED, value):
                raise UserError(f"{path}: it gives the {key} as '{facts[key]}'; leave out --{key}")
    cell.machine = cell.machine.adding(supplied.machine)
    cell.build = cell.build.adding(supplied.build)
    if supplied.message_length is not None:
        if any(figure.message_length is not None for figure in cell.figures):
            raise UserError(f"{path}: it gives its message lengths; leave out --message-length")
        for figure in cell.figures:
            if figure.operation not in ("", "keygen"):
                figure.message_length = supplied.message_length


def _provenance(cell: CellResult, file_format: FileFormat, supplied: Supplied) -> str:
    facts = cell.machine.stated() | cell.build.stated()
    unstated = [key for key, fact in facts.items() if fact == UNSTATED]
    takes_messages = [figure for figure in cell.figures if figure.operation in ("sign", "verify")]
    if any(figure.message_length is None for figure in takes_messages):
        unstated.append("message length")
    given = [*supplied.machine, *supplied.build]
    if "platform" in supplied.labels:
        given.append("platform")
    if supplied.message_length is not None:
        given.append("message length")
    lists = {"Unstated": unstated, "Supplied when importing": given}
    ending = "".join(f" {title}: {', '.join(keys)}." for title, keys in lists.items() if keys)
    return f"From {file_format.title}.{ending}"


def label(
    cells: Sequence[CellResult], file_format: FileFormat, path: Path, supplied: Supplied
) -> None:
    catalog = Catalog()
    written = dict.fromkeys(cell.id.scheme for cell in cells)
    for name in supplied.schemes:
        if name not in written:
            raise UserError(f"--scheme: {path} has no scheme '{name}'; {suggest(name, written)}")
    origin = {"file": path.name, "file-digest": file_digest(path)}
    for cell in cells:
        scheme = _scheme_name(cell, catalog, supplied.schemes.get(cell.id.scheme), path)
        if scheme != cell.id.scheme:
            cell.build = cell.build.adding({"name-in-file": cell.id.scheme})
        cell.id = cell.id.model_copy(update={"scheme": scheme, **supplied.labels})
        _fill_in(cell, supplied, path)
        cell.notes.append(_provenance(cell, file_format, supplied))
        cell.build = cell.build.adding(origin)
