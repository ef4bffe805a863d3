"""What lies at an address of a built program: which function, and whether it hashes."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from sigbench.build import Artifact
from sigbench.build.artifact import placed_code, read_link_map
from sigbench.build.symbols import Code, read_code


def code_ranges(link_map: str, objects: Iterable[Path]) -> list[range]:
    wanted = set(map(str, objects))
    return [addresses for addresses, owner in placed_code(link_map) if owner in wanted]


class Program:
    def __init__(self, artifact: Artifact) -> None:
        self._artifact = artifact

    @cached_property
    def _code(self) -> Code:
        return read_code(self._artifact.path)

    @cached_property
    def _hash_code(self) -> list[range]:
        return code_ranges(read_link_map(self._artifact.path), self._artifact.hash_objects)

    def function_at(self, address: int) -> str:
        return self._code.function_at(address)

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
