"""The matrix: which cells a config asks for, and how they are grouped."""

from sigbench.plan.groups import costliest_first, group_cells, group_name, shard_of
from sigbench.plan.model import Plan
from sigbench.plan.planner import make_plan

__all__ = ["Plan", "costliest_first", "group_cells", "group_name", "make_plan", "shard_of"]
