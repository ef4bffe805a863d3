"""The files that describe schemes, implementations, libraries and platforms, key by key."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from sigbench.catalog.fields import Shape
from sigbench.catalog.sm_layout import SmLayout
from sigbench.inputs.values import (
    GROUPED,
    TRUTH,
    Flags,
    Identifier,
    IgnoringCase,
    Keyword,
    Line,
    Listed,
    Name,
    Names,
    Numbers,
    Scalar,
    Section,
    Sha256,
    WholeNumber,
    whole_number,
)

Api = Literal["nist", "pqclean", "pqm4", "pq-crystals", "supercop", "sigbench", "adapter", "rtl"]


def _as_macros(value: object) -> object:
    """Also takes the compiler's spelling: [A, B=1] or -DA -DB=1."""
    if isinstance(value, str):
        if re.search(r"[,;](\s|[\w-]+=)", value):
            raise ValueError("this could be one macro or several; write {A: 1, B: 2}")
        value = value.split()
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        pairs = [item.removeprefix("-D").partition("=") for item in value]
        return {name: text if sign else None for name, sign, text in pairs}
    return value


def _macro_value(text: str) -> str:
    """The preprocessor takes `true` for 0, and no value is false to both #if and #ifdef."""
    word = text.strip().lower()
    if TRUTH.get(word) == "0":
        raise ValueError(
            f"'{text}' could mean 0 or undefined; write 0 for code that tests it with #if, and "
            "leave the macro out for #ifdef (-D in `cflags` passes the word itself)"
        )
    if GROUPED.fullmatch(word) and "," in word:
        raise ValueError(
            f"C does not read '{text[:40]}' as one number; leave the commas out, or for a list "
            "put a space after each"
        )
    return TRUTH.get(word, text)


def _as_paths(value: object) -> object:
    if isinstance(value, str) and "," in value:
        raise ValueError('this could be one path or several; write [a.c, b.c], or ["a,b.c"]')
    return value


def _operation_name(name: str) -> str:
    if not all(symbol.isascii() and (symbol.isalnum() or symbol in "-.+") for symbol in name):
        raise ValueError(f"'{name}' cannot name an operation; use letters, digits and -")
    return name


Macros = Annotated[
    dict[Identifier, Annotated[Line, AfterValidator(_macro_value)] | None],
    BeforeValidator(_as_macros, json_schema_input_type=dict[str, Scalar | None] | list[str] | str),
]
Paths = Annotated[Listed[Line], BeforeValidator(_as_paths)]
Records = Annotated[Literal[1, 10, 100], BeforeValidator(whole_number)]
OperationName = Annotated[Keyword, AfterValidator(_operation_name)]


class Sizes(Section):
    public_key: WholeNumber
    secret_key: WholeNumber
    signature: WholeNumber


class Digests(Section):
    sha256_1: Sha256 | None = None
    """SHA-256 of pk || sk || sm of the first record; likewise of the first 10 and 100."""
    sha256_10: Sha256 | None = None
    sha256_100: Sha256 | None = None
    nistkat_sha256: Sha256 | None = None
    """PQClean's digest of the text of the first record."""

    def by_records(self) -> dict[int, str]:
        digests = {1: self.sha256_1, 10: self.sha256_10, 100: self.sha256_100}
        return {count: digest for count, digest in digests.items() if digest}


Standing = Annotated[Literal["standard", "candidate", "superseded", "withdrawn"], IgnoringCase]


class SchemeEntry(Section):
    title: str = ""
    level: Annotated[WholeNumber, Field(ge=1, le=5)] | None = None
    """The security category that it claims, as NIST numbers them."""
    standing: Standing | None = None
    """By default, the family's; and likewise `remark`."""
    remark: Line | None = None
    aliases: Names = []
    """Loose names, which are answered with the list of schemes that they could mean."""
    sizes: Sizes | None = None
    defines: Macros = {}
    """Macros for implementations with `api: sigbench`."""
    digests: Digests = Digests()
    sm_layout: SmLayout | None = None
    """The parts of `sm` in its known answers, if not `signature message`."""
    notable_records: Numbers[WholeNumber] = []
    """Known-answer records that reach rare paths."""
    fields: dict[Literal["pk", "sk", "signature"], dict[Name, Shape]] = {}
    """The parts of each, in order, by which `debug` says where one differs."""


class SchemesFile(Section):
    family: Name
    reference: Name | None = None
    """The implementation that others are compared with, byte for byte."""
    source: str = ""
    standing: Standing | None = None
    remark: Line = ""
    """A sentence on the standing, such as what replaces these schemes."""
    modulus: Annotated[WholeNumber, Field(ge=2, le=1 << 62)] | None = None
    """To `debug`, signed words that are congruent modulo this are equal."""
    edge_cases: Line | None = None
    """Each scheme's file of edge cases, relative to this one; {scheme} stands for its name."""
    schemes: dict[Keyword, SchemeEntry]


