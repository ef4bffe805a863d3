"""Putting questions about someone's units to the compiler of the platform that they are for."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from sigbench.adopt.commands import Flags, Unit
from sigbench.backends import make_backend
from sigbench.build.adapter import DIALECTS, SUPPLIED
from sigbench.build.constants import constants_source, read_constants
from sigbench.build.declarations import Declarations, ask_preprocessor, preprocessor
from sigbench.build.objects import BUILD_SECONDS, fitting_flags
from sigbench.build.own_sources import define_flags
from sigbench.build.toolchain import build_failure, find_toolchain
from sigbench.catalog import Catalog
from sigbench.catalog.manifest import Constants
from sigbench.check.reference import host_platform
from sigbench.system.paths import DRIVER
from sigbench.system.processes import Finished, run_tool

SIZES = {
    "public-key": "CRYPTO_PUBLICKEYBYTES",
    "secret-key": "CRYPTO_SECRETKEYBYTES",
    "signature": "CRYPTO_BYTES",
}
FOREIGN_PLATFORMS = {"armv7em": "cortex-m4", "aarch64": "cortex-a72", "x86_64": "x86"}
# Each architecture's signs in a compiler's name and flags, and in code.
ARCHITECTURES = {
    "armv7em": (r"arm-none-eabi|-mthumb|=cortex-m", r"\.syntax\s+unified|\.thumb\b"),
    "aarch64": (r"aarch64-|=armv8|=cortex-a|=apple-m", r"(?i)arm_neon\.h|\bv\d+\.(4S|2D|16B)\b"),
    "x86_64": (r" -m(avx|s?sse|bmi|aes|pclmul|popcnt|gfni)", r"immintrin\.h|%[xy]mm\d|%r[a-d]x"),
}


def unguarded_code(units: Sequence[Unit]) -> str:
    """Portable code guards what needs one processor with the preprocessor."""
    texts = (unit.source.read_text(errors="replace") for unit in units if unit.source.is_file())
    return "\n".join(text for text in texts if not re.search(r"#\s*if", text))


def architecture_of(units: Sequence[Unit]) -> str:
    """Empty for code that may be portable."""
    words = (" ".join([each.compiler, *each.flags.kept, *each.flags.left_out]) for each in units)
    assembly = [unit.source for unit in units if unit.source.suffix in (".s", ".S")]
    everything = "\n".join(path.read_text(errors="replace") for path in assembly if path.is_file())
    for index, text in ((0, " ".join(set(words))), (1, unguarded_code(units))):
        for name, signs in ARCHITECTURES.items():
            if re.search(signs[index], text):
                return name
    found = [name for name, (_, sign) in ARCHITECTURES.items() if re.search(sign, everything)]
    return (
        found[0] if len(found) == 1 and not re.search(r"#\s*if.*__(aarch|x86)", everything) else ""
    )


@dataclass(frozen=True)
class Compiled:
    path: Path
    defined: frozenset[str]
    weak: frozenset[str]  # those of `defined` that give way to another unit's
    needed: frozenset[str]
    has_constructor: bool
    reads: tuple[Path, ...]


def _examine(path: Path, reads: Sequence[Path]) -> Compiled:
    from elftools.elf.elffile import ELFFile
    from elftools.elf.sections import SymbolTableSection

    with path.open("rb") as stream:
        elf = ELFFile(stream)
        table = elf.get_section_by_name(".symtab")
        listed = table.iter_symbols() if isinstance(table, SymbolTableSection) else []
        symbols = [each for each in listed if each["st_info"]["bind"] != "STB_LOCAL"]
        has_constructor = elf.get_section_by_name(".init_array") is not None
    needed = frozenset(each.name for each in symbols if each["st_shndx"] == "SHN_UNDEF")
    defined = frozenset(each.name for each in symbols) - needed
    weak = frozenset(each.name for each in symbols if each["st_info"]["bind"] != "STB_GLOBAL")
    return Compiled(path, defined, weak & defined, needed, has_constructor, tuple(reads))


class Compiler:
    """It sees a unit as a run on its platform will, with the headers that sigbench supplies."""

    def __init__(self, catalog: Catalog, architecture: str, folder: Path) -> None:
        is_foreign = architecture not in ("", os.uname().machine)
        self.platform = FOREIGN_PLATFORMS[architecture] if is_foreign else host_platform(catalog)
        runtime = make_backend(catalog, catalog.platform(self.platform)).runtime()
        self._flags = [*runtime.target_flags, *runtime.cflags]
        self._toolchain = find_toolchain(runtime.compiler, tuple(self._flags))
        self._folder = folder
        provided = [library for library in catalog.libraries.values() if library.provides]
        used = [catalog.libraries[name] for library in provided for name in library.uses]
        self._libraries = [path for library in (*provided, *used) for path in library.include]
        self._compiled: dict[tuple[Path, Flags, str], Compiled] = {}
        self._accepted: dict[str, bool] = {}

    def _run(self, arguments: Sequence[str | Path]) -> Finished:
        command = [*self._toolchain.command, *arguments]
        return run_tool(command, cwd=self._folder, env={"LC_ALL": "C"}, timeout=BUILD_SECONDS)

    def accepts(self, flag: str) -> bool:
        """A build may have been written for another compiler."""
        if flag not in self._accepted:
            trial = [flag, "-E", "-xc", os.devnull]
            self._accepted[flag] = flag.startswith(("-m", "-std", "-x")) or self._run(trial).ok
        return self._accepted[flag]

    def _setting(self, flags: Flags, api: str) -> tuple[list[str], list[Path]]:
        dialect = DIALECTS[api]
        words = [*self._flags, *filter(self.accepts, flags.kept)]
        words += [f"-include{path}" for path in flags.forced]
        words += define_flags(dict(flags.defines) | dialect.defines)
        supplied = [SUPPLIED / name for name in dialect.headers_from]
        return words, [*flags.include, *self._libraries, *supplied, DRIVER / "include"]

    def declarations(self, file: Path, flags: Flags, api: str) -> Declarations:
        command = preprocessor(self._toolchain, str(file), *self._setting(flags, api))
        run = partial(run_tool, env={"LC_ALL": "C"}, timeout=BUILD_SECONDS)
        return ask_preprocessor(command, str(file), Path(mkdtemp(dir=self._folder)), run)

    def reads(self, header: Path, flags: Flags, api: str) -> tuple[Path, ...]:
        source = Path(mkdtemp(dir=self._folder), "header.c")
        source.write_bytes(b'#include "%s"\n' % os.fsencode(header))
        return tuple(path for path in self.compile(source, flags, api).reads if path != source)

    def compile(self, source: Path, flags: Flags, api: str) -> Compiled:
        """Optimised just enough to drop dead code, since only the symbols are wanted."""
        if (source, flags, api) not in self._compiled:
            words, include = self._setting(flags, api)
            output = Path(mkdtemp(dir=self._folder), "unit.o")
            words = [*fitting_flags(source, words), "-O1", "-w", *(f"-I{top}" for top in include)]
            if not (finished := self._run([*words, "-MMD", "-c", source, "-o", output])).ok:
                raise build_failure("compiling", finished)
            rule = output.with_suffix(".d")
            text = rule.read_text(errors="surrogateescape") if rule.exists() else ""
            names = re.findall(r"(?:\\.|[^\s\\])+", text.partition(": ")[2])
            reads = [Path(os.path.normpath(re.sub(r"\\(.)", r"\1", name))) for name in names]
            self._compiled[source, flags, api] = _examine(output, [source, *reads])
        return self._compiled[source, flags, api]

    def sizes(self, header: Path, prefix: str, flags: Flags, api: str) -> dict[str, int]:
        values = {name: f"(long long)({prefix}{macro})" for name, macro in SIZES.items()}
        asked = Constants.model_construct(header=str(header), values=values)
        compiled = self.compile(constants_source(asked), flags, api)
        return {name: numbers[0] for name, numbers in read_constants(asked, compiled.path).items()}

    def unresolved(self, objects: Sequence[Path], libraries: Sequence[str]) -> set[str] | None:
        """What neither the system nor these libraries define; None if one of them is missing."""
        output = Path(mkdtemp(dir=self._folder), "program")
        options = ["-nostartfiles", "-Wl,--warn-unresolved-symbols,-z,muldefs,--no-demangle"]
        finished = self._run([*self._flags, *objects, *options, *libraries, "-lm", "-o", output])
        missing = set(re.findall(r"undefined reference to [`']([^']+)'", finished.output))
        return (
            None if "cannot find" in finished.output.replace("cannot find entry", "") else missing
        )
