"""Text from configs, plugins and tools, made fit to show."""

import re
import sys


def printable(text: str) -> str:
    """Returns one line, with control and direction characters spelled out so that none can act."""
    line = " ".join(text.split())
    if line.isprintable():
        return line
    return "".join(c if c.isprintable() else f"[U+{ord(c):04X}]" for c in line)


def warn(text: str) -> None:
    print(f"warning: {printable(text)}", file=sys.stderr)


def fact_title(key: str) -> str:
    title = key.replace("-", " ").capitalize()
    return re.sub(r"(?i)\b(cpu|cpuid|ram)\b", lambda word: word[0].upper(), title)


def slug(name: str) -> str:
    """Returns what is safe as a file name, LaTeX label or HTML id. Two names may share one."""
    return re.sub(r"[^a-z0-9_]+", "-", name.lower())[:80].strip("-") or "table"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
