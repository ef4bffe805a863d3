"""Made-up runs in the stored format. Their figures describe no real implementation."""

import random
import statistics

from sigbench.store import (
    Build,
    CellId,
    CellResult,
    Figure,
    Observations,
    ProfileEntry,
    Run,
    RunFolder,
    RunInfo,
    Series,
)

SIZES = {"public-key": 1312, "secret-key": 2560, "signature": 2420}
BAND = "The timing model is within 5% of silicon on the code that it was checked against."


def figure(operation="sign", metric="latency", value=1000, unit="ticks", **more):
    more.setdefault("evidence", "measured")
    return Figure(operation=operation, metric=metric, value=value, unit=unit, **more)


def cell(implementation="toy/ref", scheme="toy-1", platform="desk", build="default", **more):
    more.setdefault("status", "ok")
    names = CellId(scheme=scheme, implementation=implementation, platform=platform, build=build)
    return CellResult(id=names, **more)


def run(*cells, name="demo", **more):
    more.setdefault("finished", "2025-01-01T00:10:00Z")
    more.setdefault("started", "2025-01-01T00:00:00Z")
    more.setdefault("planned", [each.id for each in cells])
    return Run(info=RunInfo(name=name, version="0.1.0", **more), cells=list(cells))


def store(path, stored):
    folder = RunFolder(path)
    for each in stored.cells:
        folder.write_cell(each)
    folder.write_info(stored.info)
    return path


def software_cell(implementation, scheme, platform, gain=1.0, scale=1.0, samples=200):
    """Timed on `desk`; modelled, with a profile, anywhere else."""
    timed = platform == "desk"
    unit, evidence = ("ticks", "measured") if timed else ("cycles", "modelled")
    noise = random.Random(f"{implementation} {scheme} {platform}")
    made = cell(
        implementation,
        scheme,
        platform,
        sizes=SIZES,
        seed=1,
        checks=["100 known answers", "tampered signature", "wrong key", "empty message"],
        notes=[] if timed else [BAND],
        machine={"cpu": "Example 9000", "counter": "rdtsc"} if timed else {"emulator": "emu 7.2"},
    )
    build = {
        "compiler": "gcc 12.2.0",
        "flags": ["-O3", "-falign-functions=64", f"-DGAIN={gain}"],
        "source-digest": f"{noise.getrandbits(256):064x}",
        "binary-digest": f"{noise.getrandbits(256):064x}",
    }

    made.build, observations = Build.model_validate(build), Observations()

    def add(*what, **more):
        made.figures.append(figure(*what, evidence=evidence, **more))

    for operation, base in (("keygen", 310e3), ("sign", 250e3), ("verify", 330e3)):
        signs = operation == "sign"
        ratio = gain if signs else gain ** (0.4 * (operation == "verify"))
        tries = [1 + int(noise.expovariate(0.27)) * signs for _ in range(samples)]
        costs = [int(scale * base * (n + signs) / ratio * noise.gauss(1, 0.02)) for n in tries]
        mean, cuts = statistics.fmean(costs), statistics.quantiles(costs, n=100)
        error = 2 * statistics.stdev(costs) / samples**0.5
        details = {"median": cuts[49], "p95": cuts[94], "p99": cuts[98]}
        details |= {"attempts": statistics.fmean(tries)} if signs else {}
        length = None if operation == "keygen" else 32
        common = {"n": samples, "message_length": length}
        bounds = {"low": mean - error, "high": mean + error}
        add(operation, "latency", mean, unit, details=details, **bounds, **common)
        spread = 0.004 * (gain != 1)
        bounds = {"low": ratio * (1 - spread), "high": ratio * (1 + spread)}
        add(operation, "speedup", ratio, "x", details={"baseline": "toy/ref"}, **bounds, **common)
        add(operation, "stack", int(base * gain**2 / 7), "bytes")
        add(operation, "heap", 0, "bytes")
        observations.series.append(
            Series(
                operation=operation, message_length=length, counters={unit: costs}, attempts=tries
            )
        )
        if timed and gain == 1:
            control = figure(operation, "speedup", 1.001, "x", low=0.997, high=1.004, **common)
            made.controls.append(control)
        if not timed:
            add(operation, "hash-share", 61.27, "%")
            observations.profile += [
                ProfileEntry(operation=operation, function=f"step_{i}", cycles=mean / 2 ** (i + 1))
                for i in range(16)
            ]
    add("", "code-size", 20480, "bytes", details={"text": 20000, "data": 400, "bss": 80})
    return made.observed(observations)


def hardware_cell():
    figures = [
        figure(operation, metric, value + extra, "cycles", evidence="simulated")
        for operation, value in (("keygen", 4100), ("sign", 28000), ("verify", 4400), ("ntt", 296))
        for metric, extra in (("latency", 0), ("latency-io", 900))
    ]
    for module, share in (("", 1), ("ntt", 8), ("hash", 3)):
        for metric, value in (("lut", 24000), ("ff", 9600), ("bram", 12), ("dsp", 24)):
            figures.append(figure(module, metric, value / share, "", evidence="estimated"))
        figures.append(figure(module, "logic-delay", 8.412, "ns", evidence="estimated"))
    return cell("toy/rtl", platform="fpga", figures=figures, sizes=SIZES)


def showcase(**more):
    """Three platforms, with a failed and an unverified cell."""
    gains = {"toy/ref": 1.0, "toy/early-evaluation-unrolled": 1.08, "toy/packed": 1.44}
    cells = [
        software_cell(implementation, scheme, platform, gain, scale * slowness)
        for platform, slowness in (("desk", 1), ("board", 9))
        for scheme, scale in (("toy-1", 1), ("toy-v1.1-l5-gf256", 40))
        for implementation, gain in gains.items()
    ]
    guest = software_cell("guest/slow", "toy-1", "desk", 0.6)
    guest.status, guest.reason = "unverified", "no known answers"
    large = cell(
        "guest/large",
        platform="board",
        status="does-not-fit",
        reason="needs 812,000 bytes of RAM; the board has 196,608",
        log="logs/large.log",
    )
    return run(*cells, guest, large, hardware_cell(), **more)
