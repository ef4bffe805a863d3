"""An implementation's `rtl` section made concrete for one scheme and build."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

from pydantic import TypeAdapter, ValidationError

from sigbench.backends.fpga.design import Design, load_design
from sigbench.build import SourceTree
from sigbench.build.provenance import name_sources
from sigbench.catalog import rtl
from sigbench.catalog.cell import Cell
from sigbench.inputs.document import Place
from sigbench.inputs.names import suggest
from sigbench.inputs.values import WholeNumber
from sigbench.store.vocabulary import BASIC_OPERATIONS, Kind, kind_of
from sigbench.system.errors import UserError

SIZE_OF = {"pk": "public-key", "sk": "secret-key", "signature": "signature"}
MOST_BYTES = 1 << 28

_SWEPT = TypeAdapter(dict[rtl.VerilogName, WholeNumber])
_MESSAGE = ("message", "message-length", "context", "context-length")
_INPUTS: dict[Kind, tuple[str, ...]] = {
    "keygen": ("word", "random", "zeros"),
    "sign": ("word", "random", "zeros", "sk", *_MESSAGE),
    "verify": ("word", "random", "zeros", "pk", "signature", "signature-length", *_MESSAGE),
    "kernel": ("word", "random", "zeros", "pk", "sk", *_MESSAGE),
}
_RESULTS: dict[Kind, tuple[str, ...]] = {
    "keygen": ("pk", "sk"),
    "sign": ("signature",),
    "verify": (),
    "kernel": (),
}


@dataclass(frozen=True)
class StreamStep:
    """A field with its numbers filled in. `length` is None where only the call can tell."""

    kind: str
    start: int = 0
    length: int | None = 0
    word: int = 0
    times: int = 1


@dataclass(frozen=True)
class Transfer:
    send: tuple[StreamStep, ...]
    receive: tuple[StreamStep, ...]


@dataclass(frozen=True)
class CoreCommand:
    design: Design
    width: int
    prepare: Transfer | None
    run: Transfer
    overlaps: bool


@dataclass(frozen=True)
class RtlCore:
    sizes: dict[str, int]
    cycle_limit: int
    whole: Design | None  # None if every command has a top of its own
    commands: dict[str, CoreCommand]  # with the modules that can be timed
    signers: dict[str, CoreCommand]  # further commands that give a whole signature, read as `sign`
    parts: dict[str, Design]  # what is sized alone: modules, and commands with their own design
    name_sources: Callable[[Mapping[str, str]], dict[str, str]]  # as a run stores them


def load_core(cell: Cell) -> RtlCore:
    """Raises UserError for a mistake in the manifest or the build."""
    return _Resolver(cell).core()


def _swept_parameters(cell: Cell) -> dict[str, int]:
    try:
        return _SWEPT.validate_python(cell.build.parameters)
    except ValidationError as error:
        name = error.errors()[0]["loc"][0]
        raise UserError(
            f"the config's builds.{cell.id.build}.parameters.{name}: give a Verilog name and a "
            "whole number"
        ) from None


def _read_sources(cell: Cell, tree: SourceTree) -> Design:
    """Every design of a core has the same files; only the top and its parameters differ."""
    defines = {
        name: text or "" for name, text in (cell.recipe.defines | cell.build.defines).items()
    }
    sources = tree.sources(cell.recipe.sources)
    return load_design("top", sources, {}, defines, tree.folders(cell.recipe.include))


class _Resolver:
    def __init__(self, cell: Cell) -> None:
        lineage = reversed(cell.implementation.lineage)
        describing = (member for member in lineage if member.manifest.rtl)
        self.document = next(describing, cell.implementation).document
        if not cell.recipe.rtl:
            raise self.error((), "`api: rtl` needs this section; see docs/reference/rtl.md")
        self.section = section = self.document.validate(rtl.RtlSection, ("rtl",), cell.recipe.rtl)
        tree = SourceTree(cell)
        self.sources = _read_sources(cell, tree)
        self.name_sources = partial(name_sources, cell, tree)
        self.sizes = sizes = dict(cell.scheme.sizes)
        swept = _swept_parameters(cell)
        if section.sizes:
            self.sizes = section.sizes.model_dump(by_alias=True)
            if sizes and self.sizes != sizes:
                raise self.error(("sizes",), f"the scheme's sizes are {dict(sizes)}; remove these")
        if not self.sizes or not all(0 < size <= MOST_BYTES for size in self.sizes.values()):
            raise self.error(("sizes",), "give the bytes of public-key, secret-key and signature")
        self.values = {**section.values, **swept}
        self.parameters = self.laid_over({}, section.parameters, ()) | dict(swept)
        self.values = self.parameters | self.values

    def error(self, place: Place, message: str) -> UserError:
        keys = ".".join(step for step in ("rtl", *place) if isinstance(step, str))
        return self.document.error(("rtl", *place), f"{keys}: {message}")

    def core(self) -> RtlCore:
        section = self.section
        whole = self.design(section.top, self.parameters) if section.top else None
        commands = {
            name: self.command(command, whole, kind_of(name), ("commands", name))
            for name, command in section.commands.items()
            if command
        }
        if missing := [name for name in BASIC_OPERATIONS if name not in commands]:
            raise self.error(("commands",), f"{' and '.join(missing)} must be described too")
        parts = {name: each.design for name, each in commands.items() if each.design != whole}
        modules = {}
        for name, module in section.modules.items():
            if module is None:
                continue
            place = ("modules", name)
            if name in commands or kind_of(name) != "kernel":
                raise self.error(place, "this is the name of an operation; rename the module")
            modules[name] = self.design(module.top, self.laid_over({}, module.parameters, place))
            if bench := module.bench:
                commands[name] = self.command(bench, modules[name], "kernel", (*place, "bench"))
        parts |= modules
        limit, signers = section.cycle_limit or 0, self.signers(whole)
        return RtlCore(self.sizes, limit, whole, commands, signers, parts, self.name_sources)

    def signers(self, whole: Design | None) -> dict[str, CoreCommand]:
        signers = {}
        for name, command in self.section.commands.items():
            if command and kind_of(name) == "kernel":
                with suppress(UserError):
                    signers[name] = self.command(command, whole, "sign", ("commands", name))
        return signers

    def design(self, top: str, parameters: Mapping[str, int]) -> Design:
        ordered, is_zero = dict(sorted(parameters.items())), self.section.power_up == "zero"
        return replace(self.sources, top=top, parameters=ordered, powers_up_as_zero=is_zero)

    def number(self, written: int | str, place: Place) -> int:
        if isinstance(written, int):
            return written
        if written[1:] not in self.values:
            remedy = suggest(written[1:], self.values)
            raise self.error(place, f"{written} is not among the values or parameters; {remedy}")
        return self.values[written[1:]]

    def laid_over(
        self, base: Mapping[str, int], added: rtl.Parameters, place: Place
    ) -> dict[str, int]:
        return {
            name: self.number(written, (*place, "parameters", name))
            for name, written in {**base, **added}.items()
            if written is not None
        }

    def command(
        self, command: rtl.Command, default: Design | None, kind: Kind, place: Place
    ) -> CoreCommand:
        top = command.top or (default.top if default else None)
        if top is None:
            raise self.error(place, "no top module is named; add `top` here or to `rtl`")
        inherited = default.parameters if default else self.parameters
        design = self.design(top, self.laid_over(inherited, command.parameters, place))
        width = command.width or self.section.width
        prepare = None
        if command.prepare:
            prepare = self.transaction(command.prepare, kind, (), width, (*place, "prepare"))
        run = self.transaction(command, kind, _RESULTS[kind], width, place)
        if not run.receive or not (run.send or command.overlaps):
            raise self.error(place, "it must send something and receive something; add it")
        if kind == "verify" and not any(step.kind == "verdict" for step in run.receive):
            raise self.error((*place, "receive"), "verification must give a verdict; add it")
        return CoreCommand(design, width, prepare, run, command.overlaps)

    def transaction(
        self, written: rtl.Transaction, kind: Kind, results: Sequence[str], width: int, place: Place
    ) -> Transfer:
        send = self.steps(written.send, _INPUTS[kind], width, (*place, "send"))
        place = (*place, "receive")
        receive = self.steps(written.receive, ("verdict", "bytes", *SIZE_OF), width, place)
        for result in results:
            covered = 0
            for step in sorted(receive, key=lambda step: step.start):
                if step.kind == result and step.start <= covered:
                    covered = max(covered, step.start + (step.length or 0))
            if covered < self.sizes[SIZE_OF[result]]:
                raise self.error(place, f"byte {covered} of {result} is never received; add it")
        kept = ("verdict", *results)  # the call has no room for anything else, so it is dropped
        receive = tuple(
            step if step.kind in kept else replace(step, kind="bytes") for step in receive
        )
        return Transfer(send, receive)

    def steps(
        self, fields: Sequence[rtl.StreamField], allowed: Sequence[str], width: int, place: Place
    ) -> tuple[StreamStep, ...]:
        for index, field in enumerate(fields):
            if field.kind not in allowed:
                choices = ", ".join(allowed)
                raise self.error((*place, index), f"{field.kind} has no place here; use {choices}")
        steps = (self.step(field, width, (*place, index)) for index, field in enumerate(fields))
        return tuple(step for step in steps if step.length != 0 and step.times != 0)

    def step(self, field: rtl.StreamField, width: int, place: Place) -> StreamStep:
        amount, times, start = (
            self.number(written, place) for written in (field.amount, field.times, field.start)
        )
        if field.kind in rtl.BYTE_STRINGS:
            size = self.sizes[SIZE_OF[field.kind]] if field.kind in SIZE_OF else None
            stop = size if field.stop is None else self.number(field.stop, place)
            if not 0 <= start <= (start if stop is None else stop) <= (size or MOST_BYTES):
                limit = size or MOST_BYTES
                raise self.error(place, f"keep the slice in order and within {limit} bytes")
            return StreamStep(field.kind, start, None if stop is None else stop - start)
        is_word = field.kind == "word" or field.kind in rtl.SINGLE_WORDS
        if is_word and not 0 <= amount < 1 << width:
            raise self.error(place, f"{amount} does not fit {width} unsigned bits; change it")
        length = width // 8 if is_word else amount
        if min(length, times) < 0 or max(length, 8) * times > MOST_BYTES:
            raise self.error(place, f"keep the field between 0 and {MOST_BYTES} bytes")
        return StreamStep(field.kind, 0, length, amount if is_word else 0, times)
