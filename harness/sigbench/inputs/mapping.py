"""A config that a program gives as a mapping, read by the rules of a file."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from sigbench.inputs.document import MAX_DEPTH, MAX_VALUES, Document, Place
from sigbench.system.errors import UserError


class MappingDocument(Document):
    """Its errors name keys instead of lines, and its paths are relative to the working folder."""

    def __init__(self, mapping: Mapping[str, object]) -> None:
        self.path = Path("config")  # gives the run its name, unless the mapping does
        self._values = 0
        self.data = {str(key): self._as_read(value, (key,)) for key, value in mapping.items()}

    def _as_read(self, value: object, place: Place) -> object:
        """Scalars become text, as a file's are."""
        self._values += 1
        if self._values > MAX_VALUES or len(place) > MAX_DEPTH:
            limits = f"{MAX_VALUES:,} values or {MAX_DEPTH} levels"
            raise self.error(place[:1], f"over the limit of {limits}; make it smaller")
        if value is None or isinstance(value, str):
            return value
        if isinstance(value, bytes | os.PathLike):
            return os.fsdecode(value)
        if isinstance(value, bool):
            return str(value).lower()
        if isinstance(value, Mapping):
            return {str(key): self._as_read(item, (*place, key)) for key, item in value.items()}
        if isinstance(value, Iterable):
            # A set has no order, and the order of names is that of the tables.
            items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
            return [self._as_read(item, (*place, index)) for index, item in enumerate(items)]
        return str(value)

    def line(self, place: Sequence[str | int]) -> int:
        return 1

    def error(self, place: Sequence[str | int], message: str) -> UserError:
        keys = "".join(f"[{step!r}]" for step in place if "[" not in str(step))
        return UserError(f"config{keys}: {message}")
