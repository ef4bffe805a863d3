"""Adding imported cells to a results folder, beside whatever it holds."""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from sigbench import __version__
from sigbench.store import CellId, CellResult, RunFolder, RunInfo
from sigbench.store.folder import now
from sigbench.store.results import Stint
from sigbench.system.files import digest_of
from sigbench.system.paths import without_local_paths

RUN_NAME = "imported"
_OF_THE_FILE = ("file", "file-digest")


@dataclass
class Saved:
    added: list[CellResult] = field(default_factory=list)
    already_there: int = 0
    renumbered: int = 0


def _content(cell: CellResult) -> str:
    """As stored, less the file's name and digest: a copy of a file holds the same figures."""
    build = {key: fact for key, fact in cell.build.stated().items() if key not in _OF_THE_FILE}
    return digest_of(
        without_local_paths(cell.model_dump_json(exclude={"build", "stint", "log"})), build
    )


def _place(cells: Sequence[CellResult], held: dict[CellId, str], reserved: set[CellId]) -> Saved:
    """A cell whose name is taken by other figures gets a number after its build's name."""
    saved = Saved()
    for cell in cells:
        build = cell.id.build
        for copy in count(1):
            cell.id = cell.id.model_copy(update={"build": f"{build}-{copy}" if copy > 1 else build})
            if held.get(cell.id) == _content(cell):
                saved.already_there += 1
                break
            if cell.id not in held and cell.id not in reserved:
                held[cell.id] = _content(cell)
                saved.added.append(cell)
                saved.renumbered += copy > 1
                break
    return saved


def save(cells: Sequence[CellResult], results: Path) -> Saved:
    """Repeating an interrupted import completes it. A run's own cells are never rewritten."""
    folder = RunFolder(results)
    with folder.locked():
        if not (info := folder.info()):
            folder.set_aside()
            info = RunInfo(name=RUN_NAME, version=__version__, started=now())
        held = {cell.id: _content(cell) for cell in folder.cells(info)}
        saved = _place(cells, held, reserved=set(info.planned) if info.config_digest else set())
        if not saved.added:
            return saved
        folder.upgrade()
        stint = Stint(id=uuid.uuid4().hex[:12], started=now(), version=__version__)
        info.stints.append(stint)
        info.imported += [cell.id for cell in saved.added if cell.id not in info.members]
        if not info.config_digest:  # it holds only imports
            info.finished = now()
        folder.write_info(info)  # first, so that an interruption shows as cells that are lost
        for cell in saved.added:
            folder.write_cell(cell.model_copy(update={"stint": stint.id}))
        folder.write_info(info)
    return saved
