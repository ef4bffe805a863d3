"""The Cortex-M4: a timing model under QEMU, or a board on a serial line."""

from pathlib import Path

from sigbench.backends.base import Backend
from sigbench.backends.cortex_m.boards import find_board
from sigbench.backends.cortex_m.emulated import EmulatedBackend
from sigbench.backends.cortex_m.firmware import FirmwareBackend
from sigbench.backends.cortex_m.hardware import BoardBackend
from sigbench.backends.cortex_m.options import BOARD_KEYS, CortexMOptions
from sigbench.catalog import Catalog, Platform
from sigbench.catalog.config import PlatformOptions
from sigbench.inputs.values import KeyProblem

__all__ = ["CortexMBackend"]


class CortexMBackend(FirmwareBackend):
    """Stands for the model, or for the board that the options name."""

    @classmethod
    def create(
        cls, platform: Platform, options: PlatformOptions, catalog: Catalog, base: Path
    ) -> Backend:
        assert isinstance(options, CortexMOptions)
        if options.board and options.memory:
            raise KeyProblem("memory", "a board has its own memory; keep `board` or `memory`")
        if options.board:
            board = find_board(catalog, "board", options.board, options.ram)
            return BoardBackend(platform, options, catalog, board, base)
        for key in BOARD_KEYS:
            if getattr(options, key):
                raise KeyProblem(key, f"`{key}` is for a board; add `board`, or remove it")
        limits = None
        if options.memory:
            limits = find_board(catalog, "memory", options.memory, options.ram)
        return EmulatedBackend(platform, options, catalog, limits)
