"""Stack and heap use."""

from dataclasses import replace

from sigbench.catalog.cell import Cell
from sigbench.measure.samples import Task
from sigbench.measure.workload import Workload
from sigbench.store.observations import Memory
from sigbench.target import Target


def _most(sizes: list[int | None]) -> int | None:
    known = [size for size in sizes if size is not None]
    return max(known) if len(known) == len(sizes) else None


def measure_memory(
    cell: Cell, target: Target, workload: Workload, task: Task, calls: int
) -> Memory:
    operation, length = task
    replies = []
    for index in range(calls):
        call = workload.call(operation, index, length)
        if index == 0:
            target.call(call)  # shows a process how deep to paint, and gets set-up out of the way
        replies.append(target.call(replace(call, observe="memory")))
        workload.judge(call, index, replies[-1], not cell.recipe.keys_only)
    return Memory(
        stack=_most([reply.stack for reply in replies]),
        heap=_most([reply.heap for reply in replies]),
        state=replies[0].state_bytes,
        calls=calls,
    )
