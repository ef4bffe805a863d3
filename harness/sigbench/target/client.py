"""The host's end of the protocol, the same for a process, an emulator, a board and a bench."""

import time
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Self

from sigbench.store.vocabulary import ATTACHED_OPERATIONS, kind_of, main_counter
from sigbench.system.errors import CellFailure
from sigbench.target.link import Link
from sigbench.target.protocol import (
    HELLO,
    UNKNOWN_SIZE,
    Call,
    Flag,
    Frame,
    Reply,
    ReplyDecoder,
    ReplyStatus,
    encode_request,
)

IF_SLOW = "if it is merely slow, raise `timeout`"
PIPELINE_DEPTH = 32
START_SECONDS = 5  # at least, however short an operation's deadline is
WRAPPED = 1 << 62  # no true count is this large; a counter that went backwards gives one

OBSERVATION_FLAGS = {
    "nothing": Flag(0),
    "cost": Flag.COUNT,
    "memory": Flag.MEMORY,
    "output": Flag.DIGEST,
    "convention": Flag.CONVENTION,
}


class Target:
    """A running driver. `timeout` is wall-clock seconds for one request."""

    pause = 0.0  # if set, all calls are sent at once, and the host keeps still for so many seconds
    # If these are set, they gather each call with its reply, and every byte that the driver sends.
    history: list[tuple[Call, Reply]] | None = None
    overheard: bytearray | None = None

    def __init__(self, link: Link, timeout: float) -> None:
        self.link = link
        self.timeout = timeout
        self._decoder = ReplyDecoder()
        self._sequence = 0
        try:
            request = self._encode(HELLO, Flag(0), [b""] * 6)
            link.send(request[1])
            greeting = self._await(request, "start-up", max(timeout, START_SECONDS))
        except BaseException:
            link.close()
            raise
        pk_bytes, sk_bytes, signature_bytes, attached = greeting.cost[:4]
        self.sizes = {"public-key": pk_bytes, "secret-key": sk_bytes, "signature": signature_bytes}
        self.attached = bool(attached)
        lines = (line.partition("=") for line in greeting.text.splitlines())
        self.description = {key: value for key, _, value in lines}
        self.operations = self.description.pop("operations", "").rstrip(",").split(",")
        self.counters = self.description.pop("counters", "").split(",")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.link.close()

    def annotate(self, call: Call, reply: Reply) -> None:
        """Lets a backend add what it saw from outside, such as an emulator's counts."""

    def call(self, call: Call) -> Reply:
        return next(self.calls([call]))

    def calls(self, calls: Iterable[Call]) -> Iterator[Reply]:
        """Answers in order. Calls are sent ahead, so that short ones run back to back."""
        waiting = iter(calls)
        depth = None if self.pause else PIPELINE_DEPTH
        while batch := list(islice(waiting, depth if self.link.pipelined else 1)):
            requests = [self.encode(call) for call in batch]
            self.link.send(b"".join(frame for _, frame in requests))
            if self.pause:
                self.link.leave_alone(self.pause)
            yield from [*map(self._reply_to, batch, requests)]

    def _reply_to(self, call: Call, request: tuple[int, bytes]) -> Reply:
        try:
            reply = self._decode(call, self._await(request, call.operation, self.timeout))
        except CellFailure as failure:
            failure.call = call
            raise
        if self.history is not None:
            self.history.append((call, reply))
        return reply

    def _encode(self, operation: int, flags: Flag, fields: list[bytes]) -> tuple[int, bytes]:
        self._sequence += 1
        return self._sequence, encode_request(self._sequence, operation, flags, fields)

    def _is_attached(self, call: Call) -> bool:
        return call.operation in ATTACHED_OPERATIONS or (
            self.attached and call.operation in ("sign", "verify")
        )

    def encode(self, call: Call) -> tuple[int, bytes]:
        """The request's number, and its bytes."""
        if call.operation not in self.operations:
            raise CellFailure("unavailable", f"it does not offer {call.operation}")
        kind, attached = kind_of(call.operation), self._is_attached(call)
        flags = OBSERVATION_FLAGS[call.observe] | call.conditions
        for flag, wanted in (
            (Flag.MAKES_KEYS, kind == "keygen"),
            (Flag.SIGNS, kind == "sign"),
            (Flag.ATTACHED, attached),
            (Flag.DRBG, call.random.is_drbg),
            (Flag.NO_OUTPUT, not call.outputs),
        ):
            if wanted:
                flags |= flag
        signature = call.signed
        if not attached:
            signature = signature[: max(len(signature) - len(call.message), 0)]
        fields = [call.random.field, call.pk, call.sk, call.message, signature, call.context]
        return self._encode(self.operations.index(call.operation), flags, fields)

    def _await(self, request: tuple[int, bytes], what: str, timeout: float) -> Frame:
        sequence, encoded = request
        frame = None
        for attempt in range(1 + self.link.retries):
            if attempt:
                self._decoder.discard()
                self.link.send(encoded)
            try:
                frame = self._next_frame(sequence, time.monotonic() + timeout)
            except CellFailure as failure:
                raise failure.within(what) from None
            if frame and frame.status != ReplyStatus.GARBLED:
                if frame.status != ReplyStatus.DONE:
                    raise self.explain(frame, what)
                return frame
        if frame:
            raise CellFailure("crashed", "the exchange was garbled", self.link.log(), place=what)
        problem = f"no answer in {timeout:g} s"
        raise CellFailure("timeout", problem, self.link.log(), place=what, remedy=IF_SLOW)

    def _next_frame(self, sequence: int, deadline: float) -> Frame | None:
        while True:
            while frame := self._decoder.next_frame():
                if frame.sequence == sequence or frame.status == ReplyStatus.FAULT:
                    return frame
            if time.monotonic() > deadline or not (data := self.link.receive(deadline)):
                return None
            self._decoder.feed(data)
            if self.overheard is not None:
                self.overheard += data

    def explain(self, frame: Frame, what: str) -> CellFailure:
        """The failure that a reply reports."""
        log = self.link.log()
        if frame.status == ReplyStatus.OVERRUN:
            problem = f"wrote outside the {frame.text} buffer"
            return CellFailure("check-failed", problem, log, place=what)
        if frame.status == ReplyStatus.NO_ROOM:
            needed, available = frame.cost[:2]
            problem = f"its buffers need {needed:,} bytes, and {available:,} are available"
            return CellFailure("does-not-fit", problem, place=what)
        if frame.status == ReplyStatus.UNAVAILABLE:
            return CellFailure("unavailable", frame.text, log)
        return CellFailure("crashed", frame.text, log, place=what)

    def _decode(self, call: Call, frame: Frame) -> Reply:
        drbg_state, pk, sk, signed, _ = frame.fields
        if call.outputs and kind_of(call.operation) == "sign" and not self._is_attached(call):
            signed += call.message
        reply = Reply(frame.result, pk, sk, signed, drbg_state, frame.attempts)
        reply.state_bytes = frame.state_bytes
        if call.observe == "cost":
            reply.counters = {
                name: count for name, count in zip(self.counters, frame.cost, strict=False) if name
            }
        elif call.observe == "memory":
            reply.stack = None if frame.stack == UNKNOWN_SIZE else frame.stack
            reply.heap = None if frame.heap == UNKNOWN_SIZE else frame.heap
        elif call.observe in ("output", "convention"):
            reply.observed = frame.cost
        self.annotate(call, reply)
        if call.observe == "cost" and reply.result == 0:
            _check_counters(call.operation, reply.counters)
        return reply


def _check_counters(operation: str, counters: dict[str, int]) -> None:
    main = main_counter(counters)
    if main is None or counters[main] == counters.get("cycles-io", 0) == 0:
        raise CellFailure(
            "check-failed", f"the {main or 'cycle'} counter stands still", place=operation
        )
    for name, count in counters.items():
        if not 0 <= count < WRAPPED:
            raise CellFailure("check-failed", f"the {name} counter wrapped", place=operation)
