"""What lies at an address of a built program: which function, and whether it hashes."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from sigbench.build import Artifact
from sigbench.build.artifact import placed_code, read_link_map


def code_ranges(link_map: str, objects: Iterable[Path]) -> list[range]:
    wanted = set(map(str, objects))
    return [addresses for addresses, owner in placed_code(link_map) if owner in wanted]


class Program:
    def __init__(self, artifact: Artifact) -> None:
        self._artifact = artifact

    @cached_property
    def _functions(self) -> list[tuple[int, str]]:
        from elftools.elf.elffile import ELFFile

        with self._artifact.path.open("rb") as stream:
            symbols = [
                (symbol["st_value"], symbol.name, symbol["st_info"])
                for table in ELFFile(stream).iter_sections("SHT_SYMTAB")
                for symbol in table.iter_symbols()  # type: ignore[attr-defined]
            ]
        # Assembly often leaves its functions untyped; a compiler's clones get a suffix.
        named = [
            (address, name.partition(".")[0])
            for address, name, info in symbols
            if info["type"] == "STT_FUNC"
            or (info["type"], info["bind"]) == ("STT_NOTYPE", "STB_GLOBAL")
        ]
        # Of several names for an address, the shortest comes last and so is the one found.
        return sorted([(0, "unknown"), *named], key=lambda at: (at[0], -len(at[1]), at[1]))

    @cached_property
    def _hash_code(self) -> list[range]:
        return code_ranges(read_link_map(self._artifact.path), self._artifact.hash_objects)

    def function_at(self, address: int) -> str:
        return self._functions[bisect_right(self._functions, address, key=lambda at: at[0]) - 1][1]

    def cycles_by_function(self, blocks: Iterable[tuple[int, int]]) -> dict[str, float]:
        totals: Counter[str] = Counter()
        for address, cycles in blocks:
            totals[self.function_at(address)] += cycles
        return {name: float(cycles) for name, cycles in totals.items() if cycles}

    def hash_cycles(self, blocks: Iterable[tuple[int, int]]) -> int | None:
        """None where the hash functions cannot be told apart, as in a library or after -flto."""
        if not self._hash_code:
            return None
        return sum(
            cycles for address, cycles in blocks if any(address in code for code in self._hash_code)
        )
