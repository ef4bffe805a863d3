"""What may be passed on of a run. Reports, exports and sites see a run only through this.

A cell's log keeps the whole reason. docs/reference/results.md lists what is withheld.
"""

import re
from dataclasses import replace
from typing import Any

from sigbench.store import format_1
from sigbench.store.facts import Build, Machine
from sigbench.store.results import CellResult, RunInfo
from sigbench.system.paths import without_home

# Whatever a platform's own code says, these shapes are addresses.
_ADDRESS = re.compile(
    r"(?:\b(?!https:)[a-z0-9]+://|/dev/|\b[\w.+-]+@(?=[\w\[]))[^\s;,)]+"
    r"|\b\d{1,3}(?:\.\d{1,3}){3}\b(?::\d+)?"
)
# The run may come from another machine, where any folder but the system's could be a home.
_HOME = re.compile(r"/(?:home|Users)/[^/\s'\",:;]+")
_PATH = re.compile(
    r"(?<![^\s'\"`=,:(@])(?P<option>-[\w-]+)?"
    r"/(?!(?:usr|opt|lib|bin|etc|proc|sys)/)[A-Za-z][\w.-]*/[^/\s'\",:;]+"
    r"(?P<last>/[^/\s'\",:;]+)*"
)


def without_private_paths(text: str) -> str:
    if "/" not in text:
        return text
    return _PATH.sub(r"\g<option><path>\g<last>", _HOME.sub("~", without_home(text)))


def _public(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _public(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_public(item) for item in value]
    return without_private_paths(value) if isinstance(value, str) else value


def private_parts(cell: CellResult) -> dict[str, Any]:
    """What stands in for each of the cell's fields that holds something private."""

    def public_words(text: str) -> str:
        label = cell.id.platform
        return without_private_paths(
            _ADDRESS.sub(lambda at: at[0] if at[0] in label else label, text)
        )

    fault = cell.fault and replace(
        cell.fault,
        problem=public_words(cell.fault.problem),
        place=public_words(cell.fault.place),
        remedy=public_words(cell.fault.remedy),
    )
    public = {
        "reason": public_words(cell.reason if fault else format_1.without_quotes(cell)),
        "fault": fault,
        "checks": _public(cell.checks),
        "notes": _public(cell.notes),
        "machine": Machine.model_validate(_public(cell.machine.stated())),
        "build": Build.model_validate(_public(cell.build.stated())),
    }
    return {name: value for name, value in public.items() if value != getattr(cell, name)}


def public_cell(cell: CellResult) -> CellResult:
    return cell.model_copy(update=private_parts(cell))


def public_info(info: RunInfo) -> RunInfo:
    return info.model_copy(update={"config": _public(info.config)})
