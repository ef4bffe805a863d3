"""Synthesis, the step that sizes a design. It takes minutes, so it runs only when asked for."""

from collections.abc import Callable

from sigbench.measure.subject import Subject
from sigbench.store.metrics import SYNTHESISED


def synthesise(subject: Subject, announce: Callable[[str], None]) -> None:
    """Fills in what the platform's tools report of the subject's designs."""
    cell = subject.cell
    if {*cell.metrics} & {*SYNTHESISED}:
        if cell.implementation.api == "rtl":
            announce(f"synthesising {cell.id}")
        subject.synthesised = subject.backend.synthesise(cell, subject.artifact)
