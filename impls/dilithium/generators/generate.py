"""Writes the generated sources of impls/dilithium and impls/common; --check names stale ones."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path

import a72_keccak
import aes_sbox
import avx2_tables
import m4_keccak
import m4_ntt
import m4_pointwise
import neon_keccak
import neon_ntt
import x86_keccak
import zetas

FAMILY = Path(__file__).resolve().parents[1]
NOTICE = "/* Written by impls/dilithium/generators/generate.py; edit the generator. */\n"
OUTPUTS: dict[str, Callable[[], str]] = {
    "core/zetas.h": zetas.header,
    "../common/aes/sbox.h": aes_sbox.header,
    "../common/keccak-x2/permutation.S": neon_keccak.source,
    "../common/keccak-a72/permutation.S": a72_keccak.source,
    "../common/keccak-m4/permutation.S": m4_keccak.source,
    "../common/keccak-x4/permutation.S": x86_keccak.four_way,
    "../common/keccak-x4/keccak_x4_constants.h": x86_keccak.constants_header,
    "../common/keccak-bmi/permutation.S": x86_keccak.single,
    "avx2/twiddles.h": partial(avx2_tables.twiddles_header, *avx2_tables.AVX2_ORDERS),
    "avx512/twiddles.h": partial(avx2_tables.twiddles_header, *avx2_tables.AVX512_ORDERS),
    "avx2/compaction.h": avx2_tables.compaction_header,
    "m4/transforms.S": m4_ntt.source,
    "m4/pointwise.S": m4_pointwise.source,
    **{
        f"neon/{neon_ntt.name(*which)}.S": partial(neon_ntt.source, *which)
        for which in product((False, True), repeat=2)
    },
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="change nothing")
    check = parser.parse_args().check
    status = 0
    for name, generate in OUTPUTS.items():
        path, text = FAMILY / name, NOTICE + generate()
        if path.is_file() and path.read_text() == text:
            continue
        if check:
            print(f"{path} is stale: run {Path(__file__).name} without --check", file=sys.stderr)
            status = 1
        else:
            path.write_text(text)
    return status


if __name__ == "__main__":
    sys.exit(main())
