"""Turning a design into a simulator library with Verilator, and linting it."""

import re
import shutil
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench import build
from sigbench.backends.fpga.design import Design, verilog_number
from sigbench.build.objects import processors
from sigbench.build.toolchain import tool_failure
from sigbench.system import cache
from sigbench.system.context import current_run, once_per_run, thread_pool
from sigbench.system.errors import CellFailure
from sigbench.system.keys import Key, data_digest, key
from sigbench.system.paths import PLATFORMS, cache_dir
from sigbench.system.processes import run_tool
from sigbench.system.templates import render_code
from sigbench.system.tools import Tool
from sigbench.system.watch import Watch, files_read, watched_folder

PLATFORM_FOLDER = PLATFORMS / "artix7"
BENCH = PLATFORM_FOLDER / "simulator"
VERILATOR = Tool.debian("verilator", "simulates RTL", "verilator")
COMPILER = Tool.debian("g++", "compiles Verilator's models", "g++")
CACHE_KIND = "verilator"
LIBRARY = "simulator.so"
OLDEST_VERSION = (5, 6)
BUILD_SECONDS = 3600

_VERILATOR_FLAGS = (
    *("--cc", "--prefix", "Vtop", "--Mdir", "verilated", "-O3", "--no-timing"),
    *("-Wno-fatal", "-Wno-lint", "-Wno-style"),
    # The compiler's time grows faster than the length of a function.
    *("--output-split", "20000", "--output-split-cfuncs", "2000"),
)
_TRACE_FLAGS = ("--trace", "--trace-structs", "--no-trace-params", "--trace-max-width", "2048")
# Only for a design that needs them, as they make others slow to build.
_LONG_LOOPS = ("--unroll-count", "100000", "--unroll-stmts", "10000000")
_COMPILER_FLAGS = (
    *("-std=gnu++17", "-fPIC", "-fvisibility=hidden", "-w", "-fno-stack-protector"),
    *("-DVL_USER_FATAL", "-DVL_USER_STOP", "-DVL_USER_FINISH", "-DVL_USER_WARN"),
    "-DVL_TIME_CONTEXT",
)
_EVERY_CYCLE, _ONCE = "-O2", "-O0"
_PORT = re.compile(r"^\s*VL_(IN|OUT)(?:8|16|64|W)?\(&(\w+),(\d+),(\d+)[,)]", re.MULTILINE)


@dataclass(frozen=True)
class SimulationTools:
    verilator: str
    version: str
    include: Path
    compiler: str
    compiler_version: str


@dataclass(frozen=True)
class Port:
    name: str
    is_input: bool
    bits: int


@dataclass(frozen=True)
class Model:
    """A built simulator. Its folder also holds the design's memory images."""

    design: Design
    folder: Path
    ports: dict[str, Port]


@once_per_run
def find_toolchain() -> SimulationTools:
    verilator, compiler = VERILATOR.require(), COMPILER.require()
    banner = run_tool([verilator, "--version"], timeout=600).output
    found = re.search(r"Verilator (\d+)\.(\d+)", banner)
    if found is None or (int(found[1]), int(found[2])) < OLDEST_VERSION:
        name = found[0] if found else "a program that gives no version"
        raise CellFailure(
            "unavailable", f"verilator is {name}", remedy="put 5.006 or later on PATH"
        )
    root = run_tool([verilator, "--getenv", "VERILATOR_ROOT"], timeout=600, as_data=True).output
    compiler_version = run_tool([compiler, "--version"], timeout=600).output.partition("\n")[0]
    include = Path(root.strip()) / "include"
    return SimulationTools(verilator, found[0], include, compiler, compiler_version)


def try_out() -> str:
    """Raises `unavailable` unless Verilator is new enough, and its output compiles."""
    tools = find_toolchain()
    VERILATOR.use("--cc", "source", source="module empty; endmodule\n")
    COMPILER.use("-fsyntax-only", "-x", "c++", str(tools.include / "verilated.h"))
    return VERILATOR.program


def _verilator_flags(design: Design) -> tuple[str, ...]:
    return (
        *_VERILATOR_FLAGS,
        *("--x-initial", "0" if design.powers_up_as_zero else "unique"),
        *(("--x-assign", "unique") if design.takes_noise else ("--x-assign", "fast", "--assert")),
        *(_TRACE_FLAGS if design.is_traced else ()),
    )


