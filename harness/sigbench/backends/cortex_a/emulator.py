"""The command that runs a static AArch64 program under the model, on either kind of QEMU."""

from pathlib import Path

from sigbench.backends import qemu
from sigbench.build import compile_unit, find_toolchain, link
from sigbench.system.paths import PLATFORMS

HOME = PLATFORMS / "cortex-a72"
KERNEL_SOURCES = sorted((HOME / "kernel").glob("*.[cS]"))
KERNEL_FLAGS = (
    *("-O2", "-ffreestanding", "-mgeneral-regs-only", "-fno-pie"),
    *("-fno-stack-protector", "-U_FORTIFY_SOURCE"),
)
KERNEL_LDFLAGS = ("-static", "-nostdlib", "-Wl,-Ttext-segment=0x40200000")
KERNEL_RAM = "2G"  # kernel.h's RAM_BYTES

# User mode is faster, but Debian 13 builds it without plugins. The second is conda-forge's.
EMULATORS = ("qemu-aarch64", "qemu-execve-aarch64", "qemu-system-aarch64")
EMULATOR_PACKAGE = "qemu-system-arm"


def build_kernel(compiler: str) -> Path:
    toolchain = find_toolchain(compiler)
    objects = compile_unit(toolchain, KERNEL_SOURCES, KERNEL_FLAGS)
    return link(toolchain, objects, KERNEL_LDFLAGS)[0]


def model_command(
    emulator: qemu.Emulator, cpu: str, plugin: str, compiler: str, program: Path
) -> list[str]:
    """`plugin` is the model with its options. `compiler` builds the kernel, if one is needed."""
    command = [str(emulator.path), "-cpu", cpu, "-plugin", plugin]
    if not emulator.is_whole_machine:
        # The variable would change which memcpy the C library picks.
        return [*command, "-U", "GLIBC_TUNABLES", str(program)]
    semihosting = qemu.option_list({"enable": "on", "target": "native", "arg": program})
    return [
        *command,
        *("-machine", "virt,memory-backend=ram", "-m", KERNEL_RAM, *qemu.NO_DEVICES),
        *("-object", f"memory-backend-ram,id=ram,size={KERNEL_RAM},reserve=off"),
        *("-semihosting-config", semihosting, "-kernel", str(build_kernel(compiler))),
    ]
