"""The parts of a key or a signature, for saying in which coefficient two of them differ."""

import math
import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator

from sigbench.inputs.values import Line

_SHAPE = re.compile(r"((?:[1-9]\d{0,8} ?x ?){0,3})([1-9]\d{0,8})( bits)?")


def _dimensions(shape: str) -> tuple[list[int], int]:
    """The extents of an array, and the bits of each element."""
    if not (found := _SHAPE.fullmatch(shape.strip())):
        raise ValueError(
            "give its bytes, such as 32 or 17 x 32, or bits, such as 4 x 256 x 10 bits"
        )
    extents, last = [*map(int, re.findall(r"\d+", found[1]))], int(found[2])
    return (extents, last) if found[3] else ([*extents, last], 8)


def _checked(shape: str) -> str:
    _dimensions(shape)
    return shape


Shape = Annotated[Line, AfterValidator(_checked)]


def bits_of(shape: str) -> int:
    extents, width = _dimensions(shape)
    return math.prod(extents) * width


def locate(fields: Mapping[str, str], got: bytes, expected: bytes) -> str:
    """The element with the first bit that differs, as packed from the lowest bit up; or nothing."""
    length = min(len(got), len(expected))
    ours, theirs = (int.from_bytes(data[:length], "little") for data in (got, expected))
    differing, start = ours ^ theirs, 0
    bit = (differing & -differing).bit_length() - 1
    for name, shape in fields.items():
        if 0 <= bit - start < bits_of(shape):
            extents, width = _dimensions(shape)
            element = (bit - start) // width
            values = (each >> start + element * width & (1 << width) - 1 for each in (ours, theirs))
            indices = [element // math.prod(extents[at + 1 :]) % n for at, n in enumerate(extents)]
            *outer, last = indices or [0]
            place = name + "".join(f"[{index}]" for index in outer)
            noun = "coefficient" if shape.endswith("bits") else "byte"
            return "{}, {} {}: {}, expected {}".format(place, noun, last, *values)
        start += bits_of(shape)
    return ""
