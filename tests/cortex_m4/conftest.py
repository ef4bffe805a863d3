import pytest
from cortex_m4.stand_in import StandInBoard

from sigbench.backends.cortex_m import flashing, serial_link


@pytest.fixture
def attach(tmp_path, monkeypatch):
    """Gives a stand-in Discovery, and the platform entry for it."""
    boards = []
    monkeypatch.setattr(flashing, "USB_DEVICES", tmp_path / "usb")
    monkeypatch.setattr(serial_link, "HANDSHAKE_SECONDS", 120)  # QEMU starts at the host's pace

    def attach(failures=0, openocd="0.12.0", **settings):
        boards.append(board := StandInBoard(tmp_path / "stand-in", failures, openocd))
        monkeypatch.setenv("PATH", board.path)
        return board, {"board": "stm32f4discovery", "port": board.port} | settings

    yield attach
    for board in boards:
        board.unplug()
