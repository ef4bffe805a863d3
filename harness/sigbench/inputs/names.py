"""Matching the names that people type against the ones that exist."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from fnmatch import fnmatchcase

from sigbench.system.errors import UserError


class UnknownName(UserError):
    """A caller that knows the file and line puts them in front of the message."""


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


def select(name: str, known: Iterable[str], kind: str) -> list[str]:
    """The names among `known` that a name or a pattern stands for; never none."""
    known = list(known)
    found = [choice for choice in known if normalise(choice) == normalise(name)]
    if not found and is_pattern(name):
        found = [choice for choice in known if matches(choice, [name])]
    if not found:
        problem = f"no {kind} matches" if is_pattern(name) else f"unknown {kind}"
        raise UnknownName(f"{problem} '{name}'; {suggest(name, known)}")
    return found
