"""Finding which known answers some code gives, by running it: names do not tell revisions apart."""

import hashlib
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sigbench.adopt.evidence import Evidence, Listed, as_files, declared_digest
from sigbench.adopt.offers import Offer
from sigbench.adopt.writing import MANIFEST, to_yaml
from sigbench.backends import Backend, make_backend
from sigbench.build import Artifact
from sigbench.catalog import Catalog, Scheme
from sigbench.catalog.cell import Cell, lone_cell
from sigbench.check.known_answers import (
    answer,
    as_published,
    check_digests,
    check_records,
    official_answer,
    records_covered,
)
from sigbench.check.reference import Reference
from sigbench.check.rsp import KatRecord
from sigbench.check.vectors import OFFICIAL_RECORDS
from sigbench.system.errors import CellFailure
from sigbench.target import Target

PROBE = "folder-being-added"
TIMEOUT = 120
WHOLE_FILE_SECONDS = 300
LAYOUTS = (
    "",
    "message signature",
    *(
        f"be16(length-40) signature[1:41] message {kind} signature[41:]"
        for kind in ("0x29", "0x2A")
    ),
    "le32(length) message signature",
    "le32(length) signature message",
)


@dataclass
class Finding:
    same_sizes: list[Scheme]  # the known schemes with keys of its sizes
    scheme: str | None = None  # the one whose known answers it gives
    keys: dict[str, Any] = field(default_factory=dict)  # that hold it to known answers
    listed: Listed | None = None
    first_answer: str = ""  # its digest, if the code was run
    remark: str = ""


@contextmanager
def built(keys: dict[str, Any], platform: str) -> Iterator[tuple[Backend, Cell, Artifact | None]]:
    """Raises CellFailure if it does not build. There is no program if the device cannot take it."""
    with tempfile.TemporaryDirectory() as scratch:
        manifest = {**keys, "name": PROBE, "schemes": [PROBE]}
        Path(scratch, MANIFEST).write_text(to_yaml(manifest), encoding="utf-8")
        catalog = Catalog([Path(scratch)])
        scheme, place = catalog.scheme(PROBE), catalog.platform(platform)
        cell = lone_cell(catalog, catalog.implementation(PROBE), scheme, place)
        backend = make_backend(catalog, place)
        try:
            artifact = backend.build(cell)
        except CellFailure as failure:
            if failure.status != "does-not-fit":
                raise
            artifact = None
        yield backend, cell, artifact


def _raw_digest(records: list[KatRecord]) -> str:
    return hashlib.sha256(b"".join(each.pk + each.sk + each.sm for each in records)).hexdigest()


