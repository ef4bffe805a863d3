"""A config's tables in the author's own style, and the files for the prose around them."""

import re
import subprocess

import pytest
from harness.workbench import write_yaml
from hypothesis import given
from hypothesis import strategies as st
from report.synthetic import cell, figure, run, showcase, store

from sigbench.report import scales

HOSTILE = r"A_b & \input{x} 100% [1]"
QUOTE = {"implementation": HOSTILE, "cite": "a_b:22", "scheme": "toy-1", "values": {"sign": "1.5M"}}
WORK = {"author": "A. Uthor", "title": r"50% {of} \it", "year": 2022, "pages": "1-9"}
TABLE = {"name": "main", "rows": "implementation", "columns": ["operation", "metric"]}


def signer(name, cycles, margin, speedup):
    bounds = {"low": cycles - margin, "high": cycles + margin, "n": 24, "message_length": 59}
    kinds = {"evidence": "modelled", "details": {"baseline": "toy/ref"}, "message_length": 59}
    figures = [
        figure(value=cycles, unit="cycles", evidence="modelled", **bounds),
        figure(metric="speedup", value=speedup, unit="x", **kinds),
    ]
    return cell(name, figures=figures)


@pytest.fixture
def report(sigbench, tmp_path):
    cells = signer("toy/ref", 2_468_123, 90, 1), signer("mine/a_b", 1_974_498, 90, 1.25)
    store(tmp_path / "run", run(*cells))

    def write(status=0, **keys):
        write_yaml(tmp_path / "tables.yaml", {"tables": [TABLE | keys]})
        return sigbench(
            "report", "run", "--config", "tables.yaml", "--reports", "out", status=status
        )

    return write


def typeset(folder, body, preamble=r"\documentclass{article}", status=0):
    start = preamble + r"\usepackage{booktabs}\input{out/numbers}\begin{document}"
    (folder / "paper.tex").write_text(start + body + r"\end{document}")
    options = {
        "cwd": folder,
        "capture_output": True,
        "text": True,
        "errors": "replace",
        "timeout": 300,
    }
    latex = ["pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", "paper"]
    for command in (
        [latex, ["bibtex", "paper"], latex, latex] if "bibliography" in body else [latex]
    ):
        done = subprocess.run(command, **options)
        assert done.returncode == status, done.stdout[-2000:]
    printed = subprocess.run(["pdftotext", "-layout", "paper.pdf", "-"], **options).stdout
    return (folder / "paper.log").read_text(errors="replace"), " ".join(printed.split())


def test_a_table_has_quoted_rows_and_the_authors_names_units_and_gains(report, tmp_path):
    style = {"unit": "kilocycles", "gains": "percent", "bold": True, "bare": True, "plot": True}
    report(
        names={"MINE/a_b": "This work", "sign": "Sign"},
        quoted=[QUOTE | {"reference": WORK}],
        **style,
    )
    table = (tmp_path / "out/tables/main.tex").read_text()
    assert (
        re.search(r"(?s)\n\\begin{tabular}.*\\end{tabular}%\n$", table) and "caption" not in table
    )
    assert re.findall(r"\\textbf{\\boldmath (.*?)}", table) == [r"20.0\%", "1,500"]
    body = (
        r"\input{out/tables/main}\par\input{out/tables/main-notes}\input{out/figures/main}"
        r"\input{out/methods}\bibliographystyle{plain}\bibliography{out/references}"
    )
    log, printed = typeset(tmp_path, body)
    assert "undefined" not in log
    for part in (
        "toy/ref 2,468 0% modelled",
        "This work 1,974 20.0% modelled",
        "1,500 – published",
    ):
        assert part in printed
    assert "kilocycles" in printed and r"& \input{x} 100% [1] [2]" in printed
    assert "Unless published: 59-byte messages." in printed and "A. Uthor. 50% of" in printed
    assert "On desk, latencies are modelled" in printed and "a mean from 24 calls" in printed
    drawing = (tmp_path / "out/figures/main.svg").read_text()
    assert "(published)" in drawing and "<pattern" in drawing
    assert float(re.search(r'width="([\d.]+)pt"', drawing)[1]) < 252  # one of IEEEtran's columns


