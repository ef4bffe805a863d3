"""A scheme's reference implementation, run on this machine as the judge of others."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from sigbench.backends import Backend, make_backend
from sigbench.build import Artifact
from sigbench.catalog import Catalog, Implementation, Platform, Scheme
from sigbench.catalog.cell import Cell, lone_cell
from sigbench.check.known_answers import check_digests, records_covered
from sigbench.system import cache
from sigbench.system.context import once_per_run
from sigbench.system.errors import CellFailure
from sigbench.system.keys import Key, key
from sigbench.target import Target

HOST_PLATFORMS = ("x86", "host")  # the first that fits, so that a run's own build is reused
RECORDS = 10
TIMEOUT = 300


def host_platform(catalog: Catalog) -> str:
    machine = os.uname().machine
    return next(name for name in HOST_PLATFORMS if catalog.platform(name).architecture == machine)


def first_platform(catalog: Catalog, impl: Implementation) -> Platform:
    """This machine if the implementation runs there, or else the first platform where it does."""
    for platform in map(catalog.platform, [host_platform(catalog), *catalog.platform_names]):
        if not impl.why_not_on(platform):
            return platform
    raise impl.document.error(
        ["architectures"], "it runs on no platform; correct `architectures` or `platforms`"
    )


@dataclass(frozen=True)
class _Built:
    cell: Cell
    backend: Backend
    artifact: Artifact
    key: Key  # of the program, and of the answers that it is held to


@contextmanager
def _blaming(name: str) -> Iterator[None]:
    try:
        yield
    except CellFailure as failure:
        raise failure.within(f"{name}, the reference, on this machine", "unavailable") from None


@once_per_run
def _built(catalog: Catalog, scheme: Scheme, name: str) -> _Built:
    platform = catalog.platform(host_platform(catalog))
    cell = lone_cell(catalog, catalog.implementation(name), scheme, platform)
    backend = make_backend(catalog, platform)
    with _blaming(name):
        artifact = backend.build(cell)
    digests, layout = scheme.digests.model_dump(), cell.recipe.sm_layout
    inputs = key("references", program=artifact.key, digests=digests, layout=layout)
    return _Built(cell, backend, artifact, inputs)


def reference_key(cell: Cell) -> str | None:
    """What stands for the scheme's reference in other keys; None if it has none."""
    name = cell.scheme.reference
    return _built(cell.catalog, cell.scheme, name).key.digest if name else None


class Reference(ExitStack):
    """The reference is built and started on first use, and held to the known answers first."""

    def __init__(self, catalog: Catalog, scheme: Scheme) -> None:
        super().__init__()
        self._catalog, self._scheme = catalog, scheme
        self._target: Target | None = None

    def target(self) -> Target | None:
        """The running reference; None for a scheme that has none."""
        if self._target is None and (name := self._scheme.reference):
            built, digests = _built(self._catalog, self._scheme, name), self._scheme.digests
            count, layout = records_covered(digests, RECORDS), built.cell.recipe.sm_layout
            with _blaming(name):
                target = self.enter_context(built.backend.open(built.cell, built.artifact, TIMEOUT))
                cache.value(
                    built.key, lambda: len(check_digests(target, digests, count, layout=layout))
                )
            self._target = target
        return self._target
