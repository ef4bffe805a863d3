"""The inputs of a measurement, which follow from the seed alone, and the judging of its outputs."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from sigbench.analysis.statistics import Floats
from sigbench.check.functional import succeed, with_other_message
from sigbench.check.known_answers import first_difference, verifies
from sigbench.store.vocabulary import SAME_BYTES_AS_SIGN, kind_of
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.keys import key
from sigbench.target import Call, Randomness, Reply, Target

UNMEASURED = (-1, -2, -3, -4)  # the numbers of inputs for warming up
BYTES_KEPT = 32 << 20  # of keys, and again of signatures with their messages
FEWEST_KEYS_KEPT = 16  # those of one turn, which every cell asks for
FEWEST_SIGNATURES_KEPT = 8  # calls on long messages have short turns
POPULATION_CHUNK = 250
WHILE_MEASURED = "while being measured"


class Workload:
    """Every input has a key of its own, so that remembering one gains nothing.

    `source` makes keys and signatures, and judges outputs. It is the scheme's reference, whose
    program `reference_key` identifies, or where there is none the implementation itself.
    """

    def __init__(self, source: Target, seed: int, reference_key: str | None) -> None:
        self._source, self._seed, self._reference_key = source, seed, reference_key
        key_bytes = source.sizes["public-key"] + source.sizes["secret-key"]
        self._keys_of = lru_cache(max(BYTES_KEPT // max(key_bytes, 1), FEWEST_KEYS_KEPT))(
            self._make_keys
        )
        self._signatures: dict[tuple[int, int | None], Reply] = {}  # the oldest first

    def is_made_by(self, target: Target) -> bool:
        return self._source is target

    def _derive(self, label: str, index: int, length: int) -> bytes:
        return hashlib.shake_128(f"{self._seed} {label} {index}".encode()).digest(length)

    def _randomness(self, label: str, index: int) -> Randomness:
        return Randomness.stream(self._derive(label, index, 8))

    def _make_keys(self, number: int) -> Reply:
        return succeed(self._source, self.call("keygen", number, None))

    def _signature(self, index: int, length: int | None) -> Reply:
        kept = self._signatures
        if (index, length) not in kept:
            reply = kept[index, length] = succeed(self._source, self.call("sign", index, length))
            reply.pk = self._keys_of(index).pk  # with its own randomness, code cannot make it again
            size = max(len(reply.signed) + len(reply.pk), 1)
            while len(kept) > max(BYTES_KEPT // size, FEWEST_SIGNATURES_KEPT):
                del kept[next(iter(kept))]
        return kept[index, length]

    def call(self, operation: str, index: int, length: int | None) -> Call:
        kind = kind_of(operation)
        if kind == "keygen":
            return Call(operation, self._randomness("key", index))
        message = self._derive("message", index, length or 0)
        if kind == "verify":
            signature = self._signature(index, length)
            return Call(operation, pk=signature.pk, message=message, signed=signature.signed)
        keys = self._keys_of(index)
        pk = keys.pk if kind == "kernel" else b""
        return Call(operation, self._randomness("sign", index), pk, keys.sk, message)

    def judge(self, call: Call, index: int, reply: Reply, exact_signatures: bool) -> None:
        """Raises if an output is wrong, and fills in attempts that only the reference counts."""
        kind, problem = kind_of(call.operation), ""
        if reply.result != 0 and kind == "verify":
            problem = "refused a valid signature"
        elif reply.result != 0:
            problem = f"returned {reply.result}"
        elif kind == "keygen":
            problem = self._keys_problem(index, reply)
        elif kind == "sign":
            problem = self._signature_problem(call, index, reply, exact_signatures)
        if problem:
            failure = CellFailure("check-failed", f"{WHILE_MEASURED}, {call.operation} {problem}")
            failure.call = call
            raise failure

    def _keys_problem(self, index: int, reply: Reply) -> str:
        if self._reference_key:
            expected = self._keys_of(index)
            difference = first_difference("pk", reply.pk, expected.pk)
            difference = difference or first_difference("sk", reply.sk, expected.sk)
            return difference and f"departed from the reference: {difference}"
        signed = self._source.call(Call("sign", sk=reply.sk, message=b"key")).signed
        return (
            "" if verifies(self._source, reply.pk, b"key", signed) else "gave keys that do not work"
        )

    def _signature_problem(self, call: Call, index: int, reply: Reply, exact: bool) -> str:
        if self._reference_key and exact and call.operation in SAME_BYTES_AS_SIGN:
            expected = self._signature(index, len(call.message))
            reply.attempts = expected.attempts
            difference = first_difference("the signature", reply.signed, expected.signed)
            return difference and f"departed from the reference: {difference}"
        is_valid = verifies(self._source, self._keys_of(index).pk, call.message, reply.signed)
        return "" if is_valid else "gave a signature that does not verify"

    def population(self, count: int, length: int | None) -> Floats | None:
        """The attempts of about the first `count` signatures; None if nobody counts attempts."""
        if not self._reference_key or not self._signature(0, length).attempts:
            return None
        starts = range(0, count, POPULATION_CHUNK)
        return np.concatenate([self._attempts(start, length) for start in starts]).astype(float)

    def _attempts(self, start: int, length: int | None) -> Sequence[int]:
        def count() -> list[int]:
            indices = range(start, start + POPULATION_CHUNK)
            calls = (replace(self.call("sign", index, length), outputs=False) for index in indices)
            return [reply.attempts for reply in self._source.calls(calls)]

        first = self.call("sign", start, length)
        known = key("attempts", of=self._reference_key, first=first, seed=self._seed, start=start)
        attempts: list[int] = cache.value(known, count)
        return attempts


def require_refusal(target: Target, valid: Call) -> None:
    """A verifier that has begun to accept everything would look correct, and fast."""
    if kind_of(valid.operation) == "verify" and target.call(with_other_message(valid)).result == 0:
        raise CellFailure(
            "check-failed", f"{WHILE_MEASURED}, {valid.operation} accepted a tampered message"
        )
