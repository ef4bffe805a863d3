"""A board's serial line. Messages are stored with results, so none names the port."""

import errno
import time

from sigbench.system.errors import CellFailure
from sigbench.system.processes import is_stopping
from sigbench.target import Link
from sigbench.target.protocol import HELLO, ReplyDecoder, ReplyStatus, encode_request

POLL_SECONDS = 0.1
APPEAR_SECONDS = 5  # a USB adapter may vanish for a moment when its board resets
HANDSHAKE_SECONDS = 10
KNOCK_SECONDS = 0.5
BITS_PER_BYTE = 10
CHUNK_BYTES = 1024
STALL_SECONDS = 20


class PortMissing(CellFailure):
    """It may yet appear."""


class SerialLink(Link):
    retries = 2
    pipelined = False

    def __init__(self, port: str, baud: int) -> None:
        import serial

        self.port, self.baud = port, baud
        try:
            self._line = serial.serial_for_url(
                port, baud, timeout=POLL_SECONDS, write_timeout=STALL_SECONDS, exclusive=True
            )
        except (OSError, ValueError) as error:
            raise _explain_refusal(port, error) from None

    @classmethod
    def when_present(cls, port: str, baud: int) -> "SerialLink":
        deadline = time.monotonic() + APPEAR_SECONDS
        while True:
            try:
                return cls(port, baud)
            except PortMissing:
                if time.monotonic() > deadline:
                    raise
                time.sleep(POLL_SECONDS)

    def seconds_for(self, byte_count: int) -> float:
        return byte_count * BITS_PER_BYTE / self.baud

    def handshake(self) -> None:
        """Knocks until the firmware answers: it may still be starting."""
        decoder, deadline = ReplyDecoder(), time.monotonic() + HANDSHAKE_SECONDS
        heard = 0
        while time.monotonic() < deadline:
            self.send(encode_request(0, HELLO, 0, [b""] * 6))
            next_knock = time.monotonic() + KNOCK_SECONDS
            while data := self.receive(next_knock):
                heard += len(data)
                decoder.feed(data)
                if (frame := decoder.next_frame()) and frame.status != ReplyStatus.GARBLED:
                    return
        remedy = "check `port` and the wiring"
        if heard:
            remedy = f"{heard:,} other bytes arrived, so check `port` and the board's clock"
        raise CellFailure(
            "unavailable", f"no answer from the board in {HANDSHAKE_SECONDS} s", remedy=remedy
        )

    def send(self, data: bytes) -> None:
        try:
            for start in range(0, len(data), CHUNK_BYTES):
                self._line.write(data[start : start + CHUNK_BYTES])
        except OSError as error:
            raise self.explain_loss(error) from None

    def receive(self, deadline: float) -> bytes:
        try:
            while time.monotonic() < deadline:
                if is_stopping():
                    raise KeyboardInterrupt
                if data := self._line.read(max(1, self._line.in_waiting)):
                    return data
        except OSError as error:
            raise self.explain_loss(error) from None
        return b""

    def explain_loss(self, error: OSError) -> CellFailure:
        log = str(error).replace(self.port, "{port}")
        return CellFailure("unavailable", "lost the board's port", log, remedy="check its cable")

    def close(self) -> None:
        self._line.close()


def _explain_refusal(port: str, error: Exception) -> CellFailure:
    number = getattr(error, "errno", None)
    if number in (errno.EAGAIN, errno.EBUSY):
        return CellFailure(
            "unavailable", "the board's port is in use", remedy="close what holds it"
        )
    if number == errno.EACCES:
        return CellFailure(
            "unavailable", "no permission for the board's port", remedy="join its group (dialout)"
        )
    kind = CellFailure if isinstance(error, ValueError) else PortMissing
    log, remedy = str(error).replace(port, "{port}"), "attach the board, or correct `port`"
    return kind("unavailable", "cannot open the board's port", log, remedy=remedy)
