"""The tables of dilithium/avx2."""

import struct
from collections.abc import Iterable, Sequence

from field import MONTGOMERY, N, Q, centred, zeta

# The orders (r; h, m, l) in which ntt.c holds 16 coefficients at each of its inner layers.
FORWARD_ORDERS = [(2, 3, 1, 0), (1, 3, 0, 2), (0, 3, 2, 1)]
INVERSE_ORDERS = [(0, 2, 3, 1), (1, 2, 0, 3), (2, 1, 0, 3)]


def ratio(w: int) -> str:
    """The float nearest to w/q, as an exact C constant."""
    (single,) = struct.unpack("f", struct.pack("f", w / Q))
    digits, exponent = float(single).hex().split("p")
    return f"{digits.rstrip('0')}p{exponent}f"


def braced(items: Iterable[object]) -> str:
    return "{" + ", ".join(map(str, items)) + "}"


def inner_twiddles(order: Sequence[int], pair: int, inverse: bool) -> list[int]:
    """For the eight butterflies between vectors 2 pair and 2 pair + 1 (algorithms 41 and 42)."""
    paired_bit, *element_bits = order
    blocks = N >> (paired_bit + 1)
    twiddles = []
    for element in range(8):
        bits = zip((4, 2, 1), element_bits, strict=True)
        index = 16 * pair + sum(1 << bit for weight, bit in bits if element & weight)
        block = index >> (paired_bit + 1)
        twiddles.append(zeta(2 * blocks - 1 - block if inverse else blocks + block))
    return twiddles


def inner_table(name: str, orders: Sequence[Sequence[int]], inverse: bool) -> str:
    lines = [f"static const twiddle_vector {name}[3][{N // 16}] = {{"]
    for order in orders:
        lines.append("    {")
        for pair in range(N // 16):
            w = inner_twiddles(order, pair, inverse)
            first, second = (", ".join(map(ratio, half)) for half in (w[:4], w[4:]))
            lines += [f"        {{{braced(w)},", f"         {{{first},", f"          {second}}}}},"]
        lines.append("    },")
    return "\n".join([*lines, "};"])


def twiddles_header() -> str:
    scale = MONTGOMERY**2 * pow(N, -1, Q)
    outer = "\n".join(f"    {braced((zeta(m), ratio(zeta(m))))}," for m in range(32))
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
    _Alignas(32) int32_t w[8];
    float ratio[8];
}} twiddle_vector;

/* clang-format off */
static const twiddle outer_twiddles[32] = {{
{outer}
}};

/* By inner layer, in the order that they run, and by pair of vectors. */
{inner_table("forward_twiddles", FORWARD_ORDERS, inverse=False)}

{inner_table("inverse_twiddles", INVERSE_ORDERS, inverse=True)}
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
