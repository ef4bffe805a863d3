"""Who is let into a cluster. Every server here is our own, on the loopback."""

import asyncio
import io
import pickle
import socket
import ssl
from types import SimpleNamespace

import psutil
import pytest
from harness.workbench import config, toy
from spread.local_cluster import LOOPBACK, LocalCluster

from sigbench.plan import make_plan
from sigbench.run.cluster import connection, serving
from sigbench.run.cluster.bundle import Bundle
from sigbench.run.cluster.credentials import make_credentials, tls_settings
from sigbench.run.cluster.dispatch import execute_on_cluster
from sigbench.run.cluster.roster import Roster
from sigbench.run.progress import Progress
from sigbench.store import load_run
from sigbench.system.errors import UserError

distributed = pytest.importorskip("distributed")


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab")
    with LocalCluster(folder / "cluster") as made:
        made.ours, made.others = folder / "ours.pem", folder / "others.pem"
        make_credentials(made.ours)
        make_credentials(made.others)
        made.start_scheduler("--credentials", made.ours)
        made.member = made.worker()
        yield made


@pytest.fixture
def no_network(monkeypatch):
    """Fails the test in place of any look-up, connection or listening."""

    def forbid(*arguments):
        pytest.fail(f"the network was used: {arguments}")

    for name in ("connect", "connect_ex", "bind"):
        monkeypatch.setattr(socket.socket, name, forbid)
    monkeypatch.setattr(socket, "getaddrinfo", forbid)


def test_credentials_are_private_and_never_replaced(sigbench, tmp_path):
    path = tmp_path / "keys/lab.pem"
    sigbench("credentials", path)
    first = path.read_bytes()
    assert path.stat().st_mode & 0o777 == 0o600
    assert "exists" in sigbench("credentials", path, status=2).stderr
    assert path.read_bytes() == first


def test_unusable_credentials_are_explained(tmp_path):
    path = tmp_path / "lab.pem"
    with pytest.raises(UserError, match="no such file"):
        tls_settings(path)
    make_credentials(path)
    path.chmod(0o644)
    with pytest.raises(UserError, match="chmod 600"):
        tls_settings(path)
    path.write_bytes(path.read_bytes()[:-100])
    with pytest.raises(UserError, match="copy it again"):
        tls_settings(path)


@pytest.mark.parametrize("host", ["lab.invalid", "0.0.0.0", "[::]", "127.0.0.1.invalid"])
def test_nothing_leaves_the_loopback_without_credentials(no_network, host):
    for scheduler in (f"tcp://{host}", f"tls://{host}", host):
        with pytest.raises(UserError, match="sigbench credentials"):
            serving.work(scheduler, None, [], None, 1, print)
        with pytest.raises(UserError, match="sigbench credentials"):
            connection.connected(scheduler, None, 1).__enter__()
    with pytest.raises(UserError, match="loopback only"):
        serving.work(f"tcp://{LOOPBACK}", None, [], host, 1, print)
    with pytest.raises(UserError, match="needs credentials"):
        serving.schedule(host, 0, None, print)


