"""The matrix: which cells a config asks for, and how they are grouped."""

from sigbench.plan.groups import costliest_first, group_cells, likely_cost, shard_of
from sigbench.plan.model import Plan
from sigbench.plan.planner import Planner, find_config, make_plan

__all__ = [
    "Plan",
    "Planner",
    "costliest_first",
    "find_config",
    "group_cells",
    "likely_cost",
    "make_plan",
    "shard_of",
]
