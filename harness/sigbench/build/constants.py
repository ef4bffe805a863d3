"""Whole numbers that a manifest asks the compiler for, so that a table can quote the code."""

import struct
from pathlib import Path

from sigbench.catalog.manifest import Constants
from sigbench.system import cache

_SYMBOL = "sigbench_constant_{}"
_BYTES = 8


def constants_source(constants: Constants) -> Path:
    text = f'#include "{constants.header}"\n'
    for index, expression in enumerate(constants.values.values()):
        text += f"extern const long long {_SYMBOL.format(index)}[];\n"  # or C++ would hide it
        text += f"const long long {_SYMBOL.format(index)}[] = {{{expression}}};\n"
    return cache.text_file("constants.c", text)


def read_constants(constants: Constants, compiled: Path) -> dict[str, list[int]]:
    """A list for each name. They are read from an object file, so nothing has to run."""
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    found = {}
    with compiled.open("rb") as stream:
        elf = ELFFile(stream)
        symbols = elf.get_section_by_name(".symtab")
        assert isinstance(symbols, SymbolTableSection)
        for index, name in enumerate(constants.values):
            [symbol] = symbols.get_symbol_by_name(_SYMBOL.format(index)) or []
            layout = f"{'<' if elf.little_endian else '>'}{symbol['st_size'] // _BYTES}q"
            data = elf.get_section(symbol["st_shndx"]).data()
            found[name] = list(struct.unpack_from(layout, data, symbol["st_value"]))
    return found
