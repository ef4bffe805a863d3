"""A scheme's reference implementation, run on this machine as the judge of others."""

import os
from typing import Self

from sigbench.backends import make_backend
from sigbench.build import Artifact
from sigbench.catalog import Catalog, Implementation, Platform, Scheme
from sigbench.catalog.cell import lone_cell
from sigbench.check.known_answers import check_digests, records_covered
from sigbench.system import cache
from sigbench.system.errors import CellFailure
from sigbench.system.files import digest_of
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


class Reference:
    """Built and started on first use, and itself held to the known answers first."""

    def __init__(self, catalog: Catalog, scheme: Scheme) -> None:
        self._catalog, self._scheme = catalog, scheme
        self._target: Target | None = None
        self.artifact: Artifact | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._target:
            self._target.close()

    def target(self) -> Target | None:
        """None for a scheme that has no reference."""
        if self._target is None and self._scheme.reference:
            try:
                self._start(self._scheme.reference)
            except CellFailure as failure:
                reason = (
                    f"{self._scheme.reference}, the reference, on this machine: {failure.reason}"
                )
                raise CellFailure("unavailable", reason, failure.log) from None
        return self._target

    def _start(self, name: str) -> None:
        catalog, digests = self._catalog, self._scheme.digests
        platform = catalog.platform(host_platform(catalog))
        cell = lone_cell(catalog, catalog.implementation(name), self._scheme, platform)
        backend = make_backend(catalog, platform)
        self.artifact = backend.build(cell)
        target = backend.open(cell, self.artifact, TIMEOUT)
        count, layout = records_covered(digests, RECORDS), cell.recipe.sm_layout
        try:
            cache.cached_value(
                "references",
                digest_of(self.artifact.key, digests.model_dump(), layout),
                lambda: len(check_digests(target, digests, count, layout=layout)),
            )
        except BaseException:
            target.close()
            raise
        self._target = target
