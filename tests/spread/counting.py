"""A timed platform whose clock is the number of basic blocks run, and so the same on every host."""

import shutil

from harness.workbench import ROOT, write_yaml

COUNTED = {"cflags": "-fsanitize-coverage=trace-pc"}  # for the manifest of what is timed
CLOCK = r"""
#include "hal.h"
static uint64_t blocks;
void __sanitizer_cov_trace_pc(void) { blocks++; }
const char *sigbench_hal_describe(void) { return "counters=ticks\n"; }
void sigbench_hal_start(void) { blocks = 0; }
void sigbench_hal_stop(uint64_t cost[SIGBENCH_COUNTERS]) { cost[0] = blocks; }
"""


def counting_platform(folder):
    """Writes it among the folder's plugins, and gives its name."""
    place = folder / "plugins/counting"
    keys = {"name": "counting", "extends": "host", "sources": ["clock.c", "main.c"]}
    write_yaml(place / "platform.yaml", keys)
    (place / "clock.c").write_text(CLOCK)
    shutil.copy(ROOT / "platforms/common/posix/main.c", place)
    return "counting"
