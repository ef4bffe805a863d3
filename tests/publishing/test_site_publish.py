import json
import os
import shutil
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from filelock import FileLock
from harness.workbench import ROOT
from publishing.sites import (
    broken_links,
    commit_of,
    contents,
    files_with,
    modelled,
    readings,
    run_ids,
    stored,
)
from report.readers import Document
from report.synthetic import cell, figure, run, software_cell, store

from sigbench.analysis.estimate import Estimate
from sigbench.papers.files import read_study
from sigbench.report.formats.data import render_csv
from sigbench.report.site import folder as site_folder
from sigbench.report.site import publish
from sigbench.report.site.entries import read_entry, write_entry
from sigbench.store import Build, Machine, load_run
from sigbench.store.folder import LOGS, file_name
from sigbench.system.errors import UserError
from sigbench.system.files import write_atomically

STORED = sorted((Path(__file__).parent / "stored").iterdir())


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("published")
    runs = [stored(folder / "runs", day) for day in (1, 2)]
    publish(runs, folder / "site", title="Our figures", repository="https://example.org/a/b")
    return folder


@pytest.fixture
def site(original, tmp_path):
    shutil.copytree(original, tmp_path, dirs_exist_ok=True)
    return tmp_path / "site"


def test_a_run_is_added_and_earlier_ones_stay_as_they_were(sigbench, site, tmp_path):
    before = contents(site / "runs")
    shutil.rmtree(tmp_path / "runs")
    done = sigbench("publish", stored(tmp_path, 3, finished=None), "--site", "site")
    assert "3 runs" in done.stdout
    assert "unfinished" in done.stderr
    assert before.items() < contents(site / "runs").items()
    (history,) = site.glob("history/*")
    assert readings(history) == [[[0, 0, "1,001"], [1, 1, "1,002"], [2, 2, "1,003"]]]
    front = (site / "index.html").read_text()
    assert "Our figures" in front
    assert "Run demo is unfinished" in front
    assert all(f"https://example.org/a/b/commit/{commit_of(day)}" in front for day in (1, 2, 3))
    assert ",1003,cycles,modelled," in (site / "latest/demo/results.csv").read_text()
    assert broken_links(site) == []


def test_publishing_again_or_in_another_order_gives_the_same_files(site, tmp_path):
    before = contents(site)
    again = publish([tmp_path / "runs"], site)
    assert (again.added, len(again.already_there), contents(site)) == ([], 2, before)
    for day in (2, 1):
        options = {"title": "Our figures", "repository": "https://example.org/a/b"}
        publish([tmp_path / "runs" / f"day-{day}"], tmp_path / "other", **options)
    assert contents(tmp_path / "other") == before


def test_of_runs_that_start_together_the_last_published_is_the_latest(site, tmp_path):
    for value in (7777, 8888):
        publish([stored(tmp_path, 2, modelled(value))], site)
        assert f",{value}," in (site / "latest/demo/results.csv").read_text()
    assert len(run_ids(site)) == 4


def test_the_download_opens_as_the_run_and_takes_no_file_through_a_link(tmp_path):
    cells = [modelled(1001), software_cell("toy/a", "toy-1", "board"), cell("toy/b")]
    results = stored(tmp_path, 1, *cells)
    _, real, link = (results / file_name(LOGS, each.id) for each in cells)
    (results / "logs").mkdir()
    real.write_text("what it printed")
    link.symlink_to(results / "run.json")
    (results / "logs" / "server.log").write_text("the user's")
    publish([results], tmp_path / "site", logs=True)
    with zipfile.ZipFile(next(tmp_path.glob("site/runs/*/results.zip"))) as zipped:
        zipped.extractall(tmp_path / "out")
    assert load_run(tmp_path / "out") == load_run(results)
    assert [path.name for path in tmp_path.glob("out/logs/*")] == [real.name]
    assert contents(tmp_path / "out/observations") == contents(results / "observations") != {}
    assert ",1001," in (tmp_path / "out" / "results.csv").read_text()


def test_a_cell_that_now_fails_loses_its_figure_everywhere(site, tmp_path):
    badge = site / "badges" / "demo" / f"{modelled().id.slug}.svg"
    assert "1,002 cycles, modelled" in ElementTree.parse(badge).getroot()[0].text
    publish([stored(tmp_path, 3, modelled(4242, status="kat-failed"))], site)
    assert ElementTree.parse(badge).getroot()[0].text.endswith(": kat-failed")
    assert "1 failed" in (site / "badges" / "demo.svg").read_text()
    assert not [name for name, data in contents(site).items() if b"4,242" in data]


