"""What a core must withstand beyond the checks that every implementation gets."""

from collections.abc import Sequence
from dataclasses import replace

from sigbench.backends.fpga.bench import Bench, BenchTarget, build_bench
from sigbench.check.candidate import Candidate
from sigbench.check.functional import succeed
from sigbench.check.known_answers import verifies
from sigbench.store.vocabulary import (
    BASIC_OPERATIONS,
    SIGNING_OPERATIONS,
    VERIFYING_OPERATIONS,
    kind_of,
)
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Randomness

_RANDOM = Randomness.stream(b"disturb!")
_MESSAGE = bytes(range(1, 44))  # it ends within a word


def disturbed_operations(candidate: Candidate) -> list[Sequence[str]]:
    """The one case, or none. It is the same whichever modules a config names."""
    if not isinstance(candidate.artifact, Bench) or _stalls(candidate) == "never":
        return []
    whole = (*SIGNING_OPERATIONS, *VERIFYING_OPERATIONS)
    further = (name for name in candidate.cell.operations if name in whole)
    return [list(dict.fromkeys([*BASIC_OPERATIONS, *further]))]


def _stalls(candidate: Candidate) -> str:
    return getattr(candidate.backend.options, "stalls", "once")


def undisturbed_only(candidate: Candidate) -> str:
    """Cycles are counted on a fresh device that is never stalled, so they hold all the same."""
    if _stalls(candidate) == "always":
        return ""
    return (
        "It gives its answers only on a fresh device, or only if its streams never stall and no "
        "reset interrupts it; `sigbench check` says how it fails."
    )


def check_disturbances(candidate: Candidate, *names: str) -> list[str]:
    """One device does each operation in turn, with no reset but those that interrupt it."""
    assert isinstance(candidate.artifact, Bench)
    with BenchTarget(candidate.artifact, candidate.timeout, stalls=True, resets=True) as target:
        try:
            keys = succeed(target, Call("keygen", _RANDOM))
            signed = b""
            for name in names[1:]:
                if kind_of(name) == "verify":
                    succeed(target, Call(name, pk=keys.pk, message=_MESSAGE, signed=signed))
                else:
                    call = Call(name, _RANDOM, keys.pk, keys.sk, _MESSAGE)
                    signed = succeed(target, call).signed or signed
        except CellFailure as failure:
            raise failure.within("with random stalls and resets") from None
    passed = [f"{', '.join(names)} withstand random stalls and a reset in mid-operation"]
    if _stalls(candidate) == "always":
        passed.append("every check was made with random stalls on both streams")
    return passed


def signers(candidate: Candidate) -> list[Sequence[str]]:
    bench = candidate.artifact
    known = bench.core.signers if isinstance(bench, Bench) else {}
    return [[name] for name in candidate.cell.operations if name in known]


def check_signer(candidate: Candidate, name: str) -> list[str]:
    """A command of the manifest's own that gives a whole signature stands in for `sign`."""
    assert isinstance(candidate.artifact, Bench)
    core = candidate.artifact.core
    stand_in = replace(core, commands=core.commands | {"sign": core.signers[name]})
    bench = build_bench(stand_in, candidate.backend.runtime())
    with BenchTarget(bench, candidate.timeout) as target:
        keys = succeed(target, Call("keygen", _RANDOM))
        signed = target.call(Call("sign", _RANDOM, keys.pk, keys.sk, _MESSAGE)).signed
        if not verifies(target, keys.pk, _MESSAGE, signed):
            raise CellFailure("check-failed", f"verify refuses the signature from {name}")
    return [f"the signature from {name} verifies"]
