"""The boards' 64-bit counter, read at every phase of a wrap on an emulated SysTick."""

import subprocess

from cortex_m4.tools import PLATFORM, TARGET_FLAGS, needs_tools

from sigbench.backends.cortex_m import model

PERIOD = 1009

# Time follows the instruction count, so two readings are never half a period apart.
PROGRAM = """
#include "firmware.h"

static void leave(int passed) {
    register uint32_t operation __asm__("r0") = 0x18;
    register uint32_t reason __asm__("r1") = passed ? 0x20026 : 0x20023;
    __asm__ volatile("bkpt 0xab" : : "r"(operation), "r"(reason));
}

void fault_trapped(void) {
    leave(0);
}

void firmware_main(void) {
    counter_start();
    uint64_t before = counter_read();
    for (uint32_t reading = 0; before < 3000 * COUNTER_PERIOD; reading++) {
        for (volatile uint32_t delay = reading % 7; delay > 0; delay--) {
        }
        uint64_t now = counter_read();
        if (now <= before || now - before > COUNTER_PERIOD / 2) {
            leave(0);
        }
        before = now;
    }
    leave(1);
}
"""


def counts_steadily(folder, counter_source):
    firmware = PLATFORM / "firmware"
    (folder / "main.c").write_text(PROGRAM)
    (folder / "counter.c").write_text(counter_source)
    memory = "-Wl,--defsym=FLASH_ORIGIN=0,--defsym=RAM_ORIGIN=0x20000000,--defsym=RAM_BYTES=4096"
    build = ["-O2", f"-DCOUNTER_PERIOD={PERIOD}", f"-I{firmware}", "-nostdlib", memory]
    build += ["-T", firmware / "firmware.ld", "main.c", "counter.c", firmware / "vectors.S"]
    subprocess.run(["arm-none-eabi-gcc", *TARGET_FLAGS, *build], cwd=folder, check=True, timeout=60)
    command = [
        "qemu-system-arm",
        *model.model_arguments("mps2-an386", folder / "a.out"),
        "-icount",
        "shift=6",
    ]
    return subprocess.run(command, capture_output=True, timeout=120).returncode == 0


@needs_tools
def test_no_reading_tears_at_a_wrap(tmp_path):
    source = (PLATFORM / "firmware" / "counter.c").read_text()
    assert counts_steadily(tmp_path, source)
    blind_to_pending_wraps = source.replace("if (ICSR & ICSR_WRAP_PENDING)", "if (0)")
    assert not counts_steadily(tmp_path, blind_to_pending_wraps)
