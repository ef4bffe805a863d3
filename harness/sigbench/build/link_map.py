"""Where GNU ld put each object's code, from the map that lies beside a program."""

import re
from pathlib import Path

LINK_MAP = "program.map"


def read_link_map(program: Path) -> str:
    return program.with_name(LINK_MAP).read_text(errors="surrogateescape")


def placed_code(link_map: str) -> list[tuple[range, str]]:
    """Addresses, and the object that they came from. A long section name ends its line."""
    placed = link_map.partition("Linker script and memory map")[2]
    pieces = re.findall(r"(?m)^ \.text\S*\s+0x([0-9a-f]+)\s+0x([0-9a-f]+) (.+)$", placed)
    return [
        (range(int(start, 16), int(start, 16) + int(size, 16)), owner)
        for start, size, owner in pieces
        if int(size, 16)
    ]
