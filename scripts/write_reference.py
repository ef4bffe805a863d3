"""Writes the manual's lists of commands and of keys, from the code that reads them."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import typer.main
from markdown_table import table
from pydantic import BaseModel

from sigbench.backends.cortex_a.options import CortexAOptions
from sigbench.backends.cortex_m.boards import Board
from sigbench.backends.cortex_m.options import CortexMOptions
from sigbench.backends.fpga.options import FpgaOptions
from sigbench.backends.native import NativeOptions
from sigbench.catalog.config import Config, PlatformOptions
from sigbench.catalog.manifest import ImplManifest, LibraryEntry, SchemesFile
from sigbench.catalog.platform import PlatformManifest
from sigbench.catalog.rtl import RtlSection
from sigbench.check.case_file import CaseFile
from sigbench.cli import make_app
from sigbench.papers.files import PaperFile

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "reference"
NOTICE = "<!-- Written by scripts/write_reference.py; edit the code, and run make reference. -->"
Schema = Mapping[str, Any]

FILES: dict[str, type[BaseModel]] = {
    "A config": Config,
    "An entry for x86 or host": NativeOptions,
    "An entry for cortex-m4": CortexMOptions,
    "An entry for cortex-a72": CortexAOptions,
    "An entry for artix7": FpgaOptions,
    "impl.yaml": ImplManifest,
    "The rtl section of impl.yaml": RtlSection,
    "schemes.yaml": SchemesFile,
    "An entry of libraries.yaml": LibraryEntry,
    "A file of edge cases": CaseFile,
    "platform.yaml": PlatformManifest,
    "board.yaml": Board,
    "paper.yaml": PaperFile,
}
# Sections that would only repeat another's keys, and the heading to look under.
SAME_AS = {"Ingredients": "impl.yaml"}


def _text(description: str | None) -> str:
    """On one line, and with nothing that Markdown would take for a table's edge or for HTML."""
    words = " ".join((description or "").split())
    return re.sub(r"(`[^`]*`)|([|<*])", lambda found: found[1] or f"&#{ord(found[2])};", words)


def commands_page() -> str:
    parts = [NOTICE, "# Commands\n", "Every command exits with 2 for bad input.\n"]
    group: Any = typer.main.get_command(make_app())
    for name, command in group.commands.items():
        context = command.context_class(command, info_name=name)
        usage = " ".join(["sigbench", name, *command.collect_usage_pieces(context)])
        records = filter(None, (each.get_help_record(context) for each in command.params))
        rows = [[f"`{written.partition(' <')[0]}`", _text(text)] for written, text in records]
        parts += [f"## {name}\n", f"    {re.sub('[{}]', '', usage)}\n", f"{_text(command.help)}\n"]
        if rows:
            parts.append(table(["Argument", "Meaning"], rows))
    return "\n".join(parts)


def _found(schema: object, key: str) -> Iterator[Any]:
    """The values of that key, at any depth."""
    if isinstance(schema, dict):
        if key in schema:
            yield schema[key]
        for name, inner in schema.items():
            if name != "default":
                yield from _found(inner, key)
    elif isinstance(schema, list):
        for inner in schema:
            yield from _found(inner, key)


def _parts_of(key: Schema) -> list[str]:
    return list(dict.fromkeys(path.rpartition("/")[2] for path in _found(key, "$ref")))


def _heading(model_name: str) -> str:
    return SAME_AS.get(model_name) or re.sub("(?<=.)(?=[A-Z])", " ", model_name).capitalize()


def _link(model_name: str) -> str:
    anchor = re.sub(r"[^\w -]", "", _heading(model_name).lower()).replace(" ", "-")
    return f"[{_heading(model_name)}](#{anchor})"


def _row(name: str, key: Schema, is_required: bool) -> list[str]:
    default, meaning = key.get("default"), [_text(key.get("description"))]
    if choices := dict.fromkeys(choice for each in _found(key, "enum") for choice in each):
        meaning.append(f"One of {', '.join(f'`{choice}`' for choice in choices)}.")
    meaning += (f"See {_link(part)}." for part in _parts_of(key))
    shown = ""
    if is_required:
        shown = "required"
    elif default not in (None, "", []) and not isinstance(default, dict):
        shown = "`" + json.dumps(default).replace('"', "") + "`"
    return [f"`{name}`", shown, " ".join(filter(None, meaning))]


def _sections(heading: str, schema: Schema, parts: Schema, written: set[str]) -> Iterator[str]:
    keys, required = schema["properties"], schema.get("required", [])
    yield f"{heading}\n"
    rows = [_row(name, key, name in required) for name, key in keys.items()]
    yield table(["Key", "Default", "Meaning"], rows)
    for part in (part for key in keys.values() for part in _parts_of(key)):
        if part not in written:
            written.add(part)
            yield from _sections(f"### {_heading(part)}", parts[part], parts, written)


def keys_page() -> str:
    parts = [NOTICE, "# Keys\n", "[Input files](input-files.md) says how values may be written.\n"]
    written = set(SAME_AS)
    for title, model in FILES.items():
        schema = model.model_json_schema()
        if issubclass(model, PlatformOptions):
            for common in PlatformOptions.model_fields:
                del schema["properties"][common]
        parts += _sections(f"## {title}", schema, schema.get("$defs", {}), written)
    return "\n".join(parts)


def pages() -> dict[Path, str]:
    return {FOLDER / "commands.md": commands_page(), FOLDER / "keys.md": keys_page()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")
