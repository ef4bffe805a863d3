"""The one file that lets a machine into a cluster: a key, and a certificate that it signed."""

import os
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.system.errors import UserError
from sigbench.system.paths import state_dir
from sigbench.system.tools import pip_command

VALID_FOR = timedelta(days=3650)
MAKE_THEM = "make credentials with `sigbench credentials FILE`, and give --credentials FILE"


def _new_pem() -> bytes:
    try:
        from cryptography import x509
        from cryptography.hazmat.primitives import hashes, serialization
        from cryptography.hazmat.primitives.asymmetric import ec
    except ImportError:
        raise UserError(
            f"this needs the optional extra `dask`; to get it: {pip_command('cryptography')}"
        ) from None
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=sigbench")
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - timedelta(days=1),  # another machine's clock may be behind
        not_valid_after=now + VALID_FOR,
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return certificate.public_bytes(pem) + secret


def make_credentials(path: Path) -> None:
    content = _new_pem()
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
    except FileExistsError:
        raise UserError(f"{path} exists, and is kept; name a new file") from None
    with os.fdopen(descriptor, "wb") as stream:
        stream.write(content)


def own_credentials() -> Path:
    """This user's, for the loopback, which the machine's other users can reach too."""
    path = state_dir() / "loopback.pem"
    if not path.exists():
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as folder, suppress(FileExistsError):
            make_credentials(Path(folder, path.name))
            path.hardlink_to(Path(folder, path.name))  # whole, and only if no other was first
    return path


def tls_settings(path: Path) -> dict[str, str]:
    """For Dask's `Security`: each role shows this certificate, and trusts no other."""
    if not path.is_file():
        raise UserError(f"{path}: no such file; {MAKE_THEM}")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(path, password="")
    except ssl.SSLError:
        raise UserError(
            f"{path} is not a whole file from `sigbench credentials`; copy it again"
        ) from None
    if path.stat().st_mode & 0o077:
        raise UserError(f"{path} is open to other users; close it with `chmod 600`")
    roles = ("client", "scheduler", "worker")
    keys = ["tls_ca_file", *(f"tls_{role}_{part}" for role in roles for part in ("cert", "key"))]
    return dict.fromkeys(keys, str(path.absolute()))
