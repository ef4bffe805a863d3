"""What one run owns: its child processes, and what it has found out about tools and files.

Two runs in one process share nothing, so an edit between them is seen, and interrupting one
leaves the other alone.
"""

import threading
import uuid
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class RunContext:
    token: str = field(default_factory=lambda: uuid.uuid4().hex)  # marks its child processes
    stopping: threading.Event = field(default_factory=threading.Event)
    findings: dict[Hashable, Any] = field(default_factory=dict)


_OF_THE_COMMAND = RunContext()
_current = ContextVar("run", default=_OF_THE_COMMAND)


def current_run() -> RunContext:
    return _current.get()


@contextmanager
def new_run() -> Iterator[RunContext]:
    """Within the block, this thread and its `thread_pool`s belong to a run of their own."""
    earlier = _current.set(RunContext())
    try:
        yield current_run()
    finally:
        _current.reset(earlier)


def thread_pool(threads: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(threads, initializer=_current.set, initargs=(current_run(),))


def once_per_run(function: Function) -> Function:
    """As functools.cache, for a function that asks the machine, which may change between runs."""

    @wraps(function)
    def remembering(*arguments: Hashable) -> Any:
        findings, key = current_run().findings, (function, arguments)
        if key not in findings:
            findings[key] = function(*arguments)
        return findings[key]

    return cast(Function, remembering)
