"""Reading results format 1 as format 2. No figure changes.

Format 1 kept a cell's calls in the cell's own file, with weights in place of their population, and
its failures as prose.
"""

import re
from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel

from sigbench.store.observations import Observations, Population, ProfileEntry, Series
from sigbench.store.results import CellResult, Figure, RunInfo, Stint

IMPORTED = "imported; neither run nor checked here"  # such cells joined a run without being listed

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
# Where a reason names a machine or a port.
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
        )
    )
)


class _Series(Series):
    weights: list[float] = []


class CellFile(BaseModel):
    """The part of a cell's file that is now its observations."""

    samples: list[_Series] = []
    profile: list[ProfileEntry] = []
    figures: list[Figure] = []


class InfoFile(RunInfo):
    format: Literal[1] = 1  # type: ignore[assignment]


def info_of(stored: InfoFile, unplanned: Iterable[CellResult]) -> RunInfo:
    stint = Stint(id="", started=stored.started, commit=stored.commit, version=stored.version)
    imported = [
        cell.id for cell in unplanned if cell.reason == IMPORTED or not stored.config_digest
    ]
    return RunInfo(**dict(stored) | {"format": 2, "stints": [stint], "imported": imported})


def without_quotes(cell: CellResult) -> str:
    """The reason without what a tool printed, and with the label for a machine or a port."""
    reason, label = cell.reason, cell.id.platform
    quotes = _BUILD_QUOTES if cell.status == "build-failed" else _OTHER_QUOTES
    if found := quotes.fullmatch(reason):
        place = found.groupdict().get("place")
        reason = f"{found['ours']}{f', at {place}' if place else ''}; see its log"
    harmless = (*label.split(), "the board's port")
    return _NAMES.sub(lambda name: name[0] if name[0] in harmless else label, reason)


def _outputs(series: _Series, figures: list[Figure]) -> str:
    """Calls that were paired with the baseline's had its outputs. Of others, nothing is known."""
    task = series.operation, series.message_length
    for figure in figures:
        is_paired = figure.details.method in ("baseline", "paired")
        if is_paired and (figure.operation, figure.message_length) == task:
            return f"those of {figure.details.baseline}"
    return ""


def observations_of(stored: CellFile) -> Observations:
    observations = Observations(profile=stored.profile)
    for old in stored.samples:
        series = Series(**dict(old) | {"outputs": _outputs(old, stored.figures)})
        if old.weights:  # they were chosen to give the population's mean number of attempts
            pairs = zip(old.weights, old.attempts, strict=False)
            series.population = Population(mean_attempts=sum(weight * n for weight, n in pairs))
        observations.series.append(series)
    return observations
