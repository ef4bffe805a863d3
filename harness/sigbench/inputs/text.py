"""Reading a user's text file."""

import json
from pathlib import Path

from sigbench.system.errors import UserError

MEGABYTE = 1 << 20


def read_text(path: Path, limit: int) -> str:
    """UTF-8, -16 or -32, with or without a mark, and any line ends; at most `limit` bytes."""
    if not path.is_file():
        kind = "a folder, not a file" if path.is_dir() else "no such file"
        raise UserError(f"{path}: {kind}; check the path")
    size = path.stat().st_size
    if size > limit:
        raise UserError(
            f"{path}: {size:,} bytes is over the limit of {limit // MEGABYTE} MB for this kind of "
            "file; check that it is the right one, or split it"
        )
    data = path.read_bytes()
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}:{line}: not UTF-8 or UTF-16 text; save it as UTF-8") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
