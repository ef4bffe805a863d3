"""platform.yaml, key by key."""

from typing import Annotated, Any

from pydantic import Field

from sigbench.catalog.manifest import Paths, Records
from sigbench.inputs.values import Count, Flags, Keyword, Line, Names, Section, WholeNumber


class Processor(Section):
    """What a backend knows of the processor. A key that is left out is inherited."""

    name: Line = ""
    """The core that a real device must have."""
    cpuid_part: WholeNumber = 0
    """The part number in a board's CPUID register."""
    features: Names = []
    """What `requires` is held against under the model."""
    clock_hz: Annotated[WholeNumber, Field(ge=1)] = 1
    """Turns `timeout` into cycles."""
    machine: Line = ""
    """What QEMU emulates: its -machine for a Cortex-M, its -cpu for a Cortex-A."""
    model_name: Line = ""
    """The model's name in results."""
    model_sources: Paths = []
    """Patterns of the model's C files, here and in the parents. Yours replaces a parent's of the
    same path."""
    model_error_percent: Annotated[float, Field(gt=0, lt=1000)] | None = None
    """The model's mean absolute error against silicon. A speed-up within it is no win."""
    error_band: Line = ""
    """The note that goes with the model's figures."""


class PlatformManifest(Section):
    """platform.yaml"""

    name: Keyword
    description: str = ""
    extends: Keyword | None = None
    """Starts from another platform; a key given here replaces its value."""
    backend: Line = ""
    """module:Class, or file.py:Class beside the manifest."""
    architecture: Line = ""
    """x86_64, aarch64, armv7em, ...; host for this machine's; rtl for one that runs `api: rtl`."""
    compiler: Line = ""
    cflags: Flags = []
    """A build's cflags replace these."""
    target_flags: Flags = []
    """Given to every compilation and link."""
    ldflags: Flags = []
    sources: Paths = []
    """What implements the driver's hal.h."""
    include: Paths = []
    """Folders of headers for `sources`."""
    records: Records = 100
    """How many known-answer records a run checks."""
    sample_budget: Annotated[WholeNumber, Field(ge=1)] = 40_000_000
    """Cycles to spend on an operation that has no attempts, where calls are slow."""
    samples: Count | None = None
    settings: dict[str, Any] = {}
    """Defaults for the keys of a config's platform entry."""
    processor: Processor = Processor()
    """For a Cortex-M or Cortex-A."""
    sequences: Paths = []
    """Patterns of what `doctor` times on a device and its model: YAML files, and their frame."""
    choices: dict[Keyword, Annotated[list[Keyword], Field(min_length=1)]] = {}
    """Keys that a config's entry must give, with their values. `{doubt: [slow-loads]}` compiles the
    model with -DDOUBT=SLOW_LOADS."""
    label: Line = ""
    """Its name in tables. Here and in model-name, {key} stands for the value of a choice."""
