"""The keys of a config's cortex-m4 entry."""

import re
import shlex
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from sigbench.catalog.config import PlatformOptions
from sigbench.inputs.names import normalise, suggest
from sigbench.inputs.values import IgnoringCase, KeyProblem, Keyword, Line, WholeNumber

BOARD_KEYS = ("port", "libopencm3", "flasher", "probe")
NAMED_FLASHERS = ("st-flash", "openocd")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
FIRMWARE_FILES = ("bin", "hex", "elf")
PLACEHOLDERS = (*FIRMWARE_FILES, "address", "port", "probe", "board")


def expand_size(value: object) -> object:
    """Takes 112K, 112 KB, 112 KiB and 2M, all in powers of 1024, as data sheets do."""
    if isinstance(value, str) and (
        found := re.fullmatch(r"(?i)(\d+) *([km])(i?b)?", value.strip())
    ):
        return int(found[1]) << {"k": 10, "m": 20}[found[2].lower()]
    return value


def _word(text: str) -> str:
    if not re.fullmatch(r"[0-9A-Za-z]+", text):
        raise ValueError(f"'{text[:40]}' cannot be used here; write only letters and digits")
    return text


def _flasher(value: object) -> object:
    """Takes a name, or a command: a list, or text that is split as a shell would split it."""
    if isinstance(value, str):
        if normalise(value) in NAMED_FLASHERS:
            return normalise(value)
        if len(value := shlex.split(value)) == 1:
            raise ValueError(f"unknown flasher; {suggest(value[0], NAMED_FLASHERS)}")
    if not isinstance(value, list) or not all(isinstance(word, str) for word in value):
        raise ValueError('a command is a list of words; quote a placeholder, as in "{bin}"')
    used = PLACEHOLDER.findall(" ".join(value[1:]))
    for name in used:
        if name not in PLACEHOLDERS:
            raise ValueError(f"unknown placeholder '{name[:40]}'; {suggest(name, PLACEHOLDERS)}")
    if {*used}.isdisjoint(FIRMWARE_FILES):
        raise ValueError("the command is not given the firmware; add {bin}, {hex} or {elf}")
    return value


Word = Annotated[str, AfterValidator(_word)]
Size = Annotated[WholeNumber, Field(ge=4 << 10, le=256 << 20), BeforeValidator(expand_size)]
Flasher = Annotated[str | list[Line], BeforeValidator(_flasher)]
Timing = Annotated[Literal["plain", "nucleo-l4r5zi"], IgnoringCase]


class CortexMOptions(PlatformOptions):
    PUBLIC = ("memory", "ram", "timing", "board")

    memory: Keyword | None = None
    """Holds the model to this board's RAM and flash."""
    ram: Size | None = None
    """Bytes of RAM, such as 64K: in place of the board's, up to what it has in one piece, or as a
    limit on the model."""
    timing: Timing | None = None
    """Whose memory the model times. By default `plain`, which has no wait states, or that of the
    board that `memory` names."""
    board: Keyword | None = None
    """Measures on this board."""
    port: Line | None = None
    """A serial device or pyserial URL; `qemu` rehearses on an emulated board."""
    libopencm3: Line | None = None
    """Its folder, built; by default, $OPENCM3_DIR, or else a pinned copy."""
    flasher: Flasher | None = None
    """st-flash, openocd or a command; by default, the board's."""
    probe: Word | None = None
    """The serial number of the ST-LINK or other programmer, where several are attached."""

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.board and self.memory:
            raise KeyProblem("memory", "a board has its own memory; keep `board` or `memory`")
        if self.board and self.timing:
            raise KeyProblem("timing", "a board has its own timing; keep `board` or `timing`")
        for key in BOARD_KEYS:
            if getattr(self, key) and not self.board:
                raise KeyProblem(key, f"`{key}` is for a board; add `board`, or remove it")
        return self
