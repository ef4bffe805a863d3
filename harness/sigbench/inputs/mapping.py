"""A config that a program gives as a mapping, read by the rules of a file."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from sigbench.inputs.document import Allowance, Document, Place
from sigbench.system.errors import UserError


class MappingDocument(Document):
    """Its errors name keys instead of lines, and its paths are relative to the working folder."""

    def __init__(self, mapping: Mapping[str, object]) -> None:
        self.path = Path("config")  # gives the run its name, unless the mapping does
        self._allowance = Allowance()
        self.data = self._as_read(mapping, ())

    def _as_read(self, value: object, place: Place) -> Any:
        """Scalars become text, as a file's are."""
        if isinstance(value, bytes | os.PathLike):
            value = os.fsdecode(value)
        elif isinstance(value, bool):
            value = str(value).lower()
        try:
            self._allowance.spend(value, len(place))
        except ValueError as error:
            raise self.error(place[:1], str(error)) from None
        if value is None or isinstance(value, str):
            return value
        if isinstance(value, Mapping):
            return {
                self._as_read(str(key), place): self._as_read(item, (*place, key))
                for key, item in value.items()
            }
        if isinstance(value, Iterable):
            # A set has no order, and the order of names is that of the tables.
            items = sorted(value, key=str) if isinstance(value, set | frozenset) else value
            return [self._as_read(item, (*place, index)) for index, item in enumerate(items)]
        return str(value)

    def error(self, place: Sequence[str | int], message: str) -> UserError:
        keys = "".join(f"[{step!r}]" for step in place if "[" not in str(step))
        return UserError(f"config{keys}: {message}")
