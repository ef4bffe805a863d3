"""The names of a program's or an object's code."""

from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

UNKNOWN = "unknown"


class Symbol(NamedTuple):
    name: str
    address: int
    section: str
    is_global: bool
    thumb_bit: int  # what a pointer to it adds to its address


class Code(NamedTuple):
    symbols: list[Symbol]  # by address; of several names for one, the shortest comes last
    end: int
    is_thumb: bool

    def function_at(self, address: int) -> str:
        """A compiler's clone of a function goes by the function's name."""
        index = bisect_right(self.symbols, address, key=lambda symbol: symbol.address)
        is_inside = index and address < self.end
        return self.symbols[index - 1].name.partition(".")[0] if is_inside else UNKNOWN

    def addresses(self) -> dict[str, int]:
        return {symbol.name: symbol.address for symbol in self.symbols}


def read_code(path: Path) -> Code:
    from elftools.elf.constants import SH_FLAGS
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    def symbols() -> Iterator[Symbol]:
        table = elf.get_section_by_name(".symtab")
        for symbol in table.iter_symbols() if isinstance(table, SymbolTableSection) else ():
            kind, is_global = symbol["st_info"]["type"], symbol["st_info"]["bind"] != "STB_LOCAL"
            # Assembly often leaves its functions without a type.
            is_function = kind == "STT_FUNC" or (kind == "STT_NOTYPE" and is_global)
            if is_function and (section := sections.get(symbol["st_shndx"])) is not None:
                address = symbol["st_value"] & ~thumb_bit
                yield Symbol(symbol.name, address, section.name, is_global, thumb_bit)

    with path.open("rb") as stream:
        elf = ELFFile(stream)
        thumb_bit = int(elf["e_machine"] == "EM_ARM")
        every = enumerate(elf.iter_sections())
        sections = {at: each for at, each in every if each["sh_flags"] & SH_FLAGS.SHF_EXECINSTR}
        found = sorted(symbols(), key=lambda at: (at.address, -len(at.name), at.name))
    end = max((each["sh_addr"] + each["sh_size"] for each in sections.values()), default=0)
    return Code(found, end, bool(thumb_bit))
