"""The keys of a config file."""

from typing import Annotated, Any, ClassVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, JsonValue, model_validator

from sigbench.catalog.layouts import TableEntry
from sigbench.catalog.manifest import Macros, Records
from sigbench.inputs.names import normalise
from sigbench.inputs.values import (
    Count,
    Flags,
    Keyword,
    Line,
    Listed,
    Name,
    Names,
    Numbers,
    Seconds,
    SecondsOrZero,
    Section,
    WholeNumber,
    as_names,
    truth_as_number,
)
from sigbench.store.metrics import DEFAULT_METRICS
from sigbench.store.vocabulary import BASIC_OPERATIONS

MAX_MESSAGE_BYTES = 1 << 24


class BuildSettings(Section):
    compiler: Line | None = None
    """By default, the platform's."""
    cflags: Flags | None = None
    """Replace the platform's optimisation flags, but not those that select the processor or align
    code. Flags are split as a shell would split them, but nothing is expanded or run."""
    ldflags: Flags = []
    """Added to the link."""
    defines: Macros = {}
    """Macros, which win over the manifest's."""
    installed_libraries: bool = False
    """Links the libraries that pkg-config knows, in place of building their pinned sources."""
    parameters: dict[str, Annotated[Line, AfterValidator(truth_as_number)]] = {}
    """Top-level parameters of RTL."""
    platforms: Names = []
    """The platforms that this build is for; by default, all."""


class PlatformOptions(Section):
    """The keys of a platform entry that every backend takes."""

    name: Keyword
    """As `sigbench list` names the platform."""
    label: Name | None = None
    """Its name in tables. Two entries of one platform need different labels."""
    records: Records | None = None
    """How many known-answer records to check. Giving it also checks those that reach rare paths."""
    samples: Count | None = None
    """Calls of each operation on this platform, in place of the config's number."""

    # The keys whose values results may hold. Any other could name a host, a user or a port.
    PUBLIC: ClassVar[tuple[str, ...]] = ()

    def for_results(self) -> dict[str, JsonValue]:
        public = {*PlatformOptions.model_fields, *self.PUBLIC}
        withheld = {normalise(key): "withheld" for key in sorted(self.model_fields_set - public)}
        shown = self.model_dump(mode="json", by_alias=True, include=public, exclude_none=True)
        return shown | withheld


class PlatformEntry(PlatformOptions):
    """Further keys (board, ssh, part, ...) belong to the platform; see its page."""

    model_config = ConfigDict(extra="allow")


def _as_platform_entry(value: object) -> object:
    """Takes `x86`, `{name: x86, ...}` and `{x86: {...}}`."""
    if isinstance(value, str):
        return {"name": value}
    if isinstance(value, dict) and len(value) == 1:
        [(key, settings)] = value.items()
        if settings is None or isinstance(settings, dict):
            return {"name": key, **(settings or {})}
    return value


_WrittenPlatform = str | PlatformEntry | dict[str, dict[str, Any] | None]
PlatformEntries = Annotated[
    list[Annotated[PlatformEntry, BeforeValidator(_as_platform_entry)]],
    Field(min_length=1, max_length=1000),
    BeforeValidator(as_names, json_schema_input_type=_WrittenPlatform | list[_WrittenPlatform]),
]


class Selection(Section):
    scheme: Names = ["*"]
    implementation: Names = ["*"]
    platform: Names = ["*"]
    build: Names = ["*"]
    operation: Names = ["*"]
    """Leaves out only these operations of the cells."""
    metric: Names = []
    """Leaves out only these metrics of the cells."""

    @property
    def is_of_whole_cells(self) -> bool:
        return self.operation == ["*"] and not self.metric

    @model_validator(mode="after")
    def _narrows_one_way(self) -> "Selection":
        if self.metric and self.operation != ["*"]:
            raise ValueError("a metric is left out of all operations; drop `operation` or `metric`")
        return self


class Config(Section):
    """A sigbench config"""

    name: Name | None = None
    """Results go to results/NAME, and reports to reports/NAME. By default, the file's name."""
    description: str = ""
    schemes: Annotated[Names, Field(min_length=1)]
    """Names, or patterns with `*`, `?` and `[ ]`."""
    implementations: Annotated[Names, Field(min_length=1)]
    """Names or patterns."""
    platforms: PlatformEntries
    """Names, or mappings with `name` and that platform's keys."""
    baseline: Names = []
    """What speed-ups are taken against; it is run even if `implementations` omits it. Each scheme
    and operation takes the first that offers it, on the same platform and build. `SCHEME:IMPL` is
    one baseline for every scheme. By default, the scheme's reference, if that is run."""
    baseline_build: Name | None = None
    """Speed-ups are over this build: of `baseline` if that is given, or else of each implementation
    itself."""
    operations: Annotated[Names, Field(min_length=1)] = list(BASIC_OPERATIONS)
    """Also `sign-cached`, `verify-cached`, `sign-online`, and any kernel or module that an
    implementation names."""
    metrics: Annotated[Names, Field(min_length=1)] = list(DEFAULT_METRICS)
    """A platform gives those that it can. The default is all that need no synthesis."""
    builds: dict[Name, BuildSettings | None] = {}
    """Named compilers and flags. By default there is one, `default`."""
    exclude: Listed[Selection] = []
    """Cells to leave out of the matrix."""
    samples: Count | None = None
    """Calls of each operation. Emulators, simulations and boards may stop earlier."""
    seconds: Seconds | None = None
    """Time for one operation of all the timed cells of one scheme; at least 8 inputs are timed.
    With `samples`, whichever ends first; with neither, 1,000 calls or 3 s."""
    wait: SecondsOrZero | None = None
    """Seconds that each scheme may wait for a quiet core; by default, $SIGBENCH_WAIT or 90."""
    message_lengths: Annotated[
        Numbers[Annotated[WholeNumber, Field(ge=0, le=MAX_MESSAGE_BYTES)]], Field(min_length=1)
    ] = [59]
    """Bytes. Signing and verifying are measured at each."""
    seed: WholeNumber = 1
    """Keys, messages and signing randomness follow from it."""
    timeout: Seconds = 60
    """Seconds for one operation. Emulators and simulations count cycles."""
    plugins: Listed[Line] = []
    """Folders to search for manifests, relative to this file."""
    origins: dict[Keyword, Line] = {}
    """Folders to use in place of downloaded sources, relative to this file: `{liboqs:
    ../liboqs}`."""
    tables: Listed[TableEntry] = []
    """Tables of your own, which open the report."""
