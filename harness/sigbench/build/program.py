"""Building a cell's C: implementation, libraries, adapter, driver and platform, as one program."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import JsonValue

from sigbench.build.adapter import DIALECTS, SUPPLIED, adapter_source
from sigbench.build.artifact import LINK_MAP, Artifact, Linking
from sigbench.build.constants import constants_source, read_constants
from sigbench.build.libraries import libraries_for
from sigbench.build.objects import BUILD_SECONDS, compile_unit
from sigbench.build.own_sources import OwnCompiler, define_flags
from sigbench.build.provenance import name_sources
from sigbench.build.toolchain import Toolchain, build_failure, find_toolchain
from sigbench.build.tree import SourceTree
from sigbench.build.wrapped import wrapped_library
from sigbench.catalog import Platform
from sigbench.catalog.cell import Cell
from sigbench.system.files import content_digest, digest_of
from sigbench.system.keys import key
from sigbench.system.paths import DRIVER
from sigbench.system.watch import Watch, files_read, watched_folder

PROGRAM = "program"
ELF_TYPE_SHARED = b"\3\0"
DRIVER_FLAGS = ("-O2", "-ffunction-sections", "-fdata-sections")
# The driver sees memory being taken through these; see heap.c, mappings.c and linux_threads.c.
WRAPPED = (
    *("malloc", "calloc", "realloc", "free", "aligned_alloc", "memalign", "posix_memalign"),
    *("_malloc_r", "_calloc_r", "_realloc_r", "_free_r", "_memalign_r"),
    *("valloc", "pvalloc", "sbrk", "mmap", "mmap64", "mremap", "munmap"),
    *("pthread_create", "thrd_create", "__register_frame_info"),
)
DRIVER_LDFLAGS = ("-Wl,--gc-sections", *(f"-Wl,--wrap={name}" for name in WRAPPED))


@dataclass(frozen=True)
class Runtime:
    """The platform's side of a program. Backends adjust it with dataclasses.replace."""

    compiler: str
    cflags: tuple[str, ...]  # for the implementation, unless the cell's build gives its own
    target_flags: tuple[str, ...]  # for everything
    ldflags: tuple[str, ...]
    sources: tuple[Path, ...]
    include: tuple[Path, ...]
    source_flags: tuple[str, ...] = ()  # for `sources` alone
    driver_flags: tuple[str, ...] = ()  # for the driver and the adapter alone

    @classmethod
    def of(cls, platform: Platform) -> "Runtime":
        manifest = platform.manifest
        return cls(
            compiler=manifest.compiler or "cc",
            cflags=tuple(manifest.cflags),
            target_flags=tuple(manifest.target_flags),
            ldflags=tuple(manifest.ldflags),
            sources=tuple(map(Path, manifest.sources)),
            include=tuple(map(Path, manifest.include)),
        )

    def adding(self, **more: Sequence[str | Path]) -> "Runtime":
        """The runtime with more at the end of each field that is named."""
        longer: dict[str, Any] = {name: (*getattr(self, name), *more[name]) for name in more}
        return replace(self, **longer)


def _driver_objects(toolchain: Toolchain, runtime: Runtime) -> list[Path]:
    """The driver and the platform's layer, which every cell of the platform shares."""
    flags = [*DRIVER_FLAGS, *runtime.target_flags]
    include = [DRIVER, DRIVER / "include"]
    layer = compile_unit(
        toolchain, runtime.sources, [*flags, *runtime.source_flags], [*include, *runtime.include]
    )
    flags += runtime.driver_flags
    return layer + compile_unit(toolchain, sorted(DRIVER.glob("*.c")), flags, include)


def _is_shared_library(path: str) -> bool:
    with Path(path).open("rb") as stream:
        header = stream.read(18)
    return header.startswith(b"\x7fELF") and header.endswith(ELF_TYPE_SHARED)


def link(
    toolchain: Toolchain, objects: Sequence[Path], flags: Sequence[str], cwd: Path = Path("/")
) -> tuple[Path, str]:
    """The program, and a key that also covers the shared libraries that it will load."""

    def make(watch: Watch) -> None:
        outputs = ["-o", watch.folder / PROGRAM, "-Xlinker", f"-Map={watch.folder / LINK_MAP}"]
        command = [*toolchain.command, *objects, *flags, *outputs]
        finished = watch.run(list(map(str, command)), cwd=cwd, timeout=BUILD_SECONDS)
        if not finished.ok:
            raise build_failure("linking", finished)

    known = key("programs", toolchain=toolchain.identity, objects=objects, flags=flags, cwd=cwd)
    program = watched_folder(known, make, objects) / PROGRAM
    read = files_read(program.parent)
    loaded = sorted({digest for path, digest in read.items() if _is_shared_library(path)})
    return program, digest_of(content_digest(program), loaded)


