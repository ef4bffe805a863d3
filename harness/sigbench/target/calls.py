"""What is asked of a target, and what it answers."""

from dataclasses import dataclass, field
from typing import Literal

Observation = Literal["nothing", "cost", "memory"]


@dataclass(frozen=True)
class Randomness:
    """What the implementation's randombytes will give. See harness/driver/random.h."""

    field: bytes = b""
    is_drbg: bool = False

    @classmethod
    def drbg(cls, state: bytes) -> "Randomness":
        return cls(state, is_drbg=True)

    @classmethod
    def stream(cls, seed: bytes) -> "Randomness":
        return cls(seed[:8])

    @classmethod
    def scripted(cls, first: bytes) -> "Randomness":
        return cls(bytes(8) + first)


@dataclass(frozen=True)
class Call:
    """Signatures travel as signed messages: for a detached API, signature || message."""

    operation: str
    random: Randomness = Randomness()
    pk: bytes = b""
    sk: bytes = b""
    message: bytes = b""
    signed: bytes = b""
    context: bytes = b""
    observe: Observation = "nothing"
    outputs: bool = True


@dataclass
class Reply:
    result: int  # 0 for success, or for a valid signature
    pk: bytes = b""
    sk: bytes = b""
    signed: bytes = b""
    drbg_state: bytes = b""
    attempts: int = 0  # 0 if the implementation does not count them
    counters: dict[str, int] = field(default_factory=dict)
    profile: dict[str, float] = field(default_factory=dict)  # cycles by function
    stack: int | None = None
    heap: int | None = None
    state_bytes: int = 0