class Operation(Section):
    function: Identifier | None = None
    """A kernel: `void function(void)`."""
    symbol: Identifier | None = None
    """A `sigbench_operation` object, for an operation that needs keys or preparation."""
    output: Identifier | None = None
    """`void output(const void *state)`, which passes a kernel's result to `sigbench_output`."""
    sources: Paths = []
    """Linked in, but left out of code-size."""

    @model_validator(mode="after")
    def _has_one_entry_point(self) -> "Operation":
        if bool(self.function) == bool(self.symbol):
            raise ValueError("give either `function` or `symbol`")
        return self


def _as_operation(value: object) -> object:
    return {"function": value} if isinstance(value, str) else value


class Origin(Section):
    """Sources that are not in the plugin's folder. `root` is then relative to them."""

    name: Keyword
    """What a config's `origins` calls them."""
    crate: Line
    version: Line
    sha256: Sha256
    folder: Line = "."
    """Where they are in the crate."""


class BuiltLibrary(Section):
    """A static library that is built from the origin, by CMake unless it has `configure`."""

    pkg_config: Line | None = None
    """Its name when installed, for a build with `installed-libraries` or if there is no origin."""
    options: dict[Identifier, Line] = {}
    configure: Flags = []
    """A script of the origin's, with its arguments, that writes a Makefile."""
    archive: Line | None = None
    include: Line | None = None
    objects: Paths = []
    """The object files, within the build, that count as code-size."""


class Constants(Section):
    """Whole numbers from the compiled code, stored with the facts of each build."""

    header: Line
    values: dict[Keyword, Line]
    """C constant expressions. One with commas gives several numbers."""


class FileFlags(Section):
    """What only some files are compiled with, ahead of `include` and after the other flags."""

    files: Paths
    """Patterns of sources. Naming the API's header gives the adapter these flags."""
    include: Paths = []
    defines: Macros = {}
    cflags: Flags = []


class Ingredients(Section):
    """The keys of impl.yaml that `when` can add to."""

    root: Line | None = None
    """The folder of the sources; by default, the manifest's own."""
    sources: Paths = []
    """Patterns of C, C++ and assembly files (or .sv and .v), relative to root."""
    exclude: Paths = []
    support: Paths = []
    """Sources of hash functions and ciphers: left out of code-size, counted as hashing."""
    include: Paths = []
    uses: Names = []
    """Libraries that sigbench supplies, such as keccak or fips202."""
    defines: Macros = {}
    cflags: Flags = []
    ldflags: Flags = []
    file_flags: list[FileFlags] = []
    header: Line | None = None
    """Declares the functions and sizes; by default, the dialect's usual one."""
    prefix: Line | None = None
    """Precedes crypto_sign_keypair and CRYPTO_BYTES; by default, read from the header."""
    operations: dict[
        OperationName,
        Annotated[
            Operation | None,
            BeforeValidator(_as_operation, json_schema_input_type=Operation | str | None),
        ],
    ] = {}
    """Kernels and other operations beyond keygen, sign and verify."""
    requires: Names = []
    """CPU features, as /proc/cpuinfo names them."""
    vectors: Line | None = None
    """A NIST .rsp file, relative to the manifest."""
    digests: Digests | None = None
    nistkat_sha256: Sha256 | None = None
    sm_layout: SmLayout | None = None
    """The parts of `sm` in the known answers; by default, the scheme's."""
    kat: Annotated[Literal["exact", "keys-only"], IgnoringCase] | None = None
    """keys-only: signing uses randomness otherwise than the known answers, so cross-verify."""
    known_faults: Listed[Keyword] = []
    """Rules of the edge cases that it breaks. `run` then measures it, and marks it `flawed`."""
    variables: dict[Identifier, Annotated[Line, Field(max_length=255)]] = {}
    """Text for {name} in paths, prefix and `library`, beside {scheme} and {architecture}."""
    library: BuiltLibrary | None = None
    rtl: dict[str, Any] | None = None


class ImplManifest(Ingredients):
    """impl.yaml"""

    name: Name
    description: str = ""
    api: Annotated[Api, IgnoringCase] | None = None
    extends: Name | None = None
    """Starts from another implementation; files here replace its files of the same name."""
    also_from: Paths = []
    """Folders laid between the parent's files and this one's."""
    origin: Origin | None = None
    constants: Constants | None = None
    """Not inherited, since a variant may replace the header."""
    schemes: Names = []
    platforms: Names = []
    architectures: Names = []
    when: dict[Name, Ingredients] = {}
    """Additions for a scheme pattern, platform or architecture, or several joined by spaces."""


class LibraryEntry(Section):
    description: str = ""
    sources: Paths = []
    include: Paths = []
    cflags: Flags = []
    uses: Names = []
    replaces: Names = []
    """Libraries that this one stands in for."""
    provides: Names = []
    """Headers. A folder that includes one of them, and does not have it, gets this library."""
