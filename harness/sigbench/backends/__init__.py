"""The code behind platforms, and loading the class that a platform.yaml names."""

import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from types import ModuleType

from sigbench.backends.base import Backend
from sigbench.catalog import Catalog, Platform
from sigbench.inputs.document import Document, Place
from sigbench.inputs.names import normalise
from sigbench.inputs.values import KeyProblem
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
            raise TypeError(f"{name} is not a subclass of sigbench.backends.Backend")
    except Exception as error:
        raise platform.document.error(
            ["backend"],
            f"cannot load the backend ({error}); name it as module:Class or file.py:Class",
        ) from None
    return found  # type: ignore[no-any-return]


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
    options = document.validate(
        kind.Options, place, {**given, **(settings or {}), "name": platform.name}
    )
    try:
        return kind.create(platform, options, catalog, document.path.parent if source else Path())
    except KeyProblem as problem:
        raise document.error((*place, problem.key), str(problem)) from None
