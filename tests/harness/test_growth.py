"""Work grows no faster than its input. Calls and bytes are counted: seconds depend on the host."""

import cProfile
import tracemalloc
from itertools import product
from types import SimpleNamespace

import pytest
from harness.workbench import config, toy, write_yaml
from hypothesis import given
from hypothesis import strategies as st

from sigbench.catalog import Catalog
from sigbench.catalog.config import Selection
from sigbench.importers.base import published_cell
from sigbench.importers.saving import save
from sigbench.inputs.mapping import MappingDocument
from sigbench.inputs.names import NameIndex, matches, select
from sigbench.measure.workload import Workload
from sigbench.plan import make_plan
from sigbench.plan.exclusions import Exclusions
from sigbench.store import CellId
from sigbench.system.errors import UserError
from sigbench.target import Reply


def variants(folder, count, **keys):
    toy(folder, "t/a")
    for index in range(count):
        write_yaml(folder / f"plugins/{index}/impl.yaml", {"name": f"t/{index}", **keys})
    return [f"t/{index}" for index in range(count)]


def named_plugins(folder, count):
    names = variants(folder, count, extends="t/a", when={"toy host": {}})
    exclude = [{"implementation": name, "operation": "sign"} for name in names]
    path = config(folder, names, baseline=names, exclude=exclude)
    return lambda: make_plan(path)


def schemes(folder, count):
    toy(folder, "t/a", schemes=[f"own-{index}" for index in range(count)])
    path = config(folder, "t/a", schemes=[f"own-{index}" for index in range(count)])
    return lambda: make_plan(path)


def builds(folder, count):
    toy(folder, "t/a")
    entries = {f"b{index}": {"platforms": "ho*"} for index in range(count)}
    exclude = [{"build": name, "metric": "stack"} for name in entries]
    path = config(folder, "t/*", builds=entries, exclude=exclude)
    return lambda: make_plan(path)


def imports_of_one_name(folder, count):
    cells = [published_cell("s", "i") for _ in range(count)]
    for index, cell in enumerate(cells):
        cell.notes.append(str(index))
    return lambda: save(cells, folder)


@pytest.mark.parametrize("prepare", [named_plugins, schemes, builds, imports_of_one_name])
def test_each_further_item_costs_the_same(tmp_path, prepare):
    def calls(count):
        work = prepare(tmp_path / str(count), count)
        with cProfile.Profile() as profile:
            work()
        return sum(entry.callcount for entry in profile.getstats())

    calls(1)  # fills caches and imports modules
    few, more, most = calls(20), calls(120), calls(220)
    assert most - more < 1.2 * (more - few)


def test_a_long_line_of_variants_is_refused(tmp_path):
    toy(tmp_path, "t/0")
    for index in range(1, 60):
        toy(tmp_path, f"t/{index}", extends=f"t/{index - 1}")
    with pytest.raises(UserError, match=r"impl.yaml:\d+: over the limit of 50 ancestors"):
        Catalog([tmp_path])


def test_variables_do_not_multiply_each_other(tmp_path):
    toy(tmp_path, "t/a", root="{v0}", variables={f"v{n}": f"{{v{n + 1}}}" * 2 for n in range(20)})
    [cell] = make_plan(config(tmp_path, "t/a")).cells
    assert cell.recipe.layers[0].root == "{v1}{v1}"


def test_a_mapping_has_the_limits_of_a_file():
    with pytest.raises(UserError, match=r"config\['cflags'\]: over the limit"):
        MappingDocument({"cflags": ["x" * 40_000] * 20_000})


def test_a_pattern_finds_names_that_were_added_after_its_first_use():
    index = NameIndex("scheme", ["a1"])
    assert index.select("a*") == ["a1"]
    index.add("A2")
    index.add("b")
    assert index.select("a*") == ["a1", "A2"]


WRITTEN = st.lists(st.sampled_from(["a", "B", "*", "[ab]"]), min_size=1, max_size=2)
ENTRIES = st.builds(
    lambda cells, part: Selection.model_validate(cells | part),
    st.dictionaries(st.sampled_from(list(CellId.model_fields)), WRITTEN),
    st.dictionaries(st.sampled_from(["operation", "metric"]), WRITTEN, max_size=1),
)


@given(st.lists(ENTRIES, max_size=4))
def test_the_index_of_exclusions_agrees_with_trying_each(entries):
    exclusions = Exclusions(entries, lambda _, kind, name: select(name, "ab", kind))
    for names in product("ab", repeat=4):
        cell = CellId(**dict(zip(CellId.model_fields, names, strict=True)))
        covering = [e for e in entries if all(matches(n, getattr(e, key)) for key, n in cell)]
        assert exclusions.drops(cell) == any(entry.is_of_whole_cells for entry in covering)
        unwanted = {
            "operation": [n for entry in covering if not entry.metric for n in entry.operation],
            "metric": [n for entry in covering for n in entry.metric],
        }
        for kind, patterns in unwanted.items():
            kept = tuple(name for name in "ab" if not matches(name, patterns))
            assert exclusions.kept(cell, kind, "ab") == kept


def test_long_signed_messages_are_not_all_kept():
    length, count = 1 << 20, 100
    signer = SimpleNamespace(
        sizes={"public-key": 1, "secret-key": 1},
        call=lambda call, *_, **__: Reply(0, b"p", b"s", b"signature" + call.message),
    )
    workload = Workload(signer, 1, None)
    tracemalloc.start()
    try:
        for index in range(count):
            call = workload.call("verify", index, length)
            assert call.signed.endswith(call.message)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < length * count / 2
