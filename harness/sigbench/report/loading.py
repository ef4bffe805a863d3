"""Reads the runs that a command names."""

import gc
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from sigbench.store import Run, load_run
from sigbench.store.folder import distinct_folders
from sigbench.system.text import counted, printable


@contextmanager
def without_cycle_collection() -> Iterator[None]:
    """A large report makes millions of objects and no cycles; looking for them is costly."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@without_cycle_collection()
def load_runs(paths: Sequence[Path]) -> tuple[list[Path], list[Run]]:
    """Each run's folder, and the run. A folder that is named twice counts once."""
    folders = distinct_folders(paths)
    runs = [load_run(folder) for folder in folders]
    for folder, run in zip(folders, runs, strict=True):
        if run.strays:
            ignored = f"{counted(len(run.strays), 'file')} that the run did not write"
            warning = f"{folder}: ignoring {ignored}, such as {run.strays[0]}"
            print(f"warning: {printable(warning)}", file=sys.stderr)
    gc.freeze()  # they last as long as the command, so no later collection need visit them
    return folders, runs