class _Examiner:
    def __init__(self, offer: Offer, target: Target, evidence: Evidence, finding: Finding) -> None:
        self.offer, self.target, self.evidence, self.finding = offer, target, evidence, finding
        started = time.monotonic()
        self.first = official_answer(target, 0)
        self.seconds = time.monotonic() - started
        finding.first_answer = _raw_digest([self.first])

    def _forms(self, records: list[KatRecord]) -> dict[str, list[KatRecord]]:
        """The records in each layout of sm that makes a difference."""
        forms = {
            layout: [as_published(record, self.target, layout) for record in records]
            for layout in LAYOUTS
        }
        return {layout: form for layout, form in forms.items() if not layout or form != records}

    def _settle(self, layout: str, keys: dict[str, Any], remark: str) -> bool:
        self.finding.keys = keys | ({"sm-layout": layout} if layout else {})
        self.finding.remark = remark
        return True

    def _gives_keys_of(self, scheme: Scheme, catalog: Catalog) -> bool:
        count = records_covered(scheme.digests, 1)
        with Reference(catalog, scheme) as reference:
            if not (count and (trusted := reference.target())):
                return False
            records = check_digests(trusted, scheme.digests, count, layout=scheme.sm_layout)
            try:
                check_records(self.target, records, trusted)
            except CellFailure as failure:
                if failure.status not in ("kat-failed", "check-failed"):
                    raise
                return False
        return True

    def is_known_scheme(self, catalog: Catalog) -> bool:
        for scheme in self.finding.same_sizes:
            record = as_published(self.first, self.target, scheme.sm_layout)
            digests = _raw_digest([record]), hashlib.sha256(record.text().encode()).hexdigest()
            if {scheme.digests.sha256_1, scheme.digests.nistkat_sha256} & set(digests):
                self.finding.scheme = scheme.name
                return self._settle("", {}, "it gives the first known answer")
        for scheme in self.finding.same_sizes:
            if self._gives_keys_of(scheme, catalog):
                self.finding.scheme = scheme.name
                remark = "it gives the first known keys (its signatures are cross-verified)"
                return self._settle("", {"kat": "keys-only"}, remark)
        return False

    def matches_file(self) -> bool:
        for path, expected in _fitting_files(self.offer, self.evidence).items():
            is_usual = (expected.seed, expected.msg) == (self.first.seed, self.first.msg)
            got = self.first if is_usual else answer(self.target, 0, expected.seed, expected.msg)
            for layout, [record] in self._forms([got]).items():
                if (record.pk, record.sk, record.sm) == (expected.pk, expected.sk, expected.sm):
                    return self._settle(layout, {"vectors": path}, f"it matches {path.name}")
            if got.pk == expected.pk:
                self.finding.remark = f"it gives the keys of {path.name}, but not its signatures"
        return False

    def matches_list(self, count: int) -> bool:
        later = (official_answer(self.target, index) for index in range(1, count))
        for layout, records in self._forms([self.first, *later]).items():
            if listed := self.evidence.listing(
                as_files(records, self.offer.declared.algorithm_name)
            ):
                self.finding.listed = listed
                counts = [each for each in (1, 10, OFFICIAL_RECORDS) if each <= count]
                digests = {f"sha256_{each}": _raw_digest(records[:each]) for each in counts}
                remark = f"it matches a digest in {listed.path.name}"
                return self._settle(layout, {"digests": digests}, remark)
        return False

    def examine(self, catalog: Catalog) -> None:
        if self.is_known_scheme(catalog) or self.matches_file() or not self.evidence.digests:
            return
        if self.seconds * OFFICIAL_RECORDS <= WHOLE_FILE_SECONDS:
            _ = self.matches_list(1) or self.matches_list(OFFICIAL_RECORDS)
        elif not self.matches_list(1):
            self.finding.remark = "it is too slow to try against digests of 100 records"


def _fitting_files(offer: Offer, evidence: Evidence) -> dict[Path, KatRecord]:
    sizes = offer.sizes["public-key"], offer.sizes["secret-key"]
    records = evidence.first_records.items()
    return {path: record for path, record in records if (len(record.pk), len(record.sk)) == sizes}


def identify(offer: Offer, keys: dict[str, Any], platform: str, evidence: Evidence) -> Finding:
    """Raises CellFailure if it does not build. `keys` are a manifest's, with a whole `root`."""
    with built(keys, platform) as (backend, cell, artifact):
        known = cell.catalog.schemes.values()
        finding = Finding([scheme for scheme in known if scheme.has_keys_of(offer.sizes)])
        digest = declared_digest(offer.project)
        if digest and not any(scheme.reference for scheme in finding.same_sizes):
            alike = (each for each in finding.same_sizes if each.digests.nistkat_sha256 == digest)
            finding.scheme = next((scheme.name for scheme in alike), None)
            finding.keys = {} if finding.scheme else {"nistkat-sha256": digest}
            finding.remark = "its META.yml gives the digest of its first known answer"
        elif not artifact:
            finding.remark = f"it does not fit {platform}, so it was not run"
        elif finding.same_sizes or evidence.digests or _fitting_files(offer, evidence):
            try:
                backend.require(cell)
                with backend.open(cell, artifact, TIMEOUT) as target:
                    _Examiner(offer, target, evidence, finding).examine(cell.catalog)
            except CellFailure as failure:
                finding.remark = f"it gave no answer ({failure.status}: {failure.reason})"
        return finding