def _model_key(design: Design) -> Key:
    return key(
        CACHE_KIND,
        design=design.digest,
        headers=sorted(_included_from_outside(design).values()),
        bench=_bench_key(find_toolchain()),
        flags=(_verilator_flags(design), _EVERY_CYCLE),
    )


def model_name(design: Design) -> str:
    """The name of its folder in the cache, whether or not it has been built."""
    return _model_key(design).digest


def _read_by(command: Sequence[str | Path], design: Design) -> dict[str, str]:
    """The files that a command reads besides the snapshot, the cache and Verilator's own."""

    def run(watch: Watch) -> None:
        design.stage(watch.folder)
        watch.run(command, timeout=BUILD_SECONDS)  # if it fails, so will the real thing

    folder = watched_folder(key(CACHE_KIND, design=design.digest, command=command), run)
    tools = find_toolchain()
    theirs = (f"{cache_dir()}/", f"{tools.include.parent}/", tools.verilator)
    return {path: at for path, at in files_read(folder).items() if not path.startswith(theirs)}


def _included_from_outside(design: Design) -> dict[str, str]:
    if not design.may_read_outside:
        return {}
    return _read_by([find_toolchain().verilator, "-E", *_design_arguments(design)], design)


def read_outside(design: Design) -> dict[str, str]:
    """The digest of each header and memory image whose path the design works out for itself."""
    found = _included_from_outside(design)
    if design.may_read_outside:
        toolchain = build.find_toolchain("cc")
        objects = build.compile_unit(toolchain, [PLATFORM_FOLDER / "power_up.c"], [])
        power_up, _ = build.link(toolchain, objects, ["-ldl"])
        found |= _read_by([power_up, build_model(design).folder / LIBRARY, "."], design)
    return found


def synthesis_inputs(design: Design) -> object:
    """For a key. Synthesis tools do not tell what they read, so the simulator is asked."""
    with suppress(CellFailure):
        return design.digest, sorted(read_outside(design).values())
    return design.digest, current_run().token  # it cannot be simulated, so nothing is known


def build_model(design: Design) -> Model:
    """Builds the simulator unless the cache has one for these files and parameters."""
    tools = find_toolchain()
    folder = cache.folder(_model_key(design), lambda to: _build(design, tools, to))
    return Model(design, folder, {port.name: port for port in _read_ports(folder / "Vtop.h")})


def lint(design: Design, warnings: Sequence[str] = ("-Wall",)) -> str:
    """What Verilator has to say: nothing, for a clean design."""
    # A bare number has 32 bits on the command line, which would draw a warning for a `bit`.
    unsized = (re.sub(r"^(-G\w+=)(\d+)$", r"\1'sd\2", word) for word in _design_arguments(design))
    command = [find_toolchain().verilator, "--lint-only", *warnings, *unsized]
    with TemporaryDirectory() as folder:
        design.stage(Path(folder))
        done = run_tool(command, cwd=Path(folder), timeout=BUILD_SECONDS)
    return "" if done.ok else design.with_original_paths(done.output) or "Verilator was stopped"


def require_parameters(design: Design) -> None:
    """Synthesis passes over a parameter that the top lacks, and would size another design."""
    complaints = lint(design, ["-Wno-fatal"]) if design.parameters else ""
    _refuse_unknown_parameters(design, complaints)


def _refuse_unknown_parameters(design: Design, log: str) -> None:
    if unknown := re.search(r"Parameters from the command line were not found.*: (.*)", log):
        problem = f"{design.top} has no parameter {unknown[1].strip()}"
        raise CellFailure("build-failed", problem, log, remedy="correct or remove it")


def _design_arguments(design: Design) -> list[str]:
    return [
        *("--top-module", design.top),
        *(f"-G{name}={verilog_number(number)}" for name, number in design.parameters.items()),
        *(f"-D{name}={text}" for name, text in design.defines.items()),
        *design.sources,
    ]


def _read_ports(header: Path) -> list[Port]:
    return [
        Port(name, direction == "IN", int(high) - int(low) + 1)
        for direction, name, high, low in _PORT.findall(header.read_text(errors="replace"))
    ]


@once_per_run
def _bench_key(tools: SimulationTools) -> Key:
    versions = tools.version, tools.compiler_version
    return key(CACHE_KIND, tools=versions, flags=_COMPILER_FLAGS, sources=data_digest(BENCH))


