"""What a build yields: its files, their sizes, and where GNU ld put each object's code."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import JsonValue

from sigbench.analysis.figures import SectionSizes
from sigbench.build.declarations import Declarations
from sigbench.build.toolchain import Toolchain

LINK_MAP = "program.map"


@dataclass(frozen=True)
class Linking:
    """How a program was linked."""

    program: Path
    toolchain: Toolchain
    objects: tuple[Path, ...]
    flags: tuple[str, ...]
    target_flags: tuple[str, ...]
    cwd: Path


@dataclass(frozen=True)
class Artifact:
    path: Path  # the program or image
    key: str  # equal only for builds that behave the same; passed checks are remembered by it
    info: dict[str, JsonValue] = field(default_factory=dict)  # stored with the cell's results
    notes: tuple[str, ...] = ()
    code_objects: tuple[Path, ...] = ()  # the implementation proper: what code-size covers
    hash_objects: tuple[Path, ...] = ()  # its hash functions and ciphers
    # Each of the implementation's files that was read, by a name that holds on any machine.
    sources: dict[str, str] = field(default_factory=dict)  # with its digest
    read: tuple[Path, ...] = ()  # where those files are, among all others that were read
    linking: Linking | None = None  # for timing it in other layouts
    declared: Declarations | None = None  # by its API's header


def section_sizes(objects: Iterable[Path]) -> SectionSizes | None:
    """As `size` counts them. None if an object holds no machine code, as with -flto."""
    from elftools.common.exceptions import ELFError
    from elftools.elf.constants import SH_FLAGS
    from elftools.elf.elffile import ELFFile

    text = data = bss = 0
    for path in objects:
        with path.open("rb") as stream:
            try:
                sections = list(ELFFile(stream).iter_sections())
            except ELFError:
                return None
        for section in sections:
            flags, size = section["sh_flags"], section["sh_size"]
            if section.name.startswith(".gnu.lto_"):
                return None
            if not flags & SH_FLAGS.SHF_ALLOC:
                continue
            if section["sh_type"] == "SHT_NOBITS":
                bss += size
            elif flags & SH_FLAGS.SHF_WRITE and not flags & SH_FLAGS.SHF_EXECINSTR:
                data += size
            else:
                text += size
    return SectionSizes(text, data, bss)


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
