"""Flashes an STM32 on a CW308, and leaves its clock running: flash.py FILE.hex [SERIAL-NUMBER]

It is a program of its own because ChipWhisperer's module needs an older NumPy than sigbench does.
"""

import sys

try:
    import chipwhisperer  # type: ignore[import-not-found]
except ModuleNotFoundError:
    sys.exit("This Python has no ChipWhisperer; see 'The CW308' in docs/reference/boards.md")


def flash(hex_file: str, serial_number: str = "") -> None:
    scope = chipwhisperer.scope(sn=serial_number or None)  # refuses to choose among several
    try:
        scope.default_setup()  # the serial pins, and a clock of 7.37 MHz
        programmer = chipwhisperer.programmers.STM32FProgrammer
        chipwhisperer.program_target(scope, programmer, hex_file)  # also verifies, and resets
    finally:
        scope.dis()


if __name__ == "__main__":
    flash(*sys.argv[1:])
