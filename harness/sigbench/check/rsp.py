"""NIST's .rsp known-answer files."""

import re
from dataclasses import dataclass
from pathlib import Path

from sigbench.check.drbg import STATE_BYTES
from sigbench.inputs.names import suggest
from sigbench.system.errors import UserError

NUMBERS = ("count", "mlen", "smlen")
FIELDS = ("count", "seed", "mlen", "msg", "pk", "sk", "smlen", "sm")
CUT_SHORT = "the file is cut short or damaged, so get it again"


@dataclass(frozen=True)
class KatRecord:
    count: int
    seed: bytes
    msg: bytes
    pk: bytes
    sk: bytes
    sm: bytes

    def text(self) -> str:
        strings = {name: data.hex().upper() for name, data in vars(self).items() if name != "count"}
        values = {"count": self.count, "mlen": len(self.msg), "smlen": len(self.sm), **strings}
        return "".join(f"{name} = {values[name]}\n" for name in FIELDS)


def _record(path: Path, fields: dict[str, tuple[int, str]]) -> KatRecord:
    first_line = min(line for line, _ in fields.values())
    numbers, strings = {}, {}
    for name in FIELDS:
        line, text = fields.get(name, (first_line, ""))
        if not text and not (name == "msg" and name in fields):
            remedy = "a .req file has no answers, so use the .rsp" if name in fields else CUT_SHORT
            raise UserError(f"{path}:{line}: this record has no {name}; {remedy}")
        try:
            if name in NUMBERS:
                numbers[name] = int(text[:20])
            else:
                strings[name] = bytes.fromhex(text)
        except ValueError:
            kind = "a number" if name in NUMBERS else "whole bytes of hexadecimal"
            raise UserError(f"{path}:{line}: {name} is not {kind}; {CUT_SHORT}") from None
    if numbers["mlen"] == 0 and strings["msg"] == b"\0":  # how NIST's generator prints no bytes
        strings["msg"] = b""
    for name, length in (("seed", STATE_BYTES), ("msg", numbers["mlen"]), ("sm", numbers["smlen"])):
        if len(strings[name]) != length:
            raise UserError(
                f"{path}:{fields[name][0]}: {name} has {len(strings[name])} bytes, not {length}; "
                f"{CUT_SHORT}"
            )
    return KatRecord(count=numbers["count"], **strings)


def parse_rsp(path: Path, text: str) -> list[KatRecord]:
    records: list[KatRecord] = []
    fields: dict[str, tuple[int, str]] = {}
    for number, line in enumerate(text.split("\n"), start=1):
        line = line.strip()
        if not line or line.startswith("#"):
            continue
        found = re.match(r"(\w+)\s*=", line)
        if not found:
            raise UserError(f"{path}:{number}: expected `name = value`; {CUT_SHORT}")
        name = found[1].lower()
        if name not in FIELDS:
            raise UserError(
                f"{path}:{number}: unknown field '{name[:40]}'; {suggest(name, FIELDS)}"
            )
        if fields and (name == "count" or name in fields):
            records.append(_record(path, fields))
            fields = {}
        fields[name] = (number, line[found.end() :].strip())
    if not fields:
        raise UserError(f"{path}:1: there are no records in it; name a NIST .rsp file")
    return [*records, _record(path, fields)]
