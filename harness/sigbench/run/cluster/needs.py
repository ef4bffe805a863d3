"""What a group of cells asks of the worker that runs it."""

from collections.abc import Collection
from dataclasses import dataclass

from sigbench.backends import Backend
from sigbench.inputs.names import normalise
from sigbench.store.metrics import ONLY_FROM_VIVADO

VIVADO = "vivado"


@dataclass(frozen=True)
class Needs:
    names: tuple[str, ...]  # a worker must declare one of these, if there are any
    alone: bool  # nothing else may run on its machine
    remote: str  # a further machine that it times on, and which several workers may reach

    def are_met_by(self, declared: Collection[str]) -> bool:
        return not self.names or not {*map(normalise, declared)}.isdisjoint(self.names)


def needs_of(backend: Backend, metrics: Collection[str]) -> Needs:
    options = backend.options.model_dump()
    synthesis, remote = options.get("synthesis"), str(options.get("ssh") or "")
    names: list[str] = []
    if backend.exclusive and backend.evidence == "measured":
        names = [options.get("board") or backend.label, backend.label]
    elif remote or options.get("native"):
        names = [backend.label]
    elif synthesis == VIVADO or (
        synthesis == "auto" and (options.get(VIVADO) or {*ONLY_FROM_VIVADO} & {*metrics})
    ):
        names = [VIVADO]
    return Needs(
        names=tuple(dict.fromkeys(map(normalise, names))),
        alone=backend.interleaved or backend.exclusive,
        remote=remote.rpartition("@")[2],
    )
