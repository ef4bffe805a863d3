"""The tracer's account of each instruction, held against what QEMU computes.

Every form of arithmetic that turns up among random encodings runs on pairs of states that differ
only in secret bytes. Whatever the account calls public afterwards must then be equal."""

import random
import re
import shutil
import struct
import subprocess
from collections import defaultdict
from pathlib import Path

import pytest

from sigbench.check.taint import a64, thumb
from sigbench.check.taint.effects import FLAGS, Role
from sigbench.check.taint.table import effect_of

ORACLE = Path(__file__).parent / "oracle"
HEADER = struct.Struct("<iQ4x")
# By machine: the decoder, the tools, and the bits of the header that each of its flags stands for.
ABOVE_NULL = "-Wl,-Ttext-segment=0x10000"  # Linux maps nothing at address 0
MACHINES = {
    "EM_AARCH64": (
        a64,
        ["aarch64-linux-gnu-gcc", ORACLE / "a64.S"],
        ["qemu-aarch64", "-cpu", "cortex-a72"],
        [0xF << 28],
    ),
    "EM_ARM": (
        thumb,
        [
            "arm-none-eabi-gcc",
            "-march=armv7-a+fp",
            "-mfloat-abi=hard",
            ORACLE / "thumb.S",
            ABOVE_NULL,
        ],
        ["qemu-arm", "-cpu", "cortex-a15"],  # QEMU 7.2 cannot start a Cortex-M in user mode
        [3 << 30, 1 << 29, 1 << 28, 0xF << 16, 1 << 27, 0xF << 60],
    ),
}
# The oracle's own registers, and what is not arithmetic.
LEFT_OUT = re.compile(r"\b(w?sp|lr|pc|[wx]30|v?mrs|v?msr|sysl?|tlbi|at|bkpt|cpsi.|[zp]\d+)\b")
NOT_ON_CORTEX_M = re.compile(r"v(?!mov(\.32)? )[\w.]+ .*[dq]\d|v.* q\d")


def encodings(machine, rng, tries):
    """A few of each mnemonic with each shape of operands."""
    decoder, by_shape = MACHINES[machine][0], defaultdict(dict)
    for _ in range(tries):
        word = rng.getrandbits(32)
        if decoder is a64:  # most of the space is loads and branches, or has unused fields set
            word = word & ~(7 << 25) | rng.choice([4, 5, 7, 7, 7, 7]) << 25
            word &= rng.choice([~0, ~0, ~(0x1E << 16), ~(0x3F << 10)])
        elif rng.random() < 0.9:
            word = word & ~0xFF00 | rng.choice(b"\xea\xeb\xec\xee\xf0\xf1\xf2\xf3\xfa\xfa\xfb") << 8
            word |= rng.choice([0, 0xF << 28, 0xF << 28 | 0xF, 0xF << 24, 0xA << 24])
        code = word.to_bytes(4, "little")
        code = code[: decoder.length_of(code)]
        if code[1] == 0xBF and decoder is thumb:
            continue
        for _, _, name, text in decoder._disassembler().disasm_lite(code, 0, 1):
            alike = by_shape[name, re.sub(r"(?<![.\d])(0x\w+|\d+)|s[bl]|[fi]p", "", text)]
            if (
                decoder is thumb
                and code[1] == 0xFA
                and name.startswith(("rev", "rbit", "clz"))
                and (code[0] ^ code[2]) & 0xF
            ):
                continue  # these name their source twice, and are unpredictable if the two differ
            line = f"{name} {text}"
            if len(alike) < 3 and not (LEFT_OUT.search(line) or NOT_ON_CORTEX_M.match(line)):
                alike[code] = line
    for alike in by_shape.values():
        for code, text in alike.items():
            effect = effect_of(machine, code)
            if effect.role in (Role.PLAIN, Role.DIVISION) and effect.clears:
                yield code, text, effect


def secret_after(effect, secret):
    after = defaultdict(int, secret)
    for span in effect.clears:
        after[span.register] &= ~span.mask
    for source, target, lane, shift in effect.flows:
        read, whole = secret.get(source.register, 0) & source.mask, (1 << lane) - 1
        spread = sum(whole << at for at in range(0, 16, lane) if read >> at & whole)
        after[target.register] |= spread << 16 >> (16 - shift) & target.mask
    return after


