"""The checks that stand before any figure, and the memory of which programs have passed them."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from sigbench.backends import Backend
from sigbench.build import Artifact
from sigbench.catalog.cell import Cell
from sigbench.check.functional import FunctionChecker
from sigbench.check.known_answers import (
    check_digests,
    check_records,
    official_answer,
    records_covered,
)
from sigbench.check.reference import Reference
from sigbench.check.rsp import read_rsp
from sigbench.store.vocabulary import BASIC_OPERATIONS
from sigbench.system import cache
from sigbench.system.errors import CellFailure, Status, UserError
from sigbench.system.files import digest_of, file_digest, folder_digest
from sigbench.target import Target

OFFICIAL_RECORDS = 100
NO_KNOWN_ANSWERS = "no known answers: give its manifest `vectors`, `digests` or `nistkat-sha256`"


@dataclass(frozen=True)
class Verdict:
    status: Status  # ok or unverified; anything else is raised
    checks: list[str]
    notes: list[str]
    sizes: dict[str, int]

    @property
    def reason(self) -> str:
        return NO_KNOWN_ANSWERS if self.status == "unverified" else ""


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


def _of_official(count: int) -> str:
    if count == OFFICIAL_RECORDS:
        return f"all {count} official records"
    return f"the first {count} of the {OFFICIAL_RECORDS} official records"


def check_known_answers(
    cell: Cell, target: Target, reference: Reference, wanted: int, notable: Sequence[int] = ()
) -> list[str]:
    """All that the scheme and the manifest give. Says what passed; empty if there is none."""
    require_sizes(cell, target)
    recipe, official, passed = cell.recipe, cell.scheme.digests, []
    count, layout = records_covered(official, wanted), recipe.sm_layout
    trusted = reference.target() if recipe.keys_only or notable else None
    if count and recipe.keys_only and trusted:
        check_records(target, check_digests(trusted, official, count, layout=layout), trusted)
        passed.append(
            f"keys match {_of_official(count)}; signatures cross-verify with the reference"
        )
    elif count:
        check_digests(target, official, count, reference.target, layout)
        passed.append(f"matches {_of_official(count)}")
    if trusted and (later := [index for index in notable if index >= count]):
        records = (official_answer(trusted, index) for index in later)
        check_records(target, records, trusted if recipe.keys_only else None)
        passed.append(f"matches the reference on record {', '.join(map(str, later))}")
    if own_count := records_covered(recipe.digests, wanted):
        check_digests(target, recipe.digests, own_count, layout=layout)
        passed.append(f"matches its manifest's digest of {own_count} record{'s' * (own_count > 1)}")
    if recipe.vectors:
        try:
            listed = read_rsp(recipe.vectors)
        except UserError as error:
            raise CellFailure("kat-failed", str(error)) from None
        used = listed if wanted == OFFICIAL_RECORDS else listed[:wanted]
        check_records(target, used, trusted if recipe.keys_only else None, layout)
        passed.append(f"matches {len(used)} of the {len(listed)} records of {recipe.vectors.name}")
    return passed


class _Examination:
    """Starts the program only for a check that is not remembered."""

    def __init__(
        self, cell: Cell, backend: Backend, artifact: Artifact, timeout: float, resources: ExitStack
    ) -> None:
        self.cell, self.backend, self.artifact = cell, backend, artifact
        self.timeout, self.resources = timeout, resources
        self.reference = resources.enter_context(Reference(cell.catalog, cell.scheme))

    @cached_property
    def target(self) -> Target:
        target = self.backend.open(self.cell, self.artifact, self.timeout)
        return self.resources.enter_context(target)

    @cached_property
    def functions(self) -> FunctionChecker:
        return FunctionChecker(self.target, self.reference.target(), self.backend.records > 1)

    def basics(self) -> dict[str, Any]:
        cell, records = self.cell, self.backend.records
        notable = cell.scheme.notable_records if self.backend.options.records else ()
        known = check_known_answers(cell, self.target, self.reference, records, notable)
        checks = [*known, *self.functions.check_basics()]
        notes = []
        if 0 < (count := records_covered(cell.scheme.digests, records)) < OFFICIAL_RECORDS:
            notes.append(f"Checked against {_of_official(count)}.")
        return asdict(Verdict("ok" if known else "unverified", checks, notes, self.target.sizes))

    def operation(self, name: str) -> list[str]:
        return [self.functions.check(name)] if name in self.target.operations else []


def check_cell(cell: Cell, backend: Backend, artifact: Artifact, timeout: float) -> Verdict:
    """A pass is remembered for this exact program and these exact checks; a failure never is.

    Each further operation is remembered alone, so naming one more does not repeat the records.
    """
    recipe = cell.recipe
    vectors = recipe.vectors and recipe.vectors.is_file() and file_digest(recipe.vectors)
    program = (artifact.key, backend.identity, folder_digest(Path(__file__).parent))
    answers = (
        (cell.scheme.name, cell.scheme.sizes, cell.scheme.digests.model_dump()),
        (recipe.digests.model_dump(), recipe.keys_only, recipe.sm_layout, recipe.vectors, vectors),
        (backend.records, backend.options.records),
    )

    def remembered(what: object, check: Callable[[], Any]) -> Any:
        return cache.cached_value("checks", digest_of(program, answers, what), check)

    further = [name for name in cell.operations if name not in BASIC_OPERATIONS]
    with ExitStack() as resources:
        examination = _Examination(cell, backend, artifact, timeout, resources)
        verdict = Verdict(**remembered(None, examination.basics))
        for name in further:
            verdict.checks.extend(remembered(name, partial(examination.operation, name)))
    for name, check in backend.named_checks(cell, artifact, timeout).items():
        verdict.checks.extend(remembered(("platform", name), check))
    return verdict
