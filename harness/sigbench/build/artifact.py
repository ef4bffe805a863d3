"""What a build yields."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import JsonValue

from sigbench.analysis.figures import SectionSizes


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
