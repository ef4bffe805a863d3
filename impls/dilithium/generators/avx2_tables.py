"""The tables of dilithium/avx2 and dilithium/avx512."""

import struct
from collections.abc import Iterable, Sequence

from field import MONTGOMERY, N, Q, centred, zeta

Orders = Sequence[Sequence[int]]

# For each inner layer of an ntt.c: the bit of a coefficient's index that chooses between two
# vectors, and then those that choose the element. Forward, and inverse.
AVX2_ORDERS = [(2, 3, 1, 0), (1, 3, 0, 2), (0, 3, 2, 1)], [(0, 2, 3, 1), (1, 2, 0, 3), (2, 1, 0, 3)]
_ROTATIONS = [(3, 2, 1, 0, 4), (2, 1, 0, 4, 3), (1, 0, 4, 3, 2), (0, 4, 3, 2, 1)]
AVX512_ORDERS = _ROTATIONS, _ROTATIONS[::-1]


def ratio(w: int) -> str:
    """The float nearest to w/q, as an exact C constant."""
    (single,) = struct.unpack("f", struct.pack("f", w / Q))
    digits, exponent = float(single).hex().split("p")
    return f"{digits.rstrip('0')}p{exponent}f"


def braced(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def inner_twiddles(order: Sequence[int], pair: int, inverse: bool) -> list[int]:
    """For the butterflies between vectors 2 pair and 2 pair + 1 (algorithms 41 and 42)."""
    paired_bit, *element_bits = order
    blocks, width = N >> (paired_bit + 1), 1 << len(element_bits)
    twiddles = []
    for element in range(width):
        bits = enumerate(reversed(element_bits))
        index = 2 * width * pair + sum(1 << bit for place, bit in bits if element >> place & 1)
        block = index >> (paired_bit + 1)
        twiddles.append(zeta(2 * blocks - 1 - block if inverse else blocks + block))
    return twiddles


def wrapped(items: Sequence[object], per_line: int) -> str:
    starts = range(0, len(items), per_line)
    lines = (", ".join(map(str, items[start : start + per_line])) for start in starts)
    return "{" + ",\n          ".join(lines) + "}"


def inner_table(name: str, orders: Orders, inverse: bool) -> str:
    pairs = N >> len(orders[0])
    lines = [f"static const twiddle_vector {name}[{len(orders)}][{pairs}] = {{"]
    for order in orders:
        lines.append("    {")
        for pair in range(pairs):
            w = inner_twiddles(order, pair, inverse)
            lines += [f"        {{{wrapped(w, 8)},", f"         {wrapped([*map(ratio, w)], 4)}}},"]
        lines.append("    },")
    return "\n".join([*lines, "};"])


def twiddles_header(forward: Orders, inverse: Orders) -> str:
    scale, width = MONTGOMERY**2 * pow(N, -1, Q), 1 << len(forward)
    outer = "\n".join(f"    {braced((zeta(m), ratio(zeta(m))))}," for m in range(N // width))
    return f"""\
#ifndef DILITHIUM_TWIDDLES_H
#define DILITHIUM_TWIDDLES_H

#include <stdint.h>

/* 2^64 / 256 mod+- q, and that times the twiddle of the last inverse layer */
#define SCALE ({centred(scale)})
#define SCALED_TWIDDLE ({centred(scale * zeta(1))})

/* w = 1753^BitRev8(m) mod+- q, and the float nearest to w/q */
typedef struct {{
    int32_t w;
    float ratio;
}} twiddle;

typedef struct {{
    _Alignas({4 * width}) int32_t w[{width}];
    float ratio[{width}];
}} twiddle_vector;

/* clang-format off */
static const twiddle outer_twiddles[{N // width}] = {{
{outer}
}};

/* By inner layer, in the order that they run, and by pair of vectors. */
{inner_table("forward_twiddles", forward, inverse=False)}

{inner_table("inverse_twiddles", inverse, inverse=True)}
/* clang-format on */

#endif
"""


def compaction_header() -> str:
    places = (bytes(bit for bit in range(8) if mask >> bit & 1) for mask in range(256))
    words = [f"{int.from_bytes(each, 'little'):#018x}," for each in places]
    rows = "\n".join("    " + " ".join(words[i : i + 4]) for i in range(0, len(words), 4))
    return f"""\
#ifndef DILITHIUM_COMPACTION_H
#define DILITHIUM_COMPACTION_H

#include <stdint.h>

/* For each byte, the places of its ones, lowest first, a byte each. */
/* clang-format off */
static const uint64_t places_of_ones[256] = {{
{rows}
}};
/* clang-format on */

#endif
"""
