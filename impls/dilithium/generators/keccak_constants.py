"""The constants of Keccak-f[1600], from FIPS 202."""

ROUNDS = 24


def rho_offsets() -> dict[tuple[int, int], int]:
    """Algorithm 2."""
    offsets, x, y = {(0, 0): 0}, 1, 0
    for t in range(24):
        offsets[x, y] = (t + 1) * (t + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return offsets


def round_constants() -> list[int]:
    """Algorithms 5 and 6."""
    constants, register = [0] * ROUNDS, 1
    for index in range(ROUNDS):
        for j in range(7):
            constants[index] |= (register & 1) << (2**j - 1)
            register = register << 1 ^ (0x171 if register & 0x80 else 0)
    return constants
