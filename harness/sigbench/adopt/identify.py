"""Finding which scheme a folder implements, by building it: names do not tell revisions apart."""

import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sigbench.adopt.writing import to_yaml
from sigbench.backends import make_backend
from sigbench.catalog import Catalog, Scheme
from sigbench.catalog.cell import lone_cell
from sigbench.check.known_answers import check_digests, check_records, records_covered
from sigbench.check.reference import Reference, first_platform
from sigbench.system.errors import CellFailure
from sigbench.target import Target

PROBE = "folder-being-added"
TIMEOUT = 120
RECORDS = 1


@dataclass(frozen=True)
class Finding:
    platform: str
    sizes: dict[str, int]
    same_sizes: list[str]  # the known schemes with keys of these sizes
    scheme: str | None = None  # the one whose known answers it gives
    keys_only: bool = False


def _answers_as(target: Target, catalog: Catalog, scheme: Scheme, keys_only: bool) -> bool:
    count = records_covered(scheme.digests, RECORDS)
    try:
        if not keys_only:
            return bool(check_digests(target, scheme.digests, count, layout=scheme.sm_layout))
        with Reference(catalog, scheme) as reference:
            if not (count and (trusted := reference.target())):
                return False
            records = check_digests(trusted, scheme.digests, count, layout=scheme.sm_layout)
            check_records(target, records, trusted)
            return True
    except CellFailure as failure:
        if failure.status in ("kat-failed", "check-failed"):
            return False
        raise


def identify(folder: Path, keys: dict[str, Any]) -> Finding:
    """Raises CellFailure if it cannot be built or run."""
    with tempfile.TemporaryDirectory() as scratch:
        manifest = {**keys, "name": PROBE, "schemes": [PROBE], "root": str(folder.resolve())}
        Path(scratch, "impl.yaml").write_text(to_yaml(manifest), encoding="utf-8")
        catalog = Catalog([Path(scratch)])
        impl = catalog.implementation(PROBE)
        platform = first_platform(catalog, impl)
        cell = lone_cell(catalog, impl, catalog.scheme(PROBE), platform)
        backend = make_backend(catalog, platform)
        backend.require(cell)
        with backend.open(cell, backend.build(cell), TIMEOUT) as target:
            fitting = [
                scheme for scheme in catalog.schemes.values() if scheme.has_keys_of(target.sizes)
            ]
            names = [scheme.name for scheme in fitting]
            for keys_only in (False, True):
                for scheme in fitting:
                    if _answers_as(target, catalog, scheme, keys_only):
                        return Finding(platform.name, target.sizes, names, scheme.name, keys_only)
            return Finding(platform.name, target.sizes, names)
