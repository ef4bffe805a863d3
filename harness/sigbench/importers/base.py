"""What every format's reader is given, and what it gives back."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from sigbench.inputs.values import parse_number
from sigbench.store import Build, CellId, CellResult, Machine
from sigbench.system.errors import UserError

UNSTATED = "unstated"
PUBLISHED_BUILD = "published"

COUNTER_LIMIT = 1 << 63
RESTORE = "restore the line as the tool wrote it"


@dataclass(frozen=True)
class FileLine:
    path: Path
    number: int
    text: str
    is_ended: bool  # only a file's last line may not be

    def error(self, problem: str, remedy: str = RESTORE) -> UserError:
        return UserError(f"{self.path}:{self.number}: {problem}; {remedy}")

    def cut_short(self) -> UserError:
        return self.error(
            "the file ends within this line, so its last number may have been cut short",
            "copy the file again or, if the line is whole, add a line break after it",
        )

    def decimal(self, text: str, what: str) -> float:
        """The number in `text`, which may not be negative."""
        if not text.strip():
            raise self.error(f"{what} is missing")
        try:
            value = parse_number(text)
        except ValueError:
            raise self.error(f"{what} is '{text.strip()[:40]}', not a number") from None
        if not 0 <= value < COUNTER_LIMIT:
            raise self.error(f"{what} is {text.strip()[:40]}, which no measurement gives")
        return float(value)

    def count(self, text: str, what: str) -> int:
        value = self.decimal(text, what)
        if re.search(r"[eE]|\.\d{3}\s*$", text) or not value.is_integer():
            raise self.error(
                f"{what} is '{text.strip()}', not a count in full; a spreadsheet may have rounded "
                "or regrouped it",
                "import the original file",
            )
        return int(value)


@dataclass(frozen=True)
class ResultFile:
    path: Path
    text: str

    def lines(self) -> Iterator[FileLine]:
        """The lines that are not blank."""
        texts = self.text.split("\n")
        for number, text in enumerate(texts, start=1):
            if text.strip():
                yield FileLine(self.path, number, text, is_ended=number < len(texts))


@dataclass
class Imported:
    cells: list[CellResult] = field(default_factory=list)  # their ids may repeat
    warnings: list[str] = field(default_factory=list)  # such as what was left out


@dataclass(frozen=True)
class FileFormat:
    title: str
    signature: re.Pattern[str]  # found in files of this format, and in no others
    read: Callable[[ResultFile], Imported]


def published_cell(scheme: str, implementation: str, platform: str = UNSTATED) -> CellResult:
    """A cell without figures yet. A reader overwrites the facts that its file states."""
    return CellResult(
        id=CellId(
            scheme=scheme, implementation=implementation, platform=platform, build=PUBLISHED_BUILD
        ),
        status="unverified",
        reason="imported; neither run nor checked here",
        machine=Machine(cpu=UNSTATED).adding({"clock": UNSTATED}),
        build=Build(compiler=UNSTATED, flags=UNSTATED),
    )
