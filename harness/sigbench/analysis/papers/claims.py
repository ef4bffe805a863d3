"""A verdict on each claim, from our figures and the tolerances that the paper's file states."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sigbench.analysis.papers.comparison import Comparison
from sigbench.analysis.papers.definition import Check, Claim
from sigbench.analysis.papers.formulas import Missing, Quantity
from sigbench.analysis.papers.published import Row
from sigbench.inputs.document import Place
from sigbench.inputs.values import parse_number

Word = Literal["reproduced", "differs", "not-measured"]


@dataclass(frozen=True)
class ClaimFinding:
    """The result of one check."""

    check: Check
    cells: Sequence[Row]
    ours: Sequence[Quantity | None]  # for each of its cells
    recomputed: Sequence[Quantity | None]  # from the paper's own cells
    lacking: Sequence[str]  # the reasons for which figures of ours are missing
    verdict: Word | None  # None if the check only informs


@dataclass(frozen=True)
class ClaimVerdict:
    claim: str  # its number
    definition: Claim
    findings: Sequence[ClaimFinding]

    def with_verdict(self, word: Word) -> list[ClaimFinding]:
        return [finding for finding in self.findings if finding.verdict == word]

    @property
    def verdict(self) -> Word:
        """One part that fails is enough to differ; all must hold to be reproduced."""
        words: tuple[Word, ...] = ("differs", "not-measured")
        return next((word for word in words if self.with_verdict(word)), "reproduced")


def _slack(check: Check, stated: float) -> float:
    assert check.tolerance is not None
    amount = float(parse_number(check.tolerance.removesuffix("%")))
    return abs(stated) * amount / 100 if check.tolerance.endswith("%") else amount


def judge(check: Check, values: Sequence[float | None]) -> Word:
    """A value that is out of bounds decides it, even where others are missing."""
    if check.spans:
        bounds: list[tuple[float | None, float | None]] = [check.spans] * len(values)
    elif check.equals:
        stated = check.equals * len(values) if len(check.equals) == 1 else check.equals
        bounds = [(figure, figure) for figure in stated]
    else:
        bounds = [(check.at_least, check.at_most)] * len(values)
    known = [value for value in values if value is not None]
    for value, (least, most) in zip(values, bounds, strict=True):
        if value is not None and least is not None and value < least - _slack(check, least):
            return "differs"
        if value is not None and most is not None and value > most + _slack(check, most):
            return "differs"
    if len(known) < len(values):
        return "not-measured"
    if check.spans:
        ends = zip((min(known), max(known)), check.spans, strict=True)
        if any(abs(ours - end) > _slack(check, end) for ours, end in ends):
            return "differs"
    return "reproduced"


def _finding(comparison: Comparison, check: Check, place: Place) -> ClaimFinding:
    rows = comparison.study.select(check.where, place)
    if len(check.equals) not in (0, 1, len(rows)):
        raise comparison.study.error(
            (*place, "equals"),
            f"{len(check.equals)} figures for {len(rows)} cells; give one, or one for each",
        )

    def work_out(as_published: bool) -> tuple[list[Quantity | None], list[str]]:
        other = check.from_tables if as_published else None
        formula, at = other or check.formula, (*place, "from-tables" if other else "formula")
        found: list[Quantity | None] = []
        reasons = []
        for row in rows:
            try:
                found.append(comparison.work_out(formula, row, at, check.use, as_published))
            except Missing as missing:
                found.append(None)
                reasons.append(str(missing))
        return found, reasons

    ours, lacking = work_out(as_published=False)
    if check.statements and any(each and not each.evidence - {"published"} for each in ours):
        problem = "it reads nothing of the run, so it cannot test the claim"
        raise comparison.study.error((*place, "formula"), problem)
    values = [None if each is None else each.value for each in ours]
    verdict = judge(check, values) if check.statements else None
    recomputed, _ = work_out(as_published=True)
    return ClaimFinding(check, rows, ours, recomputed, list(dict.fromkeys(lacking)), verdict)


def verdicts(comparison: Comparison) -> list[ClaimVerdict]:
    return [
        ClaimVerdict(
            number,
            claim,
            [
                _finding(comparison, check, ("claims", number, "checks", index))
                for index, check in enumerate(claim.checks)
            ],
        )
        for number, claim in comparison.study.paper.claims.items()
    ]
