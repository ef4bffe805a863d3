from pathlib import Path

import pytest
from dilithium.library import c_polys, load

from sigbench.backends import make_backend
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.target import Call


class Firmware:
    """The kernels of probe/probe.c under the model, beside the portable code on this machine."""

    def __init__(self, target, ref):
        self.target, self.ref, self.p = target, ref, ref.p

    def run(self, kernel, *parts, sk=None, pk=None):
        message = b"".join(a if isinstance(a, bytes) else c_polys(a).tobytes() for a in parts)
        sk, pk = sk or bytes(self.p.sizes["secret-key"]), pk or bytes(self.p.sizes["public-key"])
        return self.target.call(Call(kernel, pk=pk, sk=sk, message=message, observe="cost"))

    def agrees(self, kernel, *parts, **keys):
        return self.run(kernel, *parts, **keys).result == 0

    def cycles(self, kernel, *parts, **keys):
        """Of our own routines, by name."""
        profile = self.run(kernel, *parts, **keys).profile
        return {name: count for name, count in profile.items() if not name.startswith("probe_")}


# Between them: each revision and each shape of A.
@pytest.fixture(
    scope="session",
    params=["ml-dsa-44", "dilithium-r3-3", pytest.param("ml-dsa-87", marks=pytest.mark.full)],
)
def m4(request):
    catalog = Catalog([Path(__file__).parent / "probe"])
    platform, scheme = catalog.platform("cortex-m4"), catalog.scheme(request.param)
    cell = lone_cell(catalog, catalog.implementation("test/m4-probe"), scheme, platform)
    backend = make_backend(catalog, platform)
    with backend.open(cell, backend.build(cell), timeout=10) as target:
        yield Firmware(target, load("ref", request.param))
