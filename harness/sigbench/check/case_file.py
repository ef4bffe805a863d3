"""A scheme's file of edge cases, as docs/reference/checks.md describes it."""

import hashlib
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, model_validator

from sigbench.inputs.document import Document
from sigbench.inputs.text import MEGABYTE
from sigbench.inputs.values import Keyword, Line, Section, Sha256
from sigbench.store.vocabulary import BASIC_OPERATIONS, PAIRED_INTERFACES, Kind, kind_of

MAX_VALUE_BYTES = 1 * MEGABYTE
INPUTS = ("random", "pk", "sk", "message", "context", "signature")
OUTPUTS: dict[Kind, tuple[str, ...]] = {"keygen": ("pk", "sk"), "sign": ("signature",)}
NEEDED: dict[Kind, tuple[str, ...]] = {"sign": ("sk",), "verify": ("pk", "signature")}
OPERATIONS = (
    *BASIC_OPERATIONS,
    *(f"{verb}-{name}" for verb in ("sign", "verify") for name in PAIRED_INTERFACES),
)
PIECE = re.compile(
    r"(?P<hex>(?:[0-9a-fA-F]{2})+)(?:\*(?P<times>[0-9]{1,9}))?"
    r"|\$(?P<case>[\w-]+)\.(?P<field>[a-z]+)(?:\[(?P<start>[0-9]{0,9}):(?P<end>[0-9]{0,9})\])?"
)


def _pieces(recipe: str) -> Iterator[re.Match[str]]:
    for word in recipe.split():
        if not (piece := PIECE.fullmatch(word)):
            raise ValueError(
                f"cannot read '{word[:40]}'; write bytes as 1f2e, 00*32 or $case.field[0:32]"
            )
        yield piece


def _well_formed(recipe: str) -> str:
    list(_pieces(recipe))
    return recipe


def spelled_out(recipe: str, look_up: Callable[[str, str], bytes]) -> bytes:
    """The bytes of a recipe. `look_up` gives a field of another case."""
    value = bytearray()
    for piece in _pieces(recipe):
        if piece["hex"]:
            part = bytes.fromhex(piece["hex"])
        else:
            whole = look_up(piece["case"], piece["field"])
            start, end = int(piece["start"] or 0), int(piece["end"] or len(whole))
            if not start <= end <= len(whole):
                raise ValueError(f"{piece[0]} is not within its {len(whole)} bytes; correct it")
            part = whole[start:end]
        times = int(piece["times"] or 1)
        if len(value) + times * len(part) > MAX_VALUE_BYTES:
            raise ValueError(f"over the limit of {MAX_VALUE_BYTES:,} bytes; shorten it")
        value += part * times
    return bytes(value)


def digest_of_outputs(kind: Kind, fields: dict[str, bytes]) -> str:
    return hashlib.sha256(b"".join(fields[name] for name in OUTPUTS[kind])).hexdigest()


Bytes = Annotated[str, AfterValidator(_well_formed)]


class EdgeCase(Section):
    rule: Keyword
    """What the case tests, as `known-faults` names it. Cases may share one."""
    about: Line
    """The input in the standard's terms, to follow `verify accepts` or `sign is wrong for`."""
    operation: Keyword
    """keygen, sign or verify; or sign- or verify- with context, internal or mu. A case is skipped
    where the API lacks its operation."""
    cheap: bool = False
    """It runs before every figure."""
    random: Bytes = ""
    """The first bytes that the implementation draws, however it splits its requests."""
    pk: Bytes = ""
    sk: Bytes = ""
    message: Bytes = ""
    context: Bytes = ""
    signature: Bytes = ""
    """The detached one."""
    expect: Literal["success", "refusal"] = "success"
    sha256: Sha256 | None = None
    """Of pk and sk joined, or of the signature. With `kat: keys-only`, another signature will do if
    it verifies under the case's `pk`, or if the case has none."""
    may_refuse: bool = False
    """Key generation cannot give this key, so an implementation that validates keys may refuse."""

    @property
    def kind(self) -> Kind:
        return kind_of(self.operation)

    @property
    def outputs(self) -> tuple[str, ...]:
        return OUTPUTS.get(self.kind, ()) if self.expect == "success" else ()

    def references(self) -> Iterator[tuple[str, str, str]]:
        """Each of its fields that draws on another case, with that case and its field."""
        for name in INPUTS:
            pieces = _pieces(getattr(self, name))
            yield from ((name, each["case"], each["field"]) for each in pieces if each["case"])

    @model_validator(mode="after")
    def _is_complete(self) -> "EdgeCase":
        if self.operation not in OPERATIONS:
            raise ValueError(f"unknown operation; write one of {', '.join(OPERATIONS)}")
        for name in NEEDED.get(self.kind, ()):
            if name not in self.model_fields_set:
                raise ValueError(f"{self.operation} needs `{name}`; add it")
        if self.outputs and not self.sha256:
            raise ValueError(f"give the `sha256` of {' || '.join(self.outputs)}")
        if self.sha256 and not self.outputs:
            raise ValueError("this case has no output; remove `sha256`")
        return self


class CaseFile(Section):
    cases: dict[str, EdgeCase]
    """By name. They run in order."""


def read_cases(path: Path) -> tuple[Document, dict[str, EdgeCase]]:
    """The document serves to name the line of a later error."""
    document, earlier = Document(path), set()
    cases = document.validate(CaseFile).cases
    for name, case in cases.items():
        for own_field, other, field in case.references():
            if other not in earlier or field not in INPUTS:
                raise document.error(
                    ["cases", name, own_field],
                    f"${other}.{field} is no field of an earlier case; correct it, or move it up",
                )
        earlier.add(name)
    return document, cases
