"""No figure without a passed check."""

from sigbench.check.reference import Reference
from sigbench.check.verdict import Verdict, check_cell

__all__ = ["Reference", "Verdict", "check_cell"]
