"""What becomes of the files that are in a reports folder already."""

import os
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest
from report.synthetic import cell, figure, run, showcase, store

from sigbench.report import ownership, require_writable, write_reports
from sigbench.system.errors import UserError

TABLE = "tables/desk-latency.tex"
FILES = [TABLE, "report.md", "report.html", "results.csv", "results.json"]


def measured(value):
    return run(cell(figures=[figure(value=value)]))


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {str(path.relative_to(folder)): path.read_text("latin-1") for path in files}


def edit(path):
    path.write_text(text := path.read_text() + "% mine\n")
    return text


@pytest.mark.parametrize("name", FILES)
def test_an_edit_survives_and_is_named_until_the_new_file_takes_its_place(tmp_path, capsys, name):
    path = tmp_path / name
    new = path.with_suffix(f".new{path.suffix}")
    write_reports([measured(111)], tmp_path)
    mine = edit(path)
    for value in (717, 727):
        write_reports([measured(value)], tmp_path)
        assert path.read_text() == mine and str(value) in new.read_text()
        [warning] = capsys.readouterr().err.splitlines()
        assert name in warning and new.name in warning
    shutil.copy(new, path)
    write_reports([measured(737)], tmp_path)
    assert "737" in path.read_text() and not new.exists() and not capsys.readouterr().err


def test_the_command_and_the_pages_say_that_a_table_is_not_new(sigbench, tmp_path):
    store(tmp_path / "r", measured(111))
    assert not sigbench("report", "r").stderr
    edit(tmp_path / "reports/r" / TABLE)
    told = [sigbench("report", "r").stderr]
    told += [(tmp_path / "reports/r" / name).read_text() for name in ("report.md", "report.html")]
    assert all(f"{TABLE} has your changes, so it was not updated" in text for text in told)


def test_an_edit_of_the_new_file_survives_too(tmp_path):
    write_reports([measured(111)], tmp_path)
    edit(tmp_path / TABLE)
    write_reports([measured(717)], tmp_path)
    mine = edit(tmp_path / "tables/desk-latency.new.tex")
    write_reports([measured(727)], tmp_path)
    assert (tmp_path / "tables/desk-latency.new.tex").read_text() == mine
    assert "727" in (tmp_path / "tables/desk-latency.new.new.tex").read_text()


def test_only_unedited_files_of_an_earlier_report_are_removed(tmp_path, capsys):
    write_reports([showcase()], tmp_path, further_files={"claims.csv": "old"})
    shutil.copy(tmp_path / "tables/board-latency.tex", tmp_path / "tables/copy.tex")
    edit(tmp_path / "tables/board-latency.tex")
    for _ in range(2):
        write_reports([measured(111)], tmp_path)
        assert "board-latency.tex has your changes, and is of an earlier" in capsys.readouterr().err
    left = {path.stem for path in tmp_path.glob("tables/*")}
    assert left == {"copy", "board-latency", "desk-latency", "desk-distribution", "runs"}
    assert not (tmp_path / "claims.csv").exists()


def test_files_and_links_that_sigbench_never_wrote_stay(tmp_path):
    (tmp_path / "report.md").write_text("private")
    (tmp_path / "results.csv").symlink_to("elsewhere")
    (tmp_path / "results.json").mkdir()
    write_reports([measured(717)], tmp_path)
    assert (tmp_path / "report.md").read_text() == "private"
    assert (tmp_path / "results.csv").is_symlink() and not (tmp_path / "elsewhere").exists()
    for name in ("report.new.md", "results.new.csv", "results.new.json"):
        assert "717" in (tmp_path / name).read_text()


def test_a_folder_without_a_record_is_brought_up_to_date_and_loses_nothing(tmp_path, capsys):
    write_reports([showcase()], tmp_path)
    shutil.rmtree(tmp_path / ".sigbench")
    first_line = "% desk-latency.tex: written by sigbench, which will replace it. Needs booktabs.\n"
    (tmp_path / TABLE).write_text(first_line + "my figures")
    before = contents(tmp_path)
    write_reports([measured(717)], tmp_path)
    assert before.pop("references.bib") == contents(tmp_path)["references.bib"]  # so it stays
    assert contents(tmp_path / "kept-1") == before
    assert "kept-1" in capsys.readouterr().err
    assert all("717" in (tmp_path / name).read_text() for name in FILES)
    assert not (tmp_path / "tables/board-latency.tex").exists()
    write_reports([measured(727)], tmp_path)
    assert not capsys.readouterr().err and not (tmp_path / "kept-2").exists()


def test_files_of_a_report_that_was_cut_short_are_still_sigbenchs(tmp_path, capsys):
    def fail(_):
        raise OSError

    write_reports([measured(111)], tmp_path / "cut")
    with pytest.raises(OSError):
        write_reports([measured(717)], tmp_path / "cut", revise=fail)
    for name in ("cut", "clean"):
        write_reports([measured(727)], tmp_path / name)
    assert contents(tmp_path / "cut") == contents(tmp_path / "clean")
    assert not capsys.readouterr().err


def test_writers_of_one_folder_take_turns(tmp_path, monkeypatch):
    monkeypatch.setattr(ownership, "LOCK_SECONDS", 0.1)
    with ownership.opened(tmp_path), ThreadPoolExecutor() as pool:
        second = pool.submit(write_reports, [measured(111)], tmp_path)
        with pytest.raises(UserError, match="another sigbench"):
            second.result(60)
    assert not (tmp_path / "results.csv").exists()


def test_a_folder_that_cannot_be_written_is_found_without_writing(tmp_path):
    require_writable(tmp_path / "new/deep")
    assert not list(tmp_path.iterdir())
    (tmp_path / "file").touch()
    (tmp_path / "link").symlink_to("absent")
    (tmp_path / "closed").mkdir(0o500)
    for name in ["file", "file/below", "link", *(["closed/below"] if os.geteuid() else [])]:
        with pytest.raises(UserError, match="give --reports another folder"):
            require_writable(tmp_path / name)
