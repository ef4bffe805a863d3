"""Cache entries whose inputs are found by watching the tools that make them.

Dependency files leave out what a tool looked for in vain, and some tools write none. So watch.c
is preloaded into the tools, and lists every path that they ask for. An entry stands for as long as
each of those is as it was.
"""

import os
import platform
import shutil
import stat
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from sigbench.system import cache
from sigbench.system.context import current_run
from sigbench.system.errors import CellFailure
from sigbench.system.files import content_digest, digest_of, read_record, write_record
from sigbench.system.keys import Key, key
from sigbench.system.processes import Finished, require_room, run_tool

SOURCE = Path(__file__).with_suffix(".c")
INPUTS = ".inputs"
GENERATIONS_TRIED = 8  # so that an edit that is taken back costs nothing
COMPILE_SECONDS = 300
ABSENT, PROBED, READ, WRITTEN = "aprw"  # as in watch.c
FOLDER = "folder"
UNSETTLED = "unsettled"  # no path is ever in this state


def _state(path: str, use: str) -> str:
    """What a tool can have learnt of a path; empty if there is nothing there."""
    try:
        status = os.stat(path)  # noqa: PTH116 (pathlib would take most of a warm build's time)
        if stat.S_ISDIR(status.st_mode):
            return f"{FOLDER} {digest_of(sorted(os.listdir(path)))}" if use == READ else FOLDER  # noqa: PTH208
        if use == READ and stat.S_ISREG(status.st_mode):
            return content_digest(path)
    except OSError:
        return ""
    return f"size {status.st_size} of {int(status.st_mtime)}"


def _library() -> Path | None:
    """watch.c as a shared object; None on a machine that cannot compile for itself."""

    def make(folder: Path) -> None:
        for compiler in filter(None, map(shutil.which, ("cc", "gcc", "clang"))):
            command = [compiler, "-O1", "-shared", "-fPIC", str(SOURCE), "-o", "watch.so", "-ldl"]
            if run_tool(command, cwd=folder, timeout=COMPILE_SECONDS).ok:
                return
        require_room()
        raise CellFailure("unavailable", "no C compiler works")

    machine = platform.machine(), platform.libc_ver()
    try:
        folder = cache.folder(key("watcher", source=content_digest(SOURCE), machine=machine), make)
    except CellFailure:
        return None
    return folder / "watch.so"


class Watch:
    """The making of one entry in `folder`. Tools that are started through `run` are watched."""

    def __init__(self, folder: Path, stack: ExitStack) -> None:
        self.folder = folder
        self._log = folder / INPUTS
        self._log.touch()
        self._started = self._log.stat().st_ctime_ns
        self._scratch = stack.enter_context(TemporaryDirectory(prefix="sigbench-"))
        self._env = {
            "SIGBENCH_WATCH_LOG": str(self._log),
            "TMPDIR": self._scratch,
            "PWD": "/",  # a shell looks at these two
            "OLDPWD": "/",
            "CCACHE_DISABLE": "1",  # its hits would hide what the compiler reads
            "ASAN_OPTIONS": "verify_asan_link_order=0",  # CMake runs programs that it builds
        }
        if library := _library():
            # LD_PRELOAD cannot hold a path with a space in it.
            number = stack.enter_context(library.open("rb")).fileno()
            others = os.environ.get("LD_PRELOAD", "")
            self._env["LD_PRELOAD"] = f"{Path('/proc/self').resolve()}/fd/{number} {others}"

    def run(
        self, command: Sequence[str | Path], *, timeout: float, cwd: Path | None = None
    ) -> Finished:
        return run_tool(command, cwd=cwd or self.folder, env=self._env, timeout=timeout)

    def _uses(self) -> dict[str, str]:
        """The most that was done with each path, apart from the tools' own files."""
        records = sorted(set(map(os.fsdecode, self._log.read_bytes().split(b"\0")[:-1])))
        uses = {record[1:]: record[0] for record in records}  # the letters sort from least to most
        written = {os.path.normpath(path) for path, use in uses.items() if use == WRITTEN}
        own = [str(self.folder), self._scratch]
        own += [*map(os.path.realpath, own), "/proc", "/sys", "/dev"]
        passed_over = tuple(f"{folder}/" for folder in own)
        return {
            path: use
            for path, use in uses.items()
            if (plain := os.path.normpath(path)) not in written
            and not f"{plain}/".startswith(passed_over)
        }

    def inputs(self) -> dict[str, tuple[str, str]]:
        """The use and the state of each path that the entry depends on."""
        found: dict[str, tuple[str, str]] = {}
        for path, use in self._uses().items():
            state = _state(path, use)
            if bool(state) == (use == ABSENT):  # it came or went meanwhile
                state = UNSETTLED
            elif use == ABSENT:  # one missing folder stands for all that was sought in it
                while not _state(parent := path.rpartition("/")[0] or "/", PROBED):
                    path = parent
            found.setdefault(path, (use, state))
        self._log.touch()
        finished = self._log.stat().st_ctime_ns
        for file in map(Path, _files_among(found)):
            if self._started < file.stat().st_ctime_ns <= finished:
                problem = f"{file.name} changed while it was compiled"
                raise CellFailure("build-failed", problem, remedy="run again")
        return found


def _files_among(inputs: dict[str, tuple[str, str]]) -> dict[str, str]:
    return {
        path: state
        for path, (use, state) in inputs.items()
        if use == READ and not state.startswith((FOLDER, UNSETTLED))
    }


def _stands(folder: Path) -> bool:
    record = read_record(folder / INPUTS)
    return (
        record is not None
        and record["only-for-run"] in ("", current_run().token)
        and all(_state(path, use) == state for path, (use, state) in record["inputs"].items())
        and cache.is_whole(folder)
    )


def watched_folder(known: Key, make: Callable[[Watch], None], reads: Iterable[Path] = ()) -> Path:
    """The folder that `make` fills. `known` covers the commands; watching finds the rest.

    The tools are sure to open `reads`. If they are not seen to, they cannot be watched (they may be
    linked statically), and the entry serves this run alone.
    """

    def generation(number: int) -> Path:
        """Changed inputs get a new folder, since another run may be using the old one."""
        return cache.place(key(known.stage, known=known, generation=number))

    with cache.locked(known), ExitStack() as stack:
        count = 0
        while all((generation(count) / name).exists() for name in (INPUTS, cache.SEAL)):
            count += 1
        earlier = map(generation, range(count)[::-1][:GENERATIONS_TRIED])
        if standing := next(filter(_stands, earlier), None):
            return standing

        def fill(folder: Path) -> None:
            make(watch := Watch(folder, stack))
            inputs = watch.inputs()
            opened = set(map(os.path.realpath, _files_among(inputs)))
            is_watched = opened and opened.issuperset(map(os.path.realpath, reads))
            run = "" if is_watched else current_run().token
            write_record(folder / INPUTS, {"inputs": inputs, "only-for-run": run})

        return cache.make_anew(generation(count), fill)


def files_read(folder: Path) -> dict[str, str]:
    """The digest of each file that went into a watched folder, by its path as the tool spelt it."""
    return _files_among(read_record(folder / INPUTS)["inputs"])
