"""A benchmarking and comparison harness for post-quantum signatures.

`run_config` runs a config; `load_results` and `load_samples` give stored runs as pandas
DataFrames. They raise `UserError` for bad input.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sigbench.api import load_results, load_samples, run_config
    from sigbench.system.errors import UserError

__version__ = "0.1.0"
__all__ = ["UserError", "__version__", "load_results", "load_samples", "run_config"]

if not TYPE_CHECKING:  # or a type checker would accept any misspelt name

    def __getattr__(name: str) -> object:
        """Imports on first use: pandas takes longer to load than most commands take to run."""
        if name not in __all__:
            raise AttributeError(f"module 'sigbench' has no attribute {name!r}")
        home = "sigbench.system.errors" if name == "UserError" else "sigbench.api"
        return getattr(import_module(home), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
