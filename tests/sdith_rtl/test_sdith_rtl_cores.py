import hashlib
import random

import pytest
from sdith_rtl import cores
from sdith_rtl.cores import (
    ACCEPTED,
    FAST,
    L1,
    L1_PRIME,
    L3,
    PAPER,
    REFUSED,
    SETS,
    SPLIT,
    Core,
    changed,
    flipped,
    official,
    reference_signature,
)

from sigbench.backends.fpga.testing import open_core, rtl_cell
from sigbench.check.drbg import initial_state, official_requests
from sigbench.target import Call, Randomness

full = pytest.mark.full
both = pytest.mark.parametrize("implementation", [FAST, pytest.param(SPLIT, marks=full)])
FIRST_HIDING_LAST_LEAF = 5

# Keygen, signing and verification in Table 16 of the paper, with Table 14's for L3 GF(251).
PAPER_CYCLES = {
    "l1-gf256": (55_000, 6_730_000, 8_688_000),
    "l1-gf251": (57_000, 21_450_000, 23_403_000),
    "l3-gf256": (46_000, 7_740_000, 10_960_000),
    "l3-gf251": (47_000, 24_600_000, 19_300_000),
    "l5-gf256": (83_000, 17_480_000, 24_940_000),
    "l5-gf251": (86_000, 45_280_000, 30_110_000),
}
# The permutations that a v1.0 signature over GF(256) needs, and those that v1.1 saves on leaves.
PERMUTATIONS = {"l3": (50_063, 6_656), "l5": (104_351, 17_408)}


def cycle_budgets(implementation, p):
    _, version, level, field = p.name.split("-")
    if implementation != FAST:
        keygen, sign, verify = PAPER_CYCLES[f"{level}-{field}"]
        return {"keygen": 1.1 * keygen, "sign-interleaved": 1.1 * sign, "verify": 1.1 * verify}
    if level != "l1":
        needed, saved = PERMUTATIONS[level]
        floor = 24 * (needed - saved * (version == "v1.1"))
        return dict.fromkeys(("sign", "verify"), 2.2 * floor)
    if field == "gf251":
        return {"sign": 1_500_000}
    return {"keygen": 25_000, "sign": 1_100_000, "verify": 1_100_000}


@pytest.mark.parametrize(
    ("implementation", "p"),
    [
        pytest.param(
            implementation, p, marks=[] if p == L1 else [full], id=f"{implementation}-{p.name}"
        )
        for implementation, sets in ((FAST, SETS), (SPLIT, SETS[:6]))
        for p in sets
    ]
    + [pytest.param(PAPER, L1, marks=full, id=f"{PAPER}-{L1.name}")],
)
def test_the_first_record_within_its_cycles(implementation, p):
    cell = rtl_cell(implementation, p.name)
    seed, message = official_requests()[0]
    sign = "sign" if implementation == FAST else "sign-interleaved"
    with open_core(cell) as target:
        keys = target.call(Call("keygen", Randomness.drbg(initial_state(seed)), observe="cost"))
        drawn = Randomness.drbg(keys.drbg_state)
        signed = target.call(Call(sign, drawn, sk=keys.sk, message=message, observe="cost"))
        verdict = target.call(
            Call("verify", pk=keys.pk, message=message, signed=signed.signed, observe="cost")
        )
    digest = hashlib.sha256(keys.pk + keys.sk + signed.signed).hexdigest()
    assert digest == cell.scheme.digests.by_records()[1]
    assert verdict.result == ACCEPTED
    replies = {"keygen": keys, sign: signed, "verify": verdict}
    cycles = {operation: reply.counters["cycles"] for operation, reply in replies.items()}
    print(implementation, p.name, cycles)
    for operation, budget in cycle_budgets(implementation, p).items():
        assert cycles[operation] <= budget, operation


@both
def test_a_change_to_any_field_is_refused(implementation):
    core = Core(implementation, L1)
    pk, signature, message = official(L1, 0)
    for field, offset in L1.offsets.items():
        assert core.verify(pk, flipped(signature, offset + 5), message) == REFUSED, field
    assert core.verify(flipped(pk, len(pk) - 1), signature, message) == REFUSED
    assert core.verify(pk, signature, message + b"\0") == REFUSED
    assert core.verify(pk, signature, message, length=len(signature) - 1) == REFUSED
    assert core.verify(pk, signature, message) == ACCEPTED


def hidden_leaves(p, signature):
    h2 = signature[p.offsets["h2"] : p.offsets["paths"]]
    return hashlib.shake_128(h2).digest(8 * p.tau)[::8]


@both
def test_aux_must_be_zero_where_leaf_255_is_hidden(implementation):
    core = Core(implementation, L1)
    pk, signature, message = official(L1, FIRST_HIDING_LAST_LEAF)
    last = L1.offsets["aux"] + (hidden_leaves(L1, signature).index(255) + 1) * L1.aux - 1
    assert core.verify(pk, signature, message) == ACCEPTED
    assert core.verify(pk, flipped(signature, last), message) == REFUSED


