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
    """SHA-256 of the raw bytes of pk, sk and sm in the first record of NIST's generator."""
    sha256_10: Sha256 | None = None
    """The same, of the first 10 records."""
    sha256_100: Sha256 | None = None
    """The same, of the first 100."""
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
    """The parts of each, by which `debug` says where one differs: `{rho: 32, t1: 4 x 256 x 10
    bits}`."""


class SchemesFile(Section):
    family: Name
    reference: Name | None = None
    """The implementation that others are compared with, byte for byte."""
    source: str = ""
    """Where the sizes and digests come from."""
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
    """Options for CMake."""
    configure: Flags = []
    """A script of the origin's, with its arguments, that writes a Makefile."""
    archive: Line | None = None
    """The library's path within its build."""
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
    """Patterns to leave out, such as files that define `main` or `randombytes`."""
    support: Paths = []
    """Sources of hash functions and ciphers. They count in hash-size and hash-share, not in
    code-size."""
    include: Paths = []
    """Further folders of headers."""
    uses: Names = []
    """Libraries from a libraries.yaml, such as keccak or fips202. They count as `support` does."""
    defines: Macros = {}
    """Macros."""
    cflags: Flags = []
    """Added to the build's."""
    ldflags: Flags = []
    """Added to the build's."""
    file_flags: list[FileFlags] = []
    """Further flags for some files: `[{files: [x4.c], cflags: -mavx2}]`."""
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
    """CPU features, as /proc/cpuinfo names them. Without them the cell is `unavailable`."""
    vectors: Line | None = None
    """A NIST .rsp file, relative to the manifest."""
    digests: Digests | None = None
    """Known answers, by digest."""
    nistkat_sha256: Sha256 | None = None
    """The digest in PQClean's META.yml."""
    sm_layout: SmLayout | None = None
    """The parts of `sm` in the known answers; by default, the scheme's."""
    kat: Annotated[Literal["exact", "keys-only"], IgnoringCase] | None = None
    """`keys-only` is for code that draws signing randomness otherwise than the known answers. Its
    keys are compared, and its signatures cross-verified with the reference."""
    known_faults: Listed[Keyword] = []
    """Rules of the edge cases that it breaks. `run` then measures it, and marks it `flawed`."""
    variables: dict[Identifier, Annotated[Line, Field(max_length=255)]] = {}
    """Text for {name} in paths, prefix and `library`, beside {scheme} and {architecture}."""
    library: BuiltLibrary | None = None
    """A static library to build from `origin`."""
    rtl: dict[str, Any] | None = None
    """The description of a core, for `api: rtl`."""


class ImplManifest(Ingredients):
    """impl.yaml"""

    name: Name
    """Such as mine/fast."""
    description: str = ""
    api: Annotated[Api, IgnoringCase] | None = None
    """A dialect; `sigbench` (detached signatures, no prefix, and sigbench.h); `adapter` (the
    sources implement adapter.h); or `rtl`."""
    extends: Name | None = None
    """Starts from another implementation, whose files those of the same name here replace. Lists
    and mappings add to the parent's; `schemes`, `platforms` and `architectures` replace them."""
    also_from: Paths = []
    """Folders laid between the parent's files and this one's."""
    origin: Origin | None = None
    """Sources from a pinned crate."""
    constants: Constants | None = None
    """Numbers to read from the compiled code. A variant does not inherit them."""
    schemes: Names = []
    """Names or patterns. An unknown name defines a new scheme, unless it is a near miss of a known
    one."""
    platforms: Names = []
    """Where it runs; by default, on every processor."""
    architectures: Names = []
    """Such as x86_64, aarch64 or armv7em."""
    when: dict[Name, Ingredients] = {}
    """Additions for a scheme pattern, platform or architecture, or for several joined by spaces:
    `{my-level-3: {defines: {MODE: 3}}}`."""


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
