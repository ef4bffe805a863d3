"""What may be passed on of a run. Reports, exports and sites see a run only through this.

A cell's log keeps the whole reason. docs/results.md lists what is withheld.
"""

import re
from typing import Any

from pydantic import JsonValue

from sigbench.store.facts import Build, Machine
from sigbench.store.results import CellResult, RunInfo
from sigbench.system.paths import without_home

# A reason that quotes a tool, which quotes source and names machines. A file and line may stay.
_BUILD_QUOTES = re.compile(
    r"(?s)(?P<ours>(?:(?!: ).)*)(?<!\.yaml)(?<!\.yml): "
    r"(?:(?:%Error[\w-]*: )?(?:[^:]*/)?(?P<place>[\w.+-]+\.(?:[chsS]|cpp|inc|s?vh?):\d+))?.*"
)
_OTHER_QUOTES = re.compile(
    r"(?s)(?P<ours>.*?(?:the reference, on this machine|Vivado does not start|is unusable"
    r"|a command on .+? failed|cannot reach \S+(?= \()|the connection was lost(?= \()"
    r"|on workers came to nothing))[:; ].*"
)
# Where a reason names a machine or a port. Stored runs hold these wordings, so none may go.
_NAMES = re.compile(
    "|".join(
        (
            r"(?<=a command on )\S+(?= failed)",
            r"(?<=cannot reach )\S+(?=; see)",
            r"(?<!\S)(?<!this )\S+(?= did not answer in | is [\w ]+, not \w+; use a machine)",
            r"(?<=a processor that )\S+(?= offers)",
            r"(?<= of )\S+(?= is a .*, which the label)",
            r"(?<=no answer on ).+(?= in \d+ s;)",
            r"(?<=lost ).+(?=; check its cable)",
            r"^.+(?= is in use; close)",
            r"(?<=no permission for ).+(?=; join)",
            r"(?<=cannot open ).+(?=; attach)",
            r"(?<=the board on ).+(?= runs other firmware)",
            # Whatever a platform's own code says, these shapes are addresses.
            r"(?:\b(?!https:)[a-z0-9]+://|/dev/|\b[\w.+-]+@(?=[\w\[]))[^\s;,)]+",
            r"\b\d{1,3}(?:\.\d{1,3}){3}\b(?::\d+)?",
        )
    )
)
# The run may come from another machine, where any folder but the system's could be a home.
_HOME = re.compile(r"/(?:home|Users)/[^/\s'\",:;]+")
_PATH = re.compile(
    r"(?<![^\s'\"`=,:(@])(?P<option>-[\w-]+)?"
    r"/(?!(?:usr|opt|lib|bin|etc|proc|sys)/)[A-Za-z][\w.-]*/[^/\s'\",:;]+"
    r"(?P<last>/[^/\s'\",:;]+)*"
)


def public_reason(cell: CellResult) -> str:
    """Without what a tool printed, and with the platform's label for its machine or port."""
    reason, label = cell.reason, cell.id.platform
    quotes = _BUILD_QUOTES if cell.status == "build-failed" else _OTHER_QUOTES
    if found := quotes.fullmatch(reason):
        place = found.groupdict().get("place")
        reason = f"{found['ours']}{f', at {place}' if place else ''}; see its log"
    harmless = (*label.split(), "the board's port")
    return _NAMES.sub(lambda name: name[0] if name[0] in harmless else label, reason)


def without_private_paths(text: str) -> str:
    if "/" not in text:
        return text
    return _PATH.sub(r"\g<option><path>\g<last>", _HOME.sub("~", without_home(text)))


def _public(value: JsonValue) -> JsonValue:
    if isinstance(value, dict):
        return _public_facts(value)
    if isinstance(value, list):
        return [_public(item) for item in value]
    return without_private_paths(value) if isinstance(value, str) else value


def _public_facts(facts: dict[str, JsonValue]) -> dict[str, JsonValue]:
    return {key: _public(value) for key, value in facts.items()}


def private_parts(cell: CellResult) -> dict[str, Any]:
    """What stands in for each of the cell's fields that holds something private."""
    public = {
        "reason": without_private_paths(public_reason(cell)),
        "checks": [*map(without_private_paths, cell.checks)],
        "notes": [*map(without_private_paths, cell.notes)],
        "machine": Machine.model_validate(_public_facts(cell.machine.stated())),
        "build": Build.model_validate(_public_facts(cell.build.stated())),
    }
    return {name: value for name, value in public.items() if value != getattr(cell, name)}


def public_cell(cell: CellResult) -> CellResult:
    return cell.model_copy(update=private_parts(cell))


def public_info(info: RunInfo) -> RunInfo:
    config = _public_facts(info.config)
    return info if config == info.config else info.model_copy(update={"config": config})
