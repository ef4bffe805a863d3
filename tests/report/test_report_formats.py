import csv
import io
import re

import pytest
from report.readers import MARKDOWN, Document, html_of, needs_tex, report_of, tables_of, typeset
from report.synthetic import BAND, SIZES, cell, figure, run, showcase, software_cell
from rich.console import Console

from sigbench.analysis.results import Results
from sigbench.report import print_summary, write_reports
from sigbench.report.formats import terminal
from sigbench.report.model import Column, Entry, Table
from sigbench.report.page import plots
from sigbench.store import Observations, ProfileEntry, TableLayout
from sigbench.system.errors import UserError


@pytest.fixture
def everything(tmp_path, capsys):
    """The text of each format, for some runs."""

    def write(*runs):
        write_reports(runs, tmp_path)
        print_summary(runs)
        return {
            "terminal": capsys.readouterr().out,
            "html": Document((tmp_path / "report.html").read_text()).text,
            "latex": "".join(path.read_text() for path in tmp_path.glob("tables/*.tex")),
            **{
                kind: next(tmp_path.glob(f"*.{kind}")).read_text() for kind in ("md", "csv", "json")
            },
        }

    return write


def test_notes_reasons_and_statuses_reach_every_format(everything):
    stored = showcase(finished=None)
    stored.cells.pop(0)
    for kind, text in everything(stored).items():
        for words in (
            BAND[-40:],
            "unverified",
            "does-not-fit",
            "196,608",
            "1 of its 15 cells missing",
        ):
            assert words in text.replace(r"\allowbreak{}", ""), (kind, words)


def test_a_failed_cell_shows_no_number_whatever_is_stored(everything):
    failed = cell(status="kat-failed", figures=[figure(value=777)], sizes={"signature": 777})
    failed.controls = failed.figures
    failed.observed(
        Observations(profile=[ProfileEntry(operation="sign", function="f", cycles=777)])
    )
    for kind, text in everything(run(failed)).items():
        assert "kat-failed" in text, kind
        assert "777" not in text, kind


def test_ticks_are_never_called_cycles(everything):
    for kind, text in everything(run(software_cell("toy/ref", "toy-1", "desk"))).items():
        assert "ticks" in text, kind
        assert "cycle" not in text.lower().replace("not processor cycles", ""), kind


def test_a_run_without_cells_is_reported(everything):
    for kind, text in everything(run(finished=None)).items():
        assert "unfinished" in text or kind == "csv", kind


def test_markdown_and_html_show_the_entries_of_the_model(tmp_path):
    write_reports([showcase()], tmp_path)
    tables = [table for section in report_of(showcase()).sections for table in section.tables]
    expected = {tuple(entry.qualified for entry in row) for t in tables for row in t.rows}
    as_html = MARKDOWN.render((tmp_path / "report.md").read_text())
    for html in (as_html, (tmp_path / "report.html").read_text()):
        marks = r"( ⁽.*|\([\d,]+\))$"
        rows = {tuple(re.sub(marks, "", text) for text in row) for row in Document(html).rows}
        assert expected <= rows


def test_csv_has_the_fixed_columns_and_every_digit(everything):
    stored = showcase()
    text = everything(stored)["csv"]
    fixed = "scheme,implementation,platform,build,status,operation,metric,value,unit,evidence,n,"
    assert text.startswith(fixed + "low,high,")
    rows = list(csv.DictReader(io.StringIO(text)))
    figures = [found for each in stored.cells for found in each.figures]
    assert [float(row["value"]) for row in rows if row["value"]] == [f.value for f in figures]
    assert float(rows[0]["p99"]) == figures[0].details.p99
    assert rows[0]["signature_bytes"] == str(SIZES["signature"])
    assert [row["implementation"] for row in rows if not row["value"]] == ["guest/large"]


def test_a_pipe_gets_whole_lines_and_no_colour(capsys, monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "40")
    print_summary([showcase()], [tmp_path])
    text = capsys.readouterr().out
    assert re.search(r"toy-1 +toy/packed( +[\d,]+ +[\d.]+×){3} +ok", text)
    assert f"log: {tmp_path}/logs/large.log" in text
    assert "\x1b" not in text


