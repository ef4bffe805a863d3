"""Whole numbers that a manifest asks the compiler for, so that a table can quote the code."""

from collections.abc import Callable
from pathlib import Path

from pydantic import JsonValue

from sigbench.catalog.manifest import Constants
from sigbench.system import cache

_SYMBOL = "sigbench_constant_{}"
_BYTES = 8


def read_constants(
    constants: Constants, compile_source: Callable[[Path], Path]
) -> dict[str, JsonValue]:
    """A list for each name. They are read from an object file, so nothing has to run."""
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    lines = [f'#include "{constants.header}"']
    lines += [
        f"const long long {_SYMBOL.format(index)}[] = {{{expression}}};"
        for index, expression in enumerate(constants.values.values())
    ]
    source = cache.text_file("constants.c", "\n".join(lines) + "\n")
    found: dict[str, JsonValue] = {}
    with compile_source(source).open("rb") as stream:
        elf = ELFFile(stream)
        symbols = elf.get_section_by_name(".symtab")
        assert isinstance(symbols, SymbolTableSection)
        for index, name in enumerate(constants.values):
            [symbol] = symbols.get_symbol_by_name(_SYMBOL.format(index)) or []
            data, start = elf.get_section(symbol["st_shndx"]).data(), symbol["st_value"]
            found[name] = [
                int.from_bytes(
                    data[at : at + _BYTES], "little" if elf.little_endian else "big", signed=True
                )
                for at in range(start, start + symbol["st_size"], _BYTES)
            ]
    return found
