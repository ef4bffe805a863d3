"""The tables of a paper's claims and errata."""

from collections.abc import Sequence

from sigbench.analysis.papers.claims import JudgedClaim, JudgedPart
from sigbench.analysis.papers.definition import Paper
from sigbench.analysis.papers.judging import Finding
from sigbench.analysis.papers.published import KEYS
from sigbench.report.model import NOTHING, Column, Entry, Note, Table, Tone
from sigbench.report.papers.numbers import stated_text, tolerance_text, values_text
from sigbench.report.papers.tables import label_of
from sigbench.system.grouping import grouped

_TONES: dict[Finding, Tone] = {"holds": "better", "exceeded": "better", "falls-short": "worse"}
_HOW = Note(
    "A claim holds if our intervals are within the tolerance in every part. Beyond it, it is "
    "exceeded in the direction that the paper calls better, and otherwise falls short. It is "
    "inconclusive if an interval lies across the edge."
)
_RANGES = Note("For a range, our least and greatest must each be within the tolerance of its end.")
_CORRECTED = Note(
    "The paper's tables contradict the stated figure, so ours is set against them.", 1
)


def _word(finding: Finding) -> Entry:
    return Entry(finding, tone=_TONES.get(finding, "muted"))


def _entry(text: str) -> Entry:
    return Entry(text) if text else NOTHING


def evidence_of(part: JudgedPart) -> str:
    return ", ".join(sorted({kind for ours in part.ours if ours for kind in ours.evidence}))


def _outcome(part: JudgedPart) -> str:
    """The opening of the sentence that lists it."""
    judgement = part.judgement
    if sides := " and ".join(sorted(judgement.sides - {"within"})):
        aimless = part.check.equals or part.check.spans
        remark = ", with no direction called better" if aimless and not part.check.better else ""
        return f"{sides.capitalize()} the tolerance{remark}"
    if judgement.finding == "holds":
        return "Within the tolerance"
    return "Across the tolerance's edge" if judgement.is_complete else "Not measured"


def _name(part: JudgedPart) -> str:
    return f"{part.check.name} ({', '.join(part.lacking)})" if part.lacking else part.check.name


def reason_of(claim: JudgedClaim) -> str:
    worst_first = sorted(claim.stating, key=lambda at: (-at.judgement.least, -at.judgement.most))
    sentences = [
        f"{outcome}: {'; '.join(map(_name, parts)).removesuffix('.')}."
        for outcome, parts in grouped(worst_first, _outcome).items()
    ]
    if claim.finding == "holds":
        sentences = ["Within the tolerance: every part."]
    if any(part.correction for part in claim.stating):
        sentences.append("Judged against the paper's tables, where they contradict its prose.")
    if any(part.judgement.sides - {"within"} for part in claim.stating):
        sentences.append(claim.definition.cause)
    return " ".join(filter(None, [*sentences, claim.definition.caveat]))


def claims_table(claims: Sequence[JudgedClaim], with_reasons: bool = True) -> Table:
    columns = [Column("Claim"), Column("Finding", "word"), Column("The paper says", "prose")]
    rows = [
        [
            Entry(each.number),
            _word(each.finding),
            Entry(each.definition.says),
            Entry(reason_of(each)),
        ]
        for each in claims
    ]
    table = Table("claims", "Claims", [*columns, Column("Why", "prose")], rows, [_HOW], True)
    return table if with_reasons else table.with_columns([0, 1, 2])


def _labels(paper: Paper, part: JudgedPart) -> list[str]:
    """What tells each of its cells from the others."""
    keys = [key for key in KEYS[1:] if len({row.fields[key] for row in part.cells}) > 1]
    return [
        " ".join(label_of(row.fields[key], paper.labels)[1] for key in keys)
        or f"table {row.fields['table']}"
        for row in part.cells
    ]


def _part_entries(paper: Paper, part: JudgedPart) -> list[Entry]:
    check, labels, evidence = part.check, _labels(paper, part), evidence_of(part)
    ours = values_text(check, part.ours, labels) or ", ".join(part.lacking)
    from_tables = _entry(values_text(check, part.recomputed, labels))
    informing = Entry("for information", tone="muted")
    return [
        Entry(check.name),
        _entry(stated_text(check, labels))._replace(qualifier=tolerance_text(check)),
        from_tables._replace(marks=(1,) if part.correction else ()),
        Entry(ours, qualifier=evidence and f"({evidence})"),
        _word(part.judgement.finding) if check.statements else informing,
    ]


def parts_table(paper: Paper, claims: Sequence[JudgedClaim]) -> Table:
    titles = ("Stated (tolerance)", "From the paper's tables", "Ours")
    columns = [Column("Claim"), Column("Part"), *(Column(title, "prose") for title in titles)]
    parts = [(claim.number, part) for claim in claims for part in claim.parts]
    rows = [[Entry(number), *_part_entries(paper, part)] for number, part in parts]
    notes = [_RANGES, *([_CORRECTED] if any(part.correction for _, part in parts) else [])]
    columns.append(Column("Finding", "word"))
    return Table("claim-figures", "The figures behind each claim", columns, rows, notes, True)


def errata_table(paper: Paper) -> Table:
    rows = [[Entry(number), Entry(erratum.text)] for number, erratum in paper.errata.items()]
    note = Note("These are our reading of the paper; its authors have not confirmed them.")
    return Table("errata", "Errata", [Column("Erratum"), Column("What", "prose")], rows, [note])
