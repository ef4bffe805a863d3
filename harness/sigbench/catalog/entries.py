"""Schemes, implementations, libraries and platforms, as the later stages see them."""

from dataclasses import dataclass, field
from pathlib import Path

from sigbench.catalog.manifest import Api, Digests, ImplManifest
from sigbench.catalog.platform import PlatformManifest
from sigbench.inputs.document import Document
from sigbench.inputs.names import matches, normalise
from sigbench.store.facts import SchemeFacts

RTL = "rtl"
LIBRARIES = Path("libraries")  # in a variant's folder


@dataclass(frozen=True, eq=False)
class Scheme:
    name: str
    family: str = ""
    reference: str | None = None
    aliases: tuple[str, ...] = ()
    sizes: dict[str, int] = field(default_factory=dict)  # public-key, secret-key, signature
    defines: dict[str, str | None] = field(default_factory=dict)
    digests: Digests = field(default_factory=Digests)
    sm_layout: str = ""
    notable_records: tuple[int, ...] = ()
    fields: dict[str, dict[str, str]] = field(default_factory=dict)  # of pk, sk and signature
    modulus: int | None = None
    edge_cases: Path | None = None
    facts: SchemeFacts = field(default_factory=SchemeFacts)

    def has_keys_of(self, sizes: dict[str, int]) -> bool:
        return all(self.sizes.get(key) == sizes[key] for key in ("public-key", "secret-key"))


@dataclass(frozen=True)
class Library:
    name: str
    folder: Path  # of its libraries.yaml
    sources: tuple[Path, ...]
    include: tuple[Path, ...]
    cflags: tuple[str, ...]
    uses: tuple[str, ...]
    replaces: tuple[str, ...]
    provides: tuple[str, ...]

    def files(self) -> dict[Path, Path]:
        """Its sources and headers, by the names under which a variant replaces them."""
        folders = [*(source.parent for source in self.sources), *self.include]
        found = (path for top in dict.fromkeys(folders) for path in sorted(top.glob("[!.]*.*")))
        return {
            LIBRARIES / path.relative_to(self.folder): path
            for path in found
            if path.is_file() and path.is_relative_to(self.folder) and ".." not in path.parts
        }


@dataclass(frozen=True, eq=False)
class Platform:
    """`manifest` has inherited keys filled in, and its paths are absolute."""

    manifest: PlatformManifest
    document: Document
    lineage: tuple[str, ...]  # its name, then those of the platforms that it extends
    folders: tuple[Path, ...]  # likewise

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def architecture(self) -> str:
        return self.manifest.architecture


@dataclass(frozen=True, eq=False)
class Implementation:
    manifest: ImplManifest
    document: Document
    parent: "Implementation | None"
    api: Api
    schemes: tuple[str, ...]
    platforms: tuple[str, ...]
    architectures: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.manifest.name

    @property
    def folder(self) -> Path:
        return self.document.path.parent.resolve()

    @property
    def lineage(self) -> list["Implementation"]:
        """The list runs from its furthest ancestor to itself."""
        return [*(self.parent.lineage if self.parent else []), self]

    def why_not_on(self, platform: Platform) -> str:
        """The reason why it cannot run there, or nothing if it can."""
        if (self.api == RTL) != (platform.architecture == RTL):
            return "it is RTL" if self.api == RTL else "it is software"
        if self.platforms and not any(matches(name, self.platforms) for name in platform.lineage):
            return f"it declares only {', '.join(self.platforms)}"
        if self.architectures and normalise(platform.architecture) not in map(
            normalise, self.architectures
        ):
            return f"it is written for {', '.join(self.architectures)}"
        return ""
