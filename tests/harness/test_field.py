"""Comparing schemes with each other, and builds with each other."""

import re

import pytest
from harness.workbench import cells, config, figure, rows, toy, write_yaml
from hypothesis import given
from hypothesis import strategies as st
from spread.counting import counting_platform

from sigbench.catalog import Catalog
from sigbench.plan import make_plan
from sigbench.report.field import pareto_front
from sigbench.store import load_run
from sigbench.system.paths import CONFIGS


@pytest.mark.full
@pytest.mark.parametrize("platform", ["timed", "cortex-m4"])
def test_schemes_are_set_against_one_baseline(sigbench, tmp_path, platform):
    flags = "-fsanitize-coverage=trace-pc" if platform == "timed" else ""
    for name, work, level in (("hare", 1000, 1), ("tortoise", 4000, 3)):
        toy(tmp_path, name, schemes=[name], defines={"WORK": work}, cflags=flags)
        facts = {"standing": "superseded", "remark": "It lost."} if name == "hare" else {}
        schemes = {"family": name, "schemes": {name: {"level": level, **facts}}}
        write_yaml(tmp_path / "plugins" / name / "schemes.yaml", schemes)
    layout = {"name": "levels", "rows": ["level", "scheme"], "columns": "metric"}
    path = config(
        tmp_path,
        ["hare", "tortoise"],
        schemes=["hare", "tortoise"],
        platforms=counting_platform(tmp_path) if platform == "timed" else platform,
        baseline="tortoise:tortoise",
        operations="sign",
        tables=[layout | {"only": {"metric": ["public-key", "signature"]}}],
    )
    assert "Superseded scheme. It lost." in sigbench("run", path).stdout
    hare, tortoise = cells(tmp_path).values()
    ratio = figure(hare, "sign", "speedup")
    means = [figure(each, "sign", "latency").value for each in (tortoise, hare)]
    assert ratio.value == pytest.approx(means[0] / means[1]) and 2 < ratio.value < 4
    assert ratio.details.baseline == "tortoise:tortoise"
    assert ratio.details.doubt if platform == "timed" else ratio.low < ratio.value < ratio.high
    assert hare.session == tortoise.session

    length = figure(hare, "", "signature")
    assert 17 < length.value < length.details.greatest <= length.details.limit == 24
    assert figure(hare, "", "public-key").value == 32
    assert "3 & tortoise & 32 (" in (tmp_path / "reports/test/tables/levels.tex").read_text()
    assert len([*tmp_path.glob("reports/test/figures/*-size-against-time.*")]) == 3


def test_builds_are_set_against_one_of_them(sigbench, tmp_path):
    toy(tmp_path, "toy")
    builds = {"long": {"defines": {"WORK": 4000}}, "short": {"defines": {"WORK": 1000}}}
    keys = {"platforms": "cortex-m4", "operations": "sign", "builds": builds}
    sigbench("run", config(tmp_path, "toy", baseline_build="Long", **keys))
    long, short = (
        figure(at, "sign", "speedup") for at in load_run(tmp_path / "results/test").cells
    )
    assert (long.value, short.details.baseline) == (1, "toy in the build long")
    sigbench("report", "results/test", "--baseline-build", "short")
    written = rows((tmp_path / "reports/test/results.csv").read_text())
    ratios = [float(row["value"]) for row in written if row["metric"] == "speedup"]
    assert short.value > 2 and ratios == pytest.approx([1 / short.value, 1])
    wrong = config(tmp_path, "toy", baseline_build="shrot", **keys)
    assert "did you mean 'short'?" in sigbench("run", wrong, status=2).stderr


@pytest.mark.full
def test_builds_of_three_sizes_are_plotted_against_time(sigbench, tmp_path):
    spares = {f"spare-{n}": {"defines": {"DILITHIUM_SPARE_BYTES": n}} for n in (0, 800, 1600)}
    keys = {"schemes": "ml-dsa-44", "implementations": "dilithium/lowmem", "operations": "sign"}
    keys |= {"platforms": [{"name": "cortex-m4", "samples": 2}], "metrics": ["latency", "ram"]}
    write_yaml(tmp_path / "steps.yaml", keys | {"builds": spares})
    sigbench("run", "steps.yaml")
    [chart] = tmp_path.glob("reports/steps/figures/*-ram-against-time-1.svg")
    labels = re.findall(r">(\d) dilithium/lowmem \((.+?)\)<", chart.read_text())
    assert labels == list(zip("123", spares, strict=True))


@given(st.lists(st.tuples(st.integers(1, 6), st.integers(1, 6))))
def test_the_front_is_what_nothing_beats(points):
    def is_beaten(point):
        return any(at != point and at[0] <= point[0] and at[1] <= point[1] for at in points)

    assert pareto_front(points) == sorted({at for at in points if not is_beaten(at)})


def test_every_scheme_of_ours_says_where_it_stands_and_the_field_has_each_family():
    schemes = Catalog().schemes.values()
    assert all(scheme.facts.standing and scheme.facts.remark for scheme in schemes)
    run = {cell.scheme.family for cell in make_plan(CONFIGS / "field.yaml").cells}
    assert {scheme.family for scheme in schemes} - run == {"mqom", "snova"}  # in no crate


@pytest.mark.full
@pytest.mark.parametrize(
    ("name", "scheme"),
    [
        ("aws-lc/default", "ml-dsa-65"),
        ("openssl/default", "ml-dsa-44"),
        ("liboqs/default", "falcon-512"),
    ],
)
def test_a_peer_gives_the_known_answers(sigbench, name, scheme):
    steps = ["--only", "known-answers,negative-tests,calling-convention", "--records", 10]
    assert ": ok\n" in sigbench("check", name, "--scheme", scheme, *steps).stdout
