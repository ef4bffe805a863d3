"""Being a scheduler or a worker: Dask's own, with the settings that suit sigbench."""

import asyncio
import signal
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from sigbench.inputs.names import normalise
from sigbench.inputs.values import as_names
from sigbench.run.cluster.connection import (
    import_distributed,
    is_loopback,
    parse_address,
    require_safe,
    require_scheduler,
    security_for,
    unreachable,
)
from sigbench.system.errors import UserError

Announce = Callable[[str], None]


async def _serve(kind: type, settings: dict[str, Any], announce: Announce) -> None:
    # Even with no dashboard Dask serves HTTP, to anyone, and has no setting against it.
    without_http = type(kind.__name__, (kind,), {"start_http_server": lambda *_, **__: None})
    async with without_http(**settings, dashboard=False) as server:
        for interruption in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(
                interruption, lambda: asyncio.ensure_future(server.close())
            )
        announce(server.address)
        await server.finished()


def schedule(host: str, port: int, credentials: Path | None, announce: Announce) -> None:
    """Until it is interrupted."""
    security = security_for(f"tls://{host}:{port}", "scheduler", credentials)
    settings = {"host": host, "port": port, "protocol": "tls", "security": security}
    try:
        asyncio.run(_serve(import_distributed().Scheduler, settings, announce))
    except (RuntimeError, ValueError) as error:
        raise UserError(
            f"cannot start a scheduler on {host} ({error.__cause__ or error}); give --host an "
            "address of this machine, and --port a free port"
        ) from None


def work(
    scheduler: str,
    credentials: Path | None,
    has: Sequence[str],
    host: str | None,
    wait: float,
    announce: Announce,
) -> None:
    """Until it is interrupted or the scheduler ends."""
    address, scheduler_host = parse_address(scheduler)
    protocol = address.partition(":")[0]
    if host:
        require_safe(f"{protocol}://{host}:0", f"--host {host}")
    security = security_for(address, "worker", credentials)
    require_scheduler(address, security.get_connection_args("worker"), wait)
    declared = as_names(",".join(has))
    assert isinstance(declared, list)
    if not host and is_loopback(scheduler_host):
        host = scheduler_host
    settings = {
        "scheduler_ip": address,
        "host": host or import_distributed().utils.get_ip(scheduler_host),
        "protocol": protocol,
        "security": security,
        "resources": dict.fromkeys(map(normalise, declared), 1),
        "nthreads": 1,  # a job uses all the processors
        "memory_limit": 0,  # it is the job's process that grows
        "death_timeout": wait,
    }
    try:
        asyncio.run(_serve(import_distributed().Worker, settings, announce))
    except TimeoutError:
        raise unreachable(address, wait) from None
    except (RuntimeError, ValueError) as error:
        raise UserError(
            f"cannot start a worker on {settings['host']} ({error.__cause__ or error}); give "
            "--host an address of this machine, and check the scheduler's"
        ) from None
