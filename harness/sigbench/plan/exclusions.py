"""A config's `exclude`, indexed by name, so that a cell costs little however long the list is."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence

from sigbench.catalog.config import Selection
from sigbench.inputs.document import Place
from sigbench.store.results import CellId

LookUp = Callable[[Place, str, str], Iterable[str]]  # a place, a dimension and what is written


class Exclusions:
    """A set of entries is an integer, with a bit for each."""

    def __init__(self, entries: Sequence[Selection], look_up: LookUp) -> None:
        self._of_whole_cells = 0
        writing: dict[tuple[str, str], int] = defaultdict(int)
        for index, entry in enumerate(entries):
            if entry.is_of_whole_cells:
                self._of_whole_cells |= 1 << index
            for dimension, names in entry:
                if not (dimension == "operation" and entry.metric):
                    for name in names:
                        writing[dimension, name] |= 1 << index
        self._naming: dict[tuple[str, str], int] = defaultdict(int)
        for (dimension, written), bits in writing.items():
            first = (bits & -bits).bit_length() - 1
            for name in look_up(("exclude", first, dimension), dimension, written):
                self._naming[dimension, name] |= bits

    def _covering(self, cell: CellId) -> int:
        scheme, implementation, platform, build = (self._naming[part] for part in cell)
        return scheme & implementation & platform & build

    def drops(self, cell: CellId) -> bool:
        return bool(self._covering(cell) & self._of_whole_cells)

    def kept(self, cell: CellId, dimension: str, names: Iterable[str]) -> tuple[str, ...]:
        """The operations or metrics that the cell keeps."""
        covering = self._covering(cell)
        return tuple(name for name in names if not covering & self._naming[dimension, name])
