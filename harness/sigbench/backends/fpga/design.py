"""A snapshot of the files that a top module needs, under names that every tool accepts.

Tools work on a copy, so a result does not depend on where the sources lie (Yosys orders cells by
names that hold paths), and a file that is edited meanwhile cannot get into the wrong cache entry.
"""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path, PureWindowsPath

from sigbench.system.errors import UserError
from sigbench.system.files import content_digest, digest_of

HDL_SUFFIXES = (".sv", ".v")
SOURCE_FOLDER = "hdl"
IDENTIFIER = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")

# Comments are matched only so that strings inside them are passed over.
_COMMENT_OR_STRING = re.compile(rb'//[^\n]*|/\*.*?\*/|"((?:[^"\\\n]|\\.)*)"', re.DOTALL)
_BEFORE_FILE_NAME = rb"(?:`include|\$readmem[bh]\s*\(|\$fopen\s*\()\s*+"


@dataclass(frozen=True)
class Design:
    top: str
    parameters: Mapping[str, int]
    defines: Mapping[str, str]
    sources: tuple[str, ...]  # keys of `files`, in the order of compilation
    files: Mapping[str, bytes] = field(repr=False)  # with headers and memory images
    origins: Mapping[str, Path] = field(repr=False)
    read: Mapping[str, str] = field(repr=False)  # the digest of each original, by its path
    is_traced: bool = False  # its simulator can write a waveform
    takes_noise: bool = False  # its simulator has no assertions, and an undefined value is random
    powers_up_as_zero: bool = False
    is_netlist: bool = False  # its simulator is long to compile and short to run

    @property
    def digest(self) -> str:
        contents = {name: hashlib.sha256(data).hexdigest() for name, data in self.files.items()}
        return digest_of(self.top, self.parameters, self.defines, self.sources, contents)

    @property
    def may_read_outside(self) -> bool:
        """Whether it works out a file's name, and has the makings of a path out of the snapshot."""
        text = b"\n".join(self.files.values())
        if not re.search(_BEFORE_FILE_NAME + rb'(?!"data/)', text):
            return False
        pieces = [found[1] or b"" for found in _COMMENT_OR_STRING.finditer(text)]
        pieces += [define.strip('"').encode() for define in self.defines.values()]
        return any(re.search(rb"[/`]", piece.removeprefix(b"data/")) for piece in pieces)

    def stage(self, folder: Path) -> None:
        """Writes the files under `folder`, which is where a tool must then run."""
        for name, data in self.files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)

    def with_original_paths(self, text: str) -> str:
        """A tool's messages, pointing at the user's files rather than at the copies."""
        if not self.origins:
            return text
        names = "|".join(map(re.escape, sorted(self.origins, key=len, reverse=True)))
        pattern = rf"(?<![\w/.-])(?:\./)?({names})(?=:)"
        return re.sub(pattern, lambda found: str(self.origins[found[1]]), text)


def load_design(
    top: str,
    sources: Iterable[Path],
    parameters: Mapping[str, int] | None = None,
    defines: Mapping[str, str] | None = None,
    include: Sequence[Path] = (),
) -> Design:
    """Reads `sources`, and each file that a string in them or in `defines` names."""
    parameters, defines = dict(parameters or {}), dict(defines or {})
    for name in (top, *parameters, *defines):
        if not IDENTIFIER.fullmatch(name):
            raise UserError(f"{name!r} is not a Verilog name; use letters, digits and _")
    snapshot = _Snapshot(include)
    names = tuple(map(snapshot.add_source, {path.resolve(): path for path in sources}.values()))
    folders = [snapshot.origins[name].parent for name in names]
    for name, text in defines.items():
        defines[name] = snapshot.with_copies(text.encode(), [*include, *folders]).decode()
    return Design(top, parameters, defines, names, snapshot.files, snapshot.origins, snapshot.read)


def verilog_number(value: int) -> str:
    """Tools cut a plain decimal number to 32 bits, so a wider one states its size."""
    if -(1 << 31) <= value < 1 << 31:
        return str(value)
    return f"{max(value.bit_length(), 32)}'h{value:x}"


def _plain(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9_.-]", "_", name).lstrip(".-") or "file"


class _Snapshot:
    def __init__(self, include: Sequence[Path]) -> None:
        self.include = include
        self.files: dict[str, bytes] = {}
        self.origins: dict[str, Path] = {}
        self.read: dict[str, str] = {}
        self.referenced: dict[Path, str] = {}

    def add_source(self, path: Path) -> str:
        if not path.is_file():
            raise UserError(f"{path}: no such file; check the path")
        if path.suffix.lower() in (".vhd", ".vhdl"):
            raise UserError(
                f"{path}: Verilator reads no VHDL; translate it with `ghdl --synth --out=verilog`"
            )
        if path.suffix not in HDL_SUFFIXES:
            raise UserError(
                f"{path}: only .sv and .v files can be sources; headers and memory images are "
                "found through the sources that name them"
            )
        name = self._unused(SOURCE_FOLDER, _plain(path.name))
        self._add(name, path)
        return name

    def _unused(self, folder: str, name: str) -> str:
        candidate, copies = f"{folder}/{name}", 1
        while candidate in self.files:
            copies += 1
            candidate = f"{folder}/{copies}/{name}"
        return candidate

    def _add(self, name: str, path: Path) -> None:
        self.origins[name] = path.resolve()
        self.files[name] = b""  # takes the name before the files that this one names are added
        self.read[str(path)] = content_digest(path)
        self.files[name] = self.with_copies(path.read_bytes(), [path.parent, *self.include])
        if self.files[name].isascii() and not self.files[name].endswith(b"\n"):
            self.files[name] += b"\n"  # or Verilator 5.006 drops the last word of a memory image

    def with_copies(self, text: bytes, folders: Sequence[Path]) -> bytes:
        """The text, in which each string that names a file names its copy instead."""
        return _COMMENT_OR_STRING.sub(lambda found: self._follow(found, folders), text)

    def _follow(self, found: re.Match[bytes], folders: Sequence[Path]) -> bytes:
        written = (found[1] or b"").decode(errors="replace")
        before = found.string[max(found.start() - 40, 0) : found.start()]
        is_name = re.search(r"\.\w+$|/", written) or re.search(_BEFORE_FILE_NAME + b"$", before)
        if not is_name or len(written) > 200 or "\0" in written:
            return found[0]
        # A path of its author's Windows machine stands for the file of that name here.
        on_windows = PureWindowsPath(written)
        spellings = [written, *([on_windows.name] if on_windows.drive else [])]
        candidates = (base / spelling for spelling in spellings for base in folders)
        path = next((path for path in candidates if path.is_file()), None)
        if path is None:
            return found[0]
        if (real := path.resolve()) not in self.referenced:
            self.referenced[real] = self._unused("data", _plain(path.name))
            self._add(self.referenced[real], path)  # beside a link lie a variant's replacements
        return f'"{self.referenced[real]}"'.encode()
