"""The two kinds of failure that are expected: a user's mistake, and a cell that cannot go on."""

from dataclasses import dataclass, replace
from typing import Literal

Status = Literal[
    "ok",
    "unverified",
    "flawed",
    "build-failed",
    "kat-failed",
    "check-failed",
    "crashed",
    "timeout",
    "does-not-fit",
    "unavailable",
]


class UserError(Exception):
    """Bad input. The message names the file, the place and the remedy; the exit status is 2."""


@dataclass(frozen=True)
class Fault:
    """Why a cell has no figures. It is stored and published, so it holds only our own words."""

    kind: Status
    problem: str
    place: str = ""  # such as sign.c:12, record 3, or an operation
    remedy: str = ""

    def in_words(self, quote: str = "") -> str:
        text = f"{self.place}: {self.problem}" if self.place else self.problem
        if quote:
            text += f" ({quote})"
        return f"{text}; {self.remedy}" if self.remedy else text


class CellFailure(Exception):
    """Ends one cell. `quote` and `log` reach only the user's terminal and the cell's log.

    `quote` is one line that must stay private: what a tool said, or the name of a host or a port.
    """

    def __init__(
        self,
        status: Status,
        problem: str,
        log: str = "",
        *,
        place: str = "",
        remedy: str = "",
        quote: str = "",
    ) -> None:
        super().__init__()
        self.fault = Fault(status, problem, place, remedy)
        self.quote, self.log = quote, log
        self.call: object = None  # the target's call that failed, if one did

    def __str__(self) -> str:
        return self.reason

    @property
    def status(self) -> Status:
        return self.fault.kind

    @property
    def reason(self) -> str:
        return self.fault.in_words(self.quote)

    def within(self, place: str, status: Status | None = None) -> "CellFailure":
        """The same failure, as part of something larger, which may give it another status."""
        wider = CellFailure(self.status, self.fault.problem, self.log, quote=self.quote)
        whole_place = f"{place}: {self.fault.place}" if self.fault.place else place
        wider.fault = replace(self.fault, kind=status or self.status, place=whole_place)
        wider.call = self.call
        return wider

    def advising(self, remedy: str) -> "CellFailure":
        self.fault = replace(self.fault, remedy=remedy)
        return self