def test_a_narrow_terminal_continues_columns_below():
    (table,) = tables_of("board-latency", showcase())
    lines = list(terminal.table_lines(table, Console(width=100, height=25, color_system=None)))
    assert max(map(len, lines)) <= 100 < max(map(len, terminal.table_lines(table)))
    assert all(entry.text in "\n".join(lines) for row in table.rows for entry in row)


@pytest.mark.parametrize("variable", ["FORCE_COLOR=1", "TERM=dumb", "COLUMNS=10"])
def test_terminal_text_is_never_markup_nor_cut(variable, monkeypatch):
    monkeypatch.setenv(*variable.split("="))
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    text = "[red]a[/red] :smile: [/] 署名 " + "word " * 200 + "end"
    columns = [Column(text, group=text), Column("n", "number")]
    table = Table("t", text, columns, [[Entry(text), Entry("1", tone="worse")]])
    title, group, heading, _, row = terminal.table_lines(table)
    assert [title, group, heading, row] == [text, text, f"{text}  n", f"{text}  1"]


def test_a_terminal_gets_colour_unless_it_is_refused():
    table = Table("t", "T", [Column("n", "number")], [[Entry("1", tone="worse")]])
    for refused in (False, True):
        screen = Console(color_system="standard", no_color=refused)
        assert ("\x1b[31m1" in "".join(terminal.table_lines(table, screen))) != refused


def test_a_summary_without_latency_shows_what_there_is(capsys):
    print_summary([run(cell(figures=[figure(metric="stack", value=4321, unit="bytes")]))])
    assert "4,321" in capsys.readouterr().out


def test_names_cannot_leave_the_folder_or_share_a_file(tmp_path):
    layouts = [TableLayout(name=name, rows=["scheme"], columns=[]) for name in ("../../a", "/A")]
    write_reports([run(cell(figures=[figure()]), tables=layouts)], tmp_path)
    assert {"a.tex", "a-2.tex"} <= {path.name for path in tmp_path.glob("tables/*")}


def test_a_file_in_the_way_is_an_error(tmp_path):
    (tmp_path / "tables").write_text("mine")
    with pytest.raises(UserError, match="tables is a file"):
        write_reports([showcase()], tmp_path)


@needs_tex
def test_wide_and_long_latex_fits_the_page_and_loses_nothing(tmp_path):
    wide = TableLayout(
        name="wide",
        rows=["scheme"],
        columns=["platform", "implementation", "operation"],
        only={"metric": ["latency"]},
    )
    stored = showcase(tables=[wide])
    stored.cells += [cell(scheme=f"many-{i}", figures=[figure(value=5000 + i)]) for i in range(90)]
    stored.cells += [cell(f"bad/{i}", status="crashed", reason=f"Error {i}. " * 400) for i in "123"]
    write_reports([stored], tmp_path)
    log, text = typeset(tmp_path)
    assert "Overfull" not in log
    tables = [table for section in report_of(stored).sections for table in section.tables]
    entries = {e.text for t in tables for row in t.rows for e in row if e.value is not None}
    assert {entry for entry in entries if re.fullmatch(r"[\d,.]+", entry)} <= set(text.split())


def test_plots_keep_unlike_figures_apart():
    timed, modelled = (software_cell("toy/a", "toy-1", place, 1.2) for place in ("desk", "board"))
    views = Results([run(timed, modelled), run(timed, name="again")]).cells
    for gallery in (plots.distributions(views), plots.trade_offs(views)):
        assert [len(plot[-1]) for plot in gallery.plots] == [1, 1, 1]


def test_a_speedup_is_drawn_inside_its_whiskers_and_beyond_the_noise():
    (signing, *_) = plots.speedups(Results([showcase()]).cells).plots
    bar = next(bar for bar in signing.rows if bar.text == "1.44×")
    assert bar.noise[0] < signing.axis.at(1) < bar.noise[1] < bar.whisker[0] < bar.at
    assert bar.at == signing.axis.at(1.44) < bar.whisker[1]


def test_capped_plots_say_so():
    count = plots.MOST_PLOTS + 2
    cells = [software_cell("toy/ref", f"toy-{i}", "desk", samples=4) for i in range(count)]
    assert f"Only {plots.MOST_PLOTS} of {count} figures are plotted" in html_of(run(*cells))
