"""The four papers' files, and the committed runs."""

import shutil

import pytest
from harness.workbench import ROOT, rows
from report.readers import needs_tex, typeset

from sigbench.papers import write_paper_reports
from sigbench.papers.experiment import plan_study
from sigbench.papers.study import read_study, shipped_papers, stored_study
from sigbench.store import load_run

TABLES = {
    "ravi2019": [2, 3, 4, 5, 6],
    "zheng2022": [2, 3, 4, 5, 6, 7, 8],
    "zhao2022": [3, 4, 5],
    "deshpande2024": [1, 2, *range(4, 18)],
}
CLAIMS = {"ravi2019": 7, "zheng2022": 7, "zhao2022": 7, "deshpande2024": 9}
REASONS = {"related-work", "needs-vivado", "ablation", "not-a-measurement"}
papers = pytest.mark.parametrize("name", TABLES)


def test_these_are_all():
    assert shipped_papers().keys() == TABLES.keys()


@papers
def test_the_figures_are_the_transcribed_ones(name, shared):
    assert (
        read_study(ROOT / "configs/papers" / name).csv
        == (shared / f"papers/{name}.csv").read_text()
    )


@papers
def test_each_cell_has_a_rule_and_each_erratum_a_text(name):
    study = read_study(ROOT / "configs/papers" / name, quick=True)
    assert plan_study(study).name == f"{name}-quick"
    assert {number for row in study.published for number in row.errata} <= set(study.paper.errata)


@papers
def test_the_committed_run_is_whole_and_gives_the_committed_reports(name, tmp_path):
    run, study = load_run(ROOT / "results" / name), read_study(ROOT / "configs/papers" / name)
    assert run.info.finished
    assert [cell.id for cell in run.cells if cell.status == "ok"] == run.info.planned
    assert run.info.planned == [cell.id for cell in plan_study(study).cells]
    assert stored_study(run).stored() == study.stored(), "run `sigbench reproduce --render`"
    write_paper_reports(run, tmp_path)
    for file in ("comparison.csv", "claims.csv", "report.md"):
        assert (tmp_path / file).read_text() == (ROOT / "reports" / name / file).read_text()

    compared, published = rows((tmp_path / "comparison.csv").read_text()), rows(study.csv)
    assert [{key: row[key] for key in published[0]} for row in compared] == published
    for row in compared:
        assert row["evidence"] if row["ours"] else row["reason"] in REASONS
        assert not (row["ours"] and row["reason"])
        if row["ours"] and row["unit"] == "cycles" and row["evidence"] == "measured":
            assert row["our_unit"] == "ticks"  # the committed runs had no cycle counter
    claims = [int(row["claim"]) for row in rows((tmp_path / "claims.csv").read_text())]
    assert claims == list(range(1, CLAIMS[name] + 1))
    assert {path.stem for path in tmp_path.glob("tables/table-*")} == {
        f"table-{number}" for number in TABLES[name]
    }


@papers
@needs_tex
def test_the_committed_latex_compiles_and_fits(name, tmp_path):
    shutil.copytree(ROOT / "reports" / name / "tables", tmp_path / "tables")
    for figure in (ROOT / "reports" / name).glob("figures/*.tex"):
        shutil.copy(figure, tmp_path / "tables")
    log, text = typeset(tmp_path)
    assert "Overfull" not in log
    assert "U+" not in text
    assert "difference" in text


def test_latex_keeps_a_published_line_with_ours_and_their_difference():
    text = (ROOT / "reports/deshpande2024/tables/table-17.tex").read_text()
    parts = text.split(r"\bottomrule")[:-1]
    assert len(parts) > 3
    for part in parts:
        assert part.count("\npublished") == part.count("\ndifference")
