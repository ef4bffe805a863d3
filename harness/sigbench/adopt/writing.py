"""Writing a new plugin's folder: its manifest, and a config that compares it with the reference."""

import itertools
import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from sigbench.catalog import Catalog
from sigbench.inputs.names import as_file_name, normalise
from sigbench.system.errors import UserError
from sigbench.system.files import write_atomically

MANIFEST = "impl.yaml"
DRAFT = "impl.draft.yaml"  # not searched for, so it disturbs no run
CONFIG = "compare.yaml"
ADAPTER = "adapter.c"
GENERATED = "generated"  # the folder of files that a project's build makes


@dataclass(frozen=True)
class Written:
    manifests: list[Path]
    config: Path
    remarks: list[str]


def to_yaml(keys: dict[str, Any]) -> str:
    """A key to a line, even where all the values are scalars."""
    return "".join(
        yaml.safe_dump(
            json.loads(json.dumps({key: value})),  # or a repeated list would become an anchor
            sort_keys=False,
            allow_unicode=True,
            width=100,
            default_flow_style=None if isinstance(value, list | dict) else False,
        )
        for key, value in keys.items()
    )


def without_empty(keys: Mapping[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in keys.items() if value}


def slug(name: str) -> str:
    return as_file_name(name, "plugin")


def free_place(name: str, plugins: Path, catalog: Catalog) -> Path:
    """Where the plugin will go, having made sure that nothing would be overwritten or shadowed."""
    if plugins.exists() and not plugins.is_dir():
        raise UserError(f"{plugins} is a file; give --to a folder")
    if (
        not name.strip()
        or not name.isprintable()
        or len(name) > 200
        or re.search(r"[*?\[,;]", name)
    ):
        raise UserError(f"{name!r} cannot be a name; write one such as mine/fast")
    place = plugins / slug(name)
    if normalise(name) in map(normalise, catalog.implementation_names):
        raise UserError(f"there is an implementation called '{name}' already; choose another name")
    for existing in (place / MANIFEST, place / CONFIG, place / ADAPTER):
        if existing.exists():
            raise UserError(f"{existing} exists already; choose another name, or remove it")
    return place


def _seen_from(place: Path, value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _seen_from(place, inner) for key, inner in value.items()}
    return os.path.relpath(value, place.resolve()) if isinstance(value, Path) else value


def write_manifest(place: Path, name: str, keys: dict[str, Any], file: str = MANIFEST) -> Path:
    """Values that are Paths are written relative to the manifest."""
    (place / DRAFT).unlink(missing_ok=True)
    write_atomically(place / file, to_yaml({"name": name, **_seen_from(place, keys)}))
    return place / file


def write_comparison(
    place: Path,
    names: Sequence[str],
    schemes: Sequence[str],
    rivals: Sequence[str],
    platform: str | dict[str, str],
    plugins: Sequence[str] = (".",),
    own_flags: Sequence[str] = (),
) -> Path:
    """An earlier config, which may have been edited, is kept, and this one is numbered."""
    config = {
        "name": place.name,
        "schemes": list(schemes),
        "implementations": [*rivals, *names],
        **({"baseline": list(rivals)} if rivals else {}),
        "platforms": [platform],
        "plugins": list(plugins),
    }
    text = to_yaml(config)
    if own_flags:
        builds = f"builds: {{default: {{}}, own: {{cflags: {json.dumps(' '.join(own_flags))}}}}}"
        # Link-time optimisation moves speeds far, either way, and hides code size; so both are run.
        is_run = any(flag.startswith("-flto") for flag in own_flags)
        text += "# To time it with its own build's optimisation too:\n"
        text += f"{builds}\n" if is_run else f"# {builds}\n"
    numbered = (place / f"compare-{number}.yaml" for number in itertools.count(2))
    path = next(each for each in itertools.chain([place / CONFIG], numbered) if not each.exists())
    write_atomically(path, text)
    return path
