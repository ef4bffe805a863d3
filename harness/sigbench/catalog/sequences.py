"""A platform's sequences: a few instructions for each rule of its model."""

import glob
from dataclasses import dataclass
from pathlib import Path

from sigbench.catalog.entries import Platform
from sigbench.inputs.document import Document
from sigbench.inputs.values import Section


class SequenceEntry(Section):
    code: str
    """One turn."""
    setup: str = ""
    """Runs once, before the turns."""


@dataclass(frozen=True)
class Rule:
    name: str
    entry: SequenceEntry
    document: Document


@dataclass(frozen=True)
class Sequences:
    frames: list[Path]  # assembly that defines the macros around each sequence
    rules: list[Rule]


def _files(platform: Platform) -> list[Path]:
    """A platform's file takes the place of its parent's file of the same name."""
    files: dict[str, Path] = {}
    for pattern in platform.manifest.sequences:
        found = {
            name: folder / name
            for folder in reversed(platform.folders)
            for name in sorted(glob.glob(pattern, root_dir=folder))  # noqa: PTH207
        }
        if not found:
            problem = f"no file matches {pattern}; check the path"
            raise platform.document.error(["sequences"], problem)
        files |= found
    return list(files.values())


def load_sequences(platform: Platform) -> Sequences:
    frames, rules = [], dict[str, Rule]()
    for path in _files(platform):
        if path.suffix.lower() not in (".yaml", ".yml"):
            frames.append(path)
            continue
        document = Document(path)
        for name, data in document.data.items():
            if name in rules:
                problem = f"'{name}' is also in {rules[name].document.path}; rename this one"
                raise document.error([name], problem)
            keys = data if isinstance(data, dict) else {"code": data}
            rules[name] = Rule(name, document.validate(SequenceEntry, (name,), keys), document)
    if not (frames and rules):
        problem = "`sequences` must name a frame and a YAML file; see docs/reference/boards.md"
        raise platform.document.error(["sequences"], problem)
    return Sequences(frames, list(rules.values()))