@pytest.mark.parametrize("survivors", [1, 8, 16, 19])
def test_an_interrupted_publication_is_completed_by_the_next(
    site, tmp_path, monkeypatch, survivors
):
    results, whole, sync = stored(tmp_path, 3), tmp_path / "whole", os.fsync
    before, calls = contents(site / "runs"), iter(range(survivors))
    shutil.copytree(site, whole)
    publish([results], whole)

    def failing(descriptor):
        if next(calls, None) is None:
            shutil.copytree(site, tmp_path / "killed")  # as it is before any clean-up
            raise KeyboardInterrupt
        sync(descriptor)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(os, "fsync", failing)
        publish([results], site)
    assert before.items() <= contents(tmp_path / "killed" / "runs").items()
    publish([results], tmp_path / "killed")
    assert contents(tmp_path / "killed") == contents(whole)


def test_what_is_derived_is_made_again_and_a_withdrawn_run_leaves_no_trace(site, tmp_path):
    before = contents(site)
    publish([stored(tmp_path, 3, name="Mistake!")], site)
    first, second, third = sorted(site.glob("runs/*"))
    shutil.rmtree(third)
    (first / "entry.json.gz").write_bytes(b"\x1f\x8b")
    (second / "report.html").unlink()
    publish([tmp_path / "runs" / "day-1"], site)
    assert contents(site) == before


def test_a_lost_or_damaged_archive_is_named_and_can_be_restored(site, tmp_path):
    before, archive = contents(site), max(site.glob("runs/*/results.zip"))
    for spoil in (lambda: archive.write_bytes(b"PK"), archive.unlink):
        spoil()
        with pytest.raises(UserError, match=r"results\.zip: (damaged|missing).*restore it"):
            publish([tmp_path / "runs" / "day-1"], site)
    publish([tmp_path / "runs" / "day-2"], site)
    assert contents(site) == before


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.name)
def test_a_site_of_every_released_format_is_continued(folder, tmp_path):
    site = shutil.copytree(folder, tmp_path / "site")
    assert publish([stored(tmp_path, 9)], site).total == 2
    assert readings(next(site.glob("history/*"))) == [[[0, 0, "1,001"], [1, 1, "1,009"]]]
    assert "<h1>A stored site</h1>" in (site / "index.html").read_text()
    assert contents(folder / "runs").items() < contents(site / "runs").items()
    shutil.unpack_archive(next(folder.glob("runs/*/results.zip")), tmp_path / "old")
    heading, *rows = (tmp_path / "old/results.csv").read_text().splitlines()
    with_new_column = [f"{heading},model_error", *(f"{row}," for row in rows)]
    assert render_csv([load_run(tmp_path / "old")]).splitlines() == with_new_column
    assert publish([tmp_path / "old"], site).added == []


def test_stray_files_are_named_and_not_published(site, tmp_path, capsys):
    results = stored(tmp_path, 3)
    (results / "cells/mine.json").write_text("hush")
    publish([results], site)
    (warning,) = capsys.readouterr().err.splitlines()
    assert "cells/mine.json" in warning and files_with("hush", site) == []


def test_damaged_observations_are_not_published(site, tmp_path):
    results = stored(tmp_path, 3, software_cell("toy/a", "toy-1", "desk"))
    next(results.glob("observations/*")).write_text("{")
    with pytest.raises(UserError, match="not valid JSON"):
        publish([results], site)
    assert len(run_ids(site)) == 2


def test_the_users_files_stay_wherever_they_are(site, tmp_path):
    publish([stored(tmp_path, 3, name="gone")], site)
    first, _, withdrawn = run_ids(site)
    names = ["history/a.html", "badges/a.svg", "latest/a/report.md", "latest/gone/a.md"]
    names += ["latest/demo/tables/a.tex", f"runs/{first}/a.md", ".a.partial"]
    mine = dict.fromkeys(names, b"mine")
    mine["badges/copy.svg"] = (site / "badges/demo.svg").read_bytes()
    mine["history/copy.html"] = (site / "runs.html").read_bytes()
    for name, content in mine.items():
        write_atomically(site / name, content)
    shutil.rmtree(site / "runs" / withdrawn)
    (site / "runs" / first / "results.zip").unlink()
    assert publish([tmp_path / "runs/day-1", stored(tmp_path, 4)], site).in_the_way == []
    assert mine.items() < contents(site).items()
    assert [name for name in contents(site) if "gone" in name] == ["latest/gone/a.md"]


def test_a_users_file_under_a_name_of_ours_stays_and_is_named(sigbench, site, tmp_path):
    paths = [site / "index.html", site / "latest/demo/results.csv"]
    for path in paths:
        path.write_text("mine")
    warnings = sigbench("publish", stored(tmp_path, 3), "--site", site).stderr
    for path in paths:
        assert path.read_text() == "mine" and f"{path} is yours" in warnings
        path.unlink()
    publish([tmp_path / "day-3"], site)
    assert "1,003" in paths[0].read_text() and ",1003," in paths[1].read_text()


