"""The types of a program's functions, from its debugging information and preprocessed sources.

DWARF forgets that a parameter was an array, so its bound is read from the source.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

import numpy as np

Entry = Any  # of pyelftools
DType = np.dtype[Any]

QUALIFIERS = ("typedef", "const_type", "volatile_type", "restrict_type", "atomic_type")
FLOAT, SIGNED = 4, (5, 6)  # DW_ATE_float; DW_ATE_signed and DW_ATE_signed_char
LENGTH_NAME = re.compile(r"(?!.*bit)(\w*(len|length|size|bytes|count)|n)")
# What the API's own functions call the buffers whose lengths the scheme fixes.
API_BUFFERS = {"pk": "public-key", "sk": "secret-key", "sig": "signature"}


@dataclass(frozen=True)
class Value:
    """A parameter or a result. A pointer stands for the `count` elements that it points to."""

    name: str
    c_type: str
    dtype: DType
    is_pointer: bool = False
    is_written: bool = False
    count: str = ""  # an expression in C; empty if nothing is known
    is_whole: bool = True  # as far as can be told, the function reads nothing more through it

    @property
    def is_sent(self) -> bool:
        return bool(self.count) or not self.is_pointer


@dataclass(frozen=True)
class Function:
    name: str
    parameters: tuple[Value, ...]
    result: Value | None
    line: int | None = None  # of its definition, if that is in C

    @property
    def inputs(self) -> list[Value]:
        return [each for each in self.parameters if each.is_sent]

    @property
    def outputs(self) -> list[Value]:
        written = [each for each in self.inputs if each.is_written]
        return [*written, self.result] if self.result and self.result.is_sent else written

    @property
    def is_whole(self) -> bool:
        return all(each.is_whole for each in self.parameters)

    @property
    def shape(self) -> object:
        """Equal for two functions whose calls can be compared."""
        return (
            self.name,
            *(each.dtype for each in self.inputs),
            None,
            *(at.dtype for at in self.outputs),
        )


class _Unsupported(Exception):
    """A wrapper could not pass this type on."""


def _attribute(entry: Entry, name: str, absent: Any = None) -> Any:
    found = entry.attributes.get(f"DW_AT_{name}")
    value = absent if found is None else found.value
    return value.decode(errors="replace") if isinstance(value, bytes) else value


def _kind(entry: Entry) -> str:
    return str(entry.tag).removeprefix("DW_TAG_") if entry else "void"


def _type_of(entry: Entry) -> tuple[Entry, bool]:
    """Without typedefs and qualifiers, and whether it is const."""
    is_const = False
    while "DW_AT_type" in entry.attributes:
        entry = entry.get_DIE_from_attribute("DW_AT_type")
        is_const |= _kind(entry) == "const_type"
        if _kind(entry) not in QUALIFIERS:
            return entry, is_const
    return None, is_const


@cache
def _dtype(entry: Entry) -> DType | None:
    """Pointers and bit fields are left out, and a union is its largest member."""
    kind, size = _kind(entry), entry and _attribute(entry, "byte_size")
    if kind in ("base_type", "enumeration_type"):
        encoding = _attribute(entry, "encoding")
        letter = "f" if encoding == FLOAT else "i" if encoding in SIGNED else "u"
        return np.dtype(f"<{letter}{size}" if size <= 8 else ("u1", size))
    if kind == "array_type":
        ranges = [*entry.iter_children()]
        bounds = [_attribute(at, "upper_bound", _attribute(at, "count", 0) - 1) for at in ranges]
        inner = _dtype(_type_of(entry)[0])
        is_fixed = all(isinstance(bound, int) and bound >= 0 for bound in bounds)
        return None if inner is None or not is_fixed else np.dtype((inner, [n + 1 for n in bounds]))
    if kind not in ("structure_type", "union_type") or not size:
        return None
    members = [
        (_attribute(each, "name", f"({at})"), dtype, _attribute(each, "data_member_location", 0))
        for at, each in enumerate(entry.iter_children())
        if _kind(each) == "member" and not _attribute(each, "bit_size")
        if (dtype := _dtype(_type_of(each)[0])) is not None
    ]
    if kind == "union_type":
        members = sorted(members, key=lambda member: -member[1].itemsize)[:1]
    if not members:
        return None
    names, formats, offsets = zip(*members, strict=True)
    return np.dtype({"names": names, "formats": formats, "offsets": offsets, "itemsize": size})


def _scalar(name: str, entry: Entry) -> Value:
    dtype = _dtype(entry)
    if _kind(entry) not in ("base_type", "enumeration_type") or dtype is None or dtype.shape:
        raise _Unsupported
    bits = 8 * dtype.itemsize
    names = {"f": "float" if bits == 32 else "double", "i": f"int{bits}_t", "u": f"uint{bits}_t"}
    return Value(name, names[dtype.kind], dtype)


def _pointer(name: str, entry: Entry, count: str) -> Value:
    target, is_const = _type_of(entry)
    if _kind(target) == "array_type":
        is_const |= _type_of(target)[1]
    dtype = np.dtype("u1") if target is None else _dtype(target)
    if dtype is None:
        return Value(name, "void *", np.dtype("u1"), True, is_whole=False)
    is_whole = bool(count or dtype.names)
    count = count or ("1" if dtype.itemsize > 1 else "")
    return Value(name, "void *", dtype, True, not is_const, count, is_whole)


def _declared(text: str) -> tuple[str, str]:
    """A parameter's name, and its first bound if that is made of numbers."""
    head, _, rest = text.partition("[")
    bound = re.sub(r"\b(static|restrict|__restrict|const)\b", "", rest.partition("]")[0]).strip()
    name = re.findall(r"\w+", head) or [""]
    return name[-1], "" if re.search(r"\b[A-Za-z_]", bound) else bound


