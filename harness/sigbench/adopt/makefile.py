"""Learning a folder's sources and flags from a dry run of its Makefile."""

import os
import re
import shlex
import shutil
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from sigbench.system.processes import run_tool
from sigbench.system.tools import MAKE

DRY_RUN_SECONDS = 30
MAX_NESTING = 4
COMPILER = re.compile(r"(.*[/-])?(cc|gcc|clang)(-[\d.]+)?")
SOURCE_SUFFIXES = (".c", ".s", ".S")
# Optimisation and tuning are the platform's to choose, alike for everyone.
KEPT_FLAGS = re.compile(r"-m(?!arch|tune|cpu).*|-std=.*|-f(wrapv|no-strict-aliasing|common)")


@dataclass
class Commands:
    """Paths are relative to the folder."""

    sources: list[str] = field(default_factory=list)
    include: list[str] = field(default_factory=list)
    defines: dict[str, str | None] = field(default_factory=dict)
    cflags: list[str] = field(default_factory=list)
    has_program: bool = False

    def add_compilation(self, words: list[str], folder: str) -> None:
        sources = [word for word in words if word.endswith(SOURCE_SUFFIXES)]
        if "-c" not in words and sources:
            # Further programs are tests and benchmarks, or other parameter sets.
            if self.has_program:
                return
            self.has_program = True
        self.sources += [os.path.normpath(Path(folder, source)) for source in sources]
        for word, following in zip(words, [*words[1:], ""], strict=True):
            value = word[2:] or following
            if word.startswith("-I"):
                self.include.append(os.path.normpath(Path(folder, value)))
            elif word.startswith("-D"):
                name, sign, text = value.partition("=")
                self.defines.setdefault(name, text if sign else None)
            elif KEPT_FLAGS.fullmatch(word) and not (word.startswith("-std") and folder != "."):
                self.cflags.append(word)


def _simple_commands(line: str) -> list[list[str]]:
    lexer = shlex.shlex(line, posix=True, punctuation_chars=";&|")
    lexer.whitespace_split = True
    commands: list[list[str]] = [[]]
    try:
        for word in lexer:
            if set(word) <= set(";&|") and word:
                commands.append([])
            else:
                commands[-1].append(word)
    except ValueError:
        return []
    return [command for command in commands if command]


def _follow(top: Path, folder: str, arguments: list[str], found: Commands, depth: int) -> None:
    options = ["--dry-run", "--always-make", "--no-print-directory", "MAKE=: make"]
    command = [MAKE.program, *options, *arguments]
    output = run_tool(command, cwd=top / folder, timeout=DRY_RUN_SECONDS, limit=1 << 20).output
    for line in output.replace("\\\n", " ").replace(str(top), ".").splitlines():
        here = folder
        for words in _simple_commands(line):
            variables = []
            while words and (words[0] == ":" or re.match(r"\w+=", words[0])):
                variables.append(words.pop(0))
            if words[:1] == ["cd"] and len(words) > 1:
                here = os.path.normpath(Path(here, words[1]))
            elif words[:1] == ["make"] and depth < MAX_NESTING:
                inner, rest = here, [word for word in variables if word != ":"] + words[1:]
                if "-C" in rest[:-1]:
                    at = rest.index("-C")
                    inner = os.path.normpath(Path(here, rest[at + 1]))
                    del rest[at : at + 2]
                if (top / inner).is_dir():
                    _follow(top, inner, rest, found, depth + 1)
            elif words and COMPILER.fullmatch(words[0]):
                found.add_compilation(words[1:], here)


def read_makefile(folder: Path) -> Commands:
    """What the folder's Makefile compiles. Make runs in a copy, as even a dry run may write."""
    found = Commands()
    if MAKE.find() and any((folder / name).is_file() for name in ("Makefile", "makefile")):
        with tempfile.TemporaryDirectory() as scratch:
            copy = Path(scratch, "folder")
            unneeded = shutil.ignore_patterns(".*", "*.rsp")
            shutil.copytree(folder, copy, ignore=unneeded, ignore_dangling_symlinks=True)
            _follow(copy, ".", [], found, 0)
    found.sources = [name for name in dict.fromkeys(found.sources) if (folder / name).is_file()]
    found.include = [name for name in dict.fromkeys(found.include) if (folder / name).is_dir()]
    return found if found.sources else Commands()