@full
@pytest.mark.parametrize("implementation", [FAST, SPLIT])
def test_padding_within_aux_must_be_zero(implementation):
    pk, signature, message = official(L3, 0)
    padding = L3.offsets["aux"] + 3 * L3.aux + L3.witness
    assert Core(implementation, L3).verify(pk, flipped(signature, padding + 2), message) == REFUSED


@full
@pytest.mark.parametrize("implementation", [FAST, SPLIT])
def test_an_element_written_as_251_more_is_refused(implementation):
    core = Core(implementation, L1_PRIME)
    pk, signature, message = official(L1_PRIME, 0)

    def unreduced(data, start):
        offset = next(i for i in range(start, len(data)) if data[i] < 5)
        return changed(data, offset, data[offset] + 251)

    assert core.verify(unreduced(pk, L1_PRIME.seed), signature, message) == REFUSED
    for field in ("aux", "alphas", "betas"):
        forged = unreduced(signature, L1_PRIME.offsets[field])
        assert core.verify(pk, forged, message) == REFUSED, field


@both
def test_signing_time_over_gf256_is_the_same_for_any_key(implementation):
    """The hidden leaves depend on the key too, so one signature must hide leaf 255."""
    core, generator = Core(implementation, L1), random.Random(1)
    randomness, message = generator.randbytes(L1.randomness), b"the same message"
    keys = [core.keygen(generator.randbytes(L1.seed))[1] for _ in range(2)]
    keys.append(bytes(len(keys[0])))
    while 255 not in hidden_leaves(L1, reference_signature(L1, keys[1], randomness, message)):
        keys[1] = core.keygen(generator.randbytes(L1.seed))[1]
    latencies = set()
    for sk in keys:
        signature = core.sign(sk, randomness, message)
        latencies.add(core.latency)
        assert signature == reference_signature(L1, sk, randomness, message)
    assert len(latencies) == 1


@both
def test_stalls_and_a_reset_change_nothing(implementation):
    core, generator = Core(implementation, L1, stalls=True), random.Random(2)
    randomness, message = generator.randbytes(L1.randomness), generator.randbytes(1001)
    pk, sk = core.keygen(generator.randbytes(L1.seed))
    request = [cores.SIGN, sk, randomness, len(message), message]
    assert core.simulator.interrupt(request, [L1.signature], after=30_011)
    signature = core.sign(sk, randomness, message)
    assert signature == reference_signature(L1, sk, randomness, message)
    assert core.verify(pk, signature, message) == ACCEPTED


# The second hash takes 1 + 32 + 32 + 17 * 312 bytes and the message; its rate is 136.
@full
@pytest.mark.parametrize("length", [0, 70, 71])
def test_messages_that_are_empty_or_end_a_block(length):
    core, generator = Core(FAST, L1), random.Random(length)
    randomness, message = generator.randbytes(L1.randomness), generator.randbytes(length)
    sk = core.keygen(generator.randbytes(L1.seed))[1]
    assert core.sign(sk, randomness, message) == reference_signature(L1, sk, randomness, message)


@pytest.mark.parametrize("implementation", [FAST, SPLIT])
def test_an_unknown_command_is_refused(implementation):
    core = Core(implementation, L1)
    before = core.keygen(bytes(L1.seed))
    assert [core.verdict(word) for word in (6, 0x100, 0x80000001)] == [REFUSED] * 3
    assert core.keygen(bytes(L1.seed)) == before


@pytest.mark.full
def test_interleaving_hides_the_offline_phase_and_uses_each_result_once():
    p = L1
    core, generator = Core(SPLIT, p), random.Random(3)
    keys = [core.keygen(generator.randbytes(p.seed))[1] for _ in range(2)]
    drawn = [generator.randbytes(p.randomness) for _ in keys]
    message, reply = b"interleaved", [4, p.signature]

    assert core.verdict(cores.ONLINE) == REFUSED
    assert core.verdict(cores.OFFLINE, keys[0], drawn[0]) == ACCEPTED
    offline = core.latency
    first = core.exchange([cores.INTERLEAVED, keys[1], drawn[1], len(message), message], reply)
    interleaved = core.latency
    second = core.exchange([cores.ONLINE, len(message), message], reply)
    online = core.latency
    assert core.verdict(cores.INTERLEAVED) == REFUSED

    for answer, sk, randomness in zip((first, second), keys, drawn, strict=True):
        assert answer == [bytes(4), reference_signature(p, sk, randomness, message)]
    print(f"{offline=} {online=} {interleaved=}")
    assert interleaved - online < offline / 10


@full
def test_the_papers_serial_sampler_finds_the_same_keys():
    paper, fast = Core(PAPER, L1_PRIME, stalls=True), Core(FAST, L1_PRIME)
    for seed in (bytes([n]) * L1_PRIME.seed for n in range(8)):
        assert paper.keygen(seed) == fast.keygen(seed)
