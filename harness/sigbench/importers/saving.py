"""Adding imported cells to a results folder, beside whatever it holds."""

import json
import re
import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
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
    """A digest of the cell, less what differs between imports of copies of one file."""
    build = {key: fact for key, fact in cell.build.stated().items() if key not in _OF_THE_FILE}
    stored = cell.model_dump_json(exclude={"id", "build", "stint", "log", "notes"})
    # Format 1 stored whole numbers as floats, and its notes list the same facts in another order.
    return digest_of(json.loads(without_local_paths(stored), parse_int=float), build)


def _place(cells: Sequence[CellResult], held: Sequence[CellResult], planned: list[CellId]) -> Saved:
    """A cell whose name is taken by other figures gets a number after its build's name."""
    saved, taken = Saved(), {*planned, *(cell.id for cell in held)}
    present = {
        (cell.id.model_copy(update={"build": build}), _content(cell))
        for cell in held
        for build in (cell.id.build, re.sub(r"-\d+$", "", cell.id.build))
    }
    last_number: dict[CellId, int] = {}
    for cell in cells:
        name, content = cell.id, _content(cell)
        if (name, content) in present:
            saved.already_there += 1
            continue
        while cell.id in taken:
            last_number[name] = last_number.get(name, 1) + 1
            cell.id = name.model_copy(update={"build": f"{name.build}-{last_number[name]}"})
        present.add((name, content))
        taken.add(cell.id)
        saved.added.append(cell)
        if cell.id != name:
            saved.renumbered += 1
    return saved


def save(cells: Sequence[CellResult], results: Path) -> Saved:
    """Repeating an interrupted import completes it. A run's own cells are never rewritten."""
    folder = RunFolder(results)
    with folder.locked():
        if not (info := folder.info()):
            folder.set_aside()
            info = RunInfo(name=RUN_NAME, version=__version__, started=now())
        saved = _place(cells, folder.cells(info), info.planned if info.config_digest else [])
        if not saved.added:
            return saved
        folder.upgrade()
        stint = Stint(id=uuid.uuid4().hex[:12], started=now(), version=__version__)
        info.stints.append(stint)
        members = set(info.members)
        info.imported += [cell.id for cell in saved.added if cell.id not in members]
        if not info.config_digest:  # it holds only imports
            info.finished = now()
        folder.write_info(info)  # first, so that an interruption shows as cells that are lost
        for cell in saved.added:
            folder.write_cell(cell.model_copy(update={"stint": stint.id}))
        folder.write_info(info)
    return saved
