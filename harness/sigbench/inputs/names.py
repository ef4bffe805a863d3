"""Matching the names that people type against the ones that exist."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import lru_cache

from sigbench.system.errors import UserError

MAX_PATTERNS = 2000  # each is tried on every name of its kind


class UnknownName(UserError):
    """A caller that knows the file and line puts them in front of the message."""


@lru_cache(1 << 16)
def normalise(name: str) -> str:
    """Case, and the choice among hyphens, dashes, underscores and spaces, carry no meaning."""
    return re.sub(
        r"[\s_\u2010-\u2015\u2212]+", "-", unicodedata.normalize("NFKC", name).strip()
    ).lower()


def as_file_name(name: str, otherwise: str) -> str:
    """A folder's name for a run or a plugin. Two names may share one."""
    return re.sub(r"[^\w.]+", "-", name).strip(".-")[:100] or otherwise


def is_pattern(name: str) -> bool:
    return any(symbol in name for symbol in "*?[")


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(normalise(name), normalise(pattern)) for pattern in patterns)


def suggest(name: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest spelling, or else the choices."""
    spellings = {normalise(choice): choice for choice in known}
    wanted = normalise(name)[:200]
    endings = [choice for choice in spellings if choice.endswith(f"/{wanted}")]
    nearest = endings or difflib.get_close_matches(wanted, spellings, n=1, cutoff=0.6)
    if nearest:
        return "did you mean " + " or ".join(f"'{spellings[choice]}'" for choice in nearest) + "?"
    choices = list(spellings.values())
    if not choices:
        return "there are none to choose from"
    return "choose from " + ", ".join(choices[:30]) + (", ..." if len(choices) > 30 else "")


class NameIndex:
    """The names of one kind. A name is found at once, and a pattern is matched only once."""

    def __init__(self, kind: str, names: Iterable[str] = ()) -> None:
        self.kind = kind
        self.names: list[str] = []
        self._spellings: dict[str, list[str]] = {}
        self._matched: dict[str, list[str]] = {}
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        self.names.append(name)
        self._spellings.setdefault(normalise(name), []).append(name)
        for pattern, found in self._matched.items():
            if fnmatchcase(normalise(name), pattern):
                found.append(name)

    def spelled_like(self, name: str) -> list[str]:
        return self._spellings.get(normalise(name), [])

    def select(self, name: str) -> list[str]:
        """The names that a name or a pattern stands for; never none."""
        found = self.spelled_like(name)
        if not found and is_pattern(name):
            found = self._matching(normalise(name))
        if not found:
            problem = f"no {self.kind} matches" if is_pattern(name) else f"unknown {self.kind}"
            raise UnknownName(f"{problem} '{name}'; {suggest(name, self.names)}")
        return found

    def _matching(self, pattern: str) -> list[str]:
        if pattern not in self._matched:
            if len(self._matched) >= MAX_PATTERNS:
                raise UnknownName(f"over the limit of {MAX_PATTERNS:,} patterns; write names")
            self._matched[pattern] = [n for n in self.names if fnmatchcase(normalise(n), pattern)]
        return self._matched[pattern]


def select(name: str, known: Iterable[str], kind: str) -> list[str]:
    return NameIndex(kind, known).select(name)
