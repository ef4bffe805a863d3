"""Putting firmware on a board. No message names its port, its probe or a user's command."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.backends.cortex_m.boards import Board
from sigbench.backends.cortex_m.image import read_image
from sigbench.backends.cortex_m.options import PLACEHOLDER
from sigbench.system.errors import CellFailure
from sigbench.system.processes import describe_exit, run_tool
from sigbench.system.tools import Tool

FLASH_SECONDS = 120
SLOWEST_BYTES_PER_SECOND = 2000  # a serial boot loader that also verifies
FLASH_TRIES = 2  # an ST-LINK often fails once after its target has locked up
FILE = "firmware.bin"  # a fixed name, as OpenOCD reads it within a Tcl command
NO_SERVERS = "gdb_port disabled; tcl_port disabled; telnet_port disabled"
USB_DEVICES = Path("/sys/bus/usb/devices")
ST_LINK = re.compile(r"0483\s+37(4[48abdef]|5[2347])")  # USB vendor and product

OBJCOPY = Tool.debian("arm-none-eabi-objcopy", "writes Intel HEX", "binutils-arm-none-eabi")
FLASHERS = {
    "st-flash": Tool.debian("st-flash", "flashes a board", "stlink-tools"),
    "openocd": Tool.debian("openocd", "flashes a board", "openocd"),
}


def count_st_links() -> int:
    """Linux is asked, because `st-info --probe` resets every board that it finds."""
    return sum(
        1
        for vendor in USB_DEVICES.glob("*/idVendor")
        if ST_LINK.match(vendor.read_text() + vendor.with_name("idProduct").read_text())
    )


def _openocd_serial_command(program: str) -> str:
    found = re.search(r"Debugger v?0\.(\d+)", run_tool([program, "--version"], timeout=60).output)
    return "hla_serial" if found and int(found[1]) < 12 else "adapter serial"


@dataclass(frozen=True)
class Flashing:
    flasher: str | list[str]  # one of FLASHERS, or a command
    board: Board
    port: str
    probe: str | None
    base: Path  # where a command runs

    @property
    def _address(self) -> str:
        return f"{self.board.flash.origin:#010x}"

    def require(self) -> str:
        """The program that flashes."""
        if isinstance(self.flasher, str):
            return str(Path(FLASHERS[self.flasher].require()).absolute())
        program = self.flasher[0].replace("{board}", str(self.board.folder))
        if "/" in program:
            program = str(self.base / Path(program).expanduser())
        if found := shutil.which(program):
            return str(Path(found).absolute())
        raise CellFailure(
            "unavailable", "the first word of `flasher` is no program", remedy="correct it"
        )

    def _st_link_arguments(self, program: str) -> list[str]:
        if not self.probe and (count := count_st_links()) > 1:
            raise CellFailure(
                "unavailable",
                f"{count} ST-LINKs are attached, so none was flashed",
                remedy=f"give the serial number of the {self.board.title}'s as `probe`",
            )
        if self.flasher == "st-flash":
            # Else the old firmware starts first, and its MPU forbids st-flash's loader to run.
            serial = ["--serial", self.probe] if self.probe else []
            return [*serial, "--connect-under-reset", "--reset", "write", FILE, self._address]
        serial = [f"{_openocd_serial_command(program)} {self.probe}"] if self.probe else []
        commands = [NO_SERVERS, *serial, f"program {FILE} verify reset exit {self._address}"]
        scripts = [word for script in self.board.openocd for word in ("-f", script)]
        return [*scripts, *(word for command in commands for word in ("-c", command))]

    def _command_arguments(self, elf: Path, folder: Path) -> list[str]:
        binary, intel_hex = folder / FILE, folder / "firmware.hex"
        formats = ["-I", "binary", "-O", "ihex", "--change-addresses", self._address]
        converted = run_tool([OBJCOPY.require(), *formats, binary, intel_hex], timeout=60)
        if not converted.ok:
            raise CellFailure("build-failed", f"{OBJCOPY.program} failed", converted.output)
        values = {
            "bin": binary,
            "hex": intel_hex,
            "elf": shutil.copy(elf, folder / "firmware.elf"),  # some tools go by the suffix
            "address": self._address,
            "port": self.port,
            "probe": self.probe or "",
            "board": self.board.folder,
        }
        return [PLACEHOLDER.sub(lambda at: str(values[at[1]]), word) for word in self.flasher[1:]]

    def flash(self, elf: Path) -> None:
        program, content = self.require(), read_image(elf).flash_content()
        seconds = FLASH_SECONDS + len(content) / SLOWEST_BYTES_PER_SECOND
        with TemporaryDirectory(prefix="sigbench-") as scratch:
            folder = Path(scratch)
            (folder / FILE).write_bytes(content)
            if isinstance(self.flasher, str):
                name, arguments, cwd = self.flasher, self._st_link_arguments(program), folder
            else:
                name, arguments, cwd = "`flasher`", self._command_arguments(elf, folder), self.base
            for _ in range(FLASH_TRIES):
                finished = run_tool([program, *arguments], timeout=seconds, cwd=cwd)
                if finished.ok:
                    return
        log = finished.output.replace(self.port, "{port}")
        if self.probe:
            log = log.replace(self.probe, "{probe}")
        how = "did not finish" if finished.status is None else describe_exit(finished.status)
        remedy = f"see its log, and check that the {self.board.title} is attached"
        raise CellFailure("unavailable", f"{name} {how}", log, remedy=remedy)
