"""A stand-in for an Arm board: this machine, with made-up system files and an emulator.

Its `sh` rewrites each script on the way in: system files come from a folder of the test's, and the
driver runs under QEMU. Everything else is real, the ssh server on the loopback interface included.
"""

import getpass
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
from cortex_a72.a72_tools import output_of

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
A53, A72, NEOVERSE_N2 = 0xD03, 0xD08, 0xD49

SHELL = """#!/bin/sh
[ "$1" = -c ] || exec /bin/sh "$@"
exec /bin/sh -c "$(printf %s "$2" | sed -E \\
    -e 's# /(sys/|proc/cpuinfo|proc/device-tree|proc/sys/)# {root}/\\1#g' \\
    -e 's#(grep -H [^;]*);#\\1 | sed s,^{root},, ;#' \\
    -e 's#(^|; )([^ ]+ --(cpu|memory) )#\\1{emulator} \\2#')"
"""


def cpuinfo(parts, implementer=0x41):
    return "".join(
        f"processor\t: {cpu}\nBogoMIPS\t: 108.00\nFeatures\t: fp asimd evtstrm crc32 cpuid\n"
        f"CPU implementer\t: {implementer:#x}\nCPU architecture: 8\nCPU part\t: {part:#x}\n\n"
        for cpu, part in enumerate(parts)
    )


class Board:
    def __init__(self, root):
        self.root = root
        self.path = f"{root}/bin:{os.environ['PATH']}"
        self.cpu = max(os.sched_getaffinity(0))
        emulator = shutil.which("qemu-aarch64")
        self.write("bin/sh", SHELL.format(root=root, emulator=emulator))
        self.write("proc/device-tree/model", "Raspberry Pi 4 Model B Rev 1.4\0")
        self.write("proc/sys/kernel/perf_event_paranoid", "3\n")
        self.write("sys/class/thermal/thermal_zone0/temp", "48686\n")
        self.write(f"sys/devices/system/cpu/cpu{self.cpu}/cpufreq/scaling_max_freq", "1500000\n")
        self.write(f"sys/devices/system/cpu/cpu{self.cpu}/cpufreq/scaling_governor", "ondemand\n")
        self.set_core(A72)
        self.set_architecture("aarch64")
        self.set_throttled(0)

    def write(self, name, text):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_text(text)
        (self.root / name).chmod(0o755)

    def set_core(self, part):
        self.write("proc/cpuinfo", cpuinfo([part] * (self.cpu + 1)))

    def set_architecture(self, name):
        self.write("bin/uname", f'#!/bin/sh\n[ "$1" = -m ] && echo {name} || echo Linux 6.6.0\n')

    def set_throttled(self, flags):
        self.write("bin/vcgencmd", f"#!/bin/sh\necho throttled={flags:#x}\n")


class Server:
    def __init__(self, process, port, folder):
        self.process = process
        self.settings = {
            "ssh": f"{getpass.getuser()}@127.0.0.1:{port}",
            "ssh-options": f"-F {folder}/client",
        }

    def descendants(self, name):
        found, running = [], self.process.poll() is None
        for process in psutil.Process(self.process.pid).children(True) if running else []:
            with suppress(psutil.NoSuchProcess):
                found += [process] if process.name().startswith(name) else []
        return found

    def drop_connections(self):
        for process in self.descendants("sshd"):
            with suppress(psutil.NoSuchProcess):
                process.kill()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def serve(board):
    folder, port = board.root, free_port()
    for key in ("host-key", "user-key"):
        output_of("ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key)
    board.write("known", f"[127.0.0.1]:{port} {(folder / 'host-key.pub').read_text()}")
    board.write(
        "client",
        f"IdentityFile {folder}/user-key\nIdentitiesOnly yes\nIdentityAgent none\n"
        f"UserKnownHostsFile {folder}/known\nKexAlgorithms curve25519-sha256\n",
    )
    board.write(
        "server",
        f"ListenAddress 127.0.0.1:{port}\nHostKey {folder}/host-key\nPidFile none\n"
        f"AuthorizedKeysFile {folder}/user-key.pub\nStrictModes no\nUsePAM no\n"
        "PasswordAuthentication no\nKbdInteractiveAuthentication no\n"
        f"SetEnv HOME={folder}/home\n"
        f"ForceCommand echo Welcome; PATH={folder}/bin:/usr/bin:/bin; "
        'eval "$SSH_ORIGINAL_COMMAND"\n',
    )
    if os.geteuid() == 0:  # as root, sshd needs the folder that its service would have made
        Path("/run/sshd").mkdir(exist_ok=True)
    log = folder / "server.log"
    server = Server(
        subprocess.Popen([SSHD, "-D", "-f", folder / "server", "-E", log]), port, folder
    )
    try:
        deadline = time.monotonic() + 30
        while not (log.exists() and "listening" in log.read_text()):
            assert server.process.poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.02)
        yield server
    finally:
        server.drop_connections()
        server.process.kill()
        server.process.wait(10)
