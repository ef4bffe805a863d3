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
from sigbench.inputs.names import NameIndex, UnknownName, is_pattern, normalise, suggest
from sigbench.store.facts import SchemeFacts
from sigbench.system.errors import UserError

NEAR_MISS_EDITS = 2
MAX_SCHEMES = 10_000
MAX_ANCESTORS = 50


def _letters_and_digits(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower())


def _is_near(first: str, second: str) -> bool:
    if abs(len(first) - len(second)) > NEAR_MISS_EDITS:
        return False
    changes = difflib.SequenceMatcher(None, first, second).get_opcodes()
    edits = sum(max(a2 - a1, b2 - b1) for kind, a1, a2, b1, b2 in changes if kind != "equal")
    return edits <= NEAR_MISS_EDITS


def _check_descent(document: Document, name: str, relatives: Sequence[str]) -> None:
    """`relatives` are those that it extends, or those that extend it."""
    if name in relatives:
        raise document.error(["extends"], f"'{name}' extends itself; name another parent")
    if len(relatives) > MAX_ANCESTORS:
        raise document.error(
            ["extends"], f"over the limit of {MAX_ANCESTORS} ancestors; extend an earlier one"
        )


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
        self.names = {kind: NameIndex(kind) for kind in ("scheme", "platform", "library")}
        self.names["impl"] = NameIndex("implementation")
        self._conditions = NameIndex("scheme, platform or architecture")
        self._built_in_schemes = NameIndex("scheme")
        self._mere_facts: set[str] = set()
        self._aliases: dict[str, list[str]] = {}  # the schemes that each could mean
        self._built_in = [*map(relocate, discovery.built_in_folders())]
        self.folders = [*self._built_in, *map(relocate, discovery.installed_folders()), *plugins]
        added = []
        for kind, path in discovery.find_manifests(self.folders):
            document = Document(path)
            if kind == "schemes":
                self._add_schemes(document)
            elif kind == "libraries":
                self._add_libraries(document)
            elif (name := self._index(kind, document)) and not self._is_built_in(path):
                added.append((kind, name))
        self._described = {
            name: _letters_and_digits(name) for name in self.schemes if name not in self._mere_facts
        }
        # Built-ins are read when they are named. Plugins are read now: they may define schemes.
        for kind, name in added:
            (self.implementation if kind == "impl" else self.platform)(name)

    def _is_built_in(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._built_in))

    def _index(self, kind: str, document: Document) -> str:
        name = next((v for k, v in document.data.items() if normalise(k) == "name"), None)
        if not isinstance(name, str):
            document.validate(ImplManifest if kind == "impl" else PlatformManifest)
        name = str(name).strip()
        for other in self.names[kind].spelled_like(name):
            earlier = self._documents[kind][other]
            raise document.error(
                ["name"], f"'{name}' is also the name in {earlier.path}; rename this one"
            )
        self._documents[kind][name] = document
        self.names[kind].add(name)
        if kind == "platform":
            self._conditions.add(name)
            self._conditions.add(str(document.data.get("architecture")))
        return name

    def _add_schemes(self, document: Document) -> None:
        described = document.validate(SchemesFile)
        for name, entry in described.schemes.items():
            # A plugin may describe a scheme of which sigbench has only the published facts.
            if name in self.schemes and name not in self._mere_facts:
                raise document.error(["schemes", name], f"'{name}' exists already; rename this one")
            cases = (described.edge_cases or "").replace("{scheme}", name).replace("\\", "/")
            scheme = Scheme(
                name=name,
                family=described.family,
                reference=described.reference,
                aliases=tuple(entry.aliases),
                sizes=entry.sizes.model_dump(by_alias=True) if entry.sizes else {},
                defines=entry.defines,
                digests=entry.digests,
                sm_layout=entry.sm_layout or "",
                notable_records=tuple(entry.notable_records),
                fields={str(name): parts for name, parts in entry.fields.items()},
                modulus=described.modulus,
                edge_cases=document.path.parent.resolve() / cases if cases else None,
                facts=SchemeFacts(
                    family=described.family,
                    level=entry.level,
                    standing=entry.standing or described.standing,
                    remark=entry.remark or described.remark or None,
                ),
            )
            self._add_scheme(scheme)
            if self._is_built_in(document.path):
                self._built_in_schemes.add(name)
            self._mere_facts.discard(name)
            if self._is_built_in(document.path) and not described.reference:
                self._mere_facts.add(name)

    def _add_scheme(self, scheme: Scheme) -> None:
        self.schemes[scheme.name] = scheme
        self.names["scheme"].add(scheme.name)
        self._conditions.add(scheme.name)
        for alias in set(map(_letters_and_digits, scheme.aliases)):
            self._aliases.setdefault(alias, []).append(scheme.name)

    def _add_libraries(self, document: Document) -> None:
        folder = document.path.parent.resolve()
        for name, data in document.data.items():
            entry = document.validate(LibraryEntry, (name,), data or {})
            if name in self.libraries:
                raise document.error([name], f"'{name}' exists already; rename this one")
            self.names["library"].add(name)
            self.libraries[name] = Library(
                name=name,
                folder=folder,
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
            return [self.schemes[found] for found in self.names["scheme"].select(name)]
        except UnknownName:
            self._refuse_alias(name)
            raise

    def scheme(self, name: str) -> Scheme:
        first, *others = self.select_schemes(name)
        if others:
            raise UnknownName(f"'{name}' matches several schemes; name one, such as {first.name}")
        return first

    def references(self, schemes: Sequence[str]) -> list[str]:
        """Those of the schemes that are known and have one."""
        named = (self.schemes[name].reference for name in schemes if name in self.schemes)
        return list(dict.fromkeys(filter(None, named)))

    def _refuse_alias(self, name: str) -> None:
        if meanings := self._aliases.get(_letters_and_digits(name)):
            raise UnknownName(
                f"'{name}' does not say which revision; write {' or '.join(meanings)}"
            ) from None

    def declare_schemes(self, name: str) -> list[Scheme]:
        """As select_schemes, but an unknown name that is not a near miss defines a new scheme."""
        if not is_pattern(name) and normalise(name) not in self.schemes:
            self._refuse_alias(name)
            bare = _letters_and_digits(name)
            if len(self.schemes) >= MAX_SCHEMES:
                raise UnknownName(f"over the limit of {MAX_SCHEMES:,} schemes; declare fewer")
            near = [known for known, letters in self._described.items() if _is_near(bare, letters)]
            if near:
                raise UnknownName(
                    f"'{name}' is very near a known scheme; {suggest(name, near)} "
                    "For a new scheme, choose a more distinct name"
                )
            self._add_scheme(Scheme(normalise(name)))
        return self.select_schemes(name)

    def implementation(self, name: str, _children: tuple[str, ...] = ()) -> Implementation:
        name = self.names["impl"].select(name)[0]
        if name not in self._implementations:
            self._implementations[name] = self._load_implementation(name, _children)
        return self._implementations[name]

    def _load_implementation(self, name: str, children: tuple[str, ...]) -> Implementation:
        document = self._documents["impl"][name]
        manifest = document.validate(ImplManifest)
        _check_descent(document, name, children)
        place: list[str | int] = ["extends"]
        try:
            parent = None
            if manifest.extends:
                parent = self.implementation(manifest.extends, (*children, name))
                _check_descent(document, name, [member.name for member in parent.lineage])
            schemes: list[str] = []
            for index, written in enumerate(manifest.schemes):
                place = ["schemes", index]
                if self._is_built_in(document.path):
                    # Its patterns must not reach a plugin's scheme of a similar name.
                    schemes += self._built_in_schemes.select(written)
                else:
                    schemes += [scheme.name for scheme in self.declare_schemes(written)]
            for key, kind in (("platforms", "platform"), ("uses", "library")):
                for index, written in enumerate(getattr(manifest, key)):
                    place = [key, index]
                    self.names[kind].select(written)
            for condition in manifest.when:
                place = ["when", condition]
                for term in condition.split():
                    self._conditions.select(term)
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

    def platform(self, name: str, _children: tuple[str, ...] = ()) -> Platform:
        name = self.names["platform"].select(name)[0]
        if name not in self._platforms:
            self._platforms[name] = self._load_platform(name, _children)
        return self._platforms[name]

    def _load_platform(self, name: str, children: tuple[str, ...]) -> Platform:
        document = self._documents["platform"][name]
        manifest = document.validate(PlatformManifest)
        folder = document.path.parent.resolve()
        _check_descent(document, name, children)
        given = {key: getattr(manifest, key) for key in manifest.model_fields_set}
        for key in given.keys() & {"sources", "include"}:
            given[key] = [str((folder / path).resolve()) for path in given[key]]
        if manifest.architecture == "host":
            given["architecture"] = os.uname().machine
        if ".py:" in manifest.backend:
            given["backend"] = str(folder / manifest.backend)
        if not manifest.extends:
            for key in ("backend", "architecture"):
                if key not in given:
                    raise document.error([key], f"the key '{key}' is missing or empty; add it")
            whole = manifest.model_copy(update=given)
            return Platform(whole, document, (whole.name,), (folder,))
        try:
            parent = self.platform(manifest.extends, (*children, name))
        except UnknownName as error:
            raise document.error(["extends"], str(error)) from None
        _check_descent(document, name, parent.lineage)
        given["settings"] = parent.manifest.settings | manifest.settings
        whole = parent.manifest.model_copy(update=given)
        return Platform(whole, document, (whole.name, *parent.lineage), (folder, *parent.folders))
