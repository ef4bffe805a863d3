"""The shipped papers' files, and the reports of frozen runs of them."""

import pytest
from harness.workbench import rows
from package.frozen import PAPERS, unpack_frozen_runs
from report.readers import needs_tex, typeset

from sigbench.analysis.papers.study import stored_study
from sigbench.papers.experiment import plan_study
from sigbench.papers.files import read_study, shipped_papers
from sigbench.report.papers.writing import write_paper_reports
from sigbench.store import load_run

TABLES = {
    "ravi2019": [2, 3, 4, 5, 6],
    "zheng2022": [2, 3, 4, 5, 6, 7, 8],
    "zhao2022": [3, 4, 5],
    "deshpande2024": [1, 2, *range(4, 18)],
}
CLAIMS = {"ravi2019": 7, "zheng2022": 7, "zhao2022": 7, "deshpande2024": 9}
REASONS = {"related-work", "needs-vivado", "ablation", "not-a-measurement"}


@pytest.fixture(scope="module")
def frozen(tmp_path_factory):
    return unpack_frozen_runs(tmp_path_factory.mktemp("frozen"))


@pytest.mark.parametrize("name", PAPERS)
def test_the_figures_are_the_transcribed_ones(name, shared):
    assert read_study(shipped_papers()[name]).csv == (shared / f"papers/{name}.csv").read_text()


@pytest.mark.parametrize("name", shipped_papers())
def test_each_cell_has_a_rule_and_each_erratum_a_text(name):
    study = read_study(shipped_papers()[name], quick=True)
    assert plan_study(study).name == f"{name}-quick"
    assert {number for row in study.published for number in row.errata} <= set(study.paper.errata)


@pytest.mark.parametrize("name", PAPERS)
def test_a_run_gives_every_table_and_claim_and_a_figure_or_a_reason(name, frozen, tmp_path):
    run = load_run(frozen / name)
    study = stored_study(run)
    write_paper_reports(run, tmp_path)

    compared, published = rows((tmp_path / "comparison.csv").read_text()), rows(study.csv)
    assert [{key: row[key] for key in published[0]} for row in compared] == published
    for row in compared:
        assert row["evidence"] if row["ours"] else row["reason"] in REASONS
        assert not (row["ours"] and row["reason"])
        if row["ours"] and row["unit"] == "cycles" and row["evidence"] == "measured":
            assert row["our_unit"] == "ticks"  # the frozen runs had no cycle counter
    claims = [int(row["claim"]) for row in rows((tmp_path / "claims.csv").read_text())]
    assert claims == list(range(1, CLAIMS[name] + 1))
    assert {path.stem for path in tmp_path.glob("tables/table-*")} == {
        f"table-{number}" for number in TABLES[name]
    }


@pytest.mark.full
@pytest.mark.parametrize("name", PAPERS)
@needs_tex
def test_todays_layouts_compile_and_fit(name, frozen, tmp_path):
    run = load_run(frozen / name)
    run.info.config |= read_study(shipped_papers()[name]).stored()
    write_paper_reports(run, tmp_path)
    log, text = typeset(tmp_path)
    assert "Overfull" not in log
    assert "U+" not in text
    assert "difference" in text


@pytest.mark.full
def test_latex_keeps_a_published_line_with_ours_and_their_difference(frozen, tmp_path):
    write_paper_reports(load_run(frozen / "deshpande2024"), tmp_path)
    text = (tmp_path / "tables/table-17.tex").read_text()
    parts = text.split(r"\bottomrule")[:-1]
    assert len(parts) > 3
    for part in parts:
        assert part.count("\npublished") == part.count("\ndifference")
