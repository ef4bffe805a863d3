import os
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from harness.workbench import ROOT
from report.readers import needs_tex
from report.synthetic import run

from sigbench.report import write_reports
from sigbench.report.formats import charts
from sigbench.report.model import Chart, Curve, ReportSection

LABELS = ["_first", r"$\nothing^$ <b>&", "署名\x00"]
CURVES = [Curve(label, [(0, index), (9, 9)], [(5, 5)]) for index, label in enumerate(LABELS)]
CHART = Chart("a_b", "T</title>", "$x$", "y", (0, 10), (0, 10), [*CURVES, Curve("none", [])])


@pytest.mark.filterwarnings("error")
def test_labels_stay_text():
    root = ElementTree.fromstring(charts.image(CHART, "svg"))
    texts = {element.text for element in root.iterfind(".//{*}text")}
    assert {*LABELS[:2], "[U+7F72][U+540D][U+0000]", "$x$", "none"} <= texts


def test_the_bytes_depend_on_neither_the_time_nor_the_users_settings(tmp_path):
    (tmp_path / "matplotlibrc").write_text("text.usetex: True\nlines.linewidth: 9\nwhat: 1\n")
    code = (
        "import sys; from report.test_report_charts import CHART, charts;"
        "sys.stdout.buffer.write(charts.image(CHART, 'svg') + charts.image(CHART, 'pdf'))"
    )
    changes = {"SOURCE_DATE_EPOCH": "86400", "MPLBACKEND": "absent", "MPLCONFIGDIR": os.devnull}
    paths = os.pathsep.join(str(ROOT / name) for name in ("harness", "tests"))
    done = subprocess.run(
        [sys.executable, "-c", code],
        cwd=tmp_path,
        env=os.environ | changes | {"PYTHONPATH": paths},
        capture_output=True,
        timeout=300,
    )
    assert done.stderr == b""
    assert done.stdout == charts.image(CHART, "svg") + charts.image(CHART, "pdf")


@needs_tex
@pytest.mark.parametrize("preamble", ["", r"\usepackage{graphicx}"])
def test_the_fragment_finds_its_picture_from_another_folder(tmp_path, preamble):
    sections = [ReportSection("Charts", [], charts=[CHART])]
    write_reports([run()], tmp_path / "out", lambda report: replace(report, sections=sections))
    body = r"\begin{document}\input{out/figures/a_b}\end{document}"
    (tmp_path / "paper.tex").write_text(r"\documentclass{article}" + preamble + body)
    options = {"cwd": tmp_path, "timeout": 300, "text": True, "errors": "replace"}
    assert "Overfull" not in subprocess.check_output(
        ["pdflatex", "-halt-on-error", "paper"], stdin=subprocess.DEVNULL, **options
    )
    text = subprocess.check_output(["pdftotext", "paper.pdf", "-"], **options)
    assert "_first" in text and "Figure 1" in text
    write_reports([run()], tmp_path / "out")
    assert not list(tmp_path.glob("out/figures/*"))
