"""What the FPGA tools' flows share."""

from sigbench.system.paths import PLATFORMS

PLATFORM_FOLDER = PLATFORMS / "artix7"


def first_error(output: str) -> str:
    """The line of a tool's output that best says what went wrong."""
    lines = [line.strip() for line in output.splitlines() if line.strip()]
    markers = (" error: ", "%Error", "ERROR:")  # those that name a file and line come first
    errors = (line for marker in markers for line in lines if marker in line)
    return next(errors, lines[-1] if lines else "no output")
