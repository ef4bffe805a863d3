"""Whether two figures were obtained alike, so that a difference between them is the code's."""

from collections.abc import Iterator
from typing import NamedTuple

from sigbench.report.conditions import circumstances_of
from sigbench.store import CellResult, Figure

CALL_METRICS = ("latency", "latency-io", "instructions", "speedup")


class Side(NamedTuple):
    cell: CellResult
    figure: Figure


def is_timed(figure: Figure) -> bool:
    return figure.evidence == "measured" and figure.metric in CALL_METRICS


def were_interleaved(old: CellResult, new: CellResult) -> bool:
    return bool(old.session) and old.session == new.session


def _agree_on(key: str, old: CellResult, new: CellResult) -> bool:
    return key in old.build and old.build[key] == new.build.get(key)


def is_same_program(old: CellResult, new: CellResult) -> bool:
    """The fingerprint also covers shared libraries, and the platform's model and settings."""
    return _agree_on("fingerprint", old, new)


def differences(old: Side, new: Side) -> Iterator[str]:
    before, after = circumstances_of(*old), circumstances_of(*new)
    for key in before | after:
        if before.get(key, "") != after.get(key, ""):
            yield f"{key} was {before.get(key) or 'not given'}, is {after.get(key) or 'not given'}"


def is_other_model(old: Side, new: Side) -> bool:
    """For figures that differ: one binary can only take other cycles in another model."""
    return (
        new.figure.evidence == "modelled"
        and new.figure.metric in CALL_METRICS
        and _agree_on("binary-digest", old.cell, new.cell)
    )
