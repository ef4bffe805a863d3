import json
import shlex
import shutil

import pytest
from harness.workbench import config
from hypothesis import given
from hypothesis import strategies as st
from spread.repository import plugin

from sigbench.catalog.config import Config
from sigbench.inputs.document import Document
from sigbench.inputs.mapping import MappingDocument
from sigbench.papers.experiment import plan_study
from sigbench.papers.files import read_study
from sigbench.plan import make_plan
from sigbench.run.cluster import bundle
from sigbench.run.cluster.connection import parse_address, parse_wait
from sigbench.run.cluster.job import Job, as_written, carry_out
from sigbench.run.cluster.needs import needs_of
from sigbench.run.installation import installation
from sigbench.system.errors import UserError
from sigbench.system.machine_lock import machine_lock
from sigbench.system.paths import CONFIGS


@given(st.text("tcpls:/[]18ab. ", max_size=16))
def test_an_address_is_read_or_refused(text):
    try:
        address, host = parse_address(text)
    except UserError as error:
        assert "tls://HOST:8786" in str(error)
    else:
        assert parse_address(address) == (address, host)


def test_addresses_and_waits_are_taken_as_people_write_them():
    assert parse_address(" Node1 ") == ("tls://node1:8786", "node1")
    assert parse_address("localhost")[0] == "tls://localhost:8786"
    assert parse_address("tls://[::1]:9/") == ("tls://[::1]:9", "::1")
    assert parse_wait("2h") == 7200
    for parse, text in [(parse_address, "http://node1:8787"), (parse_wait, "0")]:
        with pytest.raises(UserError):
            parse(text)


@pytest.mark.parametrize(
    ("platform", "metrics", "names", "alone"),
    [
        ("host", [], (), True),
        ("cortex-m4", [], (), False),
        (
            {"name": "cortex-m4", "board": "nucleo-l4r5zi", "label": "A"},
            [],
            ("nucleo-l4r5zi", "a"),
            True,
        ),
        ({"name": "cortex-a72", "ssh": "me@127.0.0.1", "label": "pi"}, [], ("pi",), True),
        ("artix7", ["lut"], (), False),
        ("artix7", ["fmax"], ("vivado",), False),
        ({"name": "artix7", "synthesis": "vivado"}, ["lut"], ("vivado",), False),
        ({"name": "artix7", "synthesis": "yosys"}, ["fmax"], (), False),
    ],
)
def test_what_a_platform_needs(tmp_path, platform, metrics, names, alone):
    path = config(tmp_path, "dilithium/r*", schemes="ml-dsa-44", platforms=[platform])
    [backend] = make_plan(path).backends.values()
    needs = needs_of(backend, metrics)
    assert (needs.names, needs.alone) == (names, alone)
    assert needs.are_met_by([]) == (not names)
    assert needs.are_met_by([name.upper() for name in names[-1:]])


def test_timed_work_shares_its_machine_with_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def can_join(first, second):
        try:
            with machine_lock(first, lambda: True), machine_lock(second, lambda: True):
                return True
        except TimeoutError:
            return False

    pairs = [(False, False), (False, True), (True, False), (True, True)]
    assert [can_join(*pair) for pair in pairs] == [True, False, False, False]


def test_a_job_needs_none_of_the_clients_files(tmp_path, monkeypatch):
    client = tmp_path / "client"
    folder = plugin(client / "project", root="~/link", vectors="../../../answers/none.rsp")
    (client / "real/sources").mkdir(parents=True)
    (client / "link").symlink_to(client / "real/sources")
    shutil.move(folder / "toy.c", client / "real/sources")
    shutil.move(folder / "api.h", client / "real/outer.h")
    (client / "real/sources/api.h").write_text('#include "../outer.h"\n')
    (client / "answers").mkdir()
    (client / "answers/none.rsp").write_text("count = 0\nseed = zz\n")
    (folder / ".private").write_text("not for workers")
    with monkeypatch.context() as patch:
        patch.setenv("HOME", str(client))
        plan = make_plan(config(client / "project", "mine"))
        packed = bundle.pack(plan)
    assert not any(name.endswith(".private") for name in packed.files)
    shutil.rmtree(client)
    cells = [cell.id for cell in plan.cells]
    job = Job(
        installation=installation(),
        config=as_written(plan.config),
        path=plan.path,
        home=client,
        root=packed.unpack(),
        cells=cells,
        earlier=[],
    )
    [result] = (outcome.result for outcome in carry_out(job).cells)
    assert result.status == "kat-failed" and "answers/none.rsp:" in result.reason
    other = job.model_copy(update={"installation": job.installation | {"driver": "older"}})
    assert "driver" in carry_out(other).refusal


def as_a_worker_reads(sent):
    return MappingDocument(json.loads(json.dumps(as_written(sent)))).validate(Config).model_dump()


@given(st.lists(st.text("-Da= '\"\\$,é", max_size=8), max_size=3))
def test_flags_and_macros_reach_a_worker_unchanged(flags):
    build = {"cflags": shlex.join(flags), "ldflags": shlex.join(flags), "defines": "A B=1 C="}
    keys = {"schemes": "s", "implementations": "i", "platforms": "p", "seconds": "1ms"}
    sent = MappingDocument({**keys, "builds": {"a": build, "b": None}}).validate(Config)
    assert sent.builds["a"].cflags == flags
    assert as_a_worker_reads(sent) == sent.model_dump()


def test_shipped_configs_and_quick_papers_reach_a_worker_unchanged():
    configs = [Document(path).validate(Config) for path in CONFIGS.glob("*.yaml")]
    papers = [path.parent for path in CONFIGS.glob("papers/*/paper.yaml")]
    assert configs and papers
    for sent in [*configs, *(plan_study(read_study(paper, True)).config for paper in papers)]:
        assert as_a_worker_reads(sent) == sent.model_dump()


def test_too_many_files_to_send_are_refused(tmp_path, monkeypatch):
    plugin(tmp_path)
    monkeypatch.setattr(bundle, "MAX_BYTES", 100)
    with pytest.raises(UserError, match="more closely"):
        bundle.pack(make_plan(config(tmp_path, "mine")))
