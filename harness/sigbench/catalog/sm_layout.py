"""How known answers join a detached signature and its message into `sm`, as a manifest says it."""

import re
from typing import Annotated

from pydantic import AfterValidator

from sigbench.inputs.values import Line

_PART = re.compile(
    r"message"
    r"|signature(\[(?P<start>[0-9]{0,9}):(?P<stop>[0-9]{0,9})\])?"
    r"|0x(?P<fixed>([0-9A-Fa-f]{2})+)"
    r"|(?P<order>be|le)(?P<bits>16|32|64)\(length(?P<added>[+-][0-9]{1,9})?\)"
)


def _checked(layout: str) -> str:
    for word in layout.split():
        if not _PART.fullmatch(word):
            raise ValueError(
                f"'{word[:40]}' is no part of sm; write parts like message, signature, "
                "signature[1:41], 0x29 or be16(length-40), with spaces between"
            )
    return layout


SmLayout = Annotated[Line, AfterValidator(_checked)]


def lay_out(layout: str, signature: bytes, message: bytes) -> bytes:
    sm = b""
    for part in filter(None, map(_PART.fullmatch, layout.split())):
        if part[0] == "message":
            sm += message
        elif part["fixed"]:
            sm += bytes.fromhex(part["fixed"])
        elif part["order"]:
            bits = int(part["bits"])
            length = (len(signature) + int(part["added"] or 0)) % 2**bits
            sm += length.to_bytes(bits // 8, "big" if part["order"] == "be" else "little")
        else:
            sm += signature[int(part["start"] or 0) : int(part["stop"] or len(signature))]
    return sm
