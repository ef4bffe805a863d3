"""Writes the reports folder of a paper: the usual one, led by the paper's own tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from sigbench.analysis.papers.claims import JudgedClaim, judged_claims
from sigbench.analysis.papers.comparison import Comparison
from sigbench.analysis.papers.lookups import StoredFigures
from sigbench.analysis.papers.study import Study, stored_study
from sigbench.analysis.results import Results
from sigbench.report import write_reports
from sigbench.report.formats import terminal
from sigbench.report.formats.data import CsvRow, Numeral, csv_text
from sigbench.report.model import Report, ReportSection
from sigbench.report.papers.charts import paper_charts
from sigbench.report.papers.claim_tables import (
    claims_table,
    errata_table,
    evidence_of,
    parts_table,
    reason_of,
)
from sigbench.report.papers.numbers import stated_text, values_text
from sigbench.report.papers.tables import paper_tables
from sigbench.store.results import Run
from sigbench.system.errors import UserError

_ADDED_COLUMNS = ("ours", "evidence", "reason", "our_unit", "our_low", "our_high", "our_note")


def _as_published(field: str) -> str:
    return Numeral(field) if re.fullmatch(r"[-+][\d.,]+(e[-+]?\d+)?%?", field) else field


def _digits(value: float | None) -> Numeral | None:
    return None if value is None else Numeral(f"{value:.12g}")


def _comparison_rows(comparison: Comparison) -> Iterator[CsvRow]:
    published = comparison.study.published
    names = [name for name in published[0].fields if name not in _ADDED_COLUMNS]
    yield [*names, *_ADDED_COLUMNS]
    for row in published:
        counterpart = comparison.counterpart(row)
        theirs = [_as_published(row.fields[name]) for name in names]
        if (ours := counterpart.ours) is None:
            yield [*theirs, None, None, counterpart.reason, None, None, None, None]
            continue
        unit = ours.unit if ours.unit in ("ticks", "ns") else row.unit
        value, *bounds = map(_digits, (ours.value, ours.estimate.low, ours.estimate.high))
        yield [*theirs, value, ours.own_evidence, None, unit, *bounds, " ".join(counterpart.notes)]


def _claim_rows(claims: Sequence[JudgedClaim]) -> Iterator[Sequence[str]]:
    yield ("claim", "published", "ours", "verdict", "reason", "finding")
    for claim in claims:
        stated = "; ".join(f"{at.check.name}: {stated_text(at.check)}" for at in claim.stating)
        ours = "; ".join(
            f"{part.check.name}: {text} ({evidence_of(part)})"
            for part in claim.stating
            if (text := values_text(part.check, part.ours))
        )
        yield claim.number, stated, ours, claim.verdict, reason_of(claim), claim.finding


def paper_sections(comparison: Comparison, found: Sequence[JudgedClaim]) -> list[ReportSection]:
    paper = comparison.study.paper
    claims = [claims_table(found), parts_table(paper, found)] if found else []
    tables = [*paper_tables(comparison), *([errata_table(paper)] if paper.errata else [])]
    return [
        ReportSection("What held", claims, introduction=paper.introduction),
        ReportSection("The paper's tables", tables, charts=paper_charts(comparison)),
    ]


def _quick_warning(study: Study) -> list[str]:
    leaves_out = study.paper.quick.leaves_out
    warning = "This is a quick run" + (f": it leaves out {leaves_out}." if leaves_out else ".")
    return [warning] if study.quick else []


def compare_run(run: Run) -> Comparison:
    study = stored_study(run)
    if study is None:
        raise UserError(f"run {run.info.name} is not of a paper; use `sigbench reproduce`")
    return Comparison(study, StoredFigures(Results([run]), study.quick))


def write_paper_reports(run: Run, folder: Path, id_on_site: str = "") -> list[JudgedClaim]:
    """Writes them from the run alone, which must still have all its samples."""
    comparison = compare_run(run)
    study, found = comparison.study, judged_claims(comparison)
    sections = paper_sections(comparison, found)

    def revise(report: Report) -> Report:
        return replace(
            report,
            subtitle=f"{study.paper.citation} {report.subtitle}",
            warnings=[*_quick_warning(study), *report.warnings],
            sections=[*sections, *report.sections],
        )

    further = {
        "comparison.csv": csv_text(_comparison_rows(comparison)),
        "claims.csv": csv_text(_claim_rows(found)),
    }
    write_reports([run], folder, revise, further, id_on_site)
    return found


def print_findings(run: Run, found: Sequence[JudgedClaim]) -> None:
    screen = terminal.standard_output()
    table = terminal.table_lines(claims_table(found, with_reasons=False), screen) if found else ()
    study = stored_study(run)
    print("", *table, *(_quick_warning(study) if study else ()), sep="\n")
