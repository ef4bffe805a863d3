"""The `rtl` section of impl.yaml, key by key. docs/reference/rtl.md explains it."""

import re
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, PlainValidator, TypeAdapter, ValidationError

from sigbench.catalog.manifest import OperationName, Sizes
from sigbench.inputs.names import normalise, suggest
from sigbench.inputs.values import IgnoringCase, Listed, Section, WholeNumber, truth_as_number

BYTE_STRINGS = ("pk", "sk", "signature", "message", "context")
SINGLE_WORDS = ("message-length", "signature-length", "context-length", "verdict")
COUNTED = ("word", "random", "zeros", "bytes")

_WHOLE_NUMBER: TypeAdapter[int] = TypeAdapter(WholeNumber)


def _number(value: object) -> int | str:
    if isinstance(value, str) and re.fullmatch(r"\$[\w-]+", value.strip()):
        return value.strip()
    try:
        return _WHOLE_NUMBER.validate_python(truth_as_number(value))
    except ValidationError:
        raise ValueError(f"'{str(value)[:40]}' is neither a whole number nor a $name") from None


@dataclass(frozen=True)
class StreamField:
    """An entry of `send` or `receive`. Text in place of a number is the $name of a value."""

    kind: str
    amount: int | str = 0  # the word's value, or a number of bytes
    times: int | str = 1
    start: int | str = 0
    stop: int | str | None = None


def _stream_field(value: object) -> StreamField:
    if isinstance(value, dict):
        entries = {normalise(key): number for key, number in value.items()}
        times = entries.pop("times", 1)
        if len(entries) != 1 or (kind := next(iter(entries))) not in COUNTED:
            forms = ", ".join(f"{{{kind}: N}}" for kind in COUNTED)
            raise ValueError(f"write one of {forms}, with `times` if it is repeated")
        return StreamField(kind, _number(entries[kind]), _number(times))
    found = re.fullmatch(r"([^\[]*)(?:\[([^:]*):([^:]*)\])?", str(value).strip())
    if found is None:
        raise ValueError(f"'{str(value)[:40]}' is not a slice; write one such as \"sk[0:32]\"")
    kind, start, stop = normalise(found[1]), found[2], found[3]
    if kind not in (*BYTE_STRINGS, *SINGLE_WORDS):
        remedy = suggest(kind, (*BYTE_STRINGS, *SINGLE_WORDS))
        remedy = f"write {{{kind}: N}}" if kind in COUNTED else remedy
        raise ValueError(f"unknown field '{kind[:40]}'; {remedy}")
    if start is not None and kind in SINGLE_WORDS:
        raise ValueError(f"{kind} is one word and cannot be sliced; remove the brackets")
    return StreamField(
        kind,
        start=_number(start) if start and start.strip() else 0,
        stop=_number(stop) if stop and stop.strip() else None,
    )


def _verilog_name(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]*", text):
        raise ValueError(f"'{text[:40]}' is not a Verilog name; use letters, digits and _")
    return text


def _width(value: object) -> object:
    if str(value) not in ("32", "64"):
        raise ValueError("the streams are 32 or 64 bits wide; write one of these")
    return int(str(value))


VerilogName = Annotated[str, AfterValidator(_verilog_name)]
Number = Annotated[int | str, PlainValidator(_number)]
Parameters = dict[VerilogName, Number | None]
Fields = Listed[Annotated[StreamField, PlainValidator(_stream_field)]]
Width = Annotated[Literal[32, 64], PlainValidator(_width)]


class Transaction(Section):
    send: Fields = []
    """Fields, in order."""
    receive: Fields = []
    """Fields, in order."""


class Command(Transaction):
    top: VerilogName | None = None
    """A design of its own, which is then also sized alone."""
    parameters: Parameters = {}
    """Laid over those of the section, or of the module; an empty value withdraws one."""
    width: Width | None = None
    prepare: Transaction | None = None
    """Comes first, and is not counted."""
    overlaps: bool = False
    """Steady state: every cycle from the end of `prepare` counts, and work may be left over."""


class Module(Section):
    top: VerilogName
    parameters: Parameters = {}
    bench: Command | None = None
    """How to time it. Its `top` is a wrapper with the streaming interface."""


class RtlSection(Section):
    top: VerilogName | None = None
    """The core's module."""
    width: Width = 64
    """Bits of each stream."""
    parameters: Parameters = {}
    """Whole numbers for the top module. A build's `parameters` replace them."""
    values: dict[str, WholeNumber] = {}
    """Numbers for $name, which may also name a parameter."""
    sizes: Sizes | None = None
    """For a scheme that no schemes.yaml describes."""
    cycle_limit: Annotated[WholeNumber, Field(ge=1, le=1 << 48)] | None = None
    """The least deadline for one operation, for a core that needs more than `timeout` gives."""
    power_up: Annotated[Literal["random", "zero"], IgnoringCase] = "random"
    """What registers and memories without an initial value hold at first. `zero` is for a core that
    relies on an FPGA's cleared registers."""
    commands: dict[OperationName, Command | None]
    """keygen, sign, verify and any other operations."""
    modules: dict[OperationName, Module | None] = {}
    """Parts that are sized alone, and timed if they have a `bench`. They inherit no parameters."""
