"""`sigbench reproduce`, on the example paper."""

import shutil

import pytest
from artix7.conftest import private_cache, stand_in_vivado  # noqa: F401
from harness.workbench import ROOT, rows

from sigbench.papers.experiment import plan_study
from sigbench.papers.files import read_study
from sigbench.system.errors import UserError


@pytest.fixture
def paper(tmp_path):
    for name in ("paper", "rtl-core"):
        shutil.copytree(ROOT / "examples" / name, tmp_path / name)
    return tmp_path / "paper"


def edit(path, old, new):
    text = path.read_text()
    assert old in text
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


def outcomes(reports):
    compared = rows((reports / "comparison.csv").read_text())
    return {
        (row["implementation"], row["metric"]): (row["ours"], row["evidence"], row["reason"])
        for row in compared
    }


def verdicts(reports, column="verdict"):
    return [row[column] for row in rows((reports / "claims.csv").read_text())]


def test_a_paper_is_run_compared_and_judged(sigbench, paper, tmp_path):
    printed = sigbench("reproduce", "paper").stdout
    reports = tmp_path / "reports" / "example-paper"
    assert "holds" in printed
    assert outcomes(reports) == {
        ("serial", "cycles"): ("64", "simulated", ""),
        ("serial", "clock"): ("", "", "needs-vivado"),
        ("serial", "time"): ("320", "simulated", ""),
        ("digit-16", "cycles"): ("4", "simulated", ""),
        ("digit-16", "clock"): ("", "", "needs-vivado"),
        ("digit-16", "time"): ("40", "simulated", ""),
        ("other-work", "cycles"): ("", "", "related-work"),
    }
    assert verdicts(reports) == ["reproduced", "not-measured"]
    report = (reports / "report.md").read_text()
    for words in (
        "+900%",
        "needs Vivado",
        "At the paper's clock.",
        "Erratum 1: Four",
        "unverified",
    ):
        assert words in report
    assert (reports / "tables" / "table-1.tex").is_file()
    assert report.index("figures/table-1-against-published.svg") < report.index("+900%")
    assert (reports / "figures" / "table-1-against-published.pdf").is_file()

    # New claims need no new run, and reports need no paper.
    cells = {path: path.read_bytes() for path in tmp_path.glob("results/*/cells/*")}
    edit(paper / "paper.yaml", "equals: 60", "equals: 50")
    sigbench("reproduce", "paper", "--render")
    assert verdicts(reports) == ["differs", "not-measured"]
    assert verdicts(reports, "finding") == ["holds", "not-measured"]
    assert "Judged against the paper's tables" in (reports / "claims.csv").read_text()
    assert cells == {path: path.read_bytes() for path in tmp_path.glob("results/*/cells/*")}
    shutil.rmtree(paper)
    sigbench("report", "results/example-paper", "--reports", "again")
    assert (tmp_path / "again" / "report.md").read_text() == (reports / "report.md").read_text()


def test_quick_says_what_it_leaves_out(sigbench, paper, tmp_path):
    assert "it leaves out the serial multiplier" in sigbench("reproduce", paper, "--quick").stdout
    reports = tmp_path / "reports" / "example-paper-quick"
    assert outcomes(reports)["serial", "cycles"] == ("", "", "left-out-of-quick")
    assert outcomes(reports)["digit-16", "cycles"] == ("4", "simulated", "")
    assert verdicts(reports) == ["not-measured", "not-measured"]


def test_a_failed_cell_gives_its_status_and_no_figure(sigbench, paper, tmp_path):
    (tmp_path / "rtl-core" / "gf64_multiplier.sv").write_text("not Verilog")
    sigbench("reproduce", paper, status=1)
    reports = tmp_path / "reports" / "example-paper"
    assert outcomes(reports)["serial", "time"] == ("", "", "build-failed")
    assert verdicts(reports) == ["not-measured", "not-measured"]


def test_vivado_fills_in_its_cells(sigbench, paper, tmp_path, stand_in_vivado):  # noqa: F811
    entry = f"[{{name: artix7, vivado: '{stand_in_vivado}', runs: 3}}]"
    edit(paper / "experiment.yaml", "[artix7]", entry)
    sigbench("reproduce", paper, "--quick")
    reports = tmp_path / "reports" / "example-paper-quick"
    clock, evidence, reason = outcomes(reports)["digit-16", "clock"]
    assert (evidence, reason) == ("measured", "")
    assert verdicts(reports)[1] == ("reproduced" if float(clock) >= 100 else "differs")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ('ours: figure("latency")', 'ours: figur("latency")', "did you mean 'figure'"),
        ('ours: figure("latency")', 'ours: figure("latncy")', "did you mean 'latency'"),
        ('ours: figure("latency")', "ours: figure(latency)", "unknown name latency"),
        ('ours: figure("latency")', "ours: figure()", "figure takes"),
        ('ours: figure("latency")', 'ours: figure("latency"', "check its brackets"),
        ('ours: figure("latency")', "ours: 64", "reads nothing of the run"),
        ('ours: figure("latency")', "ours: published()", "reads nothing of the run"),
        ('ours: figure("latency")', "ours: cell()", "depends on itself"),
        ('published(metric="clock")', 'published(metric="fmax")', "the paper has no cell"),
        ('published(metric="clock")', 'published(metrik="clock")', "did you mean 'metric'"),
        ("{implementation: other-work}", "{implementation: other-wrok}", "mean 'other-work'"),
        ("reason: related-work", "reason: too-hard", "unknown value 'too-hard'"),
        ("where: {table: 1}", "where: {metric: time, implementation: other-work}", "together"),
        ("equals: 60", "equals: [60, 61]", "2 figures for 1 cells"),
        ("tolerance: 5%", "tolerance: a bit", "not a number"),
        ('cell(implementation="serial") - cell()', "published()", "cannot test the claim"),
        ("quick:", "published: figures.csv\nquick:", "there is no .*figures.csv"),
    ],
)
def test_mistakes_are_found_before_the_run_and_name_their_line(paper, old, new, complaint):
    line = edit(paper / "paper.yaml", old, new)
    with pytest.raises(UserError, match=rf"paper\.yaml:{line}: .*{complaint}"):
        plan_study(read_study(paper))


def test_a_cell_without_a_rule_or_without_a_run_is_refused(paper):
    edit(paper / "paper.yaml", "{build: serial}}", "{build: cereal}}")
    with pytest.raises(UserError, match=r"experiment\.yaml does not run .*\(cereal\)"):
        plan_study(read_study(paper))
    edit(paper / "paper.yaml", "{build: cereal}}", "{build: serial}}")
    edit(
        paper / "paper.yaml", "  - {where: {implementation: other-work}, reason: related-work}", ""
    )
    edit(
        paper / "published.csv", "other-work,fpga,multiply,cycles", "other-work,fpga,multiply,area"
    )
    with pytest.raises(UserError, match=r"no rule gives .*\(published\.csv:8\)"):
        plan_study(read_study(paper))


def test_an_unknown_paper_gets_the_nearest(sigbench):
    assert "did you mean 'zhao2022'" in sigbench("reproduce", "zhao22", status=2).stderr