def test_a_paper_is_shown_with_its_claims_and_files(site, tmp_path):
    study = read_study(ROOT / "examples" / "paper", True)
    (about,) = publish([stored(tmp_path, 3, name="ours", config=study.stored())], site).added
    assert about.paper.tally == {"not-measured": len(study.paper.claims)}
    front = Document((site / "index.html").read_text()).text
    assert all(claim.says in front for claim in study.paper.claims.values())
    assert "This is a quick run" in front
    assert "not-measured" in (site / "latest/ours/claims.csv").read_text()
    assert "What held" in (site / "runs" / about.id / "report.html").read_text()
    assert "(quick run): 2 not-measured" in (site / "badges/ours/claims.svg").read_text()
    assert broken_links(site) == []


def test_names_are_text_and_never_markup_or_paths(tmp_path):
    name = '../</script><img src=x onerror="a()">\\1 é'
    odd = cell(name, name, name, name, figures=[figure(name, name, 5, name), figure()])
    odd.machine, odd.notes, odd.build = Machine(cpu=name), [name], Build(compiler=name)
    runs = [
        store(tmp_path / "r" / str(index), run(odd, name=title, commit=name))
        for index, title in enumerate((name, name.upper()))
    ]
    publish(runs, tmp_path / "site", title=name, repository="javascript:a()")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["r", "site"]
    assert len(list(tmp_path.glob("site/latest/*"))) == 2
    for page in tmp_path.glob("site/**/*.html"):
        tags = [tag for tag, _ in Document(page.read_text()).tags]
        assert ("img" in tags, tags.count("script")) == (False, 1)
    assert all(ElementTree.parse(badge) for badge in tmp_path.glob("site/badges/**/*.svg"))
    assert broken_links(tmp_path / "site") == []


def edit(path, **keys):
    path.write_text(json.dumps(json.loads(path.read_text()) | keys))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda site, _: (site / "sigbench-site.json").unlink(), "not a site of sigbench's"),
        (lambda site, _: edit(site / "sigbench-site.json", format=2), "upgrade sigbench"),
        (lambda site, _: edit(site / "sigbench-site.json", title=[]), "site.json: title: "),
        (lambda site, _: (site / "sigbench-site.json").write_text("{"), "not valid JSON"),
        (lambda _, new: shutil.rmtree(new), "day-3: no run here"),
        (lambda _, new: edit(new / "run.json", started="Monday"), "started: 'Monday'"),
        (lambda _, new: edit(next(new.glob("cells/*")), status="fine"), "json: status: "),
    ],
)
def test_bad_input_changes_nothing(site, tmp_path, spoil, message):
    good, new = stored(tmp_path, 4), stored(tmp_path, 3)
    spoil(site, new)
    before = contents(site)
    with pytest.raises(UserError, match=message):
        publish([good, new], site)
    assert contents(site) == before


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (("--site", "day-1/run.json"), "is a file"),
        (("--site", "s", "--repository", "https://me:word@example.org/a"), "without a user"),
        (("--site", "s", "--remote", "origin"), "add --branch"),
    ],
)
def test_bad_options(sigbench, tmp_path, options, message):
    assert message in sigbench("publish", stored(tmp_path, 1), *options, status=2).stderr
    assert not (tmp_path / "s").exists()


def test_the_wait_for_another_publisher_ends(site, tmp_path, monkeypatch):
    monkeypatch.setattr(site_folder, "LOCK_SECONDS", 0.1)
    with FileLock(site / ".lock"), pytest.raises(UserError, match="another sigbench"):
        publish([stored(tmp_path, 3)], site)


def test_a_thousand_runs_are_all_plotted_and_listed(site, tmp_path):
    first = min(site.glob("runs/*"))
    entry = read_entry(first)
    for year in range(1000, 1998):
        entry.about.id = f"{year}0101T000000Z-demo-{year:012}"
        entry.cells[0].points[0] = (entry.cells[0].points[0][0], Estimate(year))
        copy = site / "runs" / entry.about.id
        write_entry(copy, entry)
        for name in ("results.zip", "report.html"):
            os.link(first / name, copy / name)
    assert publish([stored(tmp_path, 3)], site).total == 1001
    assert sorted(len(readings(page)[0]) for page in site.glob("history/*")) == [50, 1001]
    assert len(Document((site / "runs.html").read_text()).rows) == 1 + 1001


@pytest.mark.parametrize("name", ["index.html", "badges/demo.svg", "latest/demo/report.md"])
def test_an_edit_to_a_derived_file_is_set_aside_before_it_is_made_again(tmp_path, name):
    site = tmp_path / "site"
    assert publish([stored(tmp_path / "runs", 1)], site).edited == {}
    edited = (site / name).read_text() + "<!-- mine -->"
    (site / name).write_text(edited)
    [(path, copy)] = publish([stored(tmp_path / "runs", 2)], site).edited.items()
    assert (path, copy.read_text()) == (site / name, edited)
    assert "<!-- mine -->" not in path.read_text()
    assert publish([stored(tmp_path / "runs", 3)], site).edited == {}
