"""Running commands and the driver on a Linux machine: this one, or another over ssh."""

import re
import shlex
import signal
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Annotated

from pydantic import AfterValidator

from sigbench.system.errors import CellFailure
from sigbench.system.files import file_digest
from sigbench.system.processes import Child, describe_exit
from sigbench.system.tools import Tool
from sigbench.target import ProcessLink, Target

SSH = Tool.debian("ssh", "reaches other machines", "openssh-client")
# ssh keeps the first value that it is given for an option, so `ssh-options` come before these,
# and ~/.ssh/config after.
SSH_DEFAULTS = (
    *("ConnectTimeout=15", "ServerAliveInterval=5", "ServerAliveCountMax=3"),
    "ControlMaster=no",  # or closing the first target would end those that share its connection
    # What suits a login would block our command, or take its streams.
    *("RemoteCommand=none", "SessionType=default", "StdinNull=no", "ForkAfterAuthentication=no"),
    *("PermitLocalCommand=no", "ClearAllForwardings=yes"),
    "ForwardAgent=no",  # a plugin runs there
)
COMMAND_SECONDS = 60
COPY_SECONDS = 600
CONNECTING_AT_ONCE = 4  # by default, sshd turns clients away once ten are logging in
REMOTE_FOLDER = '"${XDG_CACHE_HOME:-$HOME/.cache}"/sigbench/remote'
RETRY = "check the machine, then run again"
EXIT_NOTICE = "sigbench: exit status"
CANNOT_EXECUTE, NOT_FOUND = 126, 127  # a POSIX shell's own statuses

DESTINATION = re.compile(
    r"(?:ssh://)?(?:(?P<user>\w[\w.@+-]*)@)?"
    r"(?:(?P<host>\w[\w.-]*)|\[(?P<address>[0-9a-fA-F:.]+(?:%[\w.-]+)?)\])(?::(?P<port>\d{1,5}))?",
    re.ASCII,
)


def ssh_arguments(destination: str) -> list[str]:
    """What names the machine on ssh's command line. None of it can be taken for an option."""
    found = DESTINATION.fullmatch(destination.strip())
    if not found or not 0 < int(found["port"] or 22) < 1 << 16:
        raise ValueError(
            f"'{destination[:60]}' does not name a machine; write host, user@host or "
            "user@host:port, and put anything else under `ssh-options`"
        )
    user = ["-l", found["user"]] if found["user"] else []
    port = ["-p", found["port"]] if found["port"] else []
    return [*user, *port, "--", found["host"] or found["address"]]


def _destination(text: str) -> str:
    ssh_arguments(text)
    return text.strip()


Destination = Annotated[str, AfterValidator(_destination)]


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2].strip().rstrip(".")[:200]


class HostLink(ProcessLink):
    """ssh gives one status for a lost connection and for a signal, so the far shell tells which."""

    def explain_exit(self, status: int | None) -> CellFailure:
        log = self.log()
        if not (found := re.search(rf"(?m)^{EXIT_NOTICE} (\d+)$", log)):
            return CellFailure(
                "unavailable", "the connection was lost", log, quote=_last_line(log), remedy=RETRY
            )
        code = int(found[1])
        if code in (CANNOT_EXECUTE, NOT_FOUND):
            failure = CellFailure("unavailable", "the machine cannot run the program", log)
            return failure.advising("is its home folder full, or noexec?")
        is_signal = 128 < code < 128 + signal.NSIG
        return super().explain_exit(128 - code if is_signal else code)


