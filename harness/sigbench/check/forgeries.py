"""Inputs that no verifier may accept, and none may crash on."""

from collections.abc import Iterator
from dataclasses import replace

from sigbench.check.candidate import Candidate
from sigbench.target import Call


def _split(valid: Call) -> tuple[bytes, bytes]:
    """The signature and what follows it. Some attached forms hold the message elsewhere."""
    trailer = valid.message if valid.signed.endswith(valid.message) else b""
    return valid.signed[: len(valid.signed) - len(trailer)], trailer


def wrong_lengths(valid: Call, attached: bool) -> Iterator[tuple[str, Call]]:
    signature, trailer = _split(valid)
    whole = len(signature)
    for length in sorted({0, 1, whole // 2, whole - 1} - {whole}):
        forged = replace(valid, signed=signature[:length] + trailer)
        yield f"a signature cut to {length} of its {whole} bytes", forged
        if attached:
            forged = replace(valid, signed=valid.signed[:length])
            yield f"a signed message cut to {length} bytes", forged
    yield "a signature with a byte appended", replace(valid, signed=signature + b"\0" + trailer)


def wrong_contents(candidate: Candidate, valid: Call, flips: int) -> Iterator[tuple[str, Call]]:
    signature, trailer = _split(valid)
    whole = len(signature)
    fills = {
        "zeros": b"\0" * whole,
        "ones": b"\xff" * whole,
        "noise": candidate.data("noise", whole),
    }
    for name, fill in fills.items():
        yield f"a signature of {name}", replace(valid, signed=fill + trailer)
    yield "a public key of ones", replace(valid, pk=b"\xff" * len(valid.pk))
    # One bit from each of `flips` equal stretches, so that no large field is missed.
    stretch = max(8 * whole // flips, 1)
    for start in range(0, 8 * whole, stretch)[:flips]:
        offset, bit = divmod(
            start + int.from_bytes(candidate.data(f"flip {start}", 4)) % stretch, 8
        )
        changed = bytearray(signature)
        changed[offset] ^= 1 << bit
        forged = replace(valid, signed=bytes(changed) + trailer)
        yield f"a signature with bit {bit} of byte {offset} changed", forged
