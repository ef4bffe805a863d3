"""Stored results: the format, and the folder that holds one run."""

from sigbench.store.facts import Build, Details, Machine, SchemeFacts
from sigbench.store.folder import RunFolder, load_run
from sigbench.store.layouts import TableLayout
from sigbench.store.observations import Observations, ProfileEntry, Series
from sigbench.store.results import CellId, CellResult, Figure, Run, RunInfo

__all__ = [
    "Build",
    "CellId",
    "CellResult",
    "Details",
    "Figure",
    "Machine",
    "Observations",
    "ProfileEntry",
    "Run",
    "RunFolder",
    "RunInfo",
    "SchemeFacts",
    "Series",
    "TableLayout",
    "load_run",
]
