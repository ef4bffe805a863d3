"""Whole runs on processors whose clock and neighbours a test decides, and on the real one."""

import os
import shutil

import pytest
from harness.hooked import hooked
from harness.workbench import ROOT, cells, config, exported_rows, figure, write_yaml

from sigbench.store import load_run

on_x86 = pytest.mark.skipif(os.uname().machine != "x86_64", reason="the probes are x86 code")
SIGNING = {"operations": "sign", "metrics": "latency"}

# A call costs what the code adds to `work`. The clock wanders, a neighbour is busy for BUSY calls
# in ten, and one call in sixty meets a delay that no probe sees. Delays differ in length: one that
# came three times alike would be taken for the code's.
MACHINE = r"""
#include <stdlib.h>
#include <unistd.h>
#include "hal.h"
uint64_t work;
const char *sigbench_hal_describe(void) {
    srand((unsigned)getpid());
    return "counters=ticks,wide-before,chain-before,chain-after,wide-after\ncounter=made up\n";
}
void sigbench_hal_start(void) { work = 0; }
void sigbench_hal_stop(uint64_t cost[SIGBENCH_COUNTERS]) {
    uint64_t rate = 60 + rand() % 40, slowed = rand() % 10 < BUSY ? 3 : 1;
    cost[0] = (work + 1000) * slowed * (rand() % 60 ? 1 : 2 + rand() % 1000) * rate / 100;
    cost[1] = cost[4] = 90 * slowed * rate;
    cost[2] = cost[3] = 120 * rate;
}
"""
WORKS = """
extern uint64_t work;
int crypto_sign(uint8_t *sm, size_t *smlen, bytes m, size_t mlen, bytes sk) {
    memmove(sm + 16, m, mlen);
    checksum(sm, sm + 16, mlen, sk);
    *smlen = 16 + mlen;
    %s;
    return 0;
}
"""
# It keeps every key that it has met, also in key generation.
REMEMBERS = """
static uint8_t keys[4096][16];
static size_t count;
static int is_new(bytes key) {
    for (size_t i = 0; i < count; i++) if (!memcmp(keys[i], key, 16)) return 0;
    memcpy(keys[count++ % 4096], key, 16);
    return 1;
}
int crypto_sign_keypair(uint8_t *pk, uint8_t *sk) {
    sigbench_random(sk, 16);
    memcpy(pk, sk, 16);
    is_new(sk);
    return 0;
}
"""


def made_up_machine(folder, busy):
    name = f"busy-{busy}"
    place = folder / "plugins" / name
    write_yaml(
        place / "platform.yaml",
        {"name": name, "extends": "host", "sources": ["machine.c", "main.c"]},
    )
    (place / "machine.c").write_text(f"#define BUSY {busy}\n{MACHINE}")
    shutil.copy(ROOT / "platforms/common/posix/main.c", place)
    return name


@pytest.mark.full
def test_the_codes_slow_calls_count_and_the_machines_do_not(sigbench, tmp_path):
    hooked(tmp_path, "even", WORKS % "work = 99000")
    hooked(tmp_path, "uneven", WORKS % "work = sm[0] % 16 ? 99000 : 1999000")
    hooked(tmp_path, "memo", REMEMBERS + WORKS % "work = is_new(sk) ? 99000 : 9000")
    platform = made_up_machine(tmp_path, busy=3)
    keys = {"platforms": platform, "baseline": "even", "samples": 200, "wait": 600}
    sigbench("run", config(tmp_path, ["uneven", "memo"], **keys, **SIGNING))
    found = cells(tmp_path)
    even, uneven, memo = (
        figure(found[name], "sign", "latency") for name in ("even", "uneven", "memo")
    )
    assert (even.unit, even.evidence, even.n) == ("cycles", "calibrated", 200)
    assert even.value == memo.value == 100_000
    [series] = found["uneven"].observations().series
    assert set(series.counters["cycles"]) == {100_000, 2_000_000}
    assert series.inputs == list(range(200))
    assert uneven.low < 100_000 + 1_900_000 / 16 < uneven.high
    speedup = figure(found["uneven"], "sign", "speedup")
    assert (speedup.value, speedup.evidence) == (even.value / uneven.value, "calibrated")


