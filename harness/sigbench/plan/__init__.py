"""The matrix: which cells a config asks for, and how they are grouped."""

from sigbench.plan.groups import (
    UNKNOWN_SIGNATURE_BYTES,
    costliest_first,
    group_cells,
    likely_cost,
    shard_of,
)
from sigbench.plan.model import Plan
from sigbench.plan.planner import MAX_MATRIX, Adjustment, Planner, find_config, make_plan

__all__ = [
    "MAX_MATRIX",
    "UNKNOWN_SIGNATURE_BYTES",
    "Adjustment",
    "Plan",
    "Planner",
    "costliest_first",
    "find_config",
    "group_cells",
    "likely_cost",
    "make_plan",
    "shard_of",
]
