"""What a core must withstand beyond the checks that every implementation gets."""

from collections.abc import Sequence
from dataclasses import replace

from sigbench.backends.fpga.bench import Bench, BenchTarget, build_bench
from sigbench.build import Runtime
from sigbench.store.vocabulary import (
    BASIC_OPERATIONS,
    SIGNING_OPERATIONS,
    VERIFYING_OPERATIONS,
    kind_of,
)
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Randomness, Reply, Target

_RANDOM = Randomness.stream(b"disturb!")
_MESSAGE = bytes(range(1, 44))  # it ends within a word


def disturbed_operations(operations: Sequence[str]) -> list[str]:
    further = (name for name in operations if name in (*SIGNING_OPERATIONS, *VERIFYING_OPERATIONS))
    return list(dict.fromkeys([*BASIC_OPERATIONS, *further]))


def check_disturbances(bench: Bench, operations: Sequence[str], timeout: float) -> str:
    """One device does each operation in turn, with no reset but those that interrupt it."""
    names = disturbed_operations(operations)
    with BenchTarget(bench, timeout, stalls=True, resets=True) as target:
        try:
            keys = _succeed(target, Call("keygen", _RANDOM))
            signed = b""
            for name in names[1:]:
                if kind_of(name) == "verify":
                    _succeed(target, Call(name, pk=keys.pk, message=_MESSAGE, signed=signed))
                else:
                    call = Call(name, _RANDOM, keys.pk, keys.sk, _MESSAGE)
                    signed = _succeed(target, call).signed or signed
        except CellFailure as failure:
            reason = f"with random stalls and resets, {failure.reason}"
            raise CellFailure(failure.status, reason, failure.log) from None
    return f"{', '.join(names)} withstand random stalls and a reset in mid-operation"


def check_signer(bench: Bench, name: str, runtime: Runtime, timeout: float) -> str:
    """A command of the manifest's own that gives a whole signature stands in for `sign`."""
    core = bench.core
    stand_in = replace(core, commands=core.commands | {"sign": core.signers[name]})
    with BenchTarget(build_bench(stand_in, runtime), timeout) as target:
        keys = _succeed(target, Call("keygen", _RANDOM))
        signed = target.call(Call("sign", _RANDOM, keys.pk, keys.sk, _MESSAGE)).signed
        if target.call(Call("verify", pk=keys.pk, message=_MESSAGE, signed=signed)).result != 0:
            raise CellFailure("check-failed", f"verify refuses the signature from {name}")
    return f"the signature from {name} verifies"


def _succeed(target: Target, call: Call) -> Reply:
    reply = target.call(call)
    if reply.result != 0:
        raise CellFailure("check-failed", f"{call.operation} gave a verdict other than 0")
    return reply
