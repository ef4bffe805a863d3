"""What a C or C++ file declares, as the compiler sees it under given flags."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sigbench.build.objects import AS_CXX, BUILD_SECONDS, CXX_SUFFIXES, fitting_flags
from sigbench.build.toolchain import Toolchain, build_failure
from sigbench.system.keys import key
from sigbench.system.processes import Finished
from sigbench.system.watch import Watch, watched_folder

KEYPAIR, SIGN, OPEN = "crypto_sign_keypair", "crypto_sign", "crypto_sign_open"
SIGNATURE, VERIFY = "crypto_sign_signature", "crypto_sign_verify"
FUNCTIONS = (KEYPAIR, SIGN, OPEN, SIGNATURE, VERIFY, f"{SIGNATURE}_ctx", f"{OPEN}_ctx")
VALUES = ("CRYPTO_PUBLICKEYBYTES", "CRYPTO_ALGNAME", "CRYPTO_DETERMINISTIC")
_MARK = "sigbench_asks"
_ANSWER = "declarations.json"


@dataclass(frozen=True)
class Declarations:
    """Names are those of FUNCTIONS and VALUES, without the prefix."""

    prefix: str
    expansions: dict[str, str]  # what the preprocessor makes of each name
    parameters: dict[str, str]  # of each function that is declared
    defined: list[str]  # the functions that have a body
    macros: list[str]  # the functions that are macros with arguments

    @property
    def has_sizes(self) -> bool:
        return "CRYPTO_PUBLICKEYBYTES" not in self.expansions["CRYPTO_PUBLICKEYBYTES"]

    @property
    def algorithm_name(self) -> str:
        return "".join(re.findall(r'"([^"]*)"', self.expansions["CRYPTO_ALGNAME"]))

    def offers(self, function: str) -> bool:
        return function in self.parameters or function in self.macros

    def takes_context(self, function: str) -> bool:
        return self.parameters.get(function, "").count(",") == 6


def _read(code: str, macro_text: str, prefix: str) -> Declarations:
    expansions = dict(re.findall(rf'{_MARK} "(\w+)"\s*(.*?)\s*;', code, re.S))
    parameters, defined = {}, []
    for name in FUNCTIONS:
        # One level of brackets lets a parameter have an array bound or an attribute.
        pattern = rf"\b{re.escape(expansions[name])}\s*\(((?:[^()]|\([^()]*\))*)\)\s*(\{{)?"
        if found := list(re.finditer(pattern, code)):
            parameters[name] = found[0][1]
            defined += [name] if any(each[2] for each in found) else []
    macros = [name for name in FUNCTIONS if f"#define {prefix}{name}(" in macro_text]
    return Declarations(prefix, expansions, parameters, defined, macros)


def preprocessor(
    toolchain: Toolchain, file: str, flags: Sequence[str], include: Sequence[Path]
) -> list[str]:
    command = [*toolchain.command, *fitting_flags(Path(file), flags), "-E"]
    command += [f"-I{folder}" for folder in include]
    return command + ([AS_CXX] if Path(file).suffix in CXX_SUFFIXES else [])


def ask_preprocessor(
    command: Sequence[str],
    file: str,
    folder: Path,
    run: Callable[[list[str | Path]], Finished],
    prefix: str | None = None,
) -> Declarations:
    """`file` is as an #include names it. The usual prefix is the shortest that the sizes have."""

    def preprocess(questions: str, option: str) -> str:
        source, output = folder / "questions.c", folder / "answers.i"
        source.write_text(f'#include "{file}"\n{questions}', errors="surrogateescape")
        if not (finished := run([*command, option, source, "-o", output])).ok:
            raise build_failure("compiling", finished)
        text = output.read_text(errors="replace")
        output.unlink()
        return text

    macro_text = preprocess("", "-dM")
    if prefix is None:
        prefixes = re.findall(r"(?m)^#define (\w*)CRYPTO_PUBLICKEYBYTES\b", macro_text)
        prefix = min(prefixes, key=len, default="")
    questions = "".join(f'{_MARK} "{name}" {prefix}{name} ;\n' for name in FUNCTIONS + VALUES)
    return _read(preprocess(questions, "-P"), macro_text, prefix)


def declarations(
    toolchain: Toolchain,
    header: str,
    flags: Sequence[str],
    include: Sequence[Path],
    cwd: Path,
    prefix: str | None,
) -> Declarations:
    """Asked once for each content, flags and compiler."""
    command = preprocessor(toolchain, header, flags, include)

    def ask(watch: Watch) -> None:
        run = partial(watch.run, cwd=cwd, timeout=BUILD_SECONDS)
        found = ask_preprocessor(command, header, watch.folder, run, prefix)
        (watch.folder / _ANSWER).write_text(json.dumps(vars(found)))

    inputs = {"command": command, "cwd": cwd, "header": header, "prefix": prefix}
    folder = watched_folder(key("declarations", toolchain=toolchain.identity, **inputs), ask)
    return Declarations(**json.loads((folder / _ANSWER).read_text()))
