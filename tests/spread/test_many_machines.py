"""Real shards, schedulers and workers. The toy waits for a file where a run has to be held up."""

import re
import shutil
import signal
import socket

import pytest
from harness.workbench import config, eventually, processes_using, toy, write_yaml
from spread.local_cluster import LOOPBACK, LocalCluster
from spread.repository import plugin

from sigbench.analysis.likeness import is_timed
from sigbench.plan import make_plan
from sigbench.run import execute
from sigbench.run.merging import merge
from sigbench.store import load_run
from sigbench.system.paths import cache_dir

pytest.importorskip("distributed")

SCHEMES = ["toy-a", "toy-b"]


@pytest.fixture
def cluster(tmp_path):
    with LocalCluster(tmp_path / "cluster") as made:
        made.start_scheduler()
        yield made


def exact_figures(results):
    return [
        (cell.id, cell.status, figure.model_dump())
        for cell in load_run(results).cells
        for figure in cell.figures
        if not is_timed(figure)
    ]


def is_signing(cluster):
    """Whether a worker's program is being timed, which is where the toy waits."""
    return any(b"--cpu" in line for line in processes_using(cluster.env["TMPDIR"]))


def cache_of_builds(folder):
    """Shares what is compiled, but no figure: a figure from the cache would agree with itself."""
    folder.mkdir()
    for kind in cache_dir().iterdir():
        if kind.name not in ("samples", "checks", "bundles"):
            (folder / kind.name).symlink_to(kind)
    return str(folder)


def gated(folder, where, **keys):
    gate = folder / "gate"
    plugin(folder, schemes=SCHEMES, when={where: {"defines": {"WAITS_FOR_FILE": f'"{gate}"'}}})
    return gate, config(folder, "mine", schemes=SCHEMES, timeout=600, operations="sign", **keys)


@pytest.mark.full
def test_a_worker_runs_files_that_it_was_sent_and_a_missing_device_is_named(cluster, tmp_path):
    toy(tmp_path, "absolute")
    toy(tmp_path, "broken", defines=["DOES_NOT_COMPILE"])
    board = {"name": "cortex-m4", "board": "nucleo-l4r5zi"}
    path = config(tmp_path, ["absolute", "broken"], platforms=["host", board])
    cluster.worker("--has", "Vivado")
    output = cluster.ended(cluster.run(path, "--wait", "5"), status=1)
    assert "which has vivado" in output
    good, broken, *on_board = load_run(tmp_path / "results/test").cells
    assert (good.status, broken.status) == ("unverified", "build-failed")
    assert {cell.status for cell in on_board} == {"unavailable"}
    assert "--has nucleo-l4r5zi" in on_board[0].reason
    log = (tmp_path / "results/test" / broken.log).read_text()
    assert "not C" in log and "bundles" not in log


@pytest.mark.full
def test_shards_and_workers_give_the_figures_of_one_local_run(cluster, tmp_path, monkeypatch):
    gate, path = gated(tmp_path, "host", platforms=["host", "cortex-m4"], samples=4)
    gate.touch()
    execute(make_plan(path), tmp_path / "local")
    local = exact_figures(tmp_path / "local")
    assert {figure["evidence"] for _, _, figure in local} == {"measured", "modelled"}

    gate.unlink()
    caches = [cache_of_builds(tmp_path / f"cache-{name}") for name in ("a", "b", "shards")]
    workers = {cluster.worker(SIGBENCH_CACHE=cache): cache for cache in caches[:2]}
    client = cluster.run(path, "--results", "spread")
    address = cluster.said(client, r"on host: started at (\S+)\n")[1]
    eventually(lambda: is_signing(cluster), 600)
    assert len(load_run(tmp_path / "spread").cells) == 2  # the Cortex-M4's are stored already
    assert client.log.read_text().count("on host: started") == 1  # the other worker is idle
    [victim] = [worker for worker in workers if worker.address == address]
    victim.kill()
    cluster.said(client, "the worker was lost; doing it again")
    eventually(lambda: not processes_using(workers[victim]))
    gate.touch()
    cluster.ended(client, status=0)
    assert exact_figures(tmp_path / "spread") == local

    monkeypatch.setenv("SIGBENCH_CACHE", caches[2])
    for number in range(1, 5):
        part = execute(make_plan(path), tmp_path / f"shards/{number}", shard=(number, 4))
        assert len(part.cells) == 1
    merge([tmp_path / "shards"], tmp_path / "merged")
    assert exact_figures(tmp_path / "merged") == local


@pytest.mark.full
def test_an_interrupted_run_frees_its_worker_and_is_continued(cluster, tmp_path):
    gate, path = gated(tmp_path, "toy-b")
    cluster.worker()
    client = cluster.run(path)
    cluster.said(client, "toy-b on host: started")
    eventually(lambda: is_signing(cluster))
    client.send_signal(signal.SIGTERM)
    assert "same command continues" in cluster.ended(client, status=130)
    eventually(lambda: not is_signing(cluster))
    [first] = load_run(tmp_path / "results/test").cells

    gate.touch()
    cluster.ended(cluster.run(path), status=0)
    kept, second = load_run(tmp_path / "results/test").cells
    assert kept == first and second.passed


@pytest.mark.full
def test_a_worker_with_other_sources_is_refused_and_a_lost_scheduler_noticed(cluster, tmp_path):
    site = tmp_path / "site"
    write_yaml(site / "more_plugins/libraries.yaml", {"more": {}})
    (site / "more-1.dist-info").mkdir()
    (site / "more-1.dist-info/METADATA").write_text("Name: more\nVersion: 1\n")
    (site / "more-1.dist-info/entry_points.txt").write_text(
        "[sigbench.plugins]\nm = more_plugins\n"
    )
    cluster.worker(PYTHONPATH=f"{cluster.env['PYTHONPATH']}:{site}")
    toy(tmp_path, "good")
    output = cluster.ended(cluster.run(config(tmp_path, "good"), "--wait", "2"), status=2)
    assert re.search("no usable worker for 2 s; refused .* installed plugins", output)
    assert not load_run(tmp_path / "results/test").info.finished
    client = cluster.run(tmp_path / "test.yaml")
    cluster.said(client, "Refusing the worker")
    cluster.scheduler.kill()
    assert "no longer answers" in cluster.ended(client, status=2)


@pytest.mark.full
def test_a_cell_goes_to_the_worker_that_has_its_compiler(cluster, tmp_path):
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/rare-cc").symlink_to(shutil.which("gcc"))
    toy(tmp_path, "good")
    path = config(tmp_path, "good", builds={"rare": {"compiler": "rare-cc"}})
    cluster.worker()
    cluster.worker(PATH=f"{tmp_path}/bin:/usr/bin:/bin")
    cluster.ended(cluster.run(path), status=0)
    assert load_run(tmp_path / "results/test").cells[0].build.compiler.startswith("rare-cc")


@pytest.mark.full
def test_no_scheduler_and_no_dask_are_explained(sigbench, tmp_path):
    toy(tmp_path, "good")
    path = config(tmp_path, "good")
    with socket.create_server((LOOPBACK, 0)) as silent:
        address = f"{LOOPBACK}:{silent.getsockname()[1]}"
        for command in (["run", path, "--scheduler", address], ["worker", address]):
            refusal = sigbench(*command, "--wait", "1", status=2, timeout=120).stderr
            assert "no scheduler answered" in refusal
        (tmp_path / "distributed.py").write_text("raise ImportError")
        refusal = sigbench("run", path, "--scheduler", address, status=2).stderr
    assert "pip install distributed" in refusal
    assert not (tmp_path / "results").exists()
