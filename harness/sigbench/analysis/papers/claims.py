"""A finding on each claim, from our figures and the tolerances that the paper's file states."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from sigbench.analysis.estimate import Estimate
from sigbench.analysis.papers.comparison import Comparison
from sigbench.analysis.papers.definition import Check, Claim
from sigbench.analysis.papers.formulas import Missing, Quantity
from sigbench.analysis.papers.judging import Finding, Judgement, corrected, judge
from sigbench.analysis.papers.published import Row
from sigbench.inputs.document import Place


@dataclass(frozen=True)
class JudgedPart:
    """The result of one check."""

    check: Check
    cells: Sequence[Row]
    ours: Sequence[Quantity | None]  # for each of its cells
    recomputed: Sequence[Quantity | None]  # from the paper's own cells
    lacking: Sequence[str]  # the reasons for which figures of ours are missing

    @cached_property
    def correction(self) -> Check | None:
        values = [each.value for each in self.recomputed if each]
        is_comparable = self.check.statements and len(values) == len(self.cells)
        return corrected(self.check, values) if is_comparable else None

    @cached_property
    def judgement(self) -> Judgement:
        estimates = [each.estimate if each else None for each in self.ours]
        return judge(self.correction or self.check, estimates)


@dataclass(frozen=True)
class JudgedClaim:
    number: str
    definition: Claim
    parts: Sequence[JudgedPart]

    @property
    def stating(self) -> list[JudgedPart]:
        """Its parts, less those that only inform."""
        return [part for part in self.parts if part.check.statements]

    @property
    def finding(self) -> Finding:
        return Judgement.of_all(part.judgement for part in self.stating).finding

    @property
    def verdict(self) -> str:
        """Our bare values against the figures as stated, whichever way they differ."""
        whole = Judgement.of_all(
            judge(part.check, [Estimate(each.value) if each else None for each in part.ours])
            for part in self.stating
        )
        if whole.sides - {"within"}:
            return "differs"
        return "reproduced" if whole.is_complete else "not-measured"


def _part(comparison: Comparison, check: Check, place: Place) -> JudgedPart:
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
    recomputed, _ = work_out(as_published=True)
    return JudgedPart(check, rows, ours, recomputed, list(dict.fromkeys(lacking)))


def judged_claims(comparison: Comparison) -> list[JudgedClaim]:
    return [
        JudgedClaim(
            number,
            claim,
            [
                _part(comparison, check, ("claims", number, "checks", index))
                for index, check in enumerate(claim.checks)
            ],
        )
        for number, claim in comparison.study.paper.claims.items()
    ]
