"""The step known-answers: the scheme's and the manifest's own, or those in a file."""

from pathlib import Path

from sigbench.catalog.cell import Cell
from sigbench.check.acvp import VectorSet, check_acvp, parse_acvp
from sigbench.check.candidate import Candidate
from sigbench.check.known_answers import (
    check_digests,
    check_records,
    official_answer,
    records_covered,
)
from sigbench.check.rsp import KatRecord, parse_rsp
from sigbench.inputs.text import MEGABYTE, read_text
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.text import counted
from sigbench.target import Target

OFFICIAL_RECORDS = 100
MAX_BYTES = 1024 * MEGABYTE

Vectors = list[KatRecord] | VectorSet


def read_vectors(path: Path, scheme: str) -> Vectors:
    text = read_text(path, MAX_BYTES)
    is_json = text[:1000].lstrip().startswith(("{", "["))
    return parse_acvp(path, text, scheme) if is_json else parse_rsp(path, text)


def require_sizes(cell: Cell, target: Target) -> None:
    if cell.scheme.sizes and not cell.scheme.has_keys_of(target.sizes):
        known = cell.catalog.schemes.values()
        fitting = [scheme.name for scheme in known if scheme.has_keys_of(target.sizes)]
        raise CellFailure(
            "kat-failed",
            "its pk and sk have {public-key} and {secret-key} bytes".format_map(target.sizes)
            + ", not {public-key} and {secret-key}".format_map(cell.scheme.sizes)
            + (f"; those are the sizes of {' and '.join(fitting)}" if fitting else ""),
        )


def of_official(count: int) -> str:
    if count == OFFICIAL_RECORDS:
        return f"all {count} official records"
    return f"the first {count} of the {OFFICIAL_RECORDS} official records"


def known_answers(candidate: Candidate) -> list[str]:
    """Checks all that the scheme and the manifest give, and says what passed, if anything."""
    if candidate.vectors is not None:
        return _check_file(candidate, candidate.vectors)
    cell, target, reference = candidate.cell, candidate.target, candidate.reference
    wanted, notable = candidate.records, candidate.notable_records
    require_sizes(cell, target)
    recipe, official, passed = cell.recipe, cell.scheme.digests, []
    count, layout = records_covered(official, wanted), recipe.sm_layout
    trusted = reference.target() if recipe.keys_only or notable else None
    if count and recipe.keys_only and trusted:
        check_records(target, check_digests(trusted, official, count, layout=layout), trusted)
        passed.append(
            f"keys match {of_official(count)}; signatures cross-verify with the reference"
        )
    elif count:
        check_digests(target, official, count, reference.target, layout)
        passed.append(f"matches {of_official(count)}")
    if trusted and (later := [index for index in notable if index >= count]):
        records = (official_answer(trusted, index) for index in later)
        check_records(target, records, trusted if recipe.keys_only else None)
        passed.append(f"matches the reference on record {', '.join(map(str, later))}")
    if own_count := records_covered(recipe.digests, wanted):
        check_digests(target, recipe.digests, own_count, layout=layout)
        passed.append(f"matches its manifest's digest of {counted(own_count, 'record')}")
    if recipe.vectors:
        try:
            listed = parse_rsp(recipe.vectors, read_text(recipe.vectors, MAX_BYTES))
        except UserError as error:
            raise CellFailure("kat-failed", str(error)) from None
        used = listed if wanted == OFFICIAL_RECORDS else listed[:wanted]
        check_records(target, used, trusted if recipe.keys_only else None, layout)
        passed.append(f"matches {len(used)} of the {len(listed)} records of {recipe.vectors.name}")
    return passed


def _check_file(candidate: Candidate, vectors: Vectors) -> list[str]:
    recipe, target = candidate.cell.recipe, candidate.target
    if isinstance(vectors, list):
        cross_verifier = candidate.reference.target() if recipe.keys_only else None
        check_records(target, vectors, cross_verifier, recipe.sm_layout)
        how = ": keys are equal, and signatures cross-verify" if cross_verifier else ""
        return [f"matches {counted(len(vectors), 'record')}{how}"]
    return check_acvp(target, vectors)
