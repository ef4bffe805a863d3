"""A board for tests: a flasher that only records, and QEMU running whatever it was given."""

import json
import os
import select
import subprocess
import sys
import threading
import tty

FLASHER = """#!{python}
import json, os, pathlib, shutil, sys
if sys.argv[1:] == ["--version"]:
    sys.exit(print("Open On-Chip Debugger {openocd}", file=sys.stderr))
folder = pathlib.Path(__file__).parent
with (folder / "calls").open("a") as log:
    print(json.dumps([pathlib.Path(sys.argv[0]).name, *sys.argv[1:]]), file=log)
if len((folder / "calls").read_text().splitlines()) <= {failures}:
    sys.exit("Found no programmer for " + " ".join(sys.argv[1:]))
image = sys.argv[1] if sys.argv[0].endswith("mine") else "firmware.bin"
shutil.copy(image, folder / "partial")
os.replace(folder / "partial", folder / "flashed")
"""


class StandInBoard:
    """`to_board` and `to_host` see each chunk on the line, and give what arrives instead."""

    def __init__(self, folder, failures, openocd):
        self.folder = folder
        folder.mkdir()
        script = FLASHER.format(python=sys.executable, failures=failures, openocd=openocd)
        for name in ("st-flash", "openocd", "mine"):
            (folder / name).write_text(script)
            (folder / name).chmod(0o755)
        self.path = f"{folder}{os.pathsep}{os.environ['PATH']}"
        self.to_board = self.to_host = lambda data: data
        self.takes_firmware = True
        self._far, self._near = os.openpty()
        tty.setraw(self._near)
        self.port = os.ttyname(self._near)
        self._qemu = None
        self._unplugged = threading.Event()
        self._thread = threading.Thread(target=self._relay, daemon=True)
        self._thread.start()

    @property
    def calls(self):
        log = self.folder / "calls"
        return [json.loads(line) for line in log.read_text().splitlines()] if log.exists() else []

    def _power_off(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.communicate()

    def _boot(self):
        self._power_off()
        running = (self.folder / "flashed").replace(self.folder / "running")
        command = [
            "qemu-system-arm",
            "-machine",
            "netduinoplus2",
            "-nodefaults",
            "-kernel",
            running,
        ]
        command += ["-display", "none", "-serial", "null", "-serial", "stdio"]
        self._qemu = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )

    def _relay(self):
        while not self._unplugged.is_set():
            ends = [self._far, *([self._qemu.stdout] if self._qemu else [])]
            ready = select.select(ends, [], [], 0.02)[0]
            if self.takes_firmware and (self.folder / "flashed").exists():
                self._boot()
            elif self._far in ready:
                data = self.to_board(os.read(self._far, 4096))
                if self._qemu:
                    self._qemu.stdin.write(data)
            elif ready:
                os.write(self._far, self.to_host(self._qemu.stdout.read(4096)))
        self._power_off()
        os.close(self._far)
        os.close(self._near)

    def unplug(self):
        self._unplugged.set()
        self._thread.join(30)
