"""What one implementation is made of for one scheme and platform: `extends` and `when` applied."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from sigbench.catalog.entries import Implementation, Platform, Scheme
from sigbench.catalog.manifest import (
    BuiltLibrary,
    Digests,
    FileFlags,
    Ingredients,
    Operation,
    Origin,
)
from sigbench.inputs.names import matches, normalise
from sigbench.store.vocabulary import BASIC_OPERATIONS, CHECKING_OPERATIONS, kind_of

ADDED_LISTS = ("sources", "exclude", "support", "include", "uses", "cflags", "ldflags", "requires")
TEMPLATED_LISTS = ("sources", "exclude", "support", "include")

Relocation = Callable[[Path], Path]  # gives another copy of a file or a folder


@dataclass(frozen=True)
class Layer:
    """A folder of sources. Later layers lie over earlier ones."""

    folder: Path  # of the manifest
    root: str = "."
    origin: Origin | None = None  # if set, root is relative to it


@dataclass
class Recipe:
    layers: list[Layer] = field(default_factory=list)
    sources: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)
    support: list[str] = field(default_factory=list)
    include: list[str] = field(default_factory=list)
    uses: list[str] = field(default_factory=list)
    cflags: list[str] = field(default_factory=list)
    ldflags: list[str] = field(default_factory=list)
    requires: list[str] = field(default_factory=list)
    defines: dict[str, str | None] = field(default_factory=dict)
    file_flags: list[FileFlags] = field(default_factory=list)
    operations: dict[str, Operation] = field(default_factory=dict)
    header: str | None = None
    prefix: str | None = None
    vectors: Path | None = None
    digests: Digests = field(default_factory=Digests)
    sm_layout: str = ""
    keys_only: bool = False
    known_faults: list[str] = field(default_factory=list)
    library: BuiltLibrary | None = None
    library_origin: Origin | None = None
    rtl: dict[str, Any] = field(default_factory=dict)

    def offered_operations(self) -> list[str]:
        """The operations that can be measured."""
        names = [*BASIC_OPERATIONS, *self.operations]
        if self.rtl:
            sections = (self.rtl.get(key) for key in ("commands", "modules"))
            names = [
                normalise(name) for each in sections if isinstance(each, dict) for name in each
            ]
        return [name for name in names if name not in CHECKING_OPERATIONS]

    def kernel_outputs(self) -> dict[str, str]:
        """The function that gives the output of each kernel that declares one."""
        return {
            name: operation.output
            for name, operation in self.operations.items()
            if operation.output and kind_of(name) == "kernel"
        }


def merge_deeply(base: dict[str, Any], added: dict[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for key, value in added.items():
        both_mappings = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merge_deeply(merged[key], value) if both_mappings else value
    return merged


def _parts(impl: Implementation, scheme: Scheme, platform: Platform) -> Iterator[Ingredients]:
    yield impl.manifest
    facts = (scheme.name, platform.architecture, *platform.lineage)
    for condition, part in impl.manifest.when.items():
        if all(any(matches(fact, [term]) for fact in facts) for term in condition.split()):
            yield part


def _filled(variables: dict[str, str], text: str) -> str:
    return re.sub(r"\{(\w+)\}", lambda found: variables.get(found[1], found[0]), text)


def _with_paths(entry: FileFlags, change: Callable[[str], str]) -> FileFlags:
    paths = {key: [*map(change, getattr(entry, key))] for key in ("files", "include")}
    return entry.model_copy(update=paths)


def _add(recipe: Recipe, part: Ingredients, folder: Path, filled: Callable[[str], str]) -> None:
    for key in ADDED_LISTS:
        values = getattr(part, key)
        if key in TEMPLATED_LISTS:
            values = [filled(value).replace("\\", "/") for value in values]
        getattr(recipe, key).extend(values)
    recipe.file_flags += [_with_paths(entry, filled) for entry in part.file_flags]
    recipe.defines.update(part.defines)
    recipe.known_faults += part.known_faults
    for name, operation in part.operations.items():
        if operation:
            recipe.operations[name] = operation
        else:
            recipe.operations.pop(name, None)
    if part.header is not None:
        recipe.header = filled(part.header)
    if part.prefix is not None:
        recipe.prefix = filled(part.prefix)
    if part.vectors:
        recipe.vectors = folder / Path(filled(part.vectors).replace("\\", "/")).expanduser()
    if part.digests:
        recipe.digests = part.digests
    if part.nistkat_sha256:
        recipe.digests = recipe.digests.model_copy(update={"nistkat_sha256": part.nistkat_sha256})
    if part.sm_layout:
        recipe.sm_layout = part.sm_layout
    if part.kat:
        recipe.keys_only = part.kat == "keys-only"
    if part.library:
        earlier = recipe.library.model_dump(exclude_unset=True) if recipe.library else {}
        library = BuiltLibrary.model_validate(
            merge_deeply(earlier, part.library.model_dump(exclude_unset=True))
        )
        library.options = {key: filled(value) for key, value in library.options.items()}
        library.configure = [*map(filled, library.configure)]
        library.objects = [filled(pattern) for pattern in library.objects]
        recipe.library = library
    recipe.rtl = merge_deeply(recipe.rtl, part.rtl or {})


def resolve(impl: Implementation, scheme: Scheme, platform: Platform) -> Recipe:
    defines = dict(scheme.defines) if impl.api == "sigbench" else {}
    recipe = Recipe(defines=defines, sm_layout=scheme.sm_layout)
    lineage = [(member, list(_parts(member, scheme, platform))) for member in impl.lineage]
    variables = {"scheme": scheme.name, "architecture": platform.architecture}
    for _, parts in lineage:
        for part in parts:
            variables |= part.variables
    filled = partial(_filled, variables)
    for member, parts in lineage:
        root = "."
        for part in parts:
            _add(recipe, part, member.folder, filled)
            root = part.root or root
        origin = member.manifest.origin
        if origin and recipe.library:
            recipe.library_origin, origin = origin, None
        recipe.layers += [Layer(member.folder, path) for path in member.manifest.also_from]
        recipe.layers.append(Layer(member.folder, filled(root).replace("\\", "/"), origin))
    return recipe


def relocated(recipe: Recipe, relocate: Relocation) -> Recipe:
    """Points the absolute paths at another copy of the files, as relative ones follow it."""

    def moved(name: str) -> str:
        return str(relocate(Path(name).expanduser())) if name.startswith(("/", "~")) else name

    lists: dict[str, Any] = {key: [*map(moved, getattr(recipe, key))] for key in TEMPLATED_LISTS}
    return replace(
        recipe,
        layers=[replace(layer, root=moved(layer.root)) for layer in recipe.layers],
        file_flags=[_with_paths(entry, moved) for entry in recipe.file_flags],
        vectors=recipe.vectors and relocate(recipe.vectors),
        operations={
            name: operation.model_copy(update={"sources": [*map(moved, operation.sources)]})
            for name, operation in recipe.operations.items()
        },
        **lists,
    )
