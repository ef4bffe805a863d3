"""sigbench import"""

from pathlib import Path
from typing import Annotated

import typer

from sigbench.system.errors import UserError

Text = str | None


def _given(**options: Text) -> dict[str, str]:
    for name, value in options.items():
        if value is not None and not (value.strip() and value.isprintable() and len(value) <= 200):
            raise UserError(f"--{name}: give 1 to 200 characters on one line, or leave it out")
    return {name: value.strip() for name, value in options.items() if value is not None}


def _renamings(pairs: list[str]) -> dict[str, str]:
    from sigbench.inputs.names import normalise

    for pair in pairs:
        if not all(part.strip() for part in pair.partition("=")):
            raise UserError(f"--scheme: '{pair}' is not a pair; write NAME-IN-FILE=SCHEME")
    return {normalise(old): new for old, new in (pair.split("=", 1) for pair in pairs)}


def command(
    file: Annotated[Path, typer.Argument(help="Recognised by its content.")],
    results: Annotated[Path, typer.Option(help="A new folder, or a run's to add to.")],
    platform: Annotated[Text, typer.Option(help="The platform to list the figures under.")] = None,
    build: Annotated[Text, typer.Option(help="The build to list them under.")] = None,
    scheme: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=SCHEME", help="What a name in the file means; repeatable."),
    ] = None,
    cpu: Annotated[Text, typer.Option(help="The processor, if the file omits it.")] = None,
    board: Annotated[Text, typer.Option(help="The board, likewise.")] = None,
    clock: Annotated[Text, typer.Option(help="The clock, such as '24 MHz', likewise.")] = None,
    compiler: Annotated[Text, typer.Option(help="The compiler, likewise.")] = None,
    flags: Annotated[Text, typer.Option(help="The compiler's flags, likewise.")] = None,
    message_length: Annotated[int | None, typer.Option(min=0, help="In bytes, likewise.")] = None,
) -> None:
    """Store another tool's results as published figures.

    Reads those of pqm4, liboqs's speed_sig, SUPERCOP and Vivado.
    """
    from sigbench.importers import read_file
    from sigbench.importers.labels import Supplied, label
    from sigbench.importers.saving import save
    from sigbench.inputs.names import normalise
    from sigbench.system.text import counted, printable, warn

    supplied = Supplied(
        labels=_given(platform=platform and normalise(platform), build=build),
        machine=_given(cpu=cpu, board=board, clock=clock),
        build=_given(compiler=compiler, flags=flags),
        schemes=_renamings(scheme or []),
        message_length=message_length,
    )
    file_format, reading = read_file(file)
    label(reading.cells, file_format, file, supplied)
    saved = save(reading.cells, results)

    for warning in reading.warnings:
        warn(f"{file}: {warning}")
    figures = counted(sum(len(cell.figures) for cell in saved.added), "figure")
    print(f"Added {counted(len(saved.added), 'cell')} with {figures} to {results}.")
    if saved.already_there:
        print(f"Already there: {counted(saved.already_there, 'cell')}.")
    if saved.renumbered:
        taken = counted(saved.renumbered, "cell")
        print(f"Other figures have the name of {taken}, so a number was added to their build.")
    for note in dict.fromkeys(note for cell in saved.added for note in cell.notes):
        print(printable(note))
