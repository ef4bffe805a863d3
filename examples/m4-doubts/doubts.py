"""The Cortex-M4 model with doubts.c in place of its decoder and prices."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import JsonValue

from sigbench.backends import qemu
from sigbench.backends.cortex_m import emulated, model
from sigbench.backends.cortex_m.firmware import FirmwareTarget
from sigbench.backends.cortex_m.image import read_image
from sigbench.backends.cortex_m.options import BOARD_KEYS, CortexMOptions
from sigbench.build import Artifact
from sigbench.catalog import Catalog, Platform
from sigbench.catalog.cell import Cell
from sigbench.catalog.config import PlatformOptions
from sigbench.inputs.values import KeyProblem
from sigbench.system.paths import PLATFORMS
from sigbench.target import ProcessLink, Target

MODEL = PLATFORMS / "cortex-m4" / "model"

Doubt = Literal[
    "fast-branches",
    "slow-branches",
    "slow-loads",
    "slow-stores",
    "load-after-store",
    "slow-mla",
    "slow-vmov",
    "free-alignment",
    "slow-fetch",
]


class DoubtOptions(CortexMOptions):
    doubt: Doubt | None = None


def build_model(doubt: Doubt) -> Path:
    sources = [MODEL / "plugin.c", Path(__file__).with_name("doubts.c")]
    flags = [f"-I{MODEL}", f"-DDOUBT={doubt.upper().replace('-', '_')}"]
    return qemu.build_plugin(model.find_emulator(), sources, flags)


class DoubtingLink(emulated.ModelLink):
    """It counts whole calls only, without a profile."""

    def __init__(self, artifact: Artifact, cycle_limit: int, doubt: Doubt) -> None:
        self.sees_hashing, self.cycle_limit = False, cycle_limit
        self._folder = TemporaryDirectory(prefix="sigbench-")
        self.report = model.Report(Path(self._folder.name), [model.Region(0, "all")])
        symbols = read_image(artifact.path).symbols
        markers = {option: symbols[symbol] for option, symbol in emulated.MARKERS.items()}
        options = {**markers, "limit": cycle_limit, **self.report.plugin_options}
        plugin = ["-plugin", qemu.plugin_argument(build_model(doubt), options)]
        command = [model.find_emulator().path, *model.model_arguments(artifact.path), *plugin]
        ProcessLink.__init__(self, command, cwd=Path(self._folder.name))


class DoubtingTarget(emulated.ModelTarget):
    def __init__(self, artifact: Artifact, timeout: float, doubt: Doubt) -> None:
        link = DoubtingLink(artifact, int(timeout * emulated.CYCLES_PER_SECOND), doubt)
        deadline = 30 + emulated.WALL_CLOCK_FACTOR * timeout
        FirmwareTarget.__init__(self, link, deadline, read_image(artifact.path))
        self.counters += ["cycles", "instructions"]


class DoubtingBackend(emulated.EmulatedBackend):
    Options = DoubtOptions
    options: DoubtOptions

    @classmethod
    def create(
        cls, platform: Platform, options: PlatformOptions, catalog: Catalog, base: Path
    ) -> "DoubtingBackend":
        assert isinstance(options, DoubtOptions)
        if options.doubt is None:
            raise KeyProblem("doubt", "say which cost to change, such as `doubt: slow-loads`")
        for key in ("memory", "ram", "board", *BOARD_KEYS):
            if getattr(options, key):
                raise KeyProblem(key, f"`{key}` is for the platform cortex-m4; remove it")
        return cls(platform, options, catalog, None)

    @property
    def label(self) -> str:
        return self.options.label or f"m4-{self.options.doubt}"

    def open(self, cell: Cell, artifact: Artifact, timeout: float) -> Target:
        assert self.options.doubt
        return DoubtingTarget(artifact, timeout, self.options.doubt)

    def machine(self) -> dict[str, JsonValue]:
        return super().machine() | {"cpu": f"Cortex-M4 timing model with {self.options.doubt}"}

    def notes(self, cell: Cell) -> list[str]:
        return ["One cost of the model is changed on purpose. Use the ratios, never the cycles."]
