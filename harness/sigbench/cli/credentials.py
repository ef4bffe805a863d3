"""sigbench credentials"""

from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(help="A new file, outside any repository.")],
) -> None:
    """Make the credentials by which a scheduler, its workers and `run` know each other."""
    from sigbench.run.cluster.credentials import make_credentials

    make_credentials(file)
    print(
        f"Wrote {file}. Copy it to each machine with `scp -p`, and name it with --credentials.\n"
        "Keep it private: whoever has it can run any code on those machines."
    )
