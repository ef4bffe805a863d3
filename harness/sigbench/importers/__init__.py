"""Other tools' result files, read as cells. A format is a module with a `FORMAT`, listed here."""

import re
from pathlib import Path

from sigbench.importers import liboqs, pqm4, supercop, vivado
from sigbench.importers.base import FileFormat, Imported, ResultFile
from sigbench.inputs.text import MEGABYTE, read_text
from sigbench.system.errors import UserError

FORMATS: tuple[FileFormat, ...] = (pqm4.FORMAT, liboqs.FORMAT, supercop.FORMAT, vivado.FORMAT)

SIZE_LIMIT = 256 * MEGABYTE
TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}[mK]")


def read_file(path: Path) -> tuple[FileFormat, Imported]:
    """Recognises the format by content. The reading holds at least one cell."""
    # Results are often copied from a terminal or a web page.
    text = TERMINAL_COLOUR.sub("", read_text(path, SIZE_LIMIT)).replace("\N{NO-BREAK SPACE}", " ")
    source = ResultFile(path, text)
    found = [candidate for candidate in FORMATS if candidate.signature.search(source.text)]
    if not found:
        problem = "not a format that can be imported" if source.text.strip() else "empty"
        titles = "; ".join(candidate.title for candidate in FORMATS)
        raise UserError(f"{path}: {problem}; give one of these, as the tool wrote it: {titles}")
    if len(found) > 1:
        titles = " and ".join(candidate.title for candidate in found)
        raise UserError(f"{path}: holds both {titles}; split it, and import each part")
    reading = found[0].read(source)
    if not reading.cells:
        left_out = "".join(f" ({warning})" for warning in reading.warnings)
        raise UserError(
            f"{path}: looks like {found[0].title}, but has no figures of a signature scheme"
            f"{left_out}; check that it is the right file, and whole"
        )
    return found[0], reading
