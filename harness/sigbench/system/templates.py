"""Filling in the Jinja templates from which C, C++ and Tcl are generated."""

from collections.abc import Callable, Mapping
from pathlib import Path

import jinja2


def render_code(
    template: Path, filters: Mapping[str, Callable[..., str]] | None = None, /, **values: object
) -> str:
    environment = jinja2.Environment(
        trim_blocks=True, keep_trailing_newline=True, undefined=jinja2.StrictUndefined
    )
    environment.filters.update(filters or {})
    return environment.from_string(template.read_text()).render(values)
