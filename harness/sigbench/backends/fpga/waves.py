"""Recording a call's waveform, and reading the VCD file that Verilator writes."""

import mmap
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from sigbench.backends.fpga.bench import Bench, BenchTarget, build_bench
from sigbench.backends.fpga.hierarchy import SignalName
from sigbench.backends.fpga.verilator import build_model
from sigbench.build import Runtime
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Reply

END_OF_HEADER = b"$enddefinitions $end"


@dataclass(frozen=True)
class Conditions:
    is_zeroed: bool = True  # at power-up; otherwise registers and memories are random
    is_disturbed: bool = False  # by stalls and a reset


class Recorder:
    """One operation of a core, in a simulator that can trace. Time counts half cycles."""

    def __init__(self, bench: Bench, operation: str, runtime: Runtime, timeout: float) -> None:
        command = bench.core.commands[operation]
        self.design = replace(command.design, is_traced=True)
        build_model(self.design)
        commands = bench.core.commands | {operation: replace(command, design=self.design)}
        self._bench = build_bench(replace(bench.core, commands=commands), runtime)
        self._timeout = timeout

    def record(
        self,
        call: Call,
        path: Path,
        steps: range,
        conditions: Conditions,
        *,
        ends_early: bool = False,
        only: Sequence[SignalName] = (),
    ) -> Reply | None:
        """None if the call fails, or `ends_early` with the steps."""
        settings = {
            "SIGBENCH_RTL_WAVEFORM": str(path.absolute()),
            "SIGBENCH_RTL_STEPS": f"{steps.start} {steps.stop} {int(ends_early)}",
            "SIGBENCH_RTL_SIGNALS": "\n".join(".".join(("TOP", *name)) for name in only),
            "SIGBENCH_RTL_ZEROED": str(int(conditions.is_zeroed)),
        }
        disturbed = conditions.is_disturbed
        target = BenchTarget(
            self._bench, self._timeout, stalls=disturbed, resets=disturbed, more=settings
        )
        with suppress(CellFailure), target:
            return target.call(replace(call, observe="nothing"))
        return None


class Signal(NamedTuple):
    code: bytes
    bits: int


class Step(NamedTuple):
    time: int
    text: bytes

    def changes(self) -> Iterator[tuple[bytes, str]]:
        """Each signal's code, and its new bits."""
        for line in self.text.split(b"\n"):
            if line[:1] == b"b":
                bits, _, code = line[1:].partition(b" ")
                yield code, bits.decode()
            elif line[:1] in (b"0", b"1"):
                yield line[1:], line[:1].decode()


class Waveform:
    def __init__(self, path: Path) -> None:
        if not (path.is_file() and path.stat().st_size):
            raise CellFailure("crashed", "the simulator wrote no waveform")
        self._path = path
        with path.open("rb") as stream:
            self._content = mmap.mmap(stream.fileno(), 0, prot=mmap.PROT_READ)
        self._body = self._content.find(END_OF_HEADER)
        self.signals: dict[SignalName, Signal] = {}
        scopes: list[str] = []
        for words in map(bytes.split, self._content[: self._body].split(b"$end")):
            if words[:1] == [b"$scope"]:
                scopes.append(words[2].decode(errors="replace"))
            elif words[:1] == [b"$upscope"]:
                scopes.pop()
            elif words[:1] == [b"$var"]:
                name = (*scopes[1:], words[4].decode(errors="replace"))
                self.signals[name] = Signal(words[3], int(words[2]))

    def steps(self) -> Iterator[Step]:
        """The first has every signal, and the others those that changed."""
        start = self._content.find(b"\n#", self._body)
        while start >= 0:
            end = self._content.find(b"\n#", start + 1)
            time, _, text = self._content[start + 2 : end if end >= 0 else None].partition(b"\n")
            yield Step(int(time), text.rstrip())
            start = end

    def first_values(self) -> dict[SignalName, str]:
        values = dict(next(self.steps(), Step(0, b"")).changes())
        return {name: values[at.code] for name, at in self.signals.items() if at.code in values}

    def last_transfer(self) -> range:
        """The steps whose cycles the bench counts."""
        *_, start, stop = map(
            int, self._path.with_name(f"{self._path.name}.marks").read_text().split()
        )
        return range(start, stop)
