"""For the tests of a whole core. simulator.py serves those of its modules."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from sigbench.backends.fpga.bench import BenchTarget, build_bench
from sigbench.backends.fpga.core import load_core
from sigbench.build import Runtime
from sigbench.catalog import Catalog
from sigbench.catalog.cell import Cell, lone_cell
from sigbench.catalog.config import BuildSettings

PLATFORM = "artix7"


def rtl_cell(
    implementation: str,
    scheme: str,
    parameters: Mapping[str, int] | None = None,
    plugins: Sequence[Path] = (),
) -> Cell:
    catalog = Catalog(plugins)
    build = BuildSettings(parameters={name: str(n) for name, n in (parameters or {}).items()})
    chosen = catalog.implementation(implementation)
    return lone_cell(catalog, chosen, catalog.scheme(scheme), catalog.platform(PLATFORM), build)


def open_core(
    cell: Cell, *, stalls: bool = False, resets: bool = False, timeout: float = 60
) -> BenchTarget:
    """The target that a run would use. Close it, or use it in a `with`."""
    bench = build_bench(load_core(cell), Runtime.of(cell.platform))
    return BenchTarget(bench, timeout, stalls=stalls, resets=resets)
