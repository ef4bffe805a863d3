"""What a reader does with the pages, on a phone, in Chromium."""

import re

import pytest
from package.frozen import unpack_frozen_runs
from publishing.sites import commit_of, modelled, run_ids, stored
from report.browser import findings_of
from report.synthetic import cell, figure, showcase, store

from sigbench.papers.experiment import restate
from sigbench.papers.files import read_study
from sigbench.report.site import publish
from sigbench.system.paths import CONFIGS

PROBE = """<!doctype html><link rel="icon" href="data:,">
<iframe width="360" height="700"></iframe><p></p><script>
onload = async () => {
  const frame = document.querySelector("iframe"), view = frame.contentWindow, seen = {};
  const pause = () => new Promise((done) => setTimeout(done, 50));
  const after = (act) => new Promise((done) => { frame.onload = done; act(); }).then(pause);
  const open = (path) => after(() => (view.location.href = new URL(path, location)));
  const all = (selector) => [...view.document.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((each) => each.checkVisibility());
  const texts = (selector) => shown(selector).map((each) => each.textContent.trim());
  const rowsOf = (title) => all(`table[aria-label^="${title}"] tbody tr`)
    .map((row) => [...row.cells].map((cell) => cell.textContent.trim()));
  const state = () => ({
    box: all("#filter")[0].value,
    menus: all("select").map((menu) => menu.value),
    sections: texts("h2"),
    columns: texts('table[aria-label^="Across"] th'),
    text: texts("tbody .key, figcaption, .heading, .profile summary").join(" "),
    plots: shown("figure").length,
  });

  await open("site/latest/demo/report.html");
  seen.top = all(".origin *").filter((each) => each.getBoundingClientRect().bottom < 350)
    .map((each) => each.href ?? each.textContent);
  const scroller = all('table[aria-label^="Latency in detail on desk"]')[0].parentElement;
  scroller.closest("details").open = true;
  scroller.scrollLeft = 1000;
  const lefts = [...scroller.querySelector("tbody tr").cells]
    .map((cell) => cell.getBoundingClientRect().left);
  seen.lefts = lefts.slice(0, 4).map((left) => left - scroller.getBoundingClientRect().left);
  seen.everything = state();
  view.scrollTo(0, 2000);
  const box = shown("#filter")[0];
  seen.places = [box.getBoundingClientRect().top];
  for (const letter of "toy-1") {
    box.focus();
    view.document.execCommand("insertText", false, letter);
    seen.places.push(box.getBoundingClientRect().top);
  }
  const menu = shown("select")[1];
  menu.value = "board";
  menu.dispatchEvent(new Event("change"));
  seen.narrowed = state();
  const link = view.location.href;
  const background = () => view.getComputedStyle(all("body")[0]).backgroundColor;
  seen.backgrounds = [background()];
  all("#theme")[0].click();
  seen.backgrounds.push(background());
  await open("site/index.html");
  seen.backgrounds.push(background());
  const histories = all('a[href^="history/trend"]').map((each) => each.href);
  await after(() => view.history.back());
  seen.back = state();
  await open(histories[0]);
  seen.changes = rowsOf("Figures that changed");
  seen.runs = rowsOf("Runs").map((row) => row[3]);
  await open(link);
  seen.shared = state();

  await open("site/latest/zheng2022/report.html");
  seen.claims = rowsOf("The figures behind").slice(0, 2);
  all('table[aria-label^="The C implementation"] th button')[4].click();
  seen.differences = rowsOf("The C implementation").filter((row) => row[2] == "difference")
    .map((row) => row[4]);
  document.querySelector("p").textContent = JSON.stringify(seen);
};
</script>"""


def other_work():
    return modelled(id=cell("toy/other").id)


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("read")
    failed = cell(status="kat-failed")
    days = [
        [failed],
        [modelled(1000), other_work()],
        [failed, other_work()],
        [failed],
        [modelled(1300)],
    ]
    runs = [stored(folder, day, *cells, name="trend") for day, cells in enumerate(days, 1)]
    runs.append(store(folder / "demo", showcase(commit=commit_of(9))))
    paper = unpack_frozen_runs(folder / "frozen") / "zheng2022"
    restate(read_study(CONFIGS / "papers/zheng2022", False), paper)
    publish([*runs, paper], folder / "site")
    (folder / "probe.html").write_text(PROBE)
    return findings_of(
        (folder / "probe.html").as_uri(), folder / "profile", "--virtual-time-budget=60000"
    )


