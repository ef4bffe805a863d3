"""Asking Make, CMake or meson what they would run."""

import json
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from sigbench.adopt.commands import Steps, place, simple_commands
from sigbench.adopt.scratch import Scratch
from sigbench.build.toolchain import build_failure
from sigbench.system.processes import Finished, run_tool
from sigbench.system.tools import CMAKE, MAKE, MESON, NINJA

MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
CMAKE_FILE, MESON_FILE = "CMakeLists.txt", "meson.build"
BUILD_FILES = (CMAKE_FILE, MESON_FILE, *MAKEFILES)
SECONDS = 300
OUTPUT_BYTES = 64 << 20
MAX_NESTING = 4
# sigbench may itself have been started by Make, whose options these would pass on.
CLEAN_ENVIRONMENT = ("env", *(f"-u{name}" for name in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL")))
DEFAULTED = r'(?is)if\s*\([( ]*NOT (?:DEFINED )?(\w+)[^\n]*\s*set\s*\(\s*\1\s+"?(\w+)'
DIRECTORY_LINE = re.compile(r"\S*make(?:\[\d+\])?: (Entering|Leaving) directory ['`](.*)'")


@dataclass
class Build:
    steps: Steps = field(default_factory=Steps)
    command: Sequence[str] = ()  # makes the targets that follow it
    folder: Path = Path("/")
    options: dict[str, str] = field(default_factory=dict)  # for a user to set, with their values

    def make(self, target: Path) -> None:
        if self.command:
            _run([*self.command, os.path.relpath(target, self.folder)], self.folder)


def _run(command: Sequence[str | Path], folder: Path, **environment: str) -> Finished:
    environment |= {"LC_ALL": "C", "PWD": str(folder)}
    command = [*CLEAN_ENVIRONMENT, *command]
    return run_tool(command, cwd=folder, env=environment, timeout=SECONDS, limit=OUTPUT_BYTES)


def _read_line(line: str, folder: Path, steps: Steps, depth: int) -> None:
    for words in simple_commands(line):
        environment = {}
        while words and (found := re.fullmatch(r"(\w+)=(.*)", words[0], re.S)):
            environment[found[1]] = found[2]
            words.pop(0)
        if words[:1] == ["cd"] and len(words) > 1:
            folder = place(folder, words[1])
        elif words[:1] == ["make"] and depth < MAX_NESTING and folder.is_dir():
            _dry_run(folder, words[1:], environment, steps, depth + 1)
        elif words:
            steps.add(words, folder)


def _dry_run(
    folder: Path, arguments: Sequence[str], environment: dict[str, str], steps: Steps, depth: int
) -> Finished:
    """Make follows $(MAKE) itself, and prints its whole path; a plain `make` is followed here."""
    options = ["--dry-run", "--always-make", "--keep-going", "--print-directory"]
    finished = _run([MAKE.require(), *options, *arguments], folder, **environment)
    folders = [folder]
    for line in finished.output.replace("\\\n", " ").splitlines():
        if not (move := DIRECTORY_LINE.fullmatch(line)):
            _read_line(line, folders[-1], steps, depth)
        elif move[1] == "Entering":
            folders.append(Path(move[2]))
        elif len(folders) > 1:
            folders.pop()
    return finished


def _ask_make(folder: Path, variables: Mapping[str, str]) -> Build:
    settings = [f"{name}={value}" for name, value in variables.items()]
    build = Build(command=[MAKE.require(), "--keep-going", *settings], folder=folder)
    first = _dry_run(folder, settings, {}, build.steps, 0)
    if not build.steps.units:  # the first goal may only print help
        _dry_run(folder, [*settings, "all"], {}, build.steps, 0)
    if not (first.ok or build.steps.units):
        raise build_failure("asking Make", first)
    return build


def _ask_ninja(configure: Sequence[str | Path], tool: str, folder: Path) -> Build:
    ninja = NINJA.require()
    if not (configured := _run(configure, folder, NINJA=ninja)).ok:
        raise build_failure(f"configuring with {tool}", configured)
    build = Build(command=[ninja], folder=folder)
    for line in _run([ninja, "-t", "commands"], folder).output.splitlines():
        _read_line(line, folder, build.steps, MAX_NESTING)
    return build


def _ask_cmake(source: Path, folder: Path, settings: Sequence[str]) -> Build:
    generator = ["-GNinja", f"-DCMAKE_MAKE_PROGRAM={NINJA.require()}", "-DCMAKE_BUILD_TYPE=Release"]
    build = _ask_ninja([CMAKE.require(), source, *generator, *settings], "CMake", folder)
    cache = (folder / "CMakeCache.txt").read_text(errors="replace")
    entries = re.findall(r"(?m)^(?!CMAKE_)(\w+):(?:BOOL|STRING)=(.*)$", cache)
    build.options = {name: value for name, value in entries if f"{name}-ADVANCED" not in cache}
    files = [source / CMAKE_FILE, *filter(Path.is_file, sorted(source.glob("*/*.cmake")))]
    text = "\n".join(path.read_text(errors="replace") for path in files)
    defaults = re.findall(DEFAULTED, text)
    given = dict(setting[2:].split("=", 1) for setting in settings)
    build.options |= {name: given.get(name, value) for name, value in defaults}
    return build


def _ask_meson(source: Path, folder: Path, settings: Sequence[str]) -> Build:
    usual = ["--buildtype=release", "--wrap-mode=nodownload"]
    build = _ask_ninja([MESON.require(), "setup", *usual, *settings, ".", source], "meson", folder)
    listed = json.loads((folder / "meson-info/intro-buildoptions.json").read_bytes())
    build.options = {
        each["name"]: str(each["value"]) for each in listed if each["section"] == "user"
    }
    return build


def ask_build(build_file: Path, variables: Mapping[str, str], scratch: Scratch) -> Build:
    """Raises CellFailure if the build's tool is missing, or refuses."""
    source = scratch.copy_of(build_file.parent)
    if build_file.name in MAKEFILES:
        return _ask_make(source, variables)
    ask = _ask_cmake if build_file.name == CMAKE_FILE else _ask_meson
    return ask(source, scratch.new_folder(), [f"-D{name}={to}" for name, to in variables.items()])


def takes_variable(build_file: Path, name: str) -> bool:
    """Whether the build itself reads this name, as opposed to the code."""
    folder = build_file.parent
    patterns = ("*.mk", "*/*.mk", "*.cmake", "*/*.cmake", f"*/{CMAKE_FILE}", "meson*options*")
    files = [build_file, *(path for pattern in patterns for path in folder.glob(pattern))]
    word = re.escape(name)
    use = re.compile(
        rf"\$[({{]{word}[)}}]|\bifn?def\s+{word}\b"
        rf"|(?i:option|if|set)\s*\(\s*(NOT |DEFINED )*'?{word}\b"
    )
    return name.startswith("CMAKE_") or any(
        use.search(path.read_text(errors="replace")) for path in files if path.is_file()
    )


def make_choices(build_file: Path) -> dict[str, list[str]]:
    """The values that a Makefile tests each variable for, or that the names of files offer."""
    if build_file.name not in MAKEFILES:
        return {}
    text = re.sub(r"#.*", "", build_file.read_text(errors="replace"))
    choices: dict[str, list[str]] = {}
    for name, value in re.findall(r"ifeq\s*\(\s*\$[({](\w+)[)}]\s*,\s*([\w.+-]+)\s*\)", text):
        if not re.search(rf"(?m)^\s*{name}\s*[:?]?=.*\$\(shell", text):
            choices.setdefault(name, []).append(value)
    folder = build_file.parent
    files = sorted(path for pattern in ("*.[ch]", "*/*.[ch]") for path in folder.glob(pattern))
    for name, usual in re.findall(r"(?m)^(\w+)\s*[:?]?=\s*([A-Za-z][\w-]{3,})\s*$", text):
        if named := next((path for path in files if path.stem.endswith(usual)), None):
            start = named.stem.removesuffix(usual)
            alike = [path for path in files if path.parent == named.parent and start]
            values = [
                path.stem.removeprefix(start) for path in alike if path.stem.startswith(start)
            ]
            choices.setdefault(name, []).extend(values)
    choices = {name: list(dict.fromkeys(values)) for name, values in choices.items()}
    return {name: values for name, values in choices.items() if set(values) - {"0", "1"}}
