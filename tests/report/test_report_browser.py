"""The page in Chromium, framed by a page of ours that clicks in it and writes down what it sees."""

import re

import pytest
from report.browser import findings_of
from report.readers import html_of
from report.synthetic import showcase

PROBE = """<!doctype html><iframe src="report.html" width="360" height="700"></iframe><p></p>
<script>
onload = () => {
  const view = frames[0], page = view.document, seen = {};
  const table = page.querySelector('table[aria-label^="Latency on board"]');
  const shown = () => [...table.tBodies[0].rows].filter((row) => !row.hidden);
  const means = () => shown().map((row) => row.cells[4].textContent);
  const background = () => view.getComputedStyle(page.body).backgroundColor;
  seen.orders = [means()];
  for (let click = 0; click < 3; click++) {
    table.querySelectorAll("th button")[4].click();
    seen.orders.push(means());
  }
  seen.backgrounds = [background()];
  page.getElementById("theme").click();
  seen.backgrounds.push(background());
  page.querySelectorAll("details").forEach((details) => (details.open = true));
  seen.overflow = page.documentElement.scrollWidth - page.documentElement.clientWidth;
  seen.plots = [...page.querySelectorAll("figure")].map((figure) => figure.offsetHeight);
  const filter = page.getElementById("filter");
  filter.value = "PACKED gf256";
  filter.dispatchEvent(new Event("input"));
  seen.filtered = shown().map((row) => row.cells[1].textContent);
  document.querySelector("p").textContent = JSON.stringify(seen);
};
</script>"""


@pytest.fixture(scope="module")
def seen(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    (folder / "report.html").write_text(html_of(showcase()))
    (folder / "probe.html").write_text(PROBE)
    return findings_of((folder / "probe.html").as_uri(), folder / "profile")


def test_columns_sort_by_value_with_failures_last(seen):
    original, ascending, descending, restored = seen["orders"]
    numbers = sorted(set(original) - {"–"}, key=lambda text: int(text.replace(",", "")))
    assert ascending == [*numbers, "–"]
    assert descending == [*reversed(numbers), "–"]
    assert restored == original != ascending


def test_the_filter_keeps_rows_with_every_word(seen):
    assert seen["filtered"] == ["toy/packed"]


def test_the_theme_switches(seen):
    assert len(set(seen["backgrounds"])) == 2


def test_a_phone_shows_the_plots_without_scrolling_sideways(seen):
    assert seen["overflow"] == 0
    assert min(seen["plots"]) > 80


def test_the_page_refers_to_nothing_outside_itself():
    html = html_of(showcase())
    assert "default-src 'none'" in html
    assert not re.search(r'://|url\(|@import| src=(?!"data:)', html)
