"""The steps that need only a target, and so run on every platform."""

from dataclasses import replace

from sigbench.check import Reference, check_known_answers
from sigbench.check.drbg import STATE_BYTES
from sigbench.check.forgeries import wrong_contents, wrong_lengths
from sigbench.check.functional import check_functions, flipped, succeed, with_other_message
from sigbench.check.known_answers import answer, check_records, first_difference
from sigbench.check.reference import host_platform
from sigbench.check.subject import MU_BYTES, LeftOut, Subject
from sigbench.check.verdict import NO_KNOWN_ANSWERS
from sigbench.store.vocabulary import PAIRED_INTERFACES, kind_of
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Reply, Target

# Effort, by the number of records that the platform can afford.
BIT_FLIPS = {1: 1, 10: 4, 100: 32}
RANDOM_INPUTS = {1: 1, 10: 4, 100: 24}

# The known answers have only multiples of 33 bytes. These lie at the edges of sponges' blocks.
MESSAGE_LENGTHS = (136, 0, 1, 5000, 71, 72, 103, 104, 135, 137, 167, 168)
CONTEXT_LENGTHS = (255, 0, 1, 70)


def known_answers(subject: Subject) -> list[str]:
    cell = subject.cell
    with subject.open() as target, Reference(cell.catalog, cell.scheme) as reference:
        notable = cell.scheme.notable_records
        passed = check_known_answers(cell, target, reference, subject.records, notable)
    if not passed:
        raise LeftOut(NO_KNOWN_ANSWERS)
    return passed


def _require_refused(target: Target, what: str, forged: Call) -> None:
    try:
        accepted = target.call(forged).result == 0
    except CellFailure as failure:
        raise CellFailure(failure.status, f"{failure.reason}, given {what}", failure.log) from None
    if accepted:
        raise CellFailure("check-failed", f"{forged.operation} accepts {what}")


def _interfaces(*targets: Target) -> list[str]:
    offered = set.intersection(*(set(target.operations) for target in targets))
    return [name for name in PAIRED_INTERFACES if {f"sign-{name}", f"verify-{name}"} <= offered]


def _signing_call(subject: Subject, interface: str, sk: bytes, index: int) -> Call:
    label = f"{interface} {index}"
    length = MU_BYTES if interface == "mu" else MESSAGE_LENGTHS[index % len(MESSAGE_LENGTHS)]
    context_length = CONTEXT_LENGTHS[index % len(CONTEXT_LENGTHS)] * (interface == "context")
    return Call(
        f"sign-{interface}",
        subject.randomness(label),
        sk=sk,
        message=subject.data(f"message {label}", length),
        context=subject.data(f"context {label}", context_length),
    )


def _verification(signing: Call, pk: bytes, signed: bytes) -> Call:
    operation = signing.operation.replace("sign", "verify", 1)
    return Call(operation, pk=pk, message=signing.message, signed=signed, context=signing.context)


def _check_interface(subject: Subject, target: Target, interface: str, keys: Reply) -> str:
    signing = _signing_call(subject, interface, keys.sk, 0)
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


def refuse_forgeries(subject: Subject, target: Target, flips: int) -> list[str]:
    keys = succeed(target, Call("keygen", subject.randomness("key")))
    message = subject.data("message", 59)
    signed = succeed(target, Call("sign", subject.randomness("sign"), sk=keys.sk, message=message))
    passed = []
    for operation in ("verify", *subject.further_operations):
        if kind_of(operation) != "verify" or operation not in target.operations:
            continue
        valid = Call(operation, pk=keys.pk, message=message, signed=signed.signed)
        attached = target.attached and operation == "verify"
        forgeries = [*wrong_lengths(valid, attached), *wrong_contents(subject, valid, flips)]
        for what, forged in forgeries:
            _require_refused(target, what, forged)
        if target.call(valid).result != 0:
            raise CellFailure("check-failed", f"{operation} refuses a valid signature")
        passed.append(
            f"{operation} refuses {len(forgeries)} cut, extended, filled or flipped inputs"
        )
    return passed + [_check_interface(subject, target, name, keys) for name in _interfaces(target)]


def negative_tests(subject: Subject) -> list[str]:
    cell = subject.cell
    with subject.open() as target, Reference(cell.catalog, cell.scheme) as reference:
        further, thorough = subject.further_operations, subject.records > 1
        passed = check_functions(target, further, reference.target(), thorough)
        passed += refuse_forgeries(subject, target, BIT_FLIPS[subject.records])
    return passed + subject.backend.further_checks(cell, subject.artifact, subject.timeout)


def _agree_on_interface(signing: Call, pk: bytes, ours: Target, theirs: Target, same: bool) -> None:
    got, expected = succeed(ours, signing).signed, succeed(theirs, signing).signed
    problem = first_difference("its signature", got, expected) if same else ""
    if theirs.call(_verification(signing, pk, got)).result != 0:
        problem = problem or "the reference refuses its signature"
    if ours.call(_verification(signing, pk, expected)).result != 0:
        problem = problem or "its verifier refuses the reference's signature"
    if problem:
        raise CellFailure("check-failed", f"{signing.operation}: {problem}")


def _agree_on_input(subject: Subject, target: Target, trusted: Target, index: int) -> None:
    same_bytes = not subject.cell.recipe.keys_only
    message = subject.data(f"message {index}", MESSAGE_LENGTHS[index % len(MESSAGE_LENGTHS)])
    expected = answer(trusted, index, subject.data(f"seed {index}", STATE_BYTES), message)
    try:
        check_records(target, [expected], None if same_bytes else trusted)
        for interface in _interfaces(target, trusted):
            signing = _signing_call(subject, interface, expected.sk, index)
            _agree_on_interface(signing, expected.pk, target, trusted, same_bytes)
    except CellFailure as failure:
        where = f"input {index} of seed {subject.seed}, a message of {len(message)} bytes"
        status = "check-failed" if failure.status == "kat-failed" else failure.status
        reason = failure.reason.removeprefix(f"record {index}: ")
        raise CellFailure(status, f"{where}: {reason}", failure.log) from None


def agreement(subject: Subject) -> list[str]:
    cell, name = subject.cell, subject.cell.scheme.reference
    on_host = cell.platform.name == host_platform(cell.catalog)
    same_build = cell.build.compiler is None and cell.build.cflags is None
    if name == cell.implementation.name and on_host and same_build:
        raise LeftOut("it is the reference")
    count = RANDOM_INPUTS[subject.records]
    with subject.open() as target, Reference(cell.catalog, cell.scheme) as reference:
        if (trusted := reference.target()) is None:
            raise LeftOut("the scheme has no reference")
        for index in range(count):
            _agree_on_input(subject, target, trusted, index)
    same = "keys, and signatures that cross-verify," if cell.recipe.keys_only else "bytes"
    return [f"gives the same {same} as {name} on {count} random input{'s' * (count > 1)}"]
