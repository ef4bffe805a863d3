"""dilithium/lowmem, with and without RAM to spare."""

import re
from dataclasses import replace

import pytest
from cortex_m4.tools import needs_tools

from sigbench.backends import make_backend
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.catalog.config import BuildSettings
from sigbench.check.known_answers import check_digests
from sigbench.store.vocabulary import BASIC_OPERATIONS

pytestmark = needs_tools
full = pytest.mark.full

# Keygen, sign and verify of pqm4's m4fstack under the model, by k.
PEER_STACKS = {"4": (4408, 5072, 2696), "6": (4408, 6608, 2696), "8": (4408, 8136, 2704)}


@pytest.mark.parametrize(
    ("scheme", "spare"),
    [
        ("ml-dsa-44", 0),
        pytest.param("dilithium-r3-3", 0, marks=full),
        pytest.param("ml-dsa-87", 0, marks=full),
        pytest.param("ml-dsa-65", 2400, marks=full),  # some of the columns, and of the entries
        pytest.param("dilithium-r3-2", 20000, marks=full),  # all of both
    ],
)
def test_it_gives_the_known_answers_within_its_ram(scheme, spare):
    catalog = Catalog()
    platform, impl = catalog.platform("cortex-m4"), catalog.implementation("dilithium/lowmem")
    build = BuildSettings(defines={"DILITHIUM_SPARE_BYTES": str(spare)})
    cell = lone_cell(catalog, impl, catalog.scheme(scheme), platform, build)
    cell = replace(cell, operations=BASIC_OPERATIONS)
    backend = make_backend(catalog, platform, {"memory": "stm32f4discovery"})
    with backend.open(cell, backend.build(cell), timeout=10) as target:
        assert len(check_digests(target, cell.scheme.digests, 10)) == 10
        stacks = [target.stacks[operation] for operation in BASIC_OPERATIONS]
    limits = PEER_STACKS[str(cell.scheme.defines["DILITHIUM_K"])]
    assert all(0 < stack <= limit + spare for stack, limit in zip(stacks, limits, strict=True))


@full
@pytest.mark.parametrize("scheme", ["dilithium-r3-2", "ml-dsa-65"])
def test_it_passes_its_checks(sigbench, scheme):
    done = sigbench("check", "dilithium/lowmem", "--scheme", scheme, "--platform", "cortex-m4")
    assert re.findall(r"passed +([\w-]+)", done.stdout) == [
        *("known-answers", "edge-cases", "negative-tests", "agreement"),
        *("calling-convention", "constant-time"),
    ]
