"""The steps that need only a target, and so run on every platform."""

from collections.abc import Iterator
from dataclasses import replace

from sigbench.check.candidate import MU_BYTES, Candidate
from sigbench.check.drbg import STATE_BYTES
from sigbench.check.functional import flipped, succeed, with_other_message
from sigbench.check.known_answers import answer, check_records, first_difference
from sigbench.check.reference import host_platform
from sigbench.store.vocabulary import PAIRED_INTERFACES, kind_of
from sigbench.system.errors import CellFailure
from sigbench.system.text import counted
from sigbench.target import Call, Reply, Target

# Effort, by the number of records that the platform can afford.
BIT_FLIPS = {1: 1, 10: 4, 100: 32}
RANDOM_INPUTS = {1: 1, 10: 4, 100: 24}

# The known answers have only multiples of 33 bytes. These lie at the edges of sponges' blocks.
MESSAGE_LENGTHS = (136, 0, 1, 5000, 71, 72, 103, 104, 135, 137, 167, 168)
CONTEXT_LENGTHS = (255, 0, 1, 70)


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
        forged = replace(valid, signed=flipped(signature, offset, 1 << bit) + trailer)
        yield f"a signature with bit {bit} of byte {offset} changed", forged


def _require_refused(target: Target, what: str, forged: Call) -> None:
    try:
        accepted = target.call(forged).result == 0
    except CellFailure as failure:
        failure.fault = replace(failure.fault, problem=f"{failure.fault.problem}, given {what}")
        raise
    if accepted:
        raise CellFailure("check-failed", f"{forged.operation} accepts {what}")


def _interfaces(*targets: Target) -> list[str]:
    offered = set.intersection(*(set(target.operations) for target in targets))
    return [name for name in PAIRED_INTERFACES if {f"sign-{name}", f"verify-{name}"} <= offered]


def _signing_call(candidate: Candidate, interface: str, sk: bytes, index: int) -> Call:
    label = f"{interface} {index}"
    length = MU_BYTES if interface == "mu" else MESSAGE_LENGTHS[index % len(MESSAGE_LENGTHS)]
    context_length = CONTEXT_LENGTHS[index % len(CONTEXT_LENGTHS)] if interface == "context" else 0
    return Call(
        f"sign-{interface}",
        candidate.randomness(label),
        sk=sk,
        message=candidate.data(f"message {label}", length),
        context=candidate.data(f"context {label}", context_length),
    )


def _verification(signing: Call, pk: bytes, signed: bytes) -> Call:
    operation = signing.operation.replace("sign", "verify", 1)
    return Call(operation, pk=pk, message=signing.message, signed=signed, context=signing.context)


def _check_interface(candidate: Candidate, target: Target, interface: str, keys: Reply) -> str:
    signing = _signing_call(candidate, interface, keys.sk, 0)
    valid = _verification(signing, keys.pk, succeed(target, signing).signed)
    if target.call(valid).result != 0:
        raise CellFailure("check-failed", f"{valid.operation} refuses a valid signature")
    _require_refused(target, "a tampered message", with_other_message(valid))
    for what, forged in wrong_lengths(valid, attached=False):
        _require_refused(target, what, forged)
    if valid.context:
        _require_refused(
            target, "another context", replace(valid, context=flipped(valid.context, 0))
        )
    return f"{valid.operation} takes the signatures of {signing.operation}, and no forgeries"


def refuse_forgeries(candidate: Candidate, target: Target, flips: int) -> list[str]:
    keys = succeed(target, Call("keygen", candidate.randomness("key")))
    message = candidate.data("message", 59)
    signed = succeed(
        target, Call("sign", candidate.randomness("sign"), sk=keys.sk, message=message)
    )
    passed = []
    for operation in ("verify", *candidate.further_operations):
        if kind_of(operation) != "verify" or operation not in target.operations:
            continue
        valid = Call(operation, pk=keys.pk, message=message, signed=signed.signed)
        attached = target.attached and operation == "verify"
        forgeries = [*wrong_lengths(valid, attached), *wrong_contents(candidate, valid, flips)]
        for what, forged in forgeries:
            _require_refused(target, what, forged)
        if target.call(valid).result != 0:
            raise CellFailure("check-failed", f"{operation} refuses a valid signature")
        passed.append(
            f"{operation} refuses {len(forgeries)} cut, extended, filled or flipped inputs"
        )
    return passed + [
        _check_interface(candidate, target, name, keys) for name in _interfaces(target)
    ]


def basic_functions(candidate: Candidate) -> list[str]:
    return candidate.functions.check_basics()


def further_operation(candidate: Candidate, name: str) -> list[str]:
    return [candidate.functions.check(name)] if name in candidate.target.operations else []


def many_forgeries(candidate: Candidate) -> list[str]:
    return refuse_forgeries(candidate, candidate.target, BIT_FLIPS[candidate.records])


def platform_checks(candidate: Candidate, *operations: str) -> list[str]:
    candidate.close()  # they start their own programs, and a board holds only one
    return candidate.backend.further_checks(candidate.cell, candidate.artifact, candidate.timeout)


def _agree_on_interface(signing: Call, pk: bytes, ours: Target, theirs: Target, same: bool) -> None:
    got, expected = succeed(ours, signing).signed, succeed(theirs, signing).signed
    problem = first_difference("its signature", got, expected) if same else ""
    if theirs.call(_verification(signing, pk, got)).result != 0:
        problem = problem or "the reference refuses its signature"
    if ours.call(_verification(signing, pk, expected)).result != 0:
        problem = problem or "its verifier refuses the reference's signature"
    if problem:
        raise CellFailure("check-failed", problem, place=signing.operation)


def _agree_on_input(candidate: Candidate, target: Target, trusted: Target, index: int) -> None:
    same_bytes = not candidate.cell.recipe.keys_only
    message = candidate.data(f"message {index}", MESSAGE_LENGTHS[index % len(MESSAGE_LENGTHS)])
    expected = answer(trusted, index, candidate.data(f"seed {index}", STATE_BYTES), message)
    try:
        check_records(target, [expected], None if same_bytes else trusted)
        for interface in _interfaces(target, trusted):
            signing = _signing_call(candidate, interface, expected.sk, index)
            _agree_on_interface(signing, expected.pk, target, trusted, same_bytes)
    except CellFailure as failure:
        where = f"input {index} of seed {candidate.seed}, a message of {len(message)} bytes"
        status = "check-failed" if failure.status == "kat-failed" else failure.status
        if failure.fault.place == f"record {index}":  # it is no official record
            failure.fault = replace(failure.fault, place="")
        raise failure.within(where, status) from None


def with_a_reference(candidate: Candidate) -> str:
    cell, name = candidate.cell, candidate.cell.scheme.reference
    on_host = cell.platform.name == host_platform(cell.catalog)
    same_build = cell.build.compiler is None and cell.build.cflags is None
    if name == cell.implementation.name and on_host and same_build:
        return "it is the reference"
    return "" if name else "the scheme has no reference"


def agreement(candidate: Candidate) -> list[str]:
    cell, count = candidate.cell, RANDOM_INPUTS[candidate.records]
    trusted = candidate.reference.target()
    assert trusted
    for index in range(count):
        _agree_on_input(candidate, candidate.target, trusted, index)
    same = "keys, and signatures that cross-verify," if cell.recipe.keys_only else "bytes"
    return [f"gives the same {same} as {cell.scheme.reference} on {counted(count, 'random input')}"]
