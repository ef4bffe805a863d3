"""Driving a module from Python, for its tests: by its streams, or port by port."""

import ctypes
import os
import weakref
from collections.abc import Iterable, Mapping, Sequence
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sigbench.backends.fpga.design import load_design
from sigbench.backends.fpga.verilator import LIBRARY, Model, Port, build_model

ALL_ZEROS = 0  # as a seed: what is unset or undefined is zero, instead of random

_DONE, _ABANDONED, _LATE, _FAILED = range(4)


class SimulationError(Exception):
    """The module was late, failed an assertion, or sent a word too many."""


class _Exchange(ctypes.Structure):
    _fields_ = (
        ("sent", c_char_p),
        ("sent_len", c_size_t),
        ("received", c_void_p),
        ("received_len", c_size_t),
        ("cycle_limit", c_uint64),
        ("abandon_after", c_uint64),
        ("stalls", c_int),
        ("overlaps", c_int),
        ("cycles", c_uint64),
        ("moving_cycles", c_uint64),
    )


class _Column(ctypes.Structure):
    _fields_ = (("port", c_char_p), ("values", c_void_p))


class _Functions(ctypes.Structure):
    _fields_ = (
        ("power_up", CFUNCTYPE(c_void_p, c_char_p, c_uint64)),
        ("power_down", CFUNCTYPE(None, c_void_p)),
        ("reset", CFUNCTYPE(c_int, c_void_p)),
        ("exchange", CFUNCTYPE(c_int, c_void_p, POINTER(_Exchange))),
        ("drive", CFUNCTYPE(c_int, c_void_p, POINTER(_Column), c_size_t, c_size_t)),
        ("problem", CFUNCTYPE(c_char_p, c_void_p)),
    )


@dataclass(frozen=True)
class Answer:
    fields: list[bytes]
    latency: int
    latency_io: int


def simulate(
    top: str, sources: Iterable[Path], parameters: Mapping[str, int] | None = None, seed: int = 1
) -> "Simulator":
    return Simulator(build_model(load_design(top, sources, parameters)), seed)


class Simulator:
    """One device, powered up in a random state and reset. It keeps its state between calls."""

    def __init__(self, model: Model, seed: int = 1) -> None:
        self.model = model
        library = ctypes.CDLL(str(model.folder / LIBRARY))
        self._functions = _Functions.in_dll(library, "sigbench_simulator_functions")
        self._device = self._functions.power_up(os.fsencode(model.folder), seed)
        weakref.finalize(self, self._functions.power_down, self._device)
        self.reset()

    def reset(self) -> None:
        self._check(self._functions.reset(self._device))

    def exchange(
        self,
        send: Sequence[int | bytes],
        receive: Sequence[int],
        *,
        stalls: bool = False,
        overlaps: bool = False,
        cycle_limit: int = 10_000_000,
    ) -> Answer:
        """Sends words (int) and fields (bytes), and receives fields of the given byte lengths."""
        lengths = [self._padded(length) for length in receive]
        exchange = _Exchange(cycle_limit=cycle_limit, stalls=stalls, overlaps=overlaps)
        received = self._run(exchange, send, sum(lengths))[1]
        starts = np.cumsum([0, *lengths])[:-1]
        fields = [received[start:][:length] for start, length in zip(starts, receive, strict=True)]
        return Answer(fields, exchange.cycles - exchange.moving_cycles, exchange.cycles)

    def interrupt(self, send: Sequence[int | bytes], receive: Sequence[int], after: int) -> bool:
        """Starts an exchange and resets `after` cycles into it. False if it ended sooner."""
        exchange = _Exchange(cycle_limit=after + 1, abandon_after=after)
        status = self._run(exchange, send, sum(map(self._padded, receive)))[0]
        self.reset()
        return status == _ABANDONED

    def drive(self, cycles: int | None = None, **inputs: ArrayLike) -> dict[str, NDArray[Any]]:
        """Applies a value, or one for each cycle, to input ports; the others keep theirs.

        Returns every output as it stood just before each rising edge: uint64, or Python integers
        for a port of over 64 bits. Negative inputs are taken in two's complement.
        """
        ports = self.model.ports
        if unknown := [name for name in inputs if name not in ports or not ports[name].is_input]:
            raise SimulationError(f"{self.model.design.top} has no input {', '.join(unknown)}")
        columns = {name: _stored(ports[name], values) for name, values in inputs.items()}
        if cycles is None:
            cycles = max((len(column) for column in columns.values()), default=1)
        outputs = [port for port in ports.values() if not port.is_input]
        columns |= {port.name: _stored(port, 0) for port in outputs}
        for name, column in columns.items():
            columns[name] = np.broadcast_to(column, (cycles, column.shape[1])).copy()
        table = (_Column * len(columns))(
            *(_Column(name.encode(), column.ctypes.data) for name, column in columns.items())
        )
        self._check(self._functions.drive(self._device, table, len(columns), cycles))
        return {port.name: _loaded(columns[port.name]) for port in outputs}

    @property
    def _word_bytes(self) -> int:
        data = (self.model.ports.get(name) for name in ("in_data_i", "out_data_o"))
        widths = {port.bits if port else 0 for port in data}
        if widths not in ({32}, {64}):
            raise SimulationError("in_data_i and out_data_o must both have 32 bits, or both 64")
        return widths.pop() // 8

    def _padded(self, length: int) -> int:
        return length + -length % self._word_bytes

    def _run(
        self, exchange: _Exchange, send: Sequence[int | bytes], received_len: int
    ) -> tuple[int, bytes]:
        sent = b"".join(
            item.to_bytes(self._word_bytes, "little")
            if isinstance(item, int)
            else bytes(item).ljust(self._padded(len(item)), b"\0")
            for item in send
        )
        received = ctypes.create_string_buffer(received_len)
        exchange.sent, exchange.sent_len = sent, len(sent)
        exchange.received, exchange.received_len = ctypes.addressof(received), received_len
        return self._check(self._functions.exchange(self._device, exchange)), received.raw

    def _check(self, status: int) -> int:
        if status in (_LATE, _FAILED):
            problem = self._functions.problem(self._device).decode(errors="replace")
            raise SimulationError(self.model.design.with_original_paths(problem))
        return status


def _stored(port: Port, values: ArrayLike) -> NDArray[np.uint8]:
    """A row of bytes for each value, as Verilator lays it out, with no bit beyond the port's."""
    mask = (1 << port.bits) - 1
    size = next((size for size in (1, 2, 4, 8) if port.bits <= 8 * size), -(-port.bits // 32) * 4)
    if isinstance(values, np.ndarray) and values.dtype.kind in "biu" and size <= 8:
        data = (values.astype(np.uint64) & np.uint64(mask)).astype(f"<u{size}").tobytes()
    else:
        numbers = np.array(values, dtype=object).ravel()
        data = b"".join((int(number) & mask).to_bytes(size, "little") for number in numbers)
    return np.frombuffer(data, np.uint8).reshape(-1, size)


def _loaded(column: NDArray[np.uint8]) -> NDArray[Any]:
    if column.shape[1] <= 8:
        return column.view(f"<u{column.shape[1]}").ravel().astype(np.uint64)
    return np.array([int.from_bytes(row.tobytes(), "little") for row in column], dtype=object)