def test_without_credentials_the_loopback_is_closed_to_other_users(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    security = connection.security_for(f"tls://{LOOPBACK}:1", "scheduler", None)
    own = tmp_path / "sigbench/loopback.pem"
    assert security.require_encryption and security.tls_ca_file == str(own)
    assert own.stat().st_mode & 0o077 == 0 and [*own.parent.iterdir()] == [own]


def test_credentials_are_not_dropped_in_silence(no_network, tmp_path):
    with pytest.raises(UserError, match="write tls://"):
        connection.connected(f"tcp://{LOOPBACK}", tmp_path / "lab.pem", 1).__enter__()


def test_a_worker_that_is_open_to_the_network_is_not_used():
    exposed = "tcp://lab.invalid:1"
    client = SimpleNamespace(
        scheduler=SimpleNamespace(address=""), status="running", nthreads=lambda **_: {exposed: 1}
    )
    roster = Roster(client, Bundle(), Progress())
    roster.refresh()
    assert "loopback only" in roster.refused[exposed]


def identify(address, context, seconds=2):
    """A refused client tries again until `seconds` have passed."""

    async def ask():
        settings = {"ssl_context": context}
        async with distributed.rpc(address, timeout=seconds, connection_args=settings) as server:
            return (await server.identity())["type"]

    return asyncio.run(asyncio.wait_for(ask(), 60))


def showing(lab, credentials):
    """A client that trusts our servers, so that any refusal is theirs."""
    context = ssl.create_default_context(cafile=lab.ours)
    context.check_hostname = False
    context.verify_flags &= ~ssl.VERIFY_X509_STRICT
    if credentials:
        context.load_cert_chain(credentials)
    return context


@pytest.mark.parametrize("kind", ["Scheduler", "Worker"])
def test_a_server_answers_only_those_with_its_credentials(lab, kind):
    address = lab.address if kind == "Scheduler" else lab.member.address
    plain = address.replace("tls://", "tcp://")
    for attempt in [(plain, None), *((address, showing(lab, each)) for each in (None, lab.others))]:
        with pytest.raises(OSError):
            identify(*attempt)
    assert identify(address, showing(lab, lab.ours), seconds=50) == kind


def test_each_server_listens_on_its_one_port(lab):
    for process, address in ((lab.scheduler, lab.address), (lab.member, lab.member.address)):
        sockets = psutil.Process(process.pid).net_connections()
        listening = [each.laddr for each in sockets if each.status == psutil.CONN_LISTEN]
        assert [f"tls://{host}:{port}" for host, port in listening] == [address]


def test_other_credentials_are_named_as_the_cause(lab, tmp_path):
    toy(tmp_path, "good")
    for command in (["worker"], ["run", config(tmp_path, "good"), "--scheduler"]):
        refused = lab.start("sigbench", *command, lab.address, "--credentials", lab.others)
        assert "does not share these credentials" in lab.ended(refused, status=2)


def test_tls_from_dasks_own_configuration_is_used(lab):
    import dask

    keys = (f"distributed.comm.tls.{key}" for key in ("ca-file", "client.cert", "client.key"))
    with (
        dask.config.set(dict.fromkeys(keys, str(lab.ours))),
        connection.connected(lab.address, None, 30) as client,
    ):
        assert list(client.nthreads()) == [lab.member.address]


class OnlyBuiltIns(pickle.Unpickler):
    def find_class(self, module, name):
        pytest.fail(f"{module}.{name} was sent")


def test_a_run_over_tls_sends_plain_data_and_stores_no_address(lab, tmp_path, monkeypatch):
    exchanged = []

    def watch(kind, method):
        original = getattr(kind, method)

        def watched(self, *arguments, **options):
            answer = original(self, *arguments, **options)
            exchanged.extend([arguments[1:], None if method == "submit" else answer])
            return answer

        monkeypatch.setattr(kind, method, watched)

    watch(distributed.Client, "run")
    watch(distributed.Client, "submit")
    watch(distributed.Future, "result")
    toy(tmp_path, "good")
    toy(tmp_path, "broken", defines=["DOES_NOT_COMPILE"])
    plan, results = make_plan(config(tmp_path, ["good", "broken"])), tmp_path / "results"
    execute_on_cluster(plan, results, lab.address, credentials=lab.ours)
    assert [cell.status for cell in load_run(results).cells] == ["unverified", "build-failed"]
    assert len(exchanged) >= 8
    assert OnlyBuiltIns(io.BytesIO(pickle.dumps(exchanged))).load() == exchanged
    stored = "".join(path.read_text() for path in results.rglob("*") if path.is_file())
    assert LOOPBACK not in stored and "tls://" not in stored and "ours.pem" not in stored
