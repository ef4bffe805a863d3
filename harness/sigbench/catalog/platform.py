"""platform.yaml, key by key."""

from typing import Annotated, Any

from pydantic import Field

from sigbench.catalog.manifest import Paths, Records
from sigbench.inputs.values import Count, Flags, Keyword, Line, Section, WholeNumber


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
    records: Records = 100
    """How many known-answer records a run checks."""
    sample_budget: Annotated[WholeNumber, Field(ge=1)] = 40_000_000
    """Cycles to spend on an operation that has no attempts, where calls are slow."""
    samples: Count | None = None
    settings: dict[str, Any] = {}
    """Defaults for the keys of a config's platform entry."""
