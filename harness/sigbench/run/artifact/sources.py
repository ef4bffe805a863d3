"""A run's config, and those of the user's files that went into the run. No others are taken."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from sigbench.backends.own_code import files_under
from sigbench.build.provenance import DIGITS
from sigbench.catalog import discovery
from sigbench.catalog.cell import Cell
from sigbench.inputs.document import Document
from sigbench.plan import Plan, make_plan
from sigbench.run.cluster.bundle import named_origins
from sigbench.store import Run, RunInfo
from sigbench.system.errors import CellFailure, UserError
from sigbench.system.files import content_digest
from sigbench.system.paths import CONFIGS, cache_dir

SEARCHED = ("*.y*ml", "[!.]*/*.y*ml", "[!.]*/[!.]*/*.y*ml")
LICENCES = ("LICEN[CS]E*", "COPYING*", "NOTICE*")


def _is_config_of(info: RunInfo, path: Path) -> bool:
    with suppress(UserError):
        if str(Document(path).data.get("name", path.stem)).strip() == info.name:
            return make_plan(path).digest() == info.config_digest
    return False


def plan_of(info: RunInfo, results: Path, config: Path | None) -> Plan:
    """The config may have other `tables` by now, and nothing else."""
    if config:
        if (plan := make_plan(config)).digest() != info.config_digest:
            raise UserError(
                f"{config} is not the config of {results}, or has changed; run it again"
            )
        return plan
    nearby = (path for pattern in SEARCHED for path in sorted(Path().glob(pattern)))
    for path in (*nearby, *sorted(CONFIGS.glob("*.yaml"))):
        if path.is_file() and _is_config_of(info, path):
            return make_plan(path)
    raise UserError(f"{results}: no config here is that of this run; name it with --config")


def _descriptions(plan: Plan) -> Iterator[Path]:
    """The manifests that implementations do not count among their sources."""
    catalog = plan.cells[0].catalog
    for kind, path in discovery.find_manifests(catalog.folders):
        yield from [path] if kind in ("schemes", "libraries") else []
    for backend in plan.backends.values():
        manifest = backend.platform.manifest
        yield from map(Path, manifest.sources)
        for folder in (*backend.platform.folders, *map(Path, manifest.include)):
            yield from files_under(folder)
    for folder in named_origins(plan).values():
        yield from files_under(folder)


def _sources(plan: Plan, cell: Cell, stored: Mapping[str, str]) -> Iterator[Path]:
    """Building it again, from the cache, tells which files it reads."""
    yield from (member.document.path for member in cell.implementation.lineage)
    yield from filter(None, (cell.recipe.vectors, cell.scheme.edge_cases))
    artifact = plan.backends[cell.id.platform].build(cell)
    for name, digest in artifact.sources.items():
        if stored.get(name) != digest:
            raise UserError(
                f"{cell.id.implementation}: {name} has changed since the run; restore it, or run "
                f"{plan.path} again"
            )
    wanted = {(Path(name).name, digest) for name, digest in artifact.sources.items()}
    files = filter(Path.is_file, artifact.read)
    yield from (path for path in files if (path.name, content_digest(path)[:DIGITS]) in wanted)


def users_files(plan: Plan, run: Run) -> set[Path]:
    """Raises UserError if one has changed since the run."""
    found, catalog = {*_descriptions(plan)}, plan.cells[0].catalog
    for name in catalog.references([cell.scheme.name for cell in plan.cells]):
        is_ours = discovery.is_built_in(catalog.implementation(name).folder)
        if not (is_ours or name in run.info.sources):
            raise UserError(f"{plan.path}: {name} judges this run; add it to `implementations`")
    passed = {cell.id for cell in run.cells if cell.passed}
    for cell in plan.cells:
        try:
            found.update(_sources(plan, cell, run.info.sources.get(cell.id.implementation, {})))
        except CellFailure as failure:
            if cell.id in passed:
                raise UserError(f"{cell.id} no longer builds: {failure.reason}") from None
    paths = {Path(os.path.abspath(path)) for path in found if path.is_file()}  # noqa: PTH100
    own = {at for at in paths if not (discovery.is_built_in(at) or at.is_relative_to(cache_dir()))}
    folders = {path.parent for path in own}
    licences = (at for folder in folders for pattern in LICENCES for at in folder.glob(pattern))
    return own | {*filter(Path.is_file, licences)}
