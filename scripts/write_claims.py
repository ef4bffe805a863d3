"""Writes docs/claims.md from the reference runs of the shipped papers."""

from collections import Counter

from reference_runs import RESULTS, ROOT, kept_names

from sigbench.analysis.papers.claims import ClaimFinding, verdicts
from sigbench.papers.files import shipped_papers
from sigbench.report.formats.markdown import escape
from sigbench.report.papers.claim_tables import reason_of
from sigbench.report.papers.numbers import stated_text, values_text
from sigbench.report.papers.writing import compare_run
from sigbench.store import load_run

PAGE = ROOT / "docs" / "claims.md"
OPENING = """# What held

The verdict on each claim of the shipped papers, from the runs in `results/reference/`. Our
implementations are written from the papers' descriptions and run on other machines, so `differs`
says that our figure is outside the stated tolerance, whichever way; it does not say that a paper is
wrong. [Papers](papers.md) gives the method. `scripts/write_claims.py` writes this page.
"""


def _figures(finding: ClaimFinding) -> str:
    check = finding.check
    ours = values_text(check, finding.ours) or ", ".join(finding.lacking)
    return escape(f"{check.name}: {ours}" + (f" ({stated_text(check)})" if finding.verdict else ""))


def page() -> str:
    lines = [OPENING]
    for name in sorted(shipped_papers().keys() & kept_names()):
        comparison = compare_run(load_run(RESULTS / name))
        found = verdicts(comparison)
        counts = sorted(Counter(verdict.verdict for verdict in found).items(), reverse=True)
        lines += [
            f"## {name}\n\n{escape(comparison.study.paper.citation)}\n",
            ", ".join(f"{count} `{word}`" for word, count in counts)
            + f". The [report](../reports/reference/{name}/report.md) has the tables, "
            "the tolerances and the evidence of each figure.\n",
            "| | The paper says | Verdict | Ours (stated) | Why |",
            "| --- | --- | --- | --- | --- |",
        ]
        lines += [
            f"| {verdict.claim} | {escape(verdict.definition.says)} | `{verdict.verdict}` | "
            f"{'<br>'.join(map(_figures, verdict.findings))} | {escape(reason_of(verdict))} |"
            for verdict in found
        ]
        lines.append("")
    return "\n".join(lines)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
