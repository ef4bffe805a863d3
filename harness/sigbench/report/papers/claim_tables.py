"""The tables of a paper's claims and errata."""

from collections.abc import Sequence

from sigbench.analysis.papers.claims import ClaimFinding, ClaimVerdict, Word
from sigbench.analysis.papers.definition import Paper
from sigbench.analysis.papers.published import KEYS
from sigbench.report.model import NOTHING, Column, Entry, Note, Table, Tone
from sigbench.report.papers.numbers import stated_text, tolerance_text, values_text
from sigbench.report.papers.tables import label_of

_TONES: dict[Word, Tone] = {"reproduced": "better", "differs": "worse", "not-measured": "muted"}
_HOW = Note(
    "A claim is reproduced if every part of it is within its tolerance, and differs if any is "
    "not, whichever way."
)
_RANGES = Note("For a range, our least and greatest must each be within the tolerance of its end.")


def _word(word: Word | None) -> Entry:
    return Entry(word, tone=_TONES[word]) if word else Entry("for information", tone="muted")


def _entry(text: str) -> Entry:
    return Entry(text) if text else NOTHING


def evidence_of(finding: ClaimFinding) -> str:
    return ", ".join(sorted({kind for ours in finding.ours if ours for kind in ours.evidence}))


def reason_of(verdict: ClaimVerdict) -> str:
    failing = "; ".join(each.check.name for each in verdict.with_verdict("differs"))
    holding = "; ".join(each.check.name for each in verdict.with_verdict("reproduced"))
    lacking = "; ".join(
        f"{each.check.name} ({', '.join(each.lacking)})"
        for each in verdict.with_verdict("not-measured")
    )
    sentences = [
        failing and f"Outside the tolerance: {failing}.",
        lacking and f"Not measured: {lacking}.",
        holding and f"Within the tolerance: {holding if failing or lacking else 'every part'}.",
        failing and verdict.definition.cause,
        verdict.definition.caveat,
    ]
    return " ".join(filter(None, sentences))


def verdict_table(verdicts: Sequence[ClaimVerdict], with_reasons: bool = True) -> Table:
    columns = [Column("Claim"), Column("The paper says", "prose"), Column("Verdict", "word")]
    rows = [
        [
            Entry(each.claim),
            Entry(each.definition.says),
            _word(each.verdict),
            Entry(reason_of(each)),
        ]
        for each in verdicts
    ]
    table = Table("claims", "Claims", [*columns, Column("Why", "prose")], rows, [_HOW], True)
    return table if with_reasons else table.with_columns([0, 2, 1])


def _labels(paper: Paper, finding: ClaimFinding) -> list[str]:
    """What tells each of its cells from the others."""
    keys = [key for key in KEYS[1:] if len({row.fields[key] for row in finding.cells}) > 1]
    return [
        " ".join(label_of(row.fields[key], paper.labels)[1] for key in keys)
        or f"table {row.fields['table']}"
        for row in finding.cells
    ]


def _finding_entries(paper: Paper, finding: ClaimFinding) -> list[Entry]:
    check, labels, evidence = finding.check, _labels(paper, finding), evidence_of(finding)
    ours = values_text(check, finding.ours, labels) or ", ".join(finding.lacking)
    return [
        Entry(check.name),
        _entry(stated_text(check, labels))._replace(qualifier=tolerance_text(check)),
        _entry(values_text(check, finding.recomputed, labels)),
        Entry(ours, qualifier=evidence and f"({evidence})"),
        _word(finding.verdict),
    ]


def findings_table(paper: Paper, verdicts: Sequence[ClaimVerdict]) -> Table:
    titles = ("Stated (tolerance)", "From the paper's tables", "Ours")
    columns = [Column("Claim"), Column("Part"), *(Column(title, "prose") for title in titles)]
    rows = [
        [Entry(verdict.claim), *_finding_entries(paper, finding)]
        for verdict in verdicts
        for finding in verdict.findings
    ]
    columns.append(Column("Verdict", "word"))
    return Table("claim-figures", "The figures behind each claim", columns, rows, [_RANGES], True)


def errata_table(paper: Paper) -> Table:
    rows = [[Entry(number), Entry(erratum.text)] for number, erratum in paper.errata.items()]
    note = Note("These are our reading of the paper; its authors have not confirmed them.")
    return Table("errata", "Errata", [Column("Erratum"), Column("What", "prose")], rows, [note])
