"""Checking one cell against known answers on request: its own, or those in a file."""

from pathlib import Path

from sigbench.backends import Backend
from sigbench.catalog.cell import Cell
from sigbench.check.acvp import VectorSet, check_acvp, parse_acvp
from sigbench.check.known_answers import check_records
from sigbench.check.reference import Reference
from sigbench.check.rsp import MAX_BYTES, Record, parse_rsp
from sigbench.check.verdict import NO_KNOWN_ANSWERS, check_known_answers
from sigbench.inputs.text import read_text
from sigbench.system.errors import CellFailure, Status

Vectors = list[Record] | VectorSet


def read_vectors(path: Path, scheme: str) -> Vectors:
    text = read_text(path, MAX_BYTES)
    is_json = text[:1000].lstrip().startswith(("{", "["))
    return parse_acvp(path, text, scheme) if is_json else parse_rsp(path, text)


def check_against(
    cell: Cell, backend: Backend, vectors: Vectors | None, records: int, timeout: float
) -> tuple[Status, list[str]]:
    """The status and what passed. A failure is raised."""
    backend.require(cell)
    with (
        backend.open(cell, backend.build(cell), timeout) as target,
        Reference(cell.catalog, cell.scheme) as reference,
    ):
        if vectors is None:
            passed = check_known_answers(
                cell, target, reference, records, cell.scheme.notable_records
            )
            return ("ok", passed) if passed else ("unverified", [NO_KNOWN_ANSWERS])
        if isinstance(vectors, list):
            cross_verifier = reference.target() if cell.recipe.keys_only else None
            check_records(target, vectors, cross_verifier, cell.recipe.sm_layout)
            how = ": keys are equal, and signatures cross-verify" if cross_verifier else ""
            return "ok", [f"matches {len(vectors)} record{'s' * (len(vectors) > 1)}{how}"]
        outcome = check_acvp(target, vectors)
    skipped = [f"skipped {line}" for line in outcome.skipped]
    if not outcome.passed:
        raise CellFailure(
            "unavailable", "its API can express none of the cases", "\n".join(skipped)
        )
    return "ok", [f"{outcome.passed} cases pass", *skipped]
