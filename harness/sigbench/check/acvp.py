"""NIST's ACVP cases for signatures, from files that hold both prompts and answers."""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from sigbench.check.known_answers import first_difference
from sigbench.inputs.names import normalise
from sigbench.system.errors import CellFailure, UserError
from sigbench.target import Call, Randomness, Target

Hex = Annotated[bytes, BeforeValidator(lambda text: bytes.fromhex(str(text)))]

HASH_OID_START = bytes.fromhex("06096086480165030402")
# By the last byte of their OID, from 1.
PRE_HASHES = {
    "SHA2-256": lambda data: hashlib.sha256(data).digest(),
    "SHA2-384": lambda data: hashlib.sha384(data).digest(),
    "SHA2-512": lambda data: hashlib.sha512(data).digest(),
    "SHA2-224": lambda data: hashlib.sha224(data).digest(),
    "SHA2-512/224": lambda data: hashlib.new("sha512_224", data).digest(),
    "SHA2-512/256": lambda data: hashlib.new("sha512_256", data).digest(),
    "SHA3-224": lambda data: hashlib.sha3_224(data).digest(),
    "SHA3-256": lambda data: hashlib.sha3_256(data).digest(),
    "SHA3-384": lambda data: hashlib.sha3_384(data).digest(),
    "SHA3-512": lambda data: hashlib.sha3_512(data).digest(),
    "SHAKE-128": lambda data: hashlib.shake_128(data).digest(32),
    "SHAKE-256": lambda data: hashlib.shake_256(data).digest(64),
}
ZERO_RANDOMNESS = bytes(64)


class _Json(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel)


class Case(_Json):
    tc_id: int
    seed: Hex | None = None
    pk: Hex | None = None
    sk: Hex | None = None
    message: Hex | None = None
    mu: Hex | None = None
    context: Hex = b""
    rnd: Hex | None = None
    hash_alg: str = ""
    signature: Hex | None = None
    test_passed: bool | None = None


class Group(_Json):
    tg_id: int
    parameter_set: str
    signature_interface: Literal["internal", "external"] = "internal"
    pre_hash: str = "pure"
    external_mu: bool = False
    deterministic: bool = False
    pk: Hex | None = None
    tests: list[Case]

    @property
    def is_pre_hashed(self) -> bool:
        return self.signature_interface == "external" and self.pre_hash == "preHash"

    @property
    def interface(self) -> str:
        """A pre-hashed message is formatted here, and goes through the internal interface."""
        if self.signature_interface == "external" and not self.is_pre_hashed:
            return "context"
        return "mu" if self.external_mu else "internal"


class VectorSet(_Json):
    mode: Literal["keyGen", "sigGen", "sigVer"]
    test_groups: list[Group]


def _needed(vectors: VectorSet, group: Group) -> list[str]:
    message = "mu" if group.external_mu else "message"
    return {
        "keyGen": ["seed", "pk", "sk"],
        "sigGen": ["sk", message, "signature", *([] if group.deterministic else ["rnd"])],
        "sigVer": ["pk", message, "signature", "test_passed"],
    }[vectors.mode]


def parse_acvp(path: Path, text: str, scheme: str) -> VectorSet:
    """The groups that are for `scheme`, each case with all that it needs."""
    remedy = "use an ACVP internalProjection.json, which holds the answers too"
    try:
        document = json.loads(text)
        vectors = VectorSet.model_validate(
            document[-1] if document and isinstance(document, list) else document
        )
    except json.JSONDecodeError as error:
        raise UserError(
            f"{path}:{error.lineno}: not valid JSON ({error.msg}); get it again"
        ) from None
    except RecursionError:
        raise UserError(f"{path}: nested too deeply; {remedy}") from None
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"]))
        raise UserError(f"{path}: {place}: {problem['msg']}; {remedy}") from None
    present = ", ".join(dict.fromkeys(group.parameter_set for group in vectors.test_groups))
    vectors.test_groups = [
        group
        for group in vectors.test_groups
        if normalise(group.parameter_set) == scheme and group.tests
    ]
    if not vectors.test_groups:
        raise UserError(
            f"{path}: no cases for {scheme}, only for {present or 'nothing'}; check --scheme"
        )
    for group in vectors.test_groups:
        for case in group.tests:
            case.pk = case.pk or group.pk
            for name in _needed(vectors, group):
                if getattr(case, name) is None:
                    raise UserError(f"{path}: case {case.tc_id} has no {to_camel(name)}; {remedy}")
            if group.is_pre_hashed and (case.hash_alg not in PRE_HASHES or len(case.context) > 255):
                raise UserError(f"{path}: case {case.tc_id} has a bad hashAlg or context; {remedy}")
    return vectors


def _message(group: Group, case: Case) -> bytes:
    message = (case.mu if group.external_mu else case.message) or b""
    if not group.is_pre_hashed:
        return message
    oid = HASH_OID_START + bytes([1 + list(PRE_HASHES).index(case.hash_alg)])
    return bytes([1, len(case.context)]) + case.context + oid + PRE_HASHES[case.hash_alg](message)


def _problem(target: Target, operation: str, group: Group, case: Case) -> str:
    pk, sk = case.pk or b"", case.sk or b""
    if operation == "keygen":
        keys = target.call(Call(operation, Randomness.scripted(case.seed or b"")))
        return first_difference("pk", keys.pk, pk) or first_difference("sk", keys.sk, sk)
    message, signature = _message(group, case), case.signature or b""
    context = case.context if group.interface == "context" else b""
    if operation.startswith("sign"):
        random = Randomness.scripted(ZERO_RANDOMNESS if group.deterministic else case.rnd or b"")
        reply = target.call(Call(operation, random, sk=sk, message=message, context=context))
        return first_difference("signature", reply.signed.removesuffix(message), signature)
    call = Call(operation, pk=pk, message=message, signed=signature + message, context=context)
    accepted = target.call(call).result == 0
    if accepted == case.test_passed:
        return ""
    return "an invalid signature is accepted" if accepted else "a valid signature is refused"


def check_acvp(target: Target, vectors: VectorSet) -> list[str]:
    """Says how many cases passed, and which groups were skipped."""
    verb = {"keyGen": "keygen", "sigGen": "sign", "sigVer": "verify"}[vectors.mode]
    passed, skipped = 0, []
    for group in vectors.test_groups:
        operation = verb if verb == "keygen" else f"{verb}-{group.interface}"
        if operation not in target.operations:
            which = f"group {group.tg_id} ({len(group.tests)} cases)"
            skipped.append(f"skipped {which}: its API has no {operation}")
            continue
        for case in group.tests:
            if problem := _problem(target, operation, group, case):
                place = f"group {group.tg_id}, case {case.tc_id}"
                raise CellFailure("kat-failed", problem, place=place)
            passed += 1
    if not passed:
        raise CellFailure(
            "unavailable", "its API can express none of the cases", "\n".join(skipped)
        )
    return [f"{passed} cases pass", *skipped]