@pytest.mark.full
def test_without_quiet_there_are_ticks_and_a_reason(sigbench, tmp_path):
    hooked(tmp_path, "even", WORKS % "work = 99000")
    hooked(tmp_path, "other", WORKS % "work = 49000")
    keys = {"platforms": made_up_machine(tmp_path, busy=10), "baseline": "even", "wait": 2}
    done = sigbench("run", config(tmp_path, "other", **keys, **SIGNING))
    assert "waiting for a quiet processor" in done.stderr
    assert "never been seen quiet" in done.stdout
    rows = [row for row in exported_rows(sigbench, "results/test") if row["method"] != "baseline"]
    assert [row["unit"] for row in rows] == ["ticks", "ticks", "x"]
    for row in rows:
        assert (row["evidence"], row["low"], row["high"]) == ("measured", "", "")
        assert "never been seen quiet" in row["notes"]


def test_a_remembered_key_gains_nothing_on_an_emulator(sigbench, tmp_path):
    slowly = "for (volatile int turn = is_new(sk) ? 0 : 10000; turn < 10000; turn++) {}"
    hooked(tmp_path, "memo", REMEMBERS + WORKS % slowly)
    sigbench("run", config(tmp_path, "memo", platforms="cortex-m4", **SIGNING))
    [series] = cells(tmp_path)["memo"].observations().series
    assert min(series.counters["cycles"]) > 50_000


@pytest.mark.parametrize(
    ("turns", "mean"),
    [
        ("(sm[0] | sm[1] << 8) % 50 ? 200 : 4000", 276),
        pytest.param("500000 * (1 + __builtin_ctz(sm[0] | 256))", 1e6, marks=pytest.mark.full),
    ],
)
def test_an_emulator_samples_until_it_has_met_the_slow_calls(sigbench, tmp_path, turns, mean):
    loop = 'uint32_t n = %s; __asm__ volatile("1: subs %%0, #1\\n bne 1b" : "+r"(n) : : "cc")'
    hooked(tmp_path, "uneven", WORKS % (loop % turns))
    hooked(tmp_path, "even", WORKS % (loop % round(mean)))
    sigbench(
        "run", config(tmp_path, ["even", "uneven"], platforms="cortex-m4", samples=1000, **SIGNING)
    )
    even, uneven = (figure(cell, "sign", "latency") for cell in cells(tmp_path).values())
    assert uneven.low < even.value < uneven.high


def test_each_segment_has_a_layout_of_its_own(sigbench, tmp_path):
    hooked(tmp_path, "placed", WORKS % "work = ((uintptr_t)crypto_sign & 4095) * 1000")
    keys = {"platforms": made_up_machine(tmp_path, busy=0), "wait": 600}
    sigbench("run", config(tmp_path, "placed", **keys, **SIGNING))
    [series] = cells(tmp_path)["placed"].observations().series
    by_segment = set(zip(series.batches, series.counters["cycles"], strict=True))
    assert len(by_segment) == 8
    assert len(set(series.counters["cycles"])) >= 4


@on_x86
def test_each_counter_can_be_asked_for(sigbench, tmp_path):
    chain = (
        'uint32_t x = 3; for (int n = 0; n < 20000; n++) __asm__ volatile("imul %0, %0" : "+r"(x))'
    )
    hooked(tmp_path, "chain", WORKS % chain)
    entries = [
        {"name": "x86", "label": name, "counter": name} for name in ("perf", "calibrated", "ticks")
    ]
    sigbench("run", config(tmp_path, "chain", platforms=entries, **SIGNING), status=None)
    perf, calibrated, ticks = load_run(tmp_path / "results/test").cells
    if perf.passed:
        assert (perf.figures[0].unit, perf.figures[0].evidence) == ("cycles", "measured")
    else:
        assert (perf.status, perf.fault.problem) == ("unavailable", "perf events do not count here")
    assert (ticks.figures[0].unit, ticks.figures[0].low) == ("ticks", None)
    assert "chain-before" in calibrated.observations().series[0].counters
    [latency] = calibrated.figures
    if latency.evidence == "calibrated":  # other tests may keep the core busy
        assert latency.value == pytest.approx(3 * 20_000, rel=0.05)
    else:
        assert (latency.unit, latency.low) == ("ticks", None) and latency.details.doubt