class Host:
    """This machine. Scripts are one line of POSIX shell, which any login shell can pass on."""

    name = "this machine"
    cwd: Path | None = None

    def __init__(self) -> None:
        self._connecting = threading.Semaphore(CONNECTING_AT_ONCE)

    def command(self, script: str) -> list[str]:
        return ["sh", "-c", script]

    def place(self, program: Path) -> str:
        """Makes the program available, and returns a shell word for it."""
        return shlex.quote(str(program))

    def failure(self, problem: str, remedy: str = "", log: str = "") -> CellFailure:
        """An `unavailable`, which names the machine only to the user."""
        quote = ": ".join(filter(None, (self.name, _last_line(log))))
        return CellFailure("unavailable", problem, log, remedy=remedy, quote=quote)

    def explain_failure(self, status: int, log: str) -> CellFailure:
        return self.failure(f"a command on the machine {describe_exit(status)}", log=log)

    def run(
        self,
        script: str,
        stdin: int | IO[bytes] = subprocess.DEVNULL,
        timeout: float = COMMAND_SECONDS,
    ) -> str:
        """Its standard output. Raises `unavailable` unless it succeeds in time."""
        with self._connecting:
            child = Child(self.command(script), stdin=stdin, cwd=self.cwd)
            try:
                output, errors = child.process.communicate(timeout=timeout)
            except subprocess.TimeoutExpired:
                raise self.failure(f"the machine did not answer in {timeout:g} s", RETRY) from None
            finally:
                child.stop()
        if status := child.process.returncode:
            raise self.explain_failure(status, errors.decode(errors="replace"))
        return output.decode(errors="replace")

    def start(self, program: Path, arguments: Sequence[str], timeout: float) -> Target:
        return self._start(f"{self.place(program)} {shlex.join(arguments)}", timeout)

    def start_copy(self, program: Path, arguments: Sequence[str], timeout: float) -> Target:
        """Runs a new copy, for timing: processes of one file share its physical pages.

        The copy is removed before it starts, so a lost connection leaves nothing behind.
        """
        placed = self.place(program)
        copy = f"{placed}.timed.$$"
        run = f"exec 3< {copy}; rm -f {copy}; /proc/self/fd/3 {shlex.join(arguments)}"
        give_up = f"rm -f {copy}; (exit {CANNOT_EXECUTE})"
        return self._start(f"if cp {placed} {copy}; then {run}; else {give_up}; fi", timeout)

    def _start(self, command: str, timeout: float) -> Target:
        script = f"{command}; printf '\\n{EXIT_NOTICE} %d\\n' $? >&2"
        with self._connecting:
            target = Target(HostLink(self.command(script), cwd=self.cwd), timeout + COMMAND_SECONDS)
        target.timeout = timeout  # logging in is not part of an operation
        return target


class SshHost(Host):
    def __init__(self, destination: str, options: Sequence[str], cwd: Path) -> None:
        super().__init__()
        self.name = destination
        self.cwd = cwd
        self._options = list(options)
        self._copied: set[str] = set()

    def command(self, script: str) -> list[str]:
        defaults = [word for option in SSH_DEFAULTS for word in ("-o", option)]
        start = [SSH.require(), "-o", "BatchMode=yes", *self._options, "-T", *defaults]
        return [*start, *ssh_arguments(self.name), shlex.join(super().command(script))]

    def explain_failure(self, status: int, log: str) -> CellFailure:
        if status != 255:
            return super().explain_failure(status, log)
        remedy = "ssh must be able to log in there without asking anything"
        return self.failure("cannot reach the machine", remedy, log)

    def place(self, program: Path) -> str:
        """The copy is named by its digest, and gets that name only once it has arrived whole."""
        digest = file_digest(program)
        copy = f"{REMOTE_FOLDER}/{digest}"
        if digest not in self._copied:
            partial = f"{copy}.$$"
            steps = [
                f"mkdir -p {REMOTE_FOLDER}",
                f"cat > {partial}",
                f"{{ sha256sum < {partial} | grep -q {digest} || "
                "{ echo the copy is damaged >&2; false; }; }",
                f"chmod u+x {partial}",
                f"mv -f {partial} {copy}",
            ]
            with program.open("rb") as stream:
                script = f"{' && '.join(steps)} || {{ rm -f {partial}; exit 1; }}"
                self.run(script, stream, COPY_SECONDS)
            self._copied.add(digest)
        return copy
