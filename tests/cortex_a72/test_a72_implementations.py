"""The built-in implementations under emulation, one parameter set of each."""

import pytest
from cortex_a72.a72_tools import needs_tools

from sigbench.store import load_run

pytestmark = needs_tools


def check(sigbench, implementation, scheme):
    arguments = ["--scheme", scheme, "--platform", "cortex-a72", "--records", 1]
    assert "on cortex-a72: ok" in sigbench("kat", implementation, *arguments).stdout


@pytest.mark.parametrize(
    ("implementation", "scheme"),
    [("dilithium/ref", "ml-dsa-44"), ("sdith/ref", "sdith-v1.1-l1-gf256")],
)
def test_references(sigbench, implementation, scheme):
    check(sigbench, implementation, scheme)


@pytest.mark.full
@pytest.mark.parametrize(
    ("implementation", "scheme"),
    [
        ("dilithium/early-eval", "dilithium-r2-2-aes"),
        ("dilithium/early-eval-unrolled", "dilithium-r2-3"),
        ("dilithium/pspm", "dilithium-r3-5"),
        ("dilithium/neon", "dilithium-r3-3"),
        ("dilithium/pspm-neon-paper", "ml-dsa-44"),
        ("dilithium/pspm-neon", "dilithium-r3-3"),
        ("dilithium/pspm-neon", "ml-dsa-87"),
        ("sdith/lowmem", "sdith-v1.0-l3-gf251"),
        ("pqclean/clean", "ml-dsa-65"),
        ("pqclean/aarch64", "ml-dsa-44"),
        ("liboqs/default", "dilithium-r3-2"),
    ],
)
def test_the_others(sigbench, implementation, scheme):
    check(sigbench, implementation, scheme)


@pytest.mark.full
def test_packed_multiplication_signs_fastest(sigbench, tmp_path):
    (tmp_path / "config.yaml").write_text(
        "{name: neon, schemes: [ml-dsa-44], operations: [sign], metrics: [latency], "
        "implementations: [dilithium/neon, dilithium/pspm-neon, pqclean/aarch64], "
        "platforms: [{name: cortex-a72, samples: 12, records: 1}]}"
    )
    sigbench("run", "config.yaml", "--results", "run", "--reports", "out")
    cells = load_run(tmp_path / "run").cells
    cycles = {cell.id.implementation: cell.figures[0].value for cell in cells}
    assert len(set(cycles.values())) == 3
    assert min(cycles, key=cycles.get) == "dilithium/pspm-neon"
