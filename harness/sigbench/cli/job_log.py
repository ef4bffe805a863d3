"""GitHub's runner obeys commands in what a job prints, and much that we print is a plugin's.

`::stop-commands::` would not do: the runner reads the two streams in no fixed order, and the mark
would spoil an export.
"""

import io
import re
from typing import Any, TextIO

# `::` after any white space, Unicode's too, or `##[` anywhere (the runner's ActionCommand.cs).
_COMMAND = re.compile(rb"((?<![^\r\n])[^!-~\r\n]*:):|(##)\[")


class _Inert(io.FileIO):
    _line = b""  # what is written of the present line: a command may come in pieces

    def write(self, data: Any) -> int:
        start = len(self._line)
        text = _COMMAND.sub(rb"\1\2 ", self._line + bytes(data))  # of the same length
        written = super().write(text[start:])
        self._line = text[: start + (written or 0)].rpartition(b"\n")[2]
        return written


def without_workflow_commands(stream: TextIO) -> TextIO:
    """Writes where `stream` does, with a space for the last character that opens a command."""
    buffer = io.BufferedWriter(_Inert(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(buffer, stream.encoding, "replace", line_buffering=True)
