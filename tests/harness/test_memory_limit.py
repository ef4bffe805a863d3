"""Passing `memory-limit` is told apart from any other crash."""

import pytest
from harness.workbench import TOY, toy

from sigbench.backends import make_backend
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.system.errors import CellFailure

OVER = "more memory than `memory-limit` allows; raise that"
TOO_MUCH = "volatile char *volatile p = malloc(200 << 20);"


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (f"{TOO_MUCH} *p = 1;", OVER),
        (f"{TOO_MUCH} if (!p) abort();", OVER),
        (f"{TOO_MUCH} if (!p) exit(1);", OVER),
        ("static volatile char large[200 << 20]; large[5] = 1;", OVER),
        ("volatile char *volatile p = malloc(99); *p = 1; p = 0; *p = 1;", "signal 11"),
    ],
)
def test_a_refused_allocation_is_named_as_the_cause(tmp_path, code, words):
    source = f"#include <stdlib.h>\nvoid __wrap_sigbench_serve(void) {{ {code} }}\n"
    (tmp_path / "greedy.c").write_text(source)
    sources = [*(path.name for path in TOY.glob("*.c")), str(tmp_path / "greedy.c")]
    toy(tmp_path, "greedy", sources=sources, ldflags="-Wl,--wrap=sigbench_serve")
    catalog = Catalog([tmp_path / "plugins"])
    host = catalog.platform("host")
    cell = lone_cell(catalog, catalog.implementation("greedy"), catalog.scheme("toy"), host)
    backend = make_backend(catalog, host, {"memory-limit": 32})
    with pytest.raises(CellFailure, match=words) as caught:
        backend.open(cell, backend.build(cell), 60)
    assert caught.value.status == "crashed"
