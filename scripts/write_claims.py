"""Writes docs/implementations/claims.md from the reference runs of the shipped papers."""

from collections import Counter

from markdown_table import table
from reference_runs import RESULTS, ROOT, kept_names

from sigbench.analysis.papers.claims import JudgedClaim, JudgedPart, judged_claims
from sigbench.papers.files import shipped_papers
from sigbench.report.formats.markdown import escape
from sigbench.report.papers.claim_tables import reason_of
from sigbench.report.papers.numbers import stated_text, values_text
from sigbench.report.papers.writing import compare_run
from sigbench.store import load_run

PAGE = ROOT / "docs/implementations/claims.md"
OPENING = """# What held

The finding on each claim of the shipped papers, from the runs in `results/reference/`. Our
implementations are written from the papers' descriptions and run on other machines, so
`falls-short` describes our figure; it does not say that a paper is wrong.
[The guide](../guides/reproduce-a-paper.md#read-a-finding) explains the findings.
`scripts/write_claims.py` writes this page.
"""


def _figures(part: JudgedPart) -> str:
    check = part.check
    ours = values_text(check, part.ours) or ", ".join(part.lacking)
    tables = f"; its tables: {values_text(check, part.recomputed)}" if part.correction else ""
    stated = f" ({stated_text(check)}{tables})" if check.statements else ""
    return escape(f"{check.name}: {ours}{stated}")


def _row(claim: JudgedClaim) -> list[str]:
    figures = "<br>".join(map(_figures, claim.parts))
    says, why = escape(claim.definition.says), escape(reason_of(claim))
    return [str(claim.number), says, f"`{claim.finding}`", figures, why]


def page() -> str:
    lines = [OPENING]
    for name in sorted(shipped_papers().keys() & kept_names()):
        comparison = compare_run(load_run(RESULTS / name))
        found = judged_claims(comparison)
        counts = sorted(Counter(claim.finding for claim in found).items())
        lines += [
            f"## {name}\n\n{escape(comparison.study.paper.citation)}\n",
            ", ".join(f"{count} `{word}`" for word, count in counts)
            + f". The [report](../../reports/reference/{name}/report.md) has the tables, "
            "the tolerances and the evidence of each figure.\n",
            table(["", "The paper says", "Finding", "Ours (stated)", "Why"], map(_row, found)),
        ]
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
