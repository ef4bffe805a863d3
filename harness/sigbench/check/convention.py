"""The step `calling-convention`: each entry point must work however a caller may call it.

A call is made plainly, and then under every awkward condition at once. Only if the two differ is
each condition tried alone, to name the cause.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import or_

from sigbench.check.behaviour import wrong_lengths
from sigbench.check.below_stack import load_below_stack
from sigbench.check.candidate import MU_BYTES, Candidate, LeftOut
from sigbench.check.convention_program import PLAIN, Condition, ConventionProgram, WatchedCall
from sigbench.check.functional import flipped, forgeries, succeed, with_other_message
from sigbench.store.vocabulary import ATTACHED_OPERATIONS, BASIC_OPERATIONS, kind_of
from sigbench.system.errors import CellFailure
from sigbench.target import Call, Reply

MESSAGE_BYTES, CONTEXT_BYTES = 137, 21
LEAKING_CALLS = 4  # in a row, on one input; a table or a cache stops growing
FEWEST_INTERRUPTS, MOST_REPEATS = 200, 40  # a short call is repeated until it has had enough
BELOW_STACK = "keeps data below the stack pointer, where an interrupt or a signal overwrites it"

CIRCUMSTANCES = {
    Condition.NOISY_OUTPUTS: "when its outputs start as noise: it must write every byte and length",
    Condition.NOISY_STACK: "when the stack holds noise: it reads a variable that it has not set",
    Condition.ODD_ADDRESSES: "when its buffers are at odd addresses",
    Condition.INTERRUPTED: f"when it is interrupted: it {BELOW_STACK}",
    Condition.SIGNED_OVER_MESSAGE: "when it signs in place, with the message in the output buffer",
    Condition.SIGNED_OVER_KEY: "when it signs into the secret key's buffer",
    Condition.OPENED_OVER_SIGNED: "when it opens in place, with m and sm the same buffer",
    Condition.OPENED_OVER_KEY: "when it opens into the public key's buffer",
}
# What each project's own tests and benchmarks do; docs/reference/checks.md names them.
OVERLAPS = {
    "supercop": [Condition.OPENED_OVER_SIGNED, Condition.OPENED_OVER_KEY],
    "pqclean": [Condition.OPENED_OVER_SIGNED],
    "pqm4": [Condition.SIGNED_OVER_MESSAGE, Condition.OPENED_OVER_SIGNED],
    "pq-crystals": [Condition.SIGNED_OVER_MESSAGE],
}
SIGNING_OVERLAPS = [Condition.SIGNED_OVER_MESSAGE, Condition.SIGNED_OVER_KEY]
C_NAMES = {
    "sign-attached": "crypto_sign",
    "verify-attached": "crypto_sign_open",
    "sign-attached-context": "crypto_sign with a context",
    "verify-attached-context": "crypto_sign_open with a context",
}


def on_a_processor(candidate: Candidate) -> str:
    return "it is RTL" if candidate.cell.implementation.api == "rtl" else ""


def _overlaps(candidate: Candidate, is_attached: bool) -> list[Condition]:
    api, declared = candidate.cell.implementation.api, candidate.artifact.declared
    if not is_attached and api != "pq-crystals":
        return []
    if api == "supercop" and declared and declared.expansions["CRYPTO_DETERMINISTIC"] == "1":
        return [*SIGNING_OVERLAPS, *OVERLAPS[api]]
    return OVERLAPS.get(api, [])


def _name(call: Call) -> str:
    return C_NAMES.get(call.operation, call.operation)


def _failure(call: Call, problem: str, log: str = "") -> CellFailure:
    return CellFailure("check-failed", f"{_name(call)} {problem}", log)


def _outputs(reply: Reply) -> tuple[bytes, ...]:
    return reply.pk, reply.sk, reply.signed


class _Examiner:
    def __init__(self, candidate: Candidate, program: ConventionProgram) -> None:
        self.candidate, self.program = candidate, program
        self.api = candidate.cell.implementation.api
        self.operations = program.target.operations
        self.keygen = Call("keygen", candidate.randomness("key"))
        self.interrupts = 0
        self.sees_heap = True
        self.has_overlapped = False

    def call(self, call: Call, conditions: Condition = PLAIN) -> WatchedCall:
        """Raises for what no call may do."""
        watched = self.program.call(call, conditions)
        if watched.changed_registers and not conditions:
            registers = ", ".join(watched.changed_registers)
            raise _failure(call, f"changes {registers}, which a callee must keep for its caller")
        if watched.changed_inputs and not conditions and kind_of(call.operation) != "kernel":
            inputs = " and the ".join(watched.changed_inputs)
            raise _failure(call, f"changes the {inputs}, which it may only read")
        self.interrupts += watched.interrupts
        self.sees_heap &= watched.bytes_kept is not None
        return watched

    def conditions_for(self, operation: str) -> list[Condition]:
        """sigbench.h promises aligned buffers to operations and adapters, but no API does."""
        conditions = [Condition.NOISY_OUTPUTS, Condition.NOISY_STACK, Condition.INTERRUPTED]
        if self.api != "adapter" and operation not in self.candidate.cell.recipe.operations:
            conditions.append(Condition.ODD_ADDRESSES)
        return conditions

    def signing(self, operation: str, length: int = MESSAGE_BYTES) -> Call:
        data = self.candidate.data
        return Call(
            operation,
            self.candidate.randomness("sign"),
            sk=self.keys.sk,
            message=data("message", MU_BYTES if operation == "sign-mu" else length),
            context=data("context", CONTEXT_BYTES if operation.endswith("context") else 0),
        )

    def verifying(self, signing: Call, signed: bytes, pk: bytes = b"") -> Call:
        """By the signer's partner, or else by `verify`."""
        partner = signing.operation.replace("sign", "verify", 1)
        partner = partner if partner in self.operations else "verify"
        message, context = signing.message, signing.context
        return Call(partner, pk=pk or self.keys.pk, message=message, signed=signed, context=context)

    def is_valid(self, call: Call, reply: Reply) -> bool:
        pk = b""
        if call.operation == "keygen":
            call, pk = Call("sign", sk=reply.sk, message=b"key"), reply.pk
            reply = self.call(call).reply
        return self.call(self.verifying(call, reply.signed, pk)).reply.result == 0

    def difference(self, call: Call, plain: Reply, got: WatchedCall) -> str:
        kind = kind_of(call.operation)
        if got.changed_registers:
            return f"changes {', '.join(got.changed_registers)}"
        if got.changed_inputs and kind != "kernel":
            return f"changes the {got.changed_inputs[0]}"
        if (got.reply.result == 0) != (plain.result == 0):
            if kind != "verify":
                return f"returns {got.reply.result}"
            return "accepts a forgery" if plain.result else "refuses a valid signature"
        if _outputs(got.reply) == _outputs(plain):
            return ""
        # Code with randomness of its own is held only to outputs that work.
        is_repeatable = _outputs(self.call(call).reply) == _outputs(plain)
        if is_repeatable or not self.is_valid(call, got.reply):
            return "gives other keys" if kind == "keygen" else "gives another signature"
        return ""

    def attempt(self, call: Call, plain: Reply, conditions: Condition) -> tuple[str, str]:
        """What goes wrong under these conditions, and a log; empty if nothing does."""
        enough = self.interrupts + FEWEST_INTERRUPTS
        for _ in range(MOST_REPEATS):
            try:
                self.latest = self.call(call, conditions)
            except CellFailure as failure:
                if failure.status == "does-not-fit":
                    raise
                self.program.restart(self.keygen)
                return f"fails ({failure.fault.problem})", failure.log
            if problem := self.difference(call, plain, self.latest):
                return problem, ""
            if not self.latest.interrupts or self.interrupts >= enough:
                break
        return "", ""

    def require_same(self, call: Call, plain: Reply, conditions: list[Condition]) -> None:
        problem, log = self.attempt(call, plain, reduce(or_, conditions))
        if not problem:
            return
        for condition in conditions:
            alone, its_log = self.attempt(call, plain, condition)
            if alone:
                raise _failure(call, f"{alone} {CIRCUMSTANCES[condition]}", its_log)
        together = "when it is interrupted, with noise in its outputs and on the stack"
        if Condition.ODD_ADDRESSES in conditions:
            together += ", and buffers at odd addresses"
        raise _failure(call, f"{problem} {together}", log)

    def require_no_leak(self, call: Call, occasion: str) -> None:
        """`latest` is a repeated call, so what is made only once does not show in it."""
        kept = self.latest.bytes_kept
        if kept and all(self.call(call).bytes_kept != 0 for _ in range(LEAKING_CALLS)):
            raise _failure(call, f"leaks {kept:,} bytes {occasion}")
        if self.latest.keeps_a_file and all(
            self.call(call).keeps_a_file for _ in range(LEAKING_CALLS)
        ):
            raise _failure(call, f"leaks an open file {occasion}")

    def examine(self, call: Call, forgery: str = "") -> Reply:
        try:
            plain = self.call(call).reply
        except CellFailure as failure:
            if forgery and failure.status != "does-not-fit" and failure.fault.place:
                problem = f"fails ({failure.fault.problem}), given {forgery}"
                raise _failure(call, problem, failure.log) from None
            raise
        if forgery and plain.result == 0:
            raise _failure(call, f"accepts {forgery}")
        if not forgery and plain.result != 0:
            is_verifier = kind_of(call.operation) == "verify"
            wrong = "does not accept a valid signature" if is_verifier else "does not return 0"
            raise _failure(call, wrong)
        self.require_same(call, plain, self.conditions_for(call.operation))
        self.require_no_leak(call, f"each time it refuses {forgery}" if forgery else "in each call")
        return plain

    def forgeries_of(self, valid: Call) -> Iterator[tuple[str, Call]]:
        """Few, where the negative tests have tried many: one late refusal and two early ones."""
        is_attached = valid.operation in ATTACHED_OPERATIONS
        if is_attached:
            other_pk = self.call(Call("keygen", self.candidate.randomness("other key"))).reply.pk
            yield from forgeries(valid, other_pk, thorough=self.candidate.records > 1)
            yield from wrong_lengths(valid, attached=True)
            if valid.context:
                yield "another context", replace(valid, context=flipped(valid.context, 0))
            return
        yield "a tampered message", with_other_message(valid)
        if valid.operation in BASIC_OPERATIONS:
            yield "a signature without its first bytes", replace(valid, signed=valid.signed[2:])
            ones = b"\xff" * (len(valid.signed) - len(valid.message))
            yield "a signature of ones", replace(valid, signed=ones + valid.message)

    def examine_verifier(self, valid: Call) -> None:
        self.examine(valid)
        for what, forged in self.forgeries_of(valid):
            self.examine(forged, what)

    def examine_overlaps(self, operation: str, overlaps: list[Condition]) -> None:
        """Where the platform can afford it, the message is longer than a signature."""
        longer = self.program.target.sizes["signature"] if self.candidate.records > 1 else 0
        signing = self.signing(operation, MESSAGE_BYTES + longer)
        signed = self.call(signing).reply
        opening = self.verifying(signing, signed.signed)
        for overlap in overlaps:
            if overlap in SIGNING_OVERLAPS:
                self.require_same(signing, signed, [overlap])
            elif self.program.target.attached or opening.operation in ATTACHED_OPERATIONS:
                self.require_same(opening, Reply(0), [overlap])
        self.has_overlapped = True

    def require_detached_form(self, signing: Call, signed: bytes) -> None:
        """Known answers never see crypto_sign, in a scheme whose reference is detached."""
        cell = self.candidate.cell
        if cell.scheme.reference and not cell.recipe.sm_layout:
            detached = replace(signing, operation=signing.operation.replace("-attached", ""))
            if detached.operation in self.operations:
                reply = self.call(self.verifying(detached, signed)).reply
                if reply.result != 0:
                    raise _failure(signing, "does not give a valid signature and then the message")

    def run(self) -> None:
        self.keys = self.examine(self.keygen)
        examined = {"keygen"}
        for operation in self.operations:
            if kind_of(operation) == "kernel":
                self.examine(replace(self.signing(operation), pk=self.keys.pk))
            elif kind_of(operation) == "sign":
                signing = self.signing(operation)
                valid = self.verifying(signing, self.examine(signing).signed)
                is_attached = operation in ATTACHED_OPERATIONS
                if is_attached:
                    self.require_detached_form(signing, valid.signed)
                if valid.operation not in examined:
                    self.examine_verifier(valid)
                    examined.add(valid.operation)
                is_attached |= operation == "sign" and self.program.target.attached
                overlaps = _overlaps(self.candidate, is_attached)
                if overlaps and operation not in self.candidate.cell.recipe.operations:
                    self.examine_overlaps(operation, overlaps)
        for operation in self.operations:
            if kind_of(operation) == "verify" and operation not in examined:
                signing = self.signing("sign")
                signed = succeed(self.program.target, signing).signed
                self.examine_verifier(replace(self.verifying(signing, signed), operation=operation))

    def passed(self) -> Iterator[str]:
        names = ", ".join(C_NAMES.get(name, name) for name in self.operations)
        yield f"called {names}"
        odd = "" if self.api == "adapter" else ", and with buffers at odd addresses"
        yield f"inputs stay unchanged; the same results from noise in outputs and stack{odd}"
        if self.has_overlapped:
            yield f"works in place, as users of the {self.api} dialect expect"
        if self.program.registers:
            yield "keeps the registers that a callee must keep"
        if self.interrupts:
            yield f"keeps nothing below the stack pointer, over {self.interrupts:,} interrupts"
        else:
            yield "no interrupts can be made here, so only plain loads below the stack were sought"
        yield "nothing leaks" if self.sees_heap else "it holds too many blocks to look for leaks"


def calling_convention(candidate: Candidate) -> list[str]:
    if load := load_below_stack(candidate.artifact.path):
        raise CellFailure("check-failed", f"it {BELOW_STACK}: {load}")
    try:
        with ConventionProgram(candidate) as program:
            examiner = _Examiner(candidate, program)
            examiner.run()
    except CellFailure as failure:
        if failure.status == "does-not-fit":
            raise LeftOut(f"the step's own program does not fit: {failure.reason}") from None
        raise
    return list(examiner.passed())
