"""GitHub's runner obeys commands in what a job prints, and much that we print is a plugin's.

`::stop-commands::` would not do: the runner reads the two streams in no fixed order, and the mark
would spoil an export.
"""

import io
import re
from typing import Any

# `::` after any white space, Unicode's too, or `##[` anywhere (the runner's ActionCommand.cs).
_COMMAND = re.compile(rb"((?<![^\r\n])[^!-~\r\n]*:):|(##)\[")


class Inert(io.FileIO):
    """Writes a space for the last character that opens a command."""

    _line = b""  # what is written of the present line: a command may come in pieces

    def write(self, data: Any) -> int:
        start = len(self._line)
        text = _COMMAND.sub(rb"\1\2 ", self._line + bytes(data))  # of the same length
        written = super().write(text[start:])
        self._line = text[: start + (written or 0)].rpartition(b"\n")[2]
        return written
