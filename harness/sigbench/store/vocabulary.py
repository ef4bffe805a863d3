"""The names that configs, results and reports share."""

from collections.abc import Iterable
from typing import Literal

from sigbench.system.errors import Status

PASSING: tuple[Status, ...] = ("ok", "unverified", "flawed")

Evidence = Literal["measured", "calibrated", "simulated", "modelled", "estimated", "published"]
ON_SILICON: tuple[Evidence, ...] = ("measured", "calibrated")

Dimension = Literal[
    "scheme",
    "level",
    "implementation",
    "platform",
    "build",
    "operation",
    "metric",
    "message-length",
]

BASIC_OPERATIONS = ("keygen", "sign", "verify")
SAME_BYTES_AS_SIGN = ("sign", "sign-cached", "sign-interleaved")
SIGNING_OPERATIONS = (*SAME_BYTES_AS_SIGN, "sign-online")
VERIFYING_OPERATIONS = ("verify", "verify-cached")
# Other ways in, which test vectors need. They take other inputs, and are checked but not measured.
PAIRED_INTERFACES = ("context", "internal", "mu")
# crypto_sign and crypto_sign_open, beside a detached API.
ATTACHED_OPERATIONS = (
    *("sign-attached", "sign-attached-context"),
    *("verify-attached", "verify-attached-context"),
)
CHECKING_OPERATIONS = (
    *(f"{verb}-{name}" for verb in ("sign", "verify") for name in PAIRED_INTERFACES),
    *ATTACHED_OPERATIONS,
)

DEFAULT_BUILD = "default"
SIZES = ("public-key", "secret-key", "signature")
PAPER_KEY = "paper"  # of the stored config of a run that reproduces one


Kind = Literal["keygen", "sign", "verify", "kernel"]


def kind_of(operation: str) -> Kind:
    if operation == "keygen":
        return "keygen"
    if operation in (*SIGNING_OPERATIONS, *VERIFYING_OPERATIONS, *CHECKING_OPERATIONS):
        return "sign" if operation.startswith("sign") else "verify"
    return "kernel"


def main_counter(counters: Iterable[str]) -> str | None:
    """The counter that latency is given in."""
    present = set(counters)
    return next((name for name in ("cycles", "ticks", "ns") if name in present), None)
