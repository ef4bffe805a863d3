"""What formulas read from stored samples, and what the papers need of the harness."""

import math

import pytest
from harness.workbench import cells, config, figure, toy
from hypothesis import given
from hypothesis import strategies as st

from sigbench.analysis.papers.formulas import Missing
from sigbench.analysis.papers.lookups import Request, StoredFigures
from sigbench.analysis.results import Results
from sigbench.check import vectors
from sigbench.plan import make_plan
from sigbench.run import execute
from sigbench.store import Series
from sigbench.store.observations import Observations, Population
from sigbench.store.results import CellId, CellResult, Figure, Run, RunInfo
from sigbench.system.errors import UserError

CELL = CellId(scheme="s", implementation="i", platform="p", build="default")


def reader(attempts, population=None, on_reading=lambda: None):
    series = Series(
        operation="sign",
        counters={"cycles": [1000 * count + index for index, count in enumerate(attempts)]},
        attempts=attempts,
        population=population,
    )
    latency = Figure(
        operation="sign", metric="latency", value=1, unit="cycles", evidence="modelled"
    )
    cell = CellResult(id=CELL, status="ok", figures=[latency]).observed(
        lambda: on_reading() or Observations(series=[series])
    )
    run = Run(info=RunInfo(name="n", version="0", started="", planned=[CELL]), cells=[cell])
    stored = StoredFigures(Results([run]), quick=False)
    return lambda function, *arguments: stored(Request(function, arguments, CELL, "sign"))


@given(st.lists(st.integers(1, 30), min_size=1, max_size=200), st.integers(1, 100))
def test_attempts_is_the_fewest_that_finish_that_share(attempts, percent):
    read = reader(attempts)
    found = read("attempts", percent)
    needed = math.ceil(percent * len(attempts) / 100)
    assert sum(count <= found.value for count in attempts) >= needed
    assert sum(count < found.value for count in attempts) < needed
    assert found.estimate.low <= found.value <= found.estimate.high
    assert read("finished", found.value).value >= percent - 1e-9


def test_a_cells_observations_are_read_once():
    readings = []
    read = reader([1, 2, 3, 4], on_reading=lambda: readings.append("read"))
    assert [read("finished", most).value for most in (1, 2, 4)] == [25, 50, 100]
    assert readings == ["read"]


def test_inputs_that_were_chosen_give_no_distribution():
    read = reader([2, 1, 1, 9], population=Population(mean_attempts=3.25))
    assert read("one_attempt").value == 1001
    for function, argument in (("attempts", 90), ("finished", 3), ("mean", "cycles")):
        with pytest.raises(Missing):
            read(function, argument)


@pytest.mark.full
def test_constants_come_from_the_compiler_and_are_not_inherited(sigbench, tmp_path):
    values = {"sizes": "CRYPTO_BYTES, -1, 0", "twice": "2 * LANES"}
    toy(tmp_path, "asked", defines={"LANES": 21}, constants={"header": "api.h", "values": values})
    toy(tmp_path, "variant", extends="asked")
    sigbench("run", config(tmp_path, ["asked", "variant"], builds={"lto": {"cflags": "-flto"}}))
    found = cells(tmp_path)
    signature = found["asked"].sizes["signature"]
    assert found["asked"].build.constants == {"sizes": [signature, -1, 0], "twice": [42]}
    assert found["variant"].build.constants is None


def test_exclude_can_leave_out_operations(tmp_path):
    for name in "abc":
        toy(tmp_path, name)
    exclude = [
        {"implementation": "a", "operation": "key*"},
        {"implementation": "b", "operation": ["keygen", "sign", "verify"]},
    ]
    plan = make_plan(config(tmp_path, list("abc"), exclude=exclude))
    assert [cell.operations for cell in plan.cells] == [
        ("sign", "verify"),
        ("keygen", "sign", "verify"),
    ]
    assert [reason for _, reason in plan.left_out] == ["the config excludes all its operations"]
    assert plan.digest() != make_plan(config(tmp_path, list("abc"), exclude=exclude[1:])).digest()


def test_exclude_can_leave_out_metrics(tmp_path):
    for name in "ab":
        toy(tmp_path, name)
    keys = {"metrics": ["stack", "heap"], "exclude": {"implementation": "a", "metric": "heap"}}
    plan = make_plan(config(tmp_path, list("ab"), **keys))
    assert [cell.metrics for cell in plan.cells] == [("stack",), ("stack", "heap")]
    assert plan.cells[0].operations == plan.cells[1].operations
    keys["exclude"]["operation"] = "sign"
    with pytest.raises(UserError, match="drop `operation` or `metric`"):
        make_plan(config(tmp_path, list("ab"), **keys))


def test_a_packed_store_signs_and_has_the_size_of_its_bits(tmp_path, monkeypatch):
    keys = {"schemes": "dilithium-r2-1", "operations": "sign-cached", "metrics": "ram"}
    execute(make_plan(config(tmp_path, "dilithium/packed-store", **keys)), tmp_path / "first")
    # Naming one more operation does not repeat the known answers.
    monkeypatch.delattr(vectors, "require_sizes")
    keys["operations"] = ["sign-cached", "sign-online"]
    run = execute(make_plan(config(tmp_path, "dilithium/packed-store", **keys)), tmp_path / "both")
    [cell] = run.cells
    assert {"sign-cached gives the bytes of sign", "sign-online verifies"} <= set(cell.checks)
    rows, columns = 3, 2
    key = 32 * 23 * (rows * columns + columns + 2 * rows) + 32 + 48
    mask = 32 * (20 * columns + (4 + 19) * rows)
    assert figure(cell, "sign-cached", "ram").details.stated()["precomputed"] == key
    assert figure(cell, "sign-online", "ram").details.stated()["precomputed"] == key + 32 * mask + 4
