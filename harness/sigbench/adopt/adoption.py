"""One parameter set on its way into a manifest: built, run, and set against known answers."""

import shutil
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sigbench.adopt.closure import Closure, closure_of
from sigbench.adopt.evidence import Evidence
from sigbench.adopt.identify import Finding, identify
from sigbench.adopt.keys import Places, build_keys
from sigbench.adopt.offers import Finder, Offer
from sigbench.build.adapter import DIALECTS
from sigbench.system.errors import CellFailure


@dataclass
class Adoption:
    offer: Offer
    label: str
    generated: Path  # the folder for what its build generates
    keys: dict[str, Any] = field(default_factory=dict)  # as far as they are known
    closure: Closure = field(default_factory=Closure)
    finding: Finding = field(default_factory=lambda: Finding([]))
    failure: CellFailure | None = None

    def examine(self, finder: Finder, evidence: Evidence) -> None:
        offer = self.offer
        compiler = finder.compiler(offer.architecture)
        places = Places(offer.project.folder, self.generated, finder.scratch)
        self.keys = {"root": offer.project.folder}
        try:
            self.closure = closure_of(offer, compiler)
            places.keep(compiler.reads(offer.header, offer.header_flags, offer.api))
            header = places.file(offer.header)
            if offer.api == "supercop" or header == DIALECTS[offer.api].header:
                header = DIALECTS[offer.api].header
            else:
                self.keys["header"] = header
            headers = {header: offer.header_flags}
            self.keys |= build_keys(offer.project, self.closure, places, compiler, headers)
            probe = self.keys | {"api": offer.api, "root": str(offer.project.folder)}
            # A tree lists digests beside each scheme, and all of them would only slow it down.
            nearby = evidence if self.closure.is_random and not offer.project.tree else Evidence()
            self.finding = identify(offer, probe, compiler.platform, nearby)
        except CellFailure as failure:
            self.failure = failure
        if not self.closure.is_random:
            self.finding.remark = "it does not call randombytes, so no known answer can be repeated"

    def discard(self) -> None:
        shutil.rmtree(self.generated, ignore_errors=True)
