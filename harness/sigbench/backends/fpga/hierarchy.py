"""What a design's sources say of the names in a waveform: modules, inputs and enumerations.

The text is searched, as no two releases of Verilator describe a design in the same format.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from sigbench.backends.fpga.design import Design

SignalName = tuple[str, ...]  # from the top module's name down

_COMMENT = re.compile(r'//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"', re.DOTALL)
_RADIXES = {"b": 2, "o": 8, "d": 10, "h": 16}


def _without_nested(text: str, opening: str, closing: str) -> str:
    """Each outermost pair of brackets becomes a @."""
    innermost = re.compile(rf"\{opening}[^\{opening}\{closing}]*\{closing}")
    while (shorter := innermost.sub("@", text)) != text:
        text = shorter
    return text


def _declared_names(declaration: str) -> list[str]:
    pieces = _without_nested(declaration, "[", "]").split(",")
    return [words[-1] for at in pieces if (words := re.findall(r"\w+", at.partition("=")[0]))]


def enumeration(items: str) -> dict[int, str]:
    """Names by value, as far as the values are plain numbers."""
    names, value = {}, 0
    for item in items.split(","):
        name, _, given = (part.strip() for part in item.partition("="))
        if given:
            if not (found := re.fullmatch(r"(?:\d*'s?([bodh]))?([\da-f_]+)", given.lower())):
                break
            value = int(found[2].replace("_", ""), _RADIXES[found[1] or "d"])
        names[value] = name
        value += 1
    return names


def _enumerations(text: str) -> dict[str, dict[int, str]]:
    found = re.findall(r"\btypedef\s+enum\b[^{;]*\{([^}]*)\}\s*(\w+)", text)
    return {name: enumeration(items) for items, name in found}


@dataclass(frozen=True)
class Module:
    name: str
    path: Path
    first_line: int
    text: str

    @cached_property
    def inputs(self) -> set[str]:
        found = re.findall(r"(?s)\binput\b(.*?)(?=\b(?:input|output|inout)\b|;)", self.text)
        return {name for declaration in found for name in _declared_names(declaration)}

    @cached_property
    def instances(self) -> dict[str, str]:
        """The module of each; and whatever else has that shape, which no waveform names."""
        flat = _without_nested(self.text, "(", ")")
        return {
            name: kind
            for kind, name in re.findall(r"\b(?=(\w+)(?:\s*#\s*@\s*|\s+)(\w+)\s*@)", flat)
        }

    def line_driving(self, inner: Sequence[str]) -> int:
        """That of the signal's first assignment, or else of its first mention."""
        names = [re.escape(re.sub(r"[\[(].*", "", part)) for part in inner]
        assigned = (rf"\b{name}\b(\s*\[[^;=]*\]|\.\w+)*\s*<?=(?!=)" for name in reversed(names))
        patterns = [*assigned, *(rf"\b{name}\b" for name in reversed(names))]
        found = next(filter(None, (re.search(each, self.text) for each in patterns)), None)
        return self.first_line + self.text.count("\n", 0, found.start() if found else 0)


@dataclass(frozen=True)
class Instance:
    path: SignalName
    module: Module

    def is_input(self, signal: SignalName) -> bool:
        return re.sub(r"[\[(].*", "", signal[len(self.path)]) in self.module.inputs


class Hierarchy:
    def __init__(self, design: Design) -> None:
        self.modules: dict[str, Module] = {}
        self._types: dict[str, dict[int, str]] = {}
        for name in design.sources:
            written = design.files[name].decode(errors="replace")
            text = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), written)
            self._types |= _enumerations(text)
            for found in re.finditer(r"(?s)\bmodule\s+(\w+)(.*?)\bendmodule\b", text):
                line = 1 + text.count("\n", 0, found.start(2))
                self.modules[found[1]] = Module(found[1], design.origins[name], line, found[2])

    def owner(self, signal: SignalName) -> Instance | None:
        """The innermost instance on its path. None for the bench's own copies of the ports."""
        module, depth = self.modules.get(signal[0]), 1
        for index, part in enumerate(signal[1:-1], 2):
            if module and (inner := self.modules.get(module.instances.get(part, ""))):
                module, depth = inner, index
        return Instance(signal[:depth], module) if module and len(signal) > 1 else None

    def _states_in(self, module: Module) -> Iterator[tuple[str, dict[int, str]]]:
        types = self._types | _enumerations(module.text)
        for kind, declared in re.findall(r"\b(?=(\w+)\s+(\w[\w\s,]*);)", module.text):
            if kind in types:
                yield from ((name, types[kind]) for name in _declared_names(declared))
        for items, declared in re.findall(
            r"(?<!typedef )\benum\b[^{;]*\{([^}]*)\}([^;]*)", module.text
        ):
            yield from ((name, enumeration(items)) for name in _declared_names(declared))

    def state_names(self, signal: SignalName) -> dict[int, str] | None:
        """None unless it is a register of an enumeration, or one that is called a state."""
        name, instance = signal[-1], self.owner(signal)
        if not instance or instance.is_input(signal):
            return None
        is_register = name.endswith("_q") or re.search(
            rf"\b{re.escape(name)}\s*<=", instance.module.text
        )
        states = dict(self._states_in(instance.module)) if is_register else {}
        return states.get(
            name, {} if is_register and re.fullmatch(r"(\w+_)?state(_\w+)?", name) else None
        )
