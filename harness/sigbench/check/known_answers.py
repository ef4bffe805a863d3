"""Holding an implementation to NIST's known-answer records, by digest or field by field."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace

from sigbench.catalog.manifest import Digests
from sigbench.catalog.sm_layout import lay_out
from sigbench.check.drbg import initial_state, official_requests
from sigbench.check.rsp import KatRecord
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Randomness, Reply, Target


def first_difference(field: str, got: bytes, expected: bytes) -> str:
    """Where two strings first differ, in words; empty if they are equal."""
    if got == expected:
        return ""
    lengths = f"it has {len(got)} bytes, not {len(expected)}"
    for offset, (ours, theirs) in enumerate(zip(got, expected, strict=False)):
        if ours != theirs:
            where = f"{field} differs at byte {offset}: {ours:02X}, expected {theirs:02X}"
            return where if len(got) == len(expected) else f"{where}; {lengths}"
    return f"{field} differs at byte {min(len(got), len(expected))}: {lengths}"


def verifies(target: Target, pk: bytes, message: bytes, signed: bytes) -> bool:
    return target.call(Call("verify", pk=pk, message=message, signed=signed)).result == 0


def answer(target: Target, count: int, seed: bytes, message: bytes) -> KatRecord:
    def succeed(verb: str, call: Call) -> Reply:
        if (reply := target.call(call)).result != 0:
            problem = f"{verb} returned {reply.result}"
            raise CellFailure("kat-failed", problem, place=f"record {count}")
        return reply

    keys = succeed("keygen", Call("keygen", Randomness.drbg(initial_state(seed))))
    operation = "sign-attached" if "sign-attached" in target.operations else "sign"
    signing = Call(operation, Randomness.drbg(keys.drbg_state), sk=keys.sk, message=message)
    return KatRecord(count, seed, message, keys.pk, keys.sk, succeed("sign", signing).signed)


def official_answer(target: Target, count: int) -> KatRecord:
    return answer(target, count, *official_requests()[count])


def as_published(record: KatRecord, signer: Target, layout: str) -> KatRecord:
    """A detached signature comes with the message after it; `crypto_sign` lays out its own."""
    if not layout or signer.attached or "sign-attached" in signer.operations:
        return record
    return replace(record, sm=lay_out(layout, record.sm.removesuffix(record.msg), record.msg))


def _require_accepted(verifier: Target, record: KatRecord, complaint: str) -> None:
    if "sign-attached" in verifier.operations:
        return  # its verifier takes the detached form, which the functional checks cover
    if not verifies(verifier, record.pk, record.msg, record.sm):
        raise CellFailure("check-failed", complaint, place=f"record {record.count}")


def _require_equal(
    got: KatRecord, expected: KatRecord, fields: Iterable[str] = ("pk", "sk", "sm")
) -> None:
    for field in fields:
        if difference := first_difference(field, getattr(got, field), getattr(expected, field)):
            raise CellFailure("kat-failed", difference, place=f"record {expected.count}")


def check_records(
    target: Target,
    records: Iterable[KatRecord],
    cross_verifier: Target | None = None,
    layout: str = "",
) -> None:
    """With `cross_verifier`, signatures need not be the same, but each side must accept both."""
    for expected in records:
        got = answer(target, expected.count, expected.seed, expected.msg)
        if cross_verifier:
            _require_equal(got, expected, ("pk", "sk"))
            _require_accepted(cross_verifier, got, "the reference refuses its signature")
            known = expected
            if layout:  # it may drop bytes, so the record's signature cannot be taken out again
                known = answer(cross_verifier, expected.count, expected.seed, expected.msg)
        else:
            _require_equal(as_published(got, target, layout), expected)
            known = got
        _require_accepted(target, known, "verify refuses the known signature")


def records_covered(digests: Digests, wanted: int) -> int:
    """The most records, up to `wanted` if possible, that a digest vouches for."""
    counts = sorted({*digests.by_records(), *([1] if digests.nistkat_sha256 else [])})
    return max((count for count in counts if count <= wanted), default=counts[0] if counts else 0)


def check_digests(
    target: Target,
    digests: Digests,
    count: int,
    reference: Callable[[], Target | None] = lambda: None,
    layout: str = "",
) -> list[KatRecord]:
    """Answers the first `count` requests. The reference is asked only to locate a mismatch."""
    expected, running = digests.by_records(), hashlib.sha256()
    records: list[KatRecord] = []
    for index in range(count):
        records.append(official_answer(target, index))
        record = as_published(records[-1], target, layout)
        running.update(record.pk + record.sk + record.sm)
        wrong = ""
        if expected.get(index + 1, running.hexdigest()) != running.hexdigest():
            wrong = f"sha256_{index + 1} is {running.hexdigest()}, not {expected[index + 1]}"
        elif index == 0 and digests.nistkat_sha256:
            found = hashlib.sha256(record.text().encode()).hexdigest()
            if found != digests.nistkat_sha256:
                wrong = f"nistkat-sha256 is {found}, not {digests.nistkat_sha256}"
        if wrong:
            trusted = None
            with suppress(CellFailure):  # it may be this very code
                trusted = reference()
            if trusted:
                for earlier in records:
                    _require_equal(earlier, official_answer(trusted, earlier.count))
            raise CellFailure("kat-failed", f"the known answers differ: {wrong}")
    for record in records:
        _require_accepted(target, record, "verify refuses the known signature")
    return records
