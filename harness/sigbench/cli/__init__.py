"""The command line. Each command imports what it needs when it runs, so that --help is quick."""

import errno
import os
import signal
import sys
from importlib import import_module
from typing import Annotated

import typer

from sigbench import __version__
from sigbench.cli.job_log import without_workflow_commands
from sigbench.system.errors import UserError

# The command's name, and the module here whose `command` function implements it.
COMMANDS: dict[str, str] = {
    "run": "run",
    "list": "listing",
    "doctor": "doctor",
    "kat": "kat",
    "check": "check",
    "add": "add",
    "new": "new",
    "reproduce": "reproduce",
    "report": "report",
    "export": "export",
    "import": "importing",
    "merge": "merge",
    "compare": "compare",
    "publish": "publish",
    "credentials": "credentials",
    "scheduler": "scheduler",
    "worker": "worker",
    "synth": "synth",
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
    for name, module in COMMANDS.items():
        app.command(name)(import_module(f"{__name__}.{module}").command)
    return app


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")
    if os.environ.get("GITHUB_ACTIONS"):
        sys.stdout, sys.stderr = map(without_workflow_commands, (sys.stdout, sys.stderr))
    for interruption in (signal.SIGINT, signal.SIGTERM):
        signal.signal(interruption, signal.default_int_handler)
    try:
        make_app()(prog_name="sigbench")
    except UserError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(EXIT_BAD_INPUT)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(EXIT_FAILED)
    except OSError as error:
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = (
            "free some space and repeat the command: finished cells are kept"
            if full
            else "check the path and its permissions"
        )
        place = f"{error.filename}: " if error.filename else ""
        print(f"error: {place}{error.strerror or error}; {remedy}", file=sys.stderr)
        sys.exit(EXIT_FAILED if full else EXIT_BAD_INPUT)
