"""Reaching a Dask scheduler, which is an optional extra."""

import asyncio
import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from ipaddress import ip_address
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sigbench.inputs.values import Seconds
from sigbench.run.cluster.credentials import MAKE_THEM, own_credentials, tls_settings
from sigbench.system.errors import UserError
from sigbench.system.tools import pip_command

DEFAULT_PORT = 8786
DEFAULT_WAIT = 120.0  # seconds
CONNECT_SECONDS = 30
CLOSE_SECONDS = 5


def import_distributed() -> Any:
    try:
        return import_module("distributed")
    except ImportError:
        raise UserError(
            f"this needs Dask, the optional extra `dask`; to get it: {pip_command('distributed')}"
        ) from None


def is_loopback(host: str) -> bool:
    """No name is looked up: what it stands for could change before it is used."""
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def _is_on_loopback(address: str) -> bool:
    return is_loopback(address.partition("://")[2].rpartition(":")[0])


def is_safe(address: str) -> bool:
    """Whoever can talk to a scheduler or a worker can run any code on it."""
    return address.startswith("tls://") or _is_on_loopback(address)


def require_safe(address: str, named: str) -> None:
    if not is_safe(address):
        raise UserError(
            f"{named}: plain tcp:// is for the loopback only, as anyone on the network could run "
            f"code through it; {MAKE_THEM} to scheduler, workers and run, with a tls:// address"
        )


def security_for(address: str, role: str, credentials: Path | None) -> Any:
    """Dask's settings, from the credentials, its configuration, or on the loopback the user's."""
    require_safe(address, address)
    if not address.startswith("tls://"):
        if credentials:
            raise UserError(f"{address} would not use --credentials; write tls://, or drop them")
        return import_distributed().Security()
    settings = tls_settings(credentials) if credentials else {}
    security = import_distributed().Security(require_encryption=True, **settings)
    if security.get_connection_args(role)["ssl_context"]:
        return security
    if not _is_on_loopback(address):
        raise UserError(f"{address} needs credentials; {MAKE_THEM}")
    return security_for(address, role, own_credentials())


def parse_address(text: str) -> tuple[str, str]:
    """The whole address, and its host."""
    pattern = r"(?:(tcp|tls)://)?([a-z0-9_][a-z0-9_.-]*|\[[0-9a-f:]+\])(?::(\d{1,5}))?/?"
    found = re.fullmatch(pattern, text.strip().lower())
    if not found or not 0 < (port := int(found[3] or DEFAULT_PORT)) < 1 << 16:
        raise UserError(
            f"'{text[:80]}' is not a scheduler's address; write the one that `sigbench scheduler` "
            f"prints, such as tls://HOST:{DEFAULT_PORT}"
        )
    return f"{found[1] or 'tls'}://{found[2]}:{port}", found[2].strip("[]")


def parse_wait(text: str | None) -> float:
    try:
        return DEFAULT_WAIT if text is None else TypeAdapter(Seconds).validate_python(text)
    except ValidationError:
        raise UserError(f"--wait {text}: write a time such as 90, 10min or 2h") from None


def unreachable(address: str, seconds: float) -> UserError:
    return UserError(
        f"no scheduler answered at {address} within {seconds:g} s; start one with "
        "`sigbench scheduler`, or correct the address; sigbench's needs tls://, and any "
        "--credentials that it was given"
    )


def quieten_dask() -> None:
    """It logs a traceback for each failure that is reported here in a line."""
    logging.disable()


def require_scheduler(address: str, settings: dict[str, Any], seconds: float) -> None:
    """Dask's own deadline covers connecting, but not a server that then says nothing."""
    distributed = import_distributed()

    async def greet() -> str:
        async with distributed.rpc(address, timeout=seconds, connection_args=settings) as server:
            identity = await server.identity()
        if identity.get("type") != "Scheduler":
            raise OSError
        return str(identity["address"])

    try:
        listening = asyncio.run(asyncio.wait_for(greet(), seconds))
    except distributed.comm.core.FatalCommClosedError:
        raise UserError(
            f"{address} does not share these credentials; give --credentials a copy of the "
            "scheduler's file, and check this machine's date"
        ) from None
    except OSError:
        raise unreachable(address, seconds) from None
    except Exception as error:  # whatever an answer in another protocol leads to
        raise UserError(
            f"cannot talk to {address} ({type(error).__name__}: {str(error)[:200]}); check that it "
            "is the scheduler's port, not its dashboard's, with the same Dask and TLS settings"
        ) from None
    require_safe(listening, f"the scheduler also listens at {listening}")


@contextmanager
def connected(scheduler: str, credentials: Path | None, wait: float) -> Iterator[Any]:
    """A Dask client."""
    address, _ = parse_address(scheduler)
    security = security_for(address, "client", credentials)
    require_scheduler(address, security.get_connection_args("client"), min(wait, CONNECT_SECONDS))
    try:
        client = import_distributed().Client(
            address, security=security, timeout=CONNECT_SECONDS, set_as_default=False
        )
    except OSError:
        raise unreachable(address, CONNECT_SECONDS) from None
    try:
        yield client
    finally:
        with suppress(OSError):
            client.close(timeout=CLOSE_SECONDS)