def link_to_driver(adapter: Path, include: Sequence[Path], runtime: Runtime) -> tuple[Path, str]:
    """As `link`, for an adapter that stands alone, with no implementation in C behind it."""
    toolchain = find_toolchain(runtime.compiler)
    objects = compile_unit(toolchain, [adapter], [], [*include, DRIVER / "include"])
    objects += _driver_objects(toolchain, runtime)
    return link(toolchain, objects, [*DRIVER_LDFLAGS, *runtime.ldflags])


def build_program(cell: Cell, runtime: Runtime) -> Artifact:
    recipe, dialect = cell.recipe, DIALECTS[cell.implementation.api]
    chosen = runtime.cflags if cell.build.cflags is None else cell.build.cflags
    flags = [*runtime.target_flags, *chosen]
    toolchain = find_toolchain(cell.build.compiler or runtime.compiler, (*flags, *recipe.cflags))

    tree = SourceTree(cell)
    hashing = tree.files(recipe.support)
    apart = tree.files(
        path for operation in recipe.operations.values() for path in operation.sources
    )
    counted = [path for path in tree.sources(recipe.sources) if path not in (*hashing, *apart)]
    sources = [*counted, *hashing, *apart]
    include = tree.folders(recipe.include)
    per_file = tree.named_folders(name for entry in recipe.file_flags for name in entry.include)
    used = libraries_for(cell, sources, [*include, *per_file])
    libraries = [*map(tree.with_own_files, used)]
    library_include = list(dict.fromkeys(path for library in libraries for path in library.include))
    wrapped = recipe.library and wrapped_library(cell, recipe.library, toolchain, flags)
    # The folder's own headers come first, so they win over the ones that we supply.
    include += [*library_include, *(wrapped.include if wrapped else [])]
    include += [*(SUPPLIED / name for name in dialect.headers_from), DRIVER / "include"]

    own_flags = [*flags, *recipe.cflags, *define_flags(recipe.defines | cell.build.defines)]
    compiler = OwnCompiler(cell, tree, toolchain, own_flags, include)
    declared = compiler.api_declarations()
    own = compiler.compile(sources)
    if adapter := adapter_source(cell, declared):
        own.append(compiler.compile_beside_api(adapter, runtime.driver_flags))
    if dialect.randombytes:
        generator = SUPPLIED / dialect.randombytes / "randombytes.c"
        own.append(compiler.compile_glue(generator, runtime.driver_flags))
    supplied: list[Path] = []
    for library in libraries:
        library_flags = [*flags, *library.cflags, *define_flags(cell.build.defines)]
        library_flags += cell.last_flags
        supplied += compile_unit(toolchain, library.sources, library_flags, library_include)
    ldflags = [*flags, *recipe.cflags, *(wrapped.link if wrapped else []), *recipe.ldflags]
    ldflags += ["-lstdc++"] if compiler.has_cxx(sources) else []
    ldflags += [*cell.build.ldflags, *DRIVER_LDFLAGS, *runtime.ldflags]
    objects = [*own, *supplied, *_driver_objects(toolchain, runtime)]
    ldflags = tree.located(ldflags)
    program, program_key = link(toolchain, objects, ldflags, tree.root)

    read = {str(path): content_digest(path) for path in sources}
    for folder in {path.parent for path in (*own, *supplied, program)}:
        read |= files_read(folder)
    read |= wrapped.read if wrapped else {}
    named = name_sources(cell, tree, read, used, toolchain.folder)
    info: dict[str, JsonValue] = {
        "compiler": toolchain.version,
        "flags": shlex.join(own_flags),
        "source-digest": digest_of(named),
        "binary-digest": content_digest(program),
    }
    notes = [
        f"Its figures include the effect of {library.name}, which it uses in place of {replaced}."
        for library in libraries
        for replaced in library.replaces
    ]
    if recipe.ldflags or cell.build.ldflags:
        info["ldflags"] = shlex.join([*recipe.ldflags, *cell.build.ldflags])
    if recipe.file_flags:
        info["file-flags"] = [compiler.describe(entry) for entry in recipe.file_flags]
    if constants := cell.implementation.manifest.constants:
        compiled = compiler.compile_beside_api(constants_source(constants), ["-fno-lto"])
        info["constants"] = {
            name: [*at] for name, at in read_constants(constants, compiled).items()
        }
    if wrapped:
        info["library"] = wrapped.description
        if wrapped.note:
            notes.append(wrapped.note)
    return Artifact(
        path=program,
        key=program_key,
        info=info,
        notes=tuple(notes),
        code_objects=tuple(wrapped.objects if wrapped else own[: len(counted)]),
        hash_objects=(*own[len(counted) : len(counted) + len(hashing)], *supplied),
        sources=named,
        read=tuple(Path(tree.original(path)) for path in read),
        declared=declared,
        linking=Linking(
            program, toolchain, tuple(objects), tuple(ldflags), runtime.target_flags, tree.root
        ),
    )
