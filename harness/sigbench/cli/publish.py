"""sigbench publish"""

import re
from pathlib import Path
from typing import Annotated

import typer

from sigbench.system.errors import UserError

NEARLY_FULL = 800_000_000  # bytes; GitHub Pages serves at most 1 GB


def _checked_repository(address: str) -> str:
    address = address.strip().rstrip("/").removesuffix(".git")
    if address and not re.fullmatch(r"https?://[^\s/@?#]+(/[^\s?#]*)?", address):
        raise UserError(
            "--repository: give the address of the repository's web page, without a user or a "
            "password, such as https://github.com/OWNER/NAME"
        )
    return address


def command(
    results: Annotated[list[Path], typer.Argument(help="A run's folder, or a folder of them.")],
    site: Annotated[Path, typer.Option(metavar="DIR", help="A new folder, or a site to add to.")],
    title: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The site's title. It is remembered.")
    ] = None,
    repository: Annotated[
        str | None, typer.Option(metavar="URL", help="Where commits link to. It is remembered.")
    ] = None,
    branch: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Fetch the site from this git branch, and push it back."),
    ] = None,
    remote: Annotated[
        str | None, typer.Option(metavar="NAME", help="The branch's remote; by default origin.")
    ] = None,
    logs: Annotated[
        bool,
        typer.Option("--logs", help="Publish failed cells' logs too. They quote source and hosts."),
    ] = False,
    earlier: Annotated[
        bool, typer.Option("--earlier", help="Also add the runs in each folder's earlier/.")
    ] = False,
) -> None:
    """Add stored runs to a static site of tables, history, data and badges."""
    from sigbench.report.site import publish
    from sigbench.system.text import counted, printable, warn

    if title is not None and not (title.strip() and len(title) <= 200):
        raise UserError("--title: give 1 to 200 characters, or leave it out")
    if remote is not None and branch is None:
        raise UserError("--remote: it needs a branch to push to; add --branch gh-pages")
    done = publish(
        results,
        site,
        title=title and printable(title),
        repository=repository and _checked_repository(repository),
        branch=branch,
        remote="origin" if remote is None else remote,
        logs=logs,
        earlier=earlier,
    )
    for original in dict.fromkeys(done.withheld):
        print(f"Took private text out of runs/{original.stem}; the original is {original}.")
    for about in done.added:
        print(f"Added {printable(about.name)} as runs/{about.id}.")
        if about.warning:
            warn(about.warning)
    for path in dict.fromkeys(done.in_the_way):
        warn(f"{path} is yours, so sigbench's was not written; move it and publish again")
    for path, copy in done.edited.items():
        warn(f"{path} was edited, and has been made again; your version is {copy}")
    if done.already_there:
        print(f"Already there: {counted(len(done.already_there), 'run')}.")
    if done.left_out:
        runs = counted(len(done.left_out), "earlier run")
        print(f"Not on the site: {runs}, such as {done.left_out[0]}. --earlier adds them.")
    size = sum(path.stat().st_size for path in site.glob("runs/*/*"))
    if size > NEARLY_FULL:
        warn(
            f"{site} holds {size / 1e6:,.0f} MB of runs, and GitHub Pages serves at most "
            "1 GB; move the oldest folders of runs/ to another site"
        )
    pushed = f", pushed to {branch}" if branch else ""
    print(f"Site: {site / 'index.html'} ({counted(done.total, 'run')}{pushed})")
