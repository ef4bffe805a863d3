"""Loading manifests, and looking names up in them."""

import difflib
import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path

from sigbench.catalog import discovery
from sigbench.catalog.entries import Implementation, Library, Platform, Scheme
from sigbench.catalog.manifest import ImplManifest, LibraryEntry, SchemesFile
from sigbench.catalog.platform import PlatformManifest
from sigbench.inputs.document import Document
from sigbench.inputs.names import UnknownName, is_pattern, normalise, select, suggest
from sigbench.system.errors import UserError

NEAR_MISS_EDITS = 2


def _letters_and_digits(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())


def _edits(first: str, second: str) -> int:
    changes = difflib.SequenceMatcher(None, first, second).get_opcodes()
    return sum(max(a2 - a1, b2 - b1) for kind, a1, a2, b1, b2 in changes if kind != "equal")


class Catalog:
    def __init__(
        self, plugins: Sequence[Path] = (), relocate: Callable[[Path], Path] = Path
    ) -> None:
        """`relocate` may put another copy in the place of a built-in or installed folder."""
        for folder in plugins:
            if not folder.exists():
                raise UserError(f"{folder}: no such folder of plugins; check the path")
        self.schemes: dict[str, Scheme] = {}
        self.libraries: dict[str, Library] = {}
        self._documents: dict[str, dict[str, Document]] = {"impl": {}, "platform": {}}
        self._implementations: dict[str, Implementation] = {}
        self._platforms: dict[str, Platform] = {}
        self._built_in_schemes: list[str] = []
        self._built_in = [*map(relocate, discovery.built_in_folders())]
        self.folders = [*self._built_in, *map(relocate, discovery.installed_folders()), *plugins]
        added = []
        for kind, path in discovery.find_manifests(self.folders):
            name = self._index(kind, Document(path))
            if self._is_built_in(path):
                self._built_in_schemes = list(self.schemes)
            elif name:
                added.append((kind, name))
        self._described = list(self.schemes.values())
        # Built-ins are read when they are named. Plugins are read now: they may define schemes.
        for kind, name in added:
            (self.implementation if kind == "impl" else self.platform)(name)

    def _is_built_in(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._built_in))

    def _index(self, kind: str, document: Document) -> str | None:
        if kind == "schemes":
            self._add_schemes(document)
        elif kind == "libraries":
            self._add_libraries(document)
        else:
            name = next((v for k, v in document.data.items() if normalise(k) == "name"), None)
            if not isinstance(name, str):
                document.validate(ImplManifest if kind == "impl" else PlatformManifest)
            name = str(name).strip()
            for other, earlier in self._documents[kind].items():
                if normalise(other) == normalise(name):
                    raise document.error(
                        ["name"], f"'{name}' is also the name in {earlier.path}; rename this one"
                    )
            self._documents[kind][name] = document
            return name
        return None

    def _add_schemes(self, document: Document) -> None:
        described = document.validate(SchemesFile)
        for name, entry in described.schemes.items():
            if name in self.schemes:
                raise document.error(["schemes", name], f"'{name}' exists already; rename this one")
            self.schemes[name] = Scheme(
                name=name,
                title=entry.title,
                family=described.family,
                reference=described.reference,
                aliases=tuple(entry.aliases),
                sizes=entry.sizes.model_dump(by_alias=True) if entry.sizes else {},
                defines=entry.defines,
                digests=entry.digests,
                sm_layout=entry.sm_layout or "",
                notable_records=tuple(entry.notable_records),
            )

    def _add_libraries(self, document: Document) -> None:
        folder = document.path.parent.resolve()
        for name, data in document.data.items():
            entry = document.validate(LibraryEntry, (name,), data or {})
            if name in self.libraries:
                raise document.error([name], f"'{name}' exists already; rename this one")
            self.libraries[name] = Library(
                name=name,
                sources=tuple(folder / source for source in entry.sources),
                include=tuple(folder / include for include in entry.include),
                cflags=tuple(entry.cflags),
                uses=tuple(entry.uses),
                replaces=tuple(entry.replaces),
                provides=tuple(entry.provides),
            )

    @property
    def implementation_names(self) -> list[str]:
        return list(self._documents["impl"])

    @property
    def platform_names(self) -> list[str]:
        return list(self._documents["platform"])

    def select_schemes(self, name: str) -> list[Scheme]:
        try:
            return [self.schemes[found] for found in select(name, self.schemes, "scheme")]
        except UnknownName:
            self._refuse_alias(name)
            raise

    def scheme(self, name: str) -> Scheme:
        first, *others = self.select_schemes(name)
        if others:
            raise UnknownName(f"'{name}' matches several schemes; name one, such as {first.name}")
        return first

    def _refuse_alias(self, name: str) -> None:
        meanings = [
            scheme.name
            for scheme in self.schemes.values()
            if _letters_and_digits(name) in map(_letters_and_digits, scheme.aliases)
        ]
        if meanings:
            raise UnknownName(
                f"'{name}' does not say which revision; write {' or '.join(meanings)}"
            ) from None

    def declare_schemes(self, name: str) -> list[Scheme]:
        """As select_schemes, but an unknown name that is not a near miss defines a new scheme."""
        if not is_pattern(name) and normalise(name) not in self.schemes:
            self._refuse_alias(name)
            bare = _letters_and_digits(name)
            near = [
                scheme.name
                for scheme in self._described
                if _edits(bare, _letters_and_digits(scheme.name)) <= NEAR_MISS_EDITS
            ]
            if near:
                raise UnknownName(
                    f"'{name}' is very near a known scheme; {suggest(name, near)} "
                    "For a new scheme, choose a more distinct name"
                )
            self.schemes[normalise(name)] = Scheme(normalise(name))
        return self.select_schemes(name)

    def implementation(self, name: str, _children: tuple[str, ...] = ()) -> Implementation:
        name = select(name, self._documents["impl"], "implementation")[0]
        if name not in self._implementations:
            self._implementations[name] = self._load_implementation(name, _children)
        return self._implementations[name]

    def _load_implementation(self, name: str, children: tuple[str, ...]) -> Implementation:
        document = self._documents["impl"][name]
        manifest = document.validate(ImplManifest)
        if name in children:
            raise document.error(["extends"], f"'{name}' extends itself; name another parent")
        place: list[str | int] = ["extends"]
        try:
            parent = None
            if manifest.extends:
                parent = self.implementation(manifest.extends, (*children, name))
            schemes: list[str] = []
            for index, written in enumerate(manifest.schemes):
                place = ["schemes", index]
                if self._is_built_in(document.path):
                    # Its patterns must not reach a plugin's scheme of a similar name.
                    schemes += select(written, self._built_in_schemes, "scheme")
                else:
                    schemes += [scheme.name for scheme in self.declare_schemes(written)]
            for key, known, kind in (
                ("platforms", self.platform_names, "platform"),
                ("uses", list(self.libraries), "library"),
            ):
                for index, written in enumerate(getattr(manifest, key)):
                    place = [key, index]
                    select(written, known, kind)
            for condition in manifest.when:
                place = ["when", condition]
                self._check_condition(condition)
        except UnknownName as error:
            raise document.error(place, str(error)) from None
        api = manifest.api or (parent.api if parent else None)
        has_sources = manifest.sources or any(part.sources for part in manifest.when.values())
        if api is None or not (parent or (schemes and has_sources)):
            missing = "api" if api is None else "sources" if schemes else "schemes"
            raise document.error([missing], f"the key '{missing}' is missing or empty; add it")
        return Implementation(
            manifest=manifest,
            document=document,
            parent=parent,
            api=api,
            schemes=tuple(dict.fromkeys(schemes)) or (parent.schemes if parent else ()),
            platforms=tuple(manifest.platforms) or (parent.platforms if parent else ()),
            architectures=tuple(manifest.architectures) or (parent.architectures if parent else ()),
        )

    def _check_condition(self, condition: str) -> None:
        architectures = [
            str(document.data.get("architecture"))
            for document in self._documents["platform"].values()
        ]
        known = [*self.schemes, *self.platform_names, *architectures]
        for term in condition.split():
            select(term, known, "scheme, platform or architecture")

    def platform(self, name: str, _children: tuple[str, ...] = ()) -> Platform:
        name = select(name, self._documents["platform"], "platform")[0]
        if name not in self._platforms:
            self._platforms[name] = self._load_platform(name, _children)
        return self._platforms[name]

    def _load_platform(self, name: str, children: tuple[str, ...]) -> Platform:
        document = self._documents["platform"][name]
        manifest = document.validate(PlatformManifest)
        folder = document.path.parent.resolve()
        if name in children:
            raise document.error(["extends"], f"'{name}' extends itself; name another parent")
        given = {key: getattr(manifest, key) for key in manifest.model_fields_set}
        for key in given.keys() & {"sources", "include"}:
            given[key] = [str((folder / path).resolve()) for path in given[key]]
        if manifest.architecture == "host":
            given["architecture"] = os.uname().machine
        if ".py:" in manifest.backend:
            given["backend"] = str(folder / manifest.backend)
        lineage, folders = (manifest.name,), (folder,)
        if not manifest.extends:
            for key in ("backend", "architecture"):
                if key not in given:
                    raise document.error([key], f"the key '{key}' is missing or empty; add it")
            return Platform(manifest.model_copy(update=given), document, lineage, folders)
        try:
            parent = self.platform(manifest.extends, (*children, name))
        except UnknownName as error:
            raise document.error(["extends"], str(error)) from None
        given["settings"] = parent.manifest.settings | manifest.settings
        return Platform(
            parent.manifest.model_copy(update=given),
            document,
            lineage + parent.lineage,
            folders + parent.folders,
        )
