"""What is stored about a figure, a scheme, a machine and a build.

The fields are those that sigbench itself reads. A platform or an importer may state further facts,
which are kept and printed.
"""

import json
from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, JsonValue, model_serializer


def describe(value: JsonValue) -> str:
    """A fact in words."""
    if isinstance(value, str):
        return value
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " ".join(map(describe, value))
    if isinstance(value, dict):
        return ", ".join(f"{key}={describe(item)}" for key, item in value.items())
    return "" if value is None else json.dumps(value)


Text = Annotated[str | None, BeforeValidator(describe)]


class Facts(BaseModel):
    """Only the facts that are stated are stored, under names with hyphens."""

    model_config = ConfigDict(
        extra="allow",
        frozen=True,
        allow_inf_nan=False,
        validate_by_name=True,
        alias_generator=lambda name: name.replace("_", "-"),
    )

    @model_serializer
    def stated(self) -> dict[str, Any]:
        own = {
            name.replace("_", "-"): fact for name, fact in vars(self).items() if fact is not None
        }
        return own | (self.model_extra or {})

    def adding(self, facts: Mapping[str, object]) -> Self:
        return self.model_validate({**self.stated(), **facts})


class Details(Facts):
    method: str | None = None  # how the figure was found
    doubt: str | None = None  # why it is rough, and has no interval
    model_error: float | None = None  # the share by which its model has been off, on average
    baseline: str | None = None  # of a speed-up
    median: float | None = None
    p95: float | None = None
    p99: float | None = None
    percentiles: str | None = None  # how those three were found, if not from the calls
    attempts: float | None = None  # the mean of a signature
    greatest: float | None = None  # of signatures whose length varies
    limit: float | None = None  # the length that the implementation allows for
    text: float | None = None  # bytes of code, and below of variables
    data: float | None = None
    bss: float | None = None


class SchemeFacts(Facts):
    family: str | None = None
    level: int | None = None  # NIST's security category
    standing: str | None = None
    remark: str | None = None


class Machine(Facts):
    cpu: Text = None
    board: Text = None
    part: Text = None
    emulator: Text = None
    model_digest: Text = None  # of a timing model's sources
    simulator: Text = None
    counter: Text = None
    vivado: Text = None


class Build(Facts):
    compiler: Text = None
    flags: Text = None
    ldflags: Text = None
    library: Text = None  # one that it wraps
    source_digest: Text = None
    binary_digest: Text = None
    constants: dict[str, list[int]] | None = None  # those that its manifest asks for
    fingerprint: Text = None  # of the program and the platform: equal if they do the same work
    recipe: Text = None  # of all else that decides the cell: its checks, inputs and metrics
