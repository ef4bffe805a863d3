"""How well `compare` tells a slowdown from noise on x86, and how quickly a large run is planned.

PYTHONPATH=tests .venv/bin/python -m spread.trials
"""

import random
import shutil
import sys
import tempfile
import time
from collections import Counter
from itertools import combinations
from pathlib import Path

import yaml
from harness.workbench import ROOT, config, git, write_yaml
from spread.made_up import compare_runs
from spread.repository import commit

from sigbench.plan import make_plan
from sigbench.run.revisions import run_revisions
from sigbench.store import load_run

SLOWER_SIGNING = """
#include <x86intrin.h>
#include "api.h"
__typeof__(crypto_sign_signature) __real_crypto_sign_signature;
int __wrap_crypto_sign_signature(uint8_t *sig, size_t *siglen, const uint8_t *m, size_t mlen,
                                 const uint8_t *sk) {
    uint64_t start = __rdtsc();
    int result = __real_crypto_sign_signature(sig, siglen, m, mlen, sk);
    uint64_t end = __rdtsc();
    while (__rdtsc() - end < (end - start) / 10) {
    }
    return result;
}
"""
PADDING = """
__attribute__((used, retain)) static void padding(void) { __asm__(".skip %d, 0x90"); }
__attribute__((used, retain)) static const char table[%d] = {1};
"""


class Trials:
    """A repository whose revisions are one implementation, in other link orders and paddings."""

    def __init__(self, folder, **settings):
        self.folder, self.repository = folder, folder / "repository"
        self.plugin = self.repository / "plugins/copy"
        self.settings = {
            "schemes": "ml-dsa-44",
            "platforms": "x86",
            "metrics": "latency",
        } | settings
        shutil.copytree(ROOT / "impls/dilithium/core", self.plugin)
        self.sources = sorted(path.name for path in self.plugin.glob("*.c"))
        git(self.repository, "init", "-q")

    def add_layout(self, number, slower=False):
        choices, sources = random.Random(number), list(self.sources)
        for name in ("padding1.c", "padding2.c"):
            sizes = choices.randrange(64, 4096), choices.randrange(64, 4096)
            (self.plugin / name).write_text(PADDING % sizes)
            sources.append(name)
        choices.shuffle(sources)
        manifest = yaml.safe_load((ROOT / "impls/dilithium/ref/impl.yaml").read_text())
        manifest |= {"name": "copy", "root": ".", "sources": sources}
        if slower:
            (self.plugin / "slower.c").write_text(SLOWER_SIGNING)
            sources.append("slower.c")
            manifest["ldflags"] = "-Wl,--wrap=crypto_sign_signature"
        write_yaml(self.plugin / "impl.yaml", manifest)
        commit(self.repository, f"layout-{number}")

    def compare(self, old, new, seed=1):
        path = config(self.repository, "copy", seed=seed, **self.settings)
        folders = run_revisions(f"layout-{old}", f"layout-{new}", path, self.folder / "results")
        comparison = compare_runs(*map(load_run, folders))
        assert not comparison.cells, comparison.cells
        assert all(change.ratio and change.ratio.margin for change in comparison.figures)
        return comparison


def described(change):
    percent, margin = 100 * (change.ratio.value - 1), 100 * change.ratio.margin
    return f"{change.figure.operation} {percent:+.1f}% ±{margin:.1f} {change.verdict}"


def planning_seconds(folder):
    builds = {f"b{number}": {"defines": {"N": number}} for number in range(140)}
    names = [f"dilithium/{name}" for name in ("ref", "early-eval", "early-eval-unrolled", "pspm")]
    schemes = ["dilithium-r2-?", "dilithium-r3-*", "ml-dsa-*"]
    path = config(folder, names, schemes=schemes, platforms=["x86", "cortex-m4"], builds=builds)
    start = time.perf_counter()
    cells = len(make_plan(path).cells)
    return cells, time.perf_counter() - start


def main(folder, layouts=7, comparisons=20):
    print("Planning {:,} cells: {:.2f} s".format(*planning_seconds(folder)), flush=True)
    trials, changes = Trials(folder, samples=400), []
    for number in range(layouts):
        trials.add_layout(number)
    trials.add_layout(layouts, slower=True)
    planted = trials.compare(0, layouts)
    print("Signing 10% slower:", "; ".join(map(described, planted.figures)), flush=True)
    pairs = list(combinations(range(layouts), 2))[:comparisons]
    alarms = 0
    for old, new in pairs:
        comparison = trials.compare(old, new)
        alarms, changes = alarms + comparison.failed, changes + comparison.figures
        print(f"Layouts {old}, {new}:", "; ".join(map(described, comparison.figures)), flush=True)
    largest = max(abs(change.ratio.value - 1) for change in changes)
    print(f"{alarms} alarms in {len(pairs)} comparisons; the largest change is {largest:.1%}")
    print(dict(Counter(change.verdict for change in changes)))
    return 0 if planted.failed and not alarms else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