def test_figures_that_their_intervals_do_not_separate_are_both_bold(sigbench, tmp_path):
    timed = [("a", 100, 5), ("b", 104, 5), ("c", 120, 5)]
    cells = [
        cell(name, figures=[figure(value=at, low=at - by, high=at + by)]) for name, at, by in timed
    ]
    store(
        tmp_path / "run", run(*cells, tables=[TABLE | {"rows": ["implementation"], "bold": True}])
    )
    sigbench("report", "run")
    assert re.findall(r"\*\*(\d+)\*\*", (tmp_path / "reports/run/report.md").read_text()) == [
        "100",
        "104",
    ]


def test_a_macro_prints_any_figure_and_refuses_one_that_is_not_there(report, tmp_path):
    report(quoted=[QUOTE | {"implementation": "Old work"}])
    key = "{toy-1, mine/a_b,desk,\n sign, %s}"
    forms = ("", "[kilo]", "[mega]", "[interval]", "[unit]", "[evidence]", "[samples]")
    body = " ".join(rf"\sigbench{form}{key % 'latency'}" for form in forms)
    body += rf" $\sigbench{key % 'speedup'}$ \section{{\sigbench[percent]{key % 'speedup'}}}"
    printed = typeset(tmp_path, body + r"\sigbench[mega]{toy-1, Old-work, sign, latency}")[1]
    assert printed.startswith("1,974,500 1,974 1.97 1,974,400–1,974,590 cycles modelled 24 1.25×")
    assert "20.0% 1.50" in printed
    for wrong in (rf"\sigbench{key % 'stack'}", rf"\sigbench[percent]{key % 'latency'}"):
        assert "Package sigbench Error: There is no" in typeset(tmp_path, wrong, status=1)[0]


@pytest.mark.full
@pytest.mark.parametrize(
    "preamble",
    [
        r"\documentclass{article}",
        r"\documentclass[twocolumn]{article}",
        r"\documentclass{llncs}",
        r"\documentclass[conference]{IEEEtran}",
        r"\documentclass[onecolumn]{IEEEtran}",
    ],
)
def test_tables_fit_each_class_in_floats_and_out_of_them(sigbench, tmp_path, preamble):
    sigbench("report", store(tmp_path / "run", showcase()), "--reports", "out")
    names = sorted(path.stem for path in tmp_path.glob("out/tables/*.tex"))
    floats = ("table", "table*", "table")
    body = "".join(
        rf"\begin{{{kind}}}\input{{out/tables/{names.pop()}}}\end{{{kind}}}" for kind in floats
    )
    body += "".join(rf"\input{{out/tables/{name}}}" for name in names) + r"\input{out/methods}"
    log, printed = typeset(tmp_path, body, preamble)
    assert r"Overfull \hbox" not in log and "does-not-fit" in printed


@pytest.mark.parametrize(
    ("keys", "complaint"),
    [
        ({"names": {"toy/rfe": "Ours"}}, "did you mean 'toy/ref'?"),
        ({"only": {"metric": "latncy"}}, "did you mean 'latency'?"),
        ({"quoted": QUOTE | {"cite": r"x}\def"}}, "is no BibTeX key"),
        ({"quoted": QUOTE | {"values": {"sign": "4.093"}}}, "a fraction or thousands"),
        ({"quoted": QUOTE | {"value": 1}}, "give either"),
    ],
)
def test_a_mistake_in_a_table_names_its_line(report, keys, complaint):
    said = report(status=2, **keys).stderr
    assert re.match(r"error: tables.yaml:\d+: ", said) and complaint in said


@given(st.integers(1, 10**10), st.sampled_from(list(scales.POWERS)))
def test_a_scaled_figure_is_right_to_its_last_digit_and_keeps_three(cycles, prefix):
    text = scales.in_multiples(figure(value=cycles), prefix)[1].replace(",", "")
    half_step = 10 ** (scales.POWERS[prefix] - len(text.partition(".")[2])) / 2
    assert abs(float(text) * 10 ** scales.POWERS[prefix] - cycles) <= half_step * 1.001
    assert half_step <= max(0.5, cycles / 199)
