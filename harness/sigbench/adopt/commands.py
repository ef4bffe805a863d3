"""Reading a build's shell commands: what each compiles, and what is linked with what."""

import os
import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from sigbench.build.objects import AS_CXX, CXX_SUFFIXES
from sigbench.system.grouping import grouped

SOURCE_SUFFIXES = (".c", ".s", ".S", *CXX_SUFFIXES)
COMPILER = re.compile(r"(.*-)?(cc|gcc|clang|c\+\+|g\+\+|clang\+\+|c99)(-[\d.]+)?")
ARCHIVER = re.compile(r"(.*-)?ar(-[\d.]+)?")
LAUNCHERS = (":", "env", "ccache", "sccache", "then", "do", "exec")
INCLUDE_OPTIONS = ("-I", "-isystem", "-iquote", "-idirafter")
JOINED_OPTIONS = (*INCLUDE_OPTIONS, "-include", "-D", "-U", "-o", "-x", "-L", "-l")
PAIRED_OPTIONS = ("-MF", "-MT", "-MQ", "-T", "-Xlinker", "-Xassembler", "-target", "--param", "-z")
SYSTEM_LIBRARY = re.compile(r"^/usr/lib.*/lib([^/]+)\.so$")
TESTING_MACRO = re.compile(r"(?i)(.*_)?(test(s|ing)?|debug)(_.*)?")
# These change neither the meaning nor the speed of the code.
IDLE_FLAG = re.compile(
    r"-(W(?![apl],).*|w|pedantic.*|g.*|M.*|c|v|pipe|shared|f(no-)?(diagnostics|color)-.*)"
)
# The platform chooses these, alike for everyone; or they only serve testing or linking.
PLATFORM_FLAG = re.compile(
    r"-(O.*|march=native|mtune=.*|mcpu=.*|mthumb|mfloat-abi=.*|mfpu=.*|f(no-)?(pic|PIC|pie|PIE)"
    r"|f(no-)?(fat-)?lto.*|f(no-)?sanitize.*|fprofile.*|ftest-coverage|-coverage|pg|Wl,.*|static.*"
    r"|rdynamic|no-pie|pie|s|-?specs=.*|-sysroot=.*|nostartfiles|T.*|Xlinker.*|z|target.*)"
)


@dataclass(frozen=True)
class Flags:
    include: tuple[Path, ...] = ()
    forced: tuple[Path, ...] = ()  # by -include
    defines: tuple[tuple[str, str], ...] = ()
    kept: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()


@dataclass(frozen=True)
class Unit:
    """One source, as one command compiles it."""

    source: Path
    flags: Flags
    compiler: str = "cc"
    product: Path | None = None  # what the build makes of it


@dataclass
class Product:
    """A program or a library."""

    inputs: list[Unit | Path]
    libraries: list[str] = field(default_factory=list)  # as the linker's flags
    is_program: bool = False


def simple_commands(line: str) -> Iterator[list[str]]:
    """The commands of a line of shell, as lists of words; nothing if its quotes do not close."""
    lexer = shlex.shlex(line, posix=True, punctuation_chars=";&|()")
    lexer.whitespace_split, lexer.commenters = True, ""
    try:
        words = [*lexer, ";"]
    except ValueError:
        return
    command: list[str] = []
    for word in words:
        if word and set(word) <= set(";&|()"):
            yield from [command] if command else []
            command = []
        elif command or word not in LAUNCHERS:
            command.append(word)