def first_error(output: str) -> str:
    """The line of a tool's output that best says what went wrong."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    markers = (" error: ", "%Error", "ERROR:")  # those that name a file and line come first
    errors = (line for marker in markers for line in lines if marker in line)
    return next(errors, lines[-1] if lines else "no output")


def _run(command: Sequence[str | Path], folder: Path, design: Design | None = None) -> None:
    done = run_tool(command, cwd=folder, timeout=BUILD_SECONDS)
    if done.status != 0:
        log = design.with_original_paths(done.output) if design else done.output
        if design:
            _refuse_unknown_parameters(design, log)
        said = first_error(log) if done.status else f"no result in {BUILD_SECONDS} s"
        raise tool_failure(f"{Path(command[0]).name} failed", said, log)


def _compile(
    tools: SimulationTools, folder: Path, units: Sequence[tuple[str, list[str]]]
) -> list[str]:
    """Each unit is an optimisation level and sources; sharing one saves parsing verilated.h."""
    includes = (folder / "verilated", BENCH, tools.include, tools.include / "vltstd")
    flags = [*_COMPILER_FLAGS, *(f"-I{path}" for path in includes)]
    commands = []
    for index, (level, sources) in enumerate(units):
        unit = f"unit{index}.cpp"
        (folder / unit).write_text("".join(f"#include <{name}>\n" for name in sources))
        commands.append([tools.compiler, *flags, level, "-c", unit])
    with thread_pool(len(commands)) as pool:
        list(pool.map(lambda command: _run(command, folder), commands))
    return [f"unit{index}.o" for index in range(len(units))]


def _bench_objects(tools: SimulationTools) -> list[Path]:
    units = [
        ("-O1", ["verilated.cpp", "verilated_threads.cpp"]),
        ("-O2", ["stream.cpp", "simulator.cpp"]),
    ]

    def fill(folder: Path) -> None:
        _compile(tools, folder, units)

    return sorted(cache.folder(_bench_key(tools), fill).glob("*.o"))


def _build(design: Design, tools: SimulationTools, folder: Path) -> None:
    design.stage(folder)
    command = [tools.verilator, *_verilator_flags(design), *_design_arguments(design)]
    try:
        _run(command, folder, design)
    except CellFailure as failure:
        if not re.search("BLKLOOPINIT|--unroll-count", failure.log):
            raise
        _run([*command, *_LONG_LOOPS], folder, design)
    generated = folder / "verilated"
    if (generated / "Vtop__Dpi.h").exists():
        problem = f"{design.top} uses DPI, which cannot be synthesised"
        raise CellFailure("build-failed", problem, remedy="write that part in RTL")
    shutil.copy(generated / "Vtop.h", folder)
    ports = _read_ports(folder / "Vtop.h")
    model = render_code(BENCH / "model.cpp.j2", ports=ports, is_traced=design.is_traced)
    (generated / "model.cpp").write_text(model)
    units = _share_out(
        sorted(generated.glob("*.cpp")), _ONCE if design.is_netlist else _EVERY_CYCLE
    )
    units += [("-O1", ["verilated_vcd_c.cpp"])] if design.is_traced else []
    objects = _compile(tools, folder, units)
    link = [tools.compiler, "-shared", "-pthread", "-Wl,-z,defs", "-o", LIBRARY]
    _run([*link, *objects, *_bench_objects(tools), "-latomic"], folder)
    shutil.rmtree(generated)
    for leftover in folder.glob("unit*"):
        leftover.unlink()


def _share_out(sources: Sequence[Path], level: str) -> list[tuple[str, list[str]]]:
    """Start-up code in one unit, and the rest spread evenly over at most a unit per processor."""
    once = [path.name for path in sources if path.stem.endswith(("__Slow", "__Syms"))]
    sizes = {path.name: path.stat().st_size for path in sources if path.name not in once}
    count = min(processors(), 1 + sum(sizes.values()) // 1_000_000, len(sizes))
    shares: list[list[str]] = [[] for _ in range(count)]
    for name in sorted(sizes, key=lambda name: -sizes[name]):
        min(shares, key=lambda share: sum(sizes[name] for name in share)).append(name)
    return [*((level, share) for share in shares), (_ONCE, once)]
