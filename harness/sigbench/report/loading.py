"""Reads the runs that a command names."""

import gc
from collections.abc import Sequence
from pathlib import Path

from sigbench.store import Run, load_run
from sigbench.store.folder import distinct_folders
from sigbench.system.text import counted, warn


def load_named_run(folder: Path) -> Run:
    """Reads a run, and warns of the files in its folder that are not of it."""
    run = load_run(folder)
    if run.strays:
        ignored = f"{counted(len(run.strays), 'file')} that the run did not write"
        warn(f"{folder}: ignoring {ignored}, such as {run.strays[0]}")
    return run


def load_runs(paths: Sequence[Path]) -> tuple[list[Path], list[Run]]:
    """Returns each run's folder, and the run. A folder that is named twice counts once."""
    folders = distinct_folders(paths)
    runs = [*map(load_named_run, folders)]
    gc.freeze()  # they last as long as the command, so no later collection need visit them
    return folders, runs
