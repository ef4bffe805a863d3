"""A run's config, and those of the user's files that went into the run. No others are taken."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from sigbench.backends.own_code import files_under
from sigbench.build.provenance import DIGITS, locate_sources
from sigbench.catalog import discovery
from sigbench.inputs.document import Document
from sigbench.plan import Plan, make_plan
from sigbench.run.cluster.bundle import named_origins
from sigbench.store import RunInfo
from sigbench.system.errors import UserError
from sigbench.system.files import content_digest
from sigbench.system.grouping import grouped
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


def users_files(plan: Plan, info: RunInfo) -> set[Path]:
    """Raises UserError if one has changed since the run."""
    found = {*_descriptions(plan)}
    catalog = plan.cells[0].catalog
    for name in catalog.references([cell.scheme.name for cell in plan.cells]):
        if name not in info.sources and not discovery.is_built_in(
            catalog.implementation(name).folder
        ):
            raise UserError(f"{plan.path}: {name} judges this run; add it to `implementations`")
    for name, cells in grouped(plan.cells, lambda cell: cell.id.implementation).items():
        sources = info.sources.get(name, {})
        located = {path for cell in cells for path in locate_sources(cell, sources)}
        present = {content_digest(path)[:DIGITS] for path in located}
        layers = (layer for cell in cells for layer in cell.recipe.layers)
        origins = [at.origin for at in layers] + [cell.recipe.library_origin for cell in cells]
        fetched = tuple(f"{origin.name}/" for origin in origins if origin)
        for file, digest in sources.items():
            if digest not in present and not file.startswith(fetched):
                raise UserError(
                    f"{name}: {file} has changed since the run, or cannot be found; restore it, or "
                    f"run {plan.path} again"
                )
        found |= located
    for cell in plan.cells:
        found |= {member.document.path for member in cell.implementation.lineage}
        found |= {path for path in (cell.recipe.vectors, cell.scheme.edge_cases) if path}
    paths = {Path(os.path.abspath(path)) for path in found if path.is_file()}  # noqa: PTH100
    own = {at for at in paths if not (discovery.is_built_in(at) or at.is_relative_to(cache_dir()))}
    folders = {path.parent for path in own}
    return own | {
        at for top in folders for each in LICENCES for at in top.glob(each) if at.is_file()
    }
