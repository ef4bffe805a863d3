"""Processors that this machine may not have, as a stand-in for /sys and /proc describes them."""

import dataclasses
import os

import pytest
from harness.workbench import toy

from sigbench.backends import make_backend, sysfs
from sigbench.backends.native import probe_counter
from sigbench.catalog import Catalog
from sigbench.catalog.cell import lone_cell
from sigbench.check.reference import host_platform

# Its counters advance only for an event that names PMU, in a process that may run on CPU.
STAND_IN_KERNEL = """
#define _GNU_SOURCE
#include <fcntl.h>
#include <linux/perf_event.h>
#include <sched.h>

long syscall(long number, const struct perf_event_attr *event) {
    cpu_set_t allowed;
    (void)number;
    sched_getaffinity(0, sizeof allowed, &allowed);
    int counts = CPU_ISSET(CPU, &allowed) && event->config >> 32 == PMU;
    return open(counts ? "/dev/urandom" : "/dev/zero", O_RDONLY);
}
"""
PARANOID = "proc/sys/kernel/perf_event_paranoid"


@pytest.fixture
def describe(tmp_path, monkeypatch):
    monkeypatch.setattr(sysfs, "ROOT", tmp_path)

    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")

    return write


def hybrid(p_cores, e_cores):
    return {
        "sys/devices/cpu_core/cpus": p_cores,
        "sys/devices/cpu_core/type": 4,
        "sys/devices/cpu_atom/cpus": e_cores,
        "sys/devices/cpu_atom/type": 10,
    }


def backend_with_counters_on(folder, pmu):
    catalog = Catalog()
    backend = make_backend(catalog, catalog.platform(host_platform(catalog)))
    kernel = folder / "kernel.c"
    kernel.write_text(f"#define CPU {backend.cpu}\n#define PMU {pmu}\n{STAND_IN_KERNEL}")
    runtime = backend.runtime()
    backend.runtime = lambda: dataclasses.replace(runtime, sources=(*runtime.sources, kernel))
    return backend


def toy_cell(folder, backend):
    catalog = Catalog([toy(folder, "toy").parent])
    return lone_cell(
        catalog, catalog.implementation("toy"), catalog.scheme("toy"), backend.platform
    )


@pytest.mark.parametrize(
    ("p_cores", "e_cores", "allowed", "chosen"),
    [
        ("0-15", "16-23", range(24), 15),
        ("0-3,8,10-11", "4-7,9,12-13", range(10), 8),
        ("0-15", "16-23", [17, 20], 20),
        ("0-15", "", range(16), 15),
        ("", "", range(24), 23),
    ],
)
def test_the_last_allowed_p_core_is_preferred(describe, p_cores, e_cores, allowed, chosen):
    describe(hybrid(p_cores, e_cores))
    assert sysfs.preferred_processor(set(allowed)) == chosen


@pytest.mark.parametrize(("kind", "pmu"), [("P-core", 4), ("E-core", 10)])
def test_the_pinned_core_is_named_and_counted_by_its_own_pmu(describe, tmp_path, kind, pmu):
    first, *_ = allowed = sorted(os.sched_getaffinity(0))
    is_p_core = kind == "P-core"
    describe(hybrid(first, f"{first + 1}-4095") if is_p_core else hybrid(4095, "0-4094"))
    backend = backend_with_counters_on(tmp_path, pmu)
    machine = backend.machine()
    assert (machine["core"], machine["pinned-to"]) == (kind, first if is_p_core else allowed[-1])
    assert machine["cpu"].endswith(f"({kind})")
    assert probe_counter(backend) == "perf events, in cycles"
    cell = toy_cell(tmp_path, backend)
    with backend.open(cell, backend.build(cell), 60) as unpinned:
        assert ("cycles" in unpinned.counters) == (len(allowed) == 1)


@pytest.mark.parametrize(
    ("name", "text", "turbo"),
    [
        ("intel_pstate/no_turbo", 0, "on"),
        ("intel_pstate/no_turbo", 1, "off"),
        ("cpufreq/boost", 1, "on"),
        ("cpufreq/boost", 0, "off"),
        ("online", "0-1", None),
    ],
)
def test_turbo_is_recorded_where_the_kernel_tells(describe, tmp_path, name, text, turbo):
    describe({f"sys/devices/system/cpu/{name}": text})
    machine = backend_with_counters_on(tmp_path, 0).machine()
    assert machine.get("turbo") == turbo
    assert "core" not in machine


@pytest.mark.parametrize(
    ("level", "pmu", "counters_work", "is_noted"),
    [
        (4, "cpu", False, True),
        (4, "cpu", True, False),  # as for root
        (2, "cpu", False, False),
        (4, "software", False, False),  # a virtual machine, where the remedy would not help
    ],
)
def test_forbidden_counters_are_noted_with_the_remedy(
    describe, tmp_path, level, pmu, counters_work, is_noted
):
    describe({PARANOID: level, f"sys/bus/event_source/devices/{pmu}/type": 4})
    backend = backend_with_counters_on(tmp_path, 0 if counters_work else 99)
    cell = toy_cell(tmp_path, backend)
    backend.open_for_timing(cell, backend.build(cell), 60).close()
    for text in (" ".join(backend.notes(cell)), probe_counter(backend)):
        assert ("sudo sysctl kernel.perf_event_paranoid=2" in text) == is_noted
