"""Telling the user how a run is going: bars on a terminal, plain lines in a log."""

import sys
import threading
from typing import Self

from rich import progress as bars
from rich.console import Console


class Progress:
    """Says nothing. Its methods are called from several threads."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def begin(self, stage: str, steps: int) -> None:
        pass

    def doing(self, what: str) -> None:
        pass

    def advance(self) -> None:
        pass

    def say(self, line: str) -> None:
        pass


class PlainProgress(Progress):
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._done = self._steps = 0

    def begin(self, stage: str, steps: int) -> None:
        self._done, self._steps = 0, steps
        self.say(stage)

    def doing(self, what: str) -> None:
        self.say(f"  [{self._done}/{self._steps}] {what}")

    def advance(self) -> None:
        with self._lock:
            self._done += 1

    def say(self, line: str) -> None:
        with self._lock:
            print("".join(filter(str.isprintable, line)), file=sys.stderr, flush=True)


class BarProgress(Progress):
    def __init__(self) -> None:
        self._bars = bars.Progress(
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(bar_width=20),
            bars.MofNCompleteColumn(),
            bars.TimeElapsedColumn(),
            bars.TextColumn("{task.fields[doing]}", style="dim", markup=False),
            console=Console(stderr=True),
            refresh_per_second=2,  # it shares the machine with what is being timed
        )

    def __enter__(self) -> Self:
        self._bars.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._bars.stop()

    def begin(self, stage: str, steps: int) -> None:
        self._task = self._bars.add_task(stage, total=steps, doing="")

    def doing(self, what: str) -> None:
        self._bars.update(self._task, doing=what)

    def advance(self) -> None:
        self._bars.advance(self._task)
        if self._bars.finished:
            self.doing("")

    def say(self, line: str) -> None:
        self._bars.console.print(
            "".join(filter(str.isprintable, line)), markup=False, highlight=False
        )


def progress_for_terminal() -> Progress:
    return BarProgress() if sys.stderr.isatty() else PlainProgress()
