"""Fills in what the manual quotes from the reference runs.

A page marks each place as `<!-- NAME -->text<!-- /NAME -->`, with a NAME from QUOTED.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial
from itertools import product
from pathlib import Path

from markdown_table import table
from reference_runs import RESULTS, ROOT

from sigbench.analysis.results import Results
from sigbench.report.digits import figure_text, interval_text
from sigbench.store import CellResult, Figure, Run, load_run
from sigbench.store.vocabulary import BASIC_OPERATIONS

AVX2, NEON, LOWMEM = "dilithium/avx2", "dilithium/pspm-neon", "dilithium/lowmem"
AWS_LC, LIBOQS = "aws-lc/default", "liboqs/default"
ML_DSA = ("ml-dsa-44", "ml-dsa-65", "ml-dsa-87")
ROUND_3 = ("dilithium-r3-2", "dilithium-r3-3", "dilithium-r3-5")
RESOURCES = {"lut": "LUTs", "ff": "Flip-flops", "bram": "BRAMs", "dsp": "DSPs"}


@cache
def _run(name: str, baseline: str = "") -> Run:
    if baseline:
        return Results([_run(name)]).over_baseline(baseline).runs[0]
    return load_run(RESULTS / name)


def _cell(
    run: str, scheme: str, implementation: str, build: str = "default", baseline: str = ""
) -> CellResult:
    [cell] = (
        cell
        for cell in _run(run, baseline).cells
        if (cell.id.scheme, cell.id.implementation, cell.id.build)
        == (scheme, implementation, build)
    )
    return cell


def _figure(cell: CellResult, operation: str, metric: str) -> Figure:
    figure = cell.figure(operation, metric)
    assert figure, f"{cell.id} has no {metric} of {operation}"
    return figure


def _text(cell: CellResult, operation: str, metric: str = "latency") -> str:
    """Tables here are headed as cycles, so any other unit of time is spelt out."""
    figure = _figure(cell, operation, metric)
    return figure_text(figure) + (" ticks" if figure.unit == "ticks" else "")


def _ratio(cell: CellResult, operation: str) -> str:
    figure = _figure(cell, operation, "speedup")
    interval = interval_text(figure)
    return figure_text(figure, beside_interval=True) + (f" ({interval})" if interval else "")


def _over_the_floor(cell: CellResult, operation: str) -> str:
    """A model's cycles over those that it spent in Keccak's permutations."""
    profile = [entry for entry in cell.observations().profile if entry.operation == operation]
    permuting = sum(entry.cycles for entry in profile if "permute" in entry.function)
    return f"{sum(entry.cycles for entry in profile) / permuting:.2f}"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return f"\n\n{table(headings, rows)}\n"


def _by_operation(
    schemes: Sequence[str], headings: Sequence[str], entries: Callable[[str, str], list[str]]
) -> str:
    pairs = product(schemes, BASIC_OPERATIONS)
    rows = ([f"`{scheme}`", operation, *entries(scheme, operation)] for scheme, operation in pairs)
    return _table(["Set", "Operation", *headings], rows)


def machine(run: str) -> str:
    cell = next(cell for cell in _run(run).cells if cell.id.platform == "x86")
    return f"{cell.machine.stated()['cpu']}, with {cell.build.compiler}"


def variants() -> str:
    rows = (
        [f"`{cell.id.implementation}`", _text(cell, "sign"), _ratio(cell, "sign")]
        for cell in _run("variants").cells
    )
    return _table(["Implementation", "Cycles", "Speed-up (95%)"], rows)


def avx2(schemes: Sequence[str], peers: Sequence[str]) -> str:
    def entries(scheme: str, operation: str) -> list[str]:
        over = [_cell("peers", scheme, AVX2, "haswell", peer) for peer in peers]
        own = [_text(over[0], operation, metric) for metric in ("latency", "stack")]
        return own + [_ratio(cell, operation) for cell in over]

    headings = ["Cycles", "Stack", *(f"Over `{peer}`" for peer in peers)]
    return _by_operation(schemes, headings, entries)


def neon() -> str:
    peers = (AWS_LC, "pqclean/aarch64")

    def entries(scheme: str, operation: str) -> list[str]:
        over = [_cell("peers", scheme, NEON, baseline=peer) for peer in peers]
        ours = _cell("peers", scheme, NEON)
        own = [_text(ours, operation), _over_the_floor(ours, operation)]
        return own + [_ratio(cell, operation) for cell in over]

    headings = ["Cycles", "Over the floor", *(f"Over `{peer}`" for peer in peers)]
    return _by_operation(ML_DSA, headings, entries)


def signing_lead(implementation: str, build: str) -> str:
    """Over the fastest other implementation in that build: the least and the greatest."""
    gains = []
    for scheme in ML_DSA:
        alike = (c for c in _run("peers").cells if (c.id.scheme, c.id.build) == (scheme, build))
        means = {cell.id.implementation: _figure(cell, "sign", "latency").value for cell in alike}
        ours = means.pop(implementation)
        gains.append(min(means.values()) / ours)
    return f"{min(gains):.2f}× to {max(gains):.2f}×"


def on_the_m4(implementation: str) -> str:
    def entries(scheme: str, operation: str) -> list[str]:
        cell = _cell("memory", scheme, implementation)
        own = [_text(cell, operation, metric) for metric in ("latency", "ram")]
        return [*own, _over_the_floor(cell, operation)]

    return _by_operation(ML_DSA, ["Cycles", "RAM", "Over the floor"], entries)


def _cores(implementation: str) -> list[CellResult]:
    return [cell for cell in _run("cores").cells if cell.id.implementation == implementation]


def core_cycles(implementation: str, operations: Sequence[str]) -> str:
    rows = (
        [f"`{cell.id.scheme}`", *(_text(cell, operation) for operation in operations)]
        for cell in _cores(implementation)
    )
    return _table(["Set", *operations], rows)


def core_sizes(implementation: str, most: int | None = None) -> str:
    sized = [cell for cell in _cores(implementation) if cell.figure("", "lut")]
    rows = (
        [f"`{cell.id.scheme}`", *(_text(cell, "", name) for name in (*RESOURCES, "logic-delay"))]
        for cell in sized[:most]
    )
    return _table(["Set", *RESOURCES.values(), "`logic-delay` (ns)"], rows)


def headline(run: str, scheme: str, implementation: str, metric: str = "latency") -> str:
    return _text(_cell(run, scheme, implementation), "sign", metric)


QUOTED: dict[str, Callable[[], str]] = {
    "variants": variants,
    "variants-machine": partial(machine, "variants"),
    "peers-machine": partial(machine, "peers"),
    "avx2-ml-dsa": partial(avx2, ML_DSA, [AWS_LC, "pqclean/avx2", LIBOQS]),
    "avx2-round-3": partial(avx2, ROUND_3, [LIBOQS]),
    "avx2-signing": partial(signing_lead, AVX2, "haswell"),
    "neon": neon,
    "neon-signing": partial(signing_lead, NEON, "default"),
    "m4": partial(on_the_m4, "dilithium/m4"),
    "m4-signing": partial(headline, "memory", ML_DSA[0], "dilithium/m4"),
    "lowmem": partial(on_the_m4, LOWMEM),
    "lowmem-ram": partial(headline, "memory", ML_DSA[0], LOWMEM, "ram"),
    "dilithium-rtl-cycles": partial(
        core_cycles, "dilithium/rtl", ["keygen", "sign", "sign-cached", "verify", "verify-cached"]
    ),
    "dilithium-rtl-size": partial(core_sizes, "dilithium/rtl", 1),
    "dilithium-rtl-signing": partial(headline, "cores", ML_DSA[0], "dilithium/rtl"),
    "sdith-rtl-cycles": partial(core_cycles, "sdith/rtl-fast", BASIC_OPERATIONS),
    "sdith-rtl-sizes": partial(core_sizes, "sdith/rtl-fast"),
    "sdith-rtl-signing": partial(headline, "cores", "sdith-v1.0-l1-gf256", "sdith/rtl-fast"),
}


def pages() -> dict[Path, str]:
    def filled(found: re.Match[str]) -> str:
        return f"<!-- {found[1]} -->{QUOTED[found[1]]()}<!-- /{found[1]} -->"

    return {
        path: re.sub(r"(?s)<!-- ([\w-]+) -->.*?<!-- /\1 -->", filled, path.read_text("utf-8"))
        for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")))
    }


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, "utf-8")
