"""Our C compiles without a warning."""

from dataclasses import replace

import pytest

from sigbench.backends import make_backend
from sigbench.build import build_program
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.catalog.config import BuildSettings
from sigbench.check.reference import first_platform

WARNINGS = ("-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror")
CATALOG = Catalog()
OURS = [
    impl
    for impl in map(CATALOG.implementation, CATALOG.implementation_names)
    if impl.api == "sigbench"
]


def cases():
    for impl in OURS:
        yield impl.name, impl.schemes[-1], None
        if not impl.parent:
            # Between them, these take every branch of the preprocessor that a family has.
            yield from ((impl.name, scheme, None) for scheme in impl.schemes[::4])
            yield impl.name, impl.schemes[0], "clang"


@pytest.mark.parametrize(("name", "scheme", "compiler"), list(cases()))
def test_no_warnings(name, scheme, compiler):
    impl = CATALOG.implementation(name)
    platform = first_platform(CATALOG, impl)
    cell = lone_cell(
        CATALOG,
        impl,
        CATALOG.scheme(scheme),
        platform,
        BuildSettings(compiler=compiler, cflags="-Og"),
    )
    runtime = make_backend(CATALOG, platform).runtime()
    assert build_program(
        cell, replace(runtime, target_flags=runtime.target_flags + WARNINGS)
    ).path.exists()