def test_one_scheme_on_one_platform_keeps_only_its_tables_and_plots(seen):
    narrowed = seen["narrowed"]
    assert (narrowed["box"], narrowed["menus"]) == ("toy-1 board", ["toy-1", "board"])
    assert "desk" in seen["everything"]["sections"] and "gf256" in seen["everything"]["text"]
    assert "board" in narrowed["sections"] and not {"desk", "fpga"} & {*narrowed["sections"]}
    assert "toy/packed" in narrowed["text"] and "gf256" not in narrowed["text"]
    assert 0 < narrowed["plots"] < seen["everything"]["plots"] / 2
    assert [title.partition("(")[0] for title in narrowed["columns"]][2:] == ["board"]


def test_the_box_stays_put_while_typing(seen):
    assert max(seen["places"]) - min(seen["places"]) <= 1


def test_going_back_and_a_shared_link_give_the_same_view(seen):
    assert seen["back"] == seen["shared"] == seen["narrowed"]


def test_dark_is_remembered(seen):
    light, dark, next_page = seen["backgrounds"]
    assert light != dark == next_page


def test_names_stay_in_view_when_a_table_is_scrolled(seen):
    *names, first_figure = seen["lefts"]
    assert names == sorted(names) and names[0] == pytest.approx(0, abs=1) and names[-1] < 180
    assert first_figure < 0


def test_the_commit_and_the_download_are_at_the_top(seen):
    assert commit_of(9)[:12] in seen["top"] and seen["top"][-1].endswith("/results.zip")


def test_failed_runs_are_in_the_history_and_hide_no_regression(seen):
    assert [row[3:4] + row[5:] for row in seen["changes"]] == [
        ["toy/ref", "1,000", "1,300", "+30.00%"]
    ]
    assert ["failed" in outcome for outcome in seen["runs"]] == [False, True, True, False, True]


def test_a_claims_values_are_labelled_and_come_from_the_papers_tables(seen):
    signing, verifying = seen["claims"]
    mark = "(1)"  # of the note that the tables contradict the prose
    assert signing[3] == f"Dilithium2: 16.1%; Dilithium3: 30.4%; Dilithium5: 27.2%{mark}"
    assert verifying[3].startswith("Dilithium2: 10.1%; ")
    assert all(re.fullmatch(r"(Dilithium\d: [\d.]+%;? ){3}\(.*\)", signing[at]) for at in (2, 4))


def test_differences_sort_by_number(seen):
    numbers = [float(text.replace("−", "-").rstrip("%")) for text in seen["differences"]]
    assert len(numbers) == 6 and numbers == sorted(numbers)


def test_earlier_runs_are_offered(sigbench, tmp_path):
    newest = stored(tmp_path, 3)
    for day in (1, 2):
        stored(newest / "earlier", day)
    stored(newest / "earlier", 4, finished=None)
    assert "2 earlier runs" in sigbench("publish", newest, "--site", "site").stdout
    assert "earlier run" not in sigbench("publish", newest, "--site", "site", "--earlier").stdout
    assert len(run_ids(tmp_path / "site")) == 3


@pytest.mark.parametrize(
    ("unit", "value", "count"), [("cycles", 1300, 1), ("cycles", 1030, 0), ("ticks", 1300, 0)]
)
def test_a_timing_is_listed_only_in_cycles_and_well_apart(tmp_path, unit, value, count):
    def timed(mean):
        return cell(figures=[figure(value=mean, unit=unit, low=mean - 10, high=mean + 10)])

    publish(
        [stored(tmp_path, 1, timed(1000)), stored(tmp_path, 2, timed(value))], tmp_path / "site"
    )
    [page] = tmp_path.glob("site/history/*.html")
    assert page.read_text().count('aria-label="Figures that changed"') == count
