"""Whether two figures were obtained alike, so that a difference between them is the code's."""

from collections.abc import Iterator
from typing import NamedTuple

from sigbench.analysis.conditions import circumstances_of
from sigbench.store import CellResult, Figure
from sigbench.store.metrics import metric


class Side(NamedTuple):
    cell: CellResult
    figure: Figure


def is_timed(figure: Figure) -> bool:
    return figure.evidence == "measured" and metric(figure.metric).is_timed


def were_interleaved(old: CellResult, new: CellResult) -> bool:
    return bool(old.session) and old.session == new.session


def is_same_program(old: CellResult, new: CellResult) -> bool:
    """The fingerprint also covers shared libraries, and the platform's model and settings."""
    return bool(old.build.fingerprint) and old.build.fingerprint == new.build.fingerprint


def differences(old: Side, new: Side) -> Iterator[str]:
    before, after = circumstances_of(*old), circumstances_of(*new)
    for key in before | after:
        if before.get(key, "") != after.get(key, ""):
            yield f"{key} was {before.get(key) or 'not given'}, is {after.get(key) or 'not given'}"


def is_other_model(old: Side, new: Side) -> bool:
    """For figures that differ: one binary can only take other cycles in another model."""
    return (
        new.figure.evidence == "modelled"
        and metric(new.figure.metric).is_timed
        and bool(old.cell.build.binary_digest)
        and old.cell.build.binary_digest == new.cell.build.binary_digest
    )
