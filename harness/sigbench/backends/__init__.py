"""The code behind platforms, and loading the class that a platform.yaml names."""

import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Annotated, Any, Literal

from pydantic import create_model

from sigbench.backends.base import Backend
from sigbench.catalog import Catalog, Platform
from sigbench.catalog.config import PlatformOptions
from sigbench.inputs.document import Document, Place
from sigbench.inputs.names import normalise
from sigbench.inputs.values import IgnoringCase, KeyProblem
from sigbench.system.context import current_run, once_per_run
from sigbench.system.files import digest_of

__all__ = ["Backend", "backend_class", "make_backend"]


@once_per_run
def _module_from(file: str) -> ModuleType:
    """Compiled afresh: Python's own cache misses an edit within a second that keeps the size."""
    module = ModuleType(f"sigbench_plugin_{digest_of(file, current_run().token)[:12]}")
    module.__file__, sys.modules[module.__name__] = file, module
    exec(compile(Path(file).read_bytes(), file, "exec"), vars(module))
    return module


def backend_class(platform: Platform) -> type[Backend]:
    where, _, name = platform.manifest.backend.rpartition(":")
    try:
        found = getattr(
            _module_from(where) if where.endswith(".py") else import_module(where), name
        )
        if not issubclass(found, Backend):
            raise TypeError(f"{name} is not a subclass of sigbench.plugin.Backend")
    except Exception as error:
        raise platform.document.error(
            ["backend"],
            f"cannot load the backend ({error}); name it as module:Class or file.py:Class",
        ) from None
    if hasattr(found, "named_checks"):
        raise platform.document.error(
            ["backend"],
            f"{name}.named_checks is no longer called; make those checks in further_checks, "
            "which returns a line for each that passed",
        )
    return found  # type: ignore[no-any-return]


@once_per_run
def _options_class(usual: type[PlatformOptions], platform: Platform) -> type[PlatformOptions]:
    """The backend's keys, and a further one for each of the platform's `choices`."""
    fields: dict[str, Any] = {
        name.replace("-", "_"): (Annotated[Literal[tuple(values)], IgnoringCase], ...)
        for name, values in platform.manifest.choices.items()
    }
    if taken := sorted(fields.keys() & {*usual.model_fields, *dir(usual)}):
        raise platform.document.error(["choices"], f"'{taken[0]}' is in use; choose another key")
    extended = create_model(usual.__name__, __base__=usual, **fields)
    extended.PUBLIC = (*usual.PUBLIC, *fields)
    return extended


def make_backend(
    catalog: Catalog,
    platform: Platform,
    settings: Mapping[str, object] | None = None,
    source: tuple[Document, Place] | None = None,
) -> Backend:
    """`settings` are the keys of a config's platform entry, and `source` is where they stand."""
    document, place = source or (platform.document, ("settings",))
    kind = backend_class(platform)
    given = {normalise(key): value for key, value in platform.manifest.settings.items()}
    keys = _options_class(kind.Options, platform) if platform.manifest.choices else kind.Options
    options = document.validate(keys, place, {**given, **(settings or {}), "name": platform.name})
    base = document.path.parent if source else Path()
    try:
        backend = kind.create(platform, options, catalog, base)
        backend.make_device(base)
        return backend
    except KeyProblem as problem:
        raise document.error((*place, problem.key), str(problem)) from None