def pair_of_states(rng, number, secret, flag_bits):
    if rng.random() < 0.5:
        registers = bytearray(rng.randbytes(1024))
    else:  # so that carries run far, and shifts are short
        registers = bytearray(rng.randbytes(1024).translate(b"\0\0\1\xff" * 64))
    flags = rng.getrandbits(64) & sum(flag_bits)
    first = HEADER.pack(number, flags) + registers
    for register, mask in secret.items():
        for byte in (byte for byte in range(16) if mask >> byte & 1):
            if register != FLAGS:
                registers[16 * register + byte] ^= rng.randrange(1, 256)
            elif byte < len(flag_bits):
                flags ^= flag_bits[byte] & (rng.getrandbits(64) | rng.getrandbits(64))
    return first + HEADER.pack(number, flags) + registers


def secrets_to_try(decoder, text, rng):
    """The operands are read from the text here, in case the account forgets one."""
    named = thumb._words(text) if decoder is thumb else a64._spans(*text.split(", "))
    for register in {span.register for span in named} - {a64.ZERO} | {FLAGS}:
        width = 6 if register == FLAGS else 4 if decoder is thumb else 8 if register < 32 else 16
        for mask in (1, 1 << width - 1, 1 << rng.randrange(width), (1 << width) - 1):
            yield {register: mask}


@pytest.mark.parametrize("machine", MACHINES)
def test_any_data_among_the_code_has_an_entry(machine):
    rng, roles = random.Random(1), set()
    for _ in range(10_000):
        word = rng.randbytes(4)
        effect = effect_of(machine, word[: MACHINES[machine][0].length_of(word)])
        assert len(effect.packed(4)) % 8 == 0
        roles.add(effect.role)
    assert roles >= {Role.PLAIN, Role.BRANCH, Role.CALL, Role.LOAD, Role.STORE, Role.UNKNOWN}


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("tries", [15_000, pytest.param(200_000, marks=pytest.mark.full)])
def test_what_is_called_public_never_depends_on_a_secret(machine, tries, tmp_path):
    decoder, compiler, emulator, flag_bits = MACHINES[machine]
    if not (shutil.which(compiler[0]) and shutil.which(emulator[0])):
        pytest.skip(f"needs {compiler[0]} and {emulator[0]}")
    rng = random.Random(1)
    found = list(encodings(machine, rng, tries))
    lines = []
    for code, _, _ in found:
        halves = struct.unpack(f"<{len(code) // 2}H", code)[:: 1 if decoder is thumb else -1]
        lines.append("instruction 0x" + "".join(f"{half:04x}" for half in halves))
    (tmp_path / "instructions.inc").write_text("\n".join(lines) + "\n")
    build = [*compiler, "-nostdlib", "-static", "-I.", "-o", "oracle"]
    subprocess.run(build, cwd=tmp_path, check=True, timeout=120)
    trials = [
        (number, secret)
        for number, (_, text, _) in enumerate(found)
        for secret in secrets_to_try(decoder, text.partition(" ")[2], rng)
    ]
    with (tmp_path / "states").open("w+b") as states:
        states.writelines(pair_of_states(rng, *trial, flag_bits) for trial in trials)
        states.seek(0)
        done = subprocess.run(
            [*emulator, tmp_path / "oracle"], stdin=states, capture_output=True, timeout=600
        )
    results = list(struct.iter_unpack("<iQ4x1024s", done.stdout))
    assert len(results) == 2 * len(trials), found[trials[len(results) // 2][0]][1]
    wrong, ran = set(), set()
    for (number, secret), one, other in zip(trials, results[::2], results[1::2], strict=True):
        if one[0] >= 0:
            _, text, effect = found[number]
            ran.add(text.split()[0])
            differing = defaultdict(int)
            for index, bits in enumerate(flag_bits):
                differing[FLAGS] |= bool((one[1] ^ other[1]) & bits) << index
            difference = int.from_bytes(one[2], "little") ^ int.from_bytes(other[2], "little")
            while difference:
                byte = (difference.bit_length() - 1) // 8
                differing[byte // 16] |= 1 << byte % 16
                difference &= (1 << 8 * byte) - 1
            after = secret_after(effect, secret)
            if any(mask & ~after[register] for register, mask in differing.items()):
                wrong.add(text)
    assert len(ran) > 100
    assert not wrong, "\n".join(sorted(wrong))