def _function(entry: Entry, name: str, written: list[str], sizes: Mapping[str, int]) -> Function:
    children = [*entry.iter_children()]
    types = [_type_of(each)[0] for each in children if _kind(each) == "formal_parameter"]
    if len(types) != len(written) or "unspecified_parameters" in map(_kind, children):
        raise _Unsupported
    declared = [*map(_declared, written)]
    values = []
    for index, (kind, (label, count)) in enumerate(zip(types, declared, strict=True)):
        if _kind(kind) != "pointer_type":
            values.append(_scalar(label, kind))
            continue
        is_flat = _kind(_type_of(kind)[0]) in ("base_type", "void")
        following = takewhile(
            lambda at: _kind(types[at]) == "base_type", range(index + 1, len(types))
        )
        length = next((at for at in following if LENGTH_NAME.fullmatch(declared[at][0])), None)
        if not count and is_flat and length:
            count = f"a{length}"
        elif not count and "crypto_sign" in name and API_BUFFERS.get(label) in sizes:
            count = str(sizes[API_BUFFERS[label]])
        values.append(_pointer(label, kind, count))
    returned, result = _type_of(entry)[0], None
    if _kind(returned) == "pointer_type":
        result = Value("the result", "void *", np.dtype("u1"), True)
    elif returned:
        result = _scalar("the result", returned)
    line = None if _attribute(entry, "declaration") else _attribute(entry, "decl_line")
    return Function(name, tuple(values), result, line)


def _split(text: str, opening: str, closing: str) -> Iterator[tuple[int, str]]:
    """Each piece of the text between brackets, with its depth."""
    depth = 0
    for piece in re.split(f"([{opening}{closing}])", text):
        depth -= piece == closing
        yield depth, piece
        depth += piece == opening


def parameter_texts(preprocessed: str) -> dict[str, list[str]]:
    """Those of each function that is declared outside the system's headers."""
    pieces = re.split(r'(?m)^# \d+ "([^"]*)".*$', '# 1 ""\n' + preprocessed)
    files = zip(pieces[1::2], pieces[2::2], strict=True)
    own = "".join(text for file, text in files if not file.startswith(("/usr/inc", "/usr/lib")))
    own = re.sub(r""""(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'""", "0", own)
    outside = "".join(piece for depth, piece in _split(own, "{", "}") if not depth)
    found: dict[str, list[str]] = {}
    before, parameters = "", [""]
    for depth, piece in _split(outside, "(", ")"):
        if depth:
            first, *others = piece.split(",") if depth == 1 else [piece]
            parameters[-1:] = [parameters[-1] + first, *others]
        elif piece == ")":
            if name := re.search(r"(\w+)\s*$", before[-300:]):
                found[name[1]] = [each for each in parameters if each.strip() not in ("", "void")]
            parameters = [""]
        elif piece != "(":
            before = piece
    return found


def _subprograms(program: Path) -> Iterator[Entry]:
    from elftools.elf.elffile import ELFFile

    with program.open("rb") as stream:
        for unit in ELFFile(stream).get_dwarf_info().iter_CUs():
            children = unit.get_top_DIE().iter_children()
            yield from (each for each in children if _kind(each) == "subprogram")


def read_functions(
    program: Path, names: Collection[str], sources: Iterable[Path], sizes: Mapping[str, int]
) -> list[Function]:
    """Those of `names` that C declares, and that a wrapper can stand in for."""
    texts: dict[str, list[str]] = {}
    for source in sources:
        for name, written in parameter_texts(source.read_text(errors="replace")).items():
            texts[name] = max(written, texts.get(name, []), key=lambda each: len("".join(each)))
    found: dict[str, Function] = {}
    for entry in _subprograms(program):
        name = _attribute(entry, "name")
        is_due = name in names and name in texts and not (name in found and found[name].line)
        if is_due and _attribute(entry, "external") and _attribute(entry, "prototyped"):
            with suppress(_Unsupported):
                found[name] = _function(entry, name, texts[name], sizes)
    _dtype.cache_clear()
    return [*found.values()]
