"""The command line. Each command imports what it needs when it runs, so that --help is quick."""

import errno
import io
import os
import signal
import sys
from pkgutil import resolve_name
from typing import Annotated, TextIO

import typer

from sigbench import __version__
from sigbench.cli.job_log import Inert
from sigbench.system.errors import UserError

# Each command's name, and the module here and its function that implement it.
COMMANDS = {
    "run": "run:run",
    "list": "listing:command",
    "doctor": "doctor:command",
    "kat": "check:kat",
    "check": "check:check",
    "debug": "investigate:debug",
    "profile": "investigate:profile",
    "add": "adopt:add",
    "new": "adopt:new",
    "reproduce": "run:reproduce",
    "report": "report:command",
    "export": "export:command",
    "pack": "artifact:pack",
    "repeat": "artifact:repeat",
    "import": "importing:command",
    "merge": "many_machines:merge",
    "compare": "compare:command",
    "publish": "publish:command",
    "credentials": "many_machines:credentials",
    "scheduler": "many_machines:scheduler",
    "worker": "many_machines:worker",
    "synth": "synth:command",
}

EXIT_FAILED = 1
EXIT_BAD_INPUT = 2


def _print_version(asked: bool) -> None:
    if asked:
        print(f"sigbench {__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """Build, check, measure and compare implementations of post-quantum signatures."""


def make_app() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_options)
    for name, function in COMMANDS.items():
        app.command(name)(resolve_name(f"{__name__}.{function}"))
    return app


def guarded(stream: TextIO, is_job_log: bool) -> TextIO:
    """Returns a stream to the same place that writes everything or raises OSError.

    Python's own drops the rest of a short write if PYTHONUNBUFFERED is set.
    """
    file = (Inert if is_job_log else io.FileIO)(stream.fileno(), "w", closefd=False)
    return io.TextIOWrapper(
        io.BufferedWriter(file), stream.encoding, "replace", line_buffering=True
    )


def main() -> None:
    if sys.stdout is None:
        sys.exit("error: standard output is closed; send it to a file, or to /dev/null")
    is_job_log = bool(os.environ.get("GITHUB_ACTIONS"))
    sys.stdout = guarded(sys.stdout, is_job_log)
    sys.stderr = sys.stderr and guarded(sys.stderr, is_job_log)
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, signal.default_int_handler)
    try:
        try:
            make_app()(prog_name="sigbench")
        finally:
            sys.stdout.flush()
    except UserError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(EXIT_BAD_INPUT)
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or what is unwritten fails again at exit
        if isinstance(error, BrokenPipeError):
            sys.exit(EXIT_FAILED)
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = (
            "free some space and repeat the command: finished cells are kept"
            if full
            else "check the path and its permissions"
        )
        place = f"{error.filename}: " if error.filename else ""
        print(f"error: {place}{error.strerror or error}; {remedy}", file=sys.stderr)
        sys.exit(EXIT_FAILED if full else EXIT_BAD_INPUT)
