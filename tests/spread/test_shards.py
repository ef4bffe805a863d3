import re
from collections import Counter

import pytest
from harness.workbench import ROOT
from hypothesis import given, settings
from hypothesis import strategies as st
from spread.made_up import cell, figure, run, save
from spread.repository import snapshot

from sigbench.plan import group_cells, make_plan, shard_of
from sigbench.plan.groups import likely_cost
from sigbench.run.merging import merge
from sigbench.store import load_run
from sigbench.system.errors import UserError

SCHEMES = ["z", "y", "x", "w"]


@pytest.fixture(scope="module")
def cells():
    return make_plan(ROOT / "configs/full.yaml").cells


def kind(group):
    return group[0].id.platform, group[0].scheme.family


@settings(max_examples=12)
@given(count=st.integers(1, 24))
def test_each_shard_gets_an_even_part_of_each_kind_of_work(cells, count):
    shards = [group_cells(shard_of(cells, number, count)) for number in range(1, count + 1)]
    whole = group_cells(cells)
    assert Counter(tuple(g) for shard in shards for g in shard) == Counter(map(tuple, whole))
    for each in set(map(kind, whole)):
        costs = [sum(likely_cost(g) for g in shard if kind(g) == each) for shard in shards]
        assert max(costs) - min(costs) <= max(likely_cost(g) for g in whole if kind(g) == each)


def test_every_process_makes_the_same_split(sigbench):
    listings = {
        sigbench("run", "full", "--dry-run", "--shard", "2/5", env={"PYTHONHASHSEED": seed}).stdout
        for seed in "12"
    }
    assert len(listings) == 1


def shard(tmp_path, number, name=None, status="ok", **keys):
    made = cell(figure("stack", number), scheme=SCHEMES[-number], status=status)
    defaults = {"shard": (number, 4), "config": {"schemes": SCHEMES, "seed": 1, "paper": {"a": 1}}}
    return save(run(made, **defaults | keys), tmp_path / "shards" / (name or str(number)))


def test_merging_keeps_everything_in_the_order_of_the_config(sigbench, tmp_path):
    for number in (1, 2, 3):
        shard(tmp_path, number)
    shard(tmp_path, 4, status="crashed", finished="2026-02-02T00:00:00Z")
    before = snapshot(tmp_path / "shards")
    save(run(cell(name="earlier")), tmp_path / "whole")
    assert "crashed" in sigbench("merge", "shards", "--results", "whole", status=1).stderr
    merged = load_run(tmp_path / "whole")
    assert [each.id.scheme for each in merged.cells] == SCHEMES
    assert (merged.info.shard, merged.info.finished) == (None, "2026-02-02T00:00:00Z")
    assert merged.info.config["paper"] == {"a": 1}
    assert (tmp_path / "whole" / merged.cells[0].log).read_text().startswith("the log of z")
    [earlier] = (tmp_path / "whole/earlier").iterdir()
    assert load_run(earlier).cells[0].id.implementation == "earlier"
    assert snapshot(tmp_path / "shards") == before


@pytest.mark.parametrize(
    ("odd_one", "words"),
    [
        ({"number": 2}, "shard 2 of 4 is repeated, in .*/0 and .*/2"),
        ({"number": 2}, "shard 1 of 4 is missing"),
        ({"finished": None}, "/0, shard 1 of 4, is unfinished"),
        ({"planned": [cell().id]}, "/0, shard 1 of 4, has lost toy mine"),
        ({"config_digest": "x", "config": {"seed": 2}}, "/0 is from another config .*in seed"),
        ({"commit": "b" * 40}, "/0 is from another commit"),
        ({"version": "2"}, "/0 is from sigbench 2"),
        ({"shard": (1, 3)}, "/0 is shard 1 of 3"),
        ({"shard": None}, "/0 is a whole run"),
        ({"number": 2, "shard": (1, 4)}, "both have x mine"),
    ],
)
def test_the_odd_shard_is_named_and_nothing_is_written(tmp_path, odd_one, words):
    for number in (2, 3, 4):
        shard(tmp_path, number)
    shard(tmp_path, **{"number": 1, "name": "0"} | odd_one)
    with pytest.raises(UserError) as refusal:
        merge([tmp_path / "shards"], tmp_path / "whole")
    assert re.search(words, str(refusal.value))
    assert not (tmp_path / "whole").exists()


def test_a_partial_merge_is_an_unfinished_run(tmp_path):
    folders = [shard(tmp_path, number) for number in (1, 3)]
    [gap] = merge(folders, tmp_path / "whole", partial=True).gaps
    assert gap.startswith("shards 2, 4 of 4 are missing")
    assert load_run(tmp_path / "whole").info.finished is None
    with pytest.raises(UserError, match="is one of the shards"):
        merge(folders, folders[0], partial=True)
