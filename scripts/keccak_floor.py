"""Prints how far dilithium/avx2 is from its Keccak floor, for the ML-DSA sets.

The floor is the time of the permutations that FIPS 204 needs, were they all done four at a time.
"""

import argparse
import math
import statistics
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from sigbench.backends import make_backend
from sigbench.catalog import Catalog
from sigbench.catalog.cell import Cell, lone_cell
from sigbench.catalog.config import BuildSettings
from sigbench.system.errors import CellFailure
from sigbench.system.paths import DRIVER, ROOT
from sigbench.system.processes import run_tool

SCHEMES = ("ml-dsa-44", "ml-dsa-65", "ml-dsa-87")
CALLS, MESSAGE_BYTES = 1000, 59
N, Q, RATE = 256, 8380417, 136
ENTRY_BLOCKS = MASK_BLOCKS = 5  # of an entry of A (nearly always), and of a polynomial of y


def absorbing(length: int) -> int:
    return length // RATE + 1


def mean_secret_blocks(eta: int) -> float:
    """Another block is needed while fewer than N nibbles have been kept."""
    kept = {2: 15, 4: 9}[eta] / 16
    return sum(
        math.comb(nibbles, count) * kept**count * (1 - kept) ** (nibbles - count)
        for nibbles in range(0, 8 * RATE, 2 * RATE)
        for count in range(min(N, nibbles + 1))
    )


def permutations(cell: Cell) -> dict[str, tuple[float, int]]:
    """For each operation: those that it always needs, and those of each attempt."""
    rows, columns, eta, gamma2 = (
        int(str(cell.scheme.defines[f"DILITHIUM_{name}"])) for name in ("K", "L", "ETA", "GAMMA2")
    )
    matrix = rows * columns * ENTRY_BLOCKS
    tr, mu = absorbing(cell.scheme.sizes["public-key"]), absorbing(64 + 2 + MESSAGE_BYTES)
    w1_bytes = rows * N // 8 * ((Q - 1) // (2 * gamma2) - 1).bit_length()
    challenge = absorbing(64 + w1_bytes) + 1
    return {
        "keygen": (1 + (rows + columns) * mean_secret_blocks(eta) + matrix + tr, 0),
        "sign": (matrix + mu + 1, columns * MASK_BLOCKS + challenge),
        "verify": (matrix + tr + mu + challenge, 0),
    }


def timed_calls(cell: Cell) -> list[list[str]]:
    """Links the timer with the very objects that `sigbench run` measures."""
    backend = make_backend(cell.catalog, cell.platform)
    backend.require(cell)
    artifact = backend.build(cell)
    with tempfile.TemporaryDirectory() as folder:
        program = str(Path(folder, "floor"))
        build = ["cc", "-O2", "-mavx2", f"-DCALLS={CALLS}", f"-DMESSAGE_BYTES={MESSAGE_BYTES}"]
        build += [f"-I{DRIVER / 'include'}", f"-I{ROOT / 'impls/common/keccak-x4'}", "-o", program]
        build += map(str, [Path(__file__).with_suffix(".c"), *artifact.code_objects])
        for command in ([*build, *map(str, artifact.hash_objects)], [program]):
            finished = run_tool(command, timeout=300, limit=1000 * CALLS)
            if not finished.ok:
                sys.exit(f"{command[0]} failed for {cell.scheme.name}:\n{finished.output[-2000:]}")
    return [line.split() for line in finished.output.splitlines()]


def rows_of(cell: Cell) -> Iterator[str]:
    calls = timed_calls(cell)
    for operation, (always, each) in permutations(cell).items():
        figures = [tuple(map(float, rest)) for name, *rest in calls if name == operation]
        ratios = sorted(
            ticks / ((always + each * attempts) / 4 * permutation)
            for attempts, ticks, permutation in figures
        )
        # The order statistics that bound a median at 95%.
        rank = math.floor((len(ratios) - 1.96 * math.sqrt(len(ratios))) / 2)
        needed = f"{always:.0f}" + (f" + {each} an attempt" if each else "")
        yield (
            f"{cell.scheme.name}  {operation:6}  {statistics.median(ratios):.2f} "
            f"({ratios[rank - 1]:.2f} to {ratios[-rank]:.2f}) times the floor;  {needed} "
            f"permutations;  {statistics.median(f[2] for f in figures):.0f} ticks for four"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cflags", help="in place of the platform's")
    build = BuildSettings(cflags=parser.parse_args().cflags)
    catalog = Catalog()
    impl, platform = catalog.implementation("dilithium/avx2"), catalog.platform("x86")
    for scheme in SCHEMES:
        try:
            print(
                *rows_of(lone_cell(catalog, impl, catalog.scheme(scheme), platform, build)),
                sep="\n",
            )
        except CellFailure as failure:
            sys.exit(f"dilithium/avx2 cannot run {scheme} here: {failure}")


if __name__ == "__main__":
    main()
