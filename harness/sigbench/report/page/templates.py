"""What a report's page and a site's pages are both built from."""

import base64
import hashlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import jinja2
from markupsafe import Markup

from sigbench.system.text import printable

FOLDER = Path(__file__).parent
_COLOURS = 10  # in page.css


def colour_classes(names: Iterable[str]) -> dict[str, str]:
    return {name: f"c{index % _COLOURS}" for index, name in enumerate(dict.fromkeys(names))}


def _joined(*paths: Path) -> Markup:
    return Markup("\n".join(path.read_text(encoding="utf-8") for path in paths))


def page_environment(
    folder: Path, styles: Sequence[Path] = (), scripts: Sequence[Path] = ()
) -> jinja2.Environment:
    """Returns one for the templates in `folder`. `styles` and `scripts` follow a report's own."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([folder, FOLDER]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: printable(value) if type(value) is str else value,
    )
    tables = vars(environment.get_template("tables.html").module)
    script = _joined(FOLDER / "page.js", FOLDER / "filter.js", *scripts)
    environment.globals.update(
        style=_joined(FOLDER / "page.css", *styles),
        script=script,
        script_digest=Markup(base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()),
        table_html=tables["table_html"],
        notes_html=tables["notes_html"],
    )
    return environment
