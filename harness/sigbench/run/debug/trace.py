"""A program whose functions report their arguments, and the record of one call to it."""

import struct
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from sigbench.build import Artifact, build_program, compile_unit, link
from sigbench.build.symbols import Symbol, read_code
from sigbench.build.toolchain import build_failure
from sigbench.check.lines import binutil, frames_at
from sigbench.measure.subject import STATELESS_APIS
from sigbench.run.debug.prototypes import Function, read_functions
from sigbench.run.debug.search import Side
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.files import content_digest
from sigbench.system.keys import key
from sigbench.system.paths import DRIVER
from sigbench.system.processes import run_tool
from sigbench.system.templates import render_code
from sigbench.target import Call, Reply

REAL = "sigbench_real_"
EVENT, LENGTH = struct.Struct("<cBH"), struct.Struct("<I")
# Variables start as zeros, or what a function leaves unwritten would differ between two builds.
FLAGS = ("-g", "-save-temps=obj", "-ffunction-sections", "-ftrivial-auto-var-init=zero")
# With these, a function's callers assume nothing of it, so a wrapper can come between.
APART_IN_GCC, APART_IN_CLANG = "-flive-patching=inline-only-static", "-fno-inline"
OBJCOPY_SECONDS = 60


@dataclass(eq=False)
class Invocation:
    function: Function
    number: int  # among the function's calls, from 1
    caller: "Invocation | None"
    inputs: list[bytes]
    outputs: list[bytes] | None = None  # None if it never returned

    def callers(self) -> Iterator["Invocation"]:
        outer = self.caller
        while outer:
            yield outer
            outer = outer.caller


@dataclass
class Trace:
    returned: list[Invocation] = field(default_factory=list)  # in the order of their returns
    running: Invocation | None = None
    reply: Reply | None = None  # None if the call failed


def _values(data: bytes, offset: int, count: int) -> tuple[list[bytes], int]:
    values = []
    for _ in range(count):
        start = offset + LENGTH.size
        offset = start + LENGTH.unpack_from(data, offset)[0]
        values.append(data[start:offset])
    if offset > len(data):
        raise struct.error
    return values, offset


def read_events(data: bytes, functions: Sequence[Function]) -> Trace:
    """It stops at the reply, or where a crash has cut the events short."""
    trace, offset, counts = Trace(), 0, [0] * len(functions)
    lengths = [(len(each.inputs), len(each.outputs)) for each in functions]
    try:
        while data[offset : offset + 1] == b"T":
            _, is_return, index = EVENT.unpack_from(data, offset)
            values, offset = _values(data, offset + EVENT.size, lengths[index][is_return])
            if not is_return:
                counts[index] += 1
                trace.running = Invocation(functions[index], counts[index], trace.running, values)
            elif trace.running:
                trace.running.outputs = values
                trace.returned.append(trace.running)
                trace.running = trace.running.caller
    except (struct.error, IndexError):
        return trace
    return trace


def _with_real_names(objcopy: str, original: Path, symbols: Sequence[Symbol], folder: Path) -> None:
    """A weak symbol gives way to its wrapper, even for calls within its own file."""
    options = []
    for each in symbols:
        place = f"{each.section}:{each.address | each.thumb_bit},global,function"
        options += [f"--weaken-symbol={each.name}", f"--add-symbol={REAL}{each.name}={place}"]
    command = [objcopy, *options, str(original), str(folder / original.name)]
    if not (finished := run_tool(command, timeout=OBJCOPY_SECONDS)).ok:
        raise build_failure("wrapping its functions", finished)


def _debuggable(side: Side) -> Artifact:
    cell, runtime = side.cell, side.backend.runtime()
    apart = APART_IN_CLANG if "clang" in str(side.artifact.info.get("compiler")) else APART_IN_GCC
    recipe = replace(cell.recipe, cflags=[at for at in cell.recipe.cflags if "-flto" not in at])
    flags = [] if recipe.library else [*FLAGS, apart]  # a wrapped library is not looked into
    return build_program(replace(cell, recipe=recipe), runtime.adding(target_flags=flags))


class TracedProgram:
    def __init__(self, side: Side) -> None:
        self._side, self._compiler = side, side.backend.runtime().compiler
        self._plain = plain = _debuggable(side)
        own = () if side.cell.recipe.library else (*plain.code_objects, *plain.hash_objects)
        self._symbols = {at: [s for s in read_code(at).symbols if s.is_global] for at in own}
        names = {symbol.name for symbols in self._symbols.values() for symbol in symbols}
        sources = (path for folder in {at.parent for at in own} for path in folder.glob("*.i"))
        self.functions = read_functions(plain.path, names, sorted(sources), side.cell.scheme.sizes)

    def _wrapped(self) -> Artifact:
        linking, objcopy = self._plain.linking, binutil("objcopy", self._compiler)
        assert linking
        wanted = {function.name for function in self.functions}

        def patched(path: Path) -> Path:
            symbols = [each for each in self._symbols.get(path, []) if each.name in wanted]
            if not symbols:
                return path
            entry = key("generated", patched=content_digest(path), name=path.name, symbols=symbols)
            return (
                cache.folder(entry, partial(_with_real_names, objcopy, path, symbols)) / path.name
            )

        template = DRIVER / "debug/wrappers.c.j2"
        text = render_code(template, functions=self.functions, real_prefix=REAL)
        flags = ["-O1", "-w", "-ffunction-sections", *self._side.backend.runtime().target_flags]
        objects = compile_unit(
            linking.toolchain, [cache.text_file("wrappers.c", text)], flags, [DRIVER]
        )
        objects += map(patched, linking.objects)
        program, program_key = link(linking.toolchain, objects, linking.flags, linking.cwd)
        return replace(self._plain, path=program, key=program_key, hash_objects=())

    def trace(self, call: Call, timeout: float) -> Trace:
        reply, heard = None, bytearray()
        with self._side.backend.open(self._side.cell, self._wrapped(), timeout) as target:
            if self._side.cell.implementation.api not in STATELESS_APIS:
                with suppress(CellFailure):
                    target.call(Call("keygen"))
            target.overheard = heard
            with suppress(CellFailure):
                reply = target.call(
                    call if call.observe == "output" else replace(call, observe="nothing")
                )
        return replace(read_events(bytes(heard), self.functions), reply=reply)

    def place_of(self, function: Function) -> str:
        symbols = read_code(self._plain.path).symbols
        # Newer assemblers start a Thumb function's lines at its odd address.
        address = next((s.address | s.thumb_bit for s in symbols if s.name == function.name), 0)
        frames = frames_at(self._plain.path, [address], binutil("addr2line", self._compiler))
        if not frames[address]:
            return "no line is known"
        outermost = frames[address][-1]
        return replace(outermost, line=function.line or outermost.line).place