def _options(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Each option with its value, however it is written; a plain word has no option."""
    rest = iter(words)
    for word in rest:
        if word in PAIRED_OPTIONS:
            yield word, next(rest, "")
        elif option := next((each for each in JOINED_OPTIONS if word.startswith(each)), None):
            yield option, word.removeprefix(option) or next(rest, "")
        else:
            yield (word, "") if word.startswith("-") else ("", word)


def place(folder: Path, name: str) -> Path:
    """Links stay unresolved, as headers are looked for beside the link."""
    return Path(os.path.normpath(folder / name))


def _flags(options: Sequence[tuple[str, str]], folder: Path) -> Flags:
    include = [place(folder, value) for option, value in options if option in INCLUDE_OPTIONS]
    defines: dict[str, str] = {}
    forced, kept, left_out = [], [], []
    for option, value in options:
        if option == "-D":
            name, sign, text = value.partition("=")
            defines[name] = text if sign else "1"
        elif option == "-U" and value in defines:
            del defines[value]
        elif option == "-include":
            found = (place(top, value) for top in (folder, *include))
            forced.append(next(filter(Path.exists, found), Path(value)))
        elif option in ("", "-o", "-L", "-l", *INCLUDE_OPTIONS) or IDLE_FLAG.fullmatch(option):
            continue
        elif PLATFORM_FLAG.fullmatch(option):
            left_out.append(option)
        elif option in PAIRED_OPTIONS:
            kept.append(f"-Wa,{value}" if option == "-Xassembler" else f"{option}={value}")
        else:
            kept.append(option + value)
    return Flags(
        tuple(dict.fromkeys(include)),
        tuple(forced),
        tuple(defines.items()),
        tuple(dict.fromkeys(kept)),
        tuple(dict.fromkeys(left_out)),
    )


class Steps:
    """The units and products of a build, in the order of its commands."""

    def __init__(self) -> None:
        self.units: list[Unit] = []
        self.products: dict[Path, Product] = {}
        self.selecting: set[tuple[str, str]] = set()  # macros that a unit must have
        self.testing_macros: set[str] = set()
        self._objects: dict[Path, Unit] = {}

    def add(self, words: Sequence[str], folder: Path) -> None:
        tool = Path(words[0]).name
        if COMPILER.fullmatch(tool):
            self._add_compilation(tool, [*_options(words[1:])], folder)
        elif ARCHIVER.fullmatch(tool):
            files = [place(folder, word) for word in words[2:] if not word.startswith("-")]
            if files:
                self.products.setdefault(files[0], Product([])).inputs += self._known(files[1:])

    def _known(self, files: Sequence[Path]) -> list[Unit | Path]:
        """An object stands for the unit that made it last, as a build may use one name twice."""
        return [self._objects.get(path, path) for path in files]

    def _add_compilation(self, tool: str, options: list[tuple[str, str]], folder: Path) -> None:
        given = {option for option, _ in options}
        if given & {"-E", "-S", "-M", "-MM"}:
            return
        files = [place(folder, value) for option, value in options if not option]
        output = next((place(folder, value) for option, value in options if option == "-o"), None)
        units = []
        for source in (path for path in files if path.suffix in SOURCE_SUFFIXES):
            language = [(AS_CXX, "")] if "++" in tool and source.suffix == ".c" else []
            # The assembler's `.include` looks in the folder where it runs.
            is_assembled_in_place = source.suffix in (".s", ".S") and source.is_relative_to(folder)
            here = [("-I", ".")] if is_assembled_in_place else []
            product = output or folder / (f"{source.stem}.o" if "-c" in given else "a.out")
            units.append(Unit(source, _flags([*language, *options, *here], folder), tool, product))
        self.units += units
        if "-c" in given:
            self._objects |= {unit.product: unit for unit in units if unit.product}
            return
        searched = [place(folder, value) for option, value in options if option == "-L"]
        libraries = [f"-L{top}" for top in searched]
        others = [path for path in files if path.suffix not in SOURCE_SUFFIXES]
        for name in (value for option, value in options if option == "-l"):
            own = (top / f"lib{name}{suffix}" for top in searched for suffix in (".a", ".so"))
            if found := next((path for path in own if path in self.products), None):
                others.append(found)
            else:
                libraries.append(f"-l{name}")
        self.products[output or folder / "a.out"] = Product(
            [*units, *self._known(others)], libraries, not given & {"-shared", "-r"}
        )

    def _testing_macros(self) -> set[str]:
        """Those under which the build compiles a source a second time, for its tests."""
        found: set[str] = set()
        for versions in grouped(self.units, lambda unit: unit.source).values():
            names = [{name for name, _ in unit.flags.defines} for unit in versions]
            found |= set.union(*names) - set.intersection(*names)
        return set(filter(TESTING_MACRO.fullmatch, found))

    def amend(self, macros: Mapping[str, str], include: Sequence[Path]) -> None:
        """Gives every unit a user's macros and folders of headers, and takes its tests' macros.

        A macro that the build itself gives to some units does not change them: it selects them.
        """
        given = {pair for unit in self.units for pair in unit.flags.defines}
        self.selecting = set(macros.items()) & given
        added = {name: text for name, text in macros.items() if (name, text) not in given}
        self.testing_macros = self._testing_macros() - macros.keys()

        def amended(unit: Unit) -> Unit:
            own = {name: to for name, to in unit.flags.defines if name not in self.testing_macros}
            defines, folders = tuple((own | added).items()), (*include, *unit.flags.include)
            return replace(unit, flags=replace(unit.flags, defines=defines, include=folders))

        self.units = [*map(amended, self.units)]
        for product in self.products.values():
            product.inputs = [amended(at) if isinstance(at, Unit) else at for at in product.inputs]

    def is_selected(self, unit: Unit) -> bool:
        return self.selecting <= set(unit.flags.defines)

    def linked(self, path: Path) -> tuple[list[Unit], list[str]]:
        """The units that go into a product, and the libraries that the build does not make."""
        units: list[Unit] = []
        libraries: list[str] = []
        waiting, seen = [path], {path}
        while waiting:
            product = self.products[waiting.pop(0)]
            libraries += product.libraries
            for part in product.inputs:
                if isinstance(part, Unit):
                    units.append(part)
                elif part in self.products:
                    waiting += [] if part in seen else [part]
                    seen.add(part)
                elif re.search(r"\.(a|so[.\d]*)$", part.name):
                    libraries.append(SYSTEM_LIBRARY.sub(r"-l\1", str(part)))
        return list(dict.fromkeys(units)), list(dict.fromkeys(libraries))
