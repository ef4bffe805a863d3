"""Every page in Chromium, wide and narrow: from the disk, and from a server under a sub-path."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlparse

import pytest
from publishing.sites import commit_of, modelled, stored
from report.browser import findings_of
from report.synthetic import software_cell

from sigbench.report.site import publish

# It follows the links from the front page, as the browser resolves them.
PROBE = """<!doctype html><link rel="icon" href="data:,">
<iframe height="700"></iframe><p></p><script>
onload = async () => {
  const frame = document.querySelector("iframe"), seen = {pages: {}};
  const loaded = (act) => new Promise((done) => { frame.onload = done; act(); });
  const links = new Set([new URL("a/b/index.html", location).href]);
  for (const address of links) {
    if (!address.endsWith(".html")) continue;
    await loaded(() => (frame.src = address));
    const view = frame.contentWindow, page = view.document, top = page.documentElement;
    page.querySelectorAll("details").forEach((details) => (details.open = true));
    page.querySelectorAll("a").forEach((link) => links.add(link.href.split("#")[0]));
    seen.pages[address] = {
      overflow: [320, 1300].map((px) => (frame.width = px, top.scrollWidth - top.clientWidth)),
      fetched: view.performance.getEntriesByType("resource").length,
      scripted: !page.getElementById("theme").hidden,
      linksHome: [...page.links].some((link) => link.href.endsWith("/b/index.html")),
    };
    if (!address.includes("history/demo-desk")) continue;
    const figure = [...page.querySelectorAll(".history")].find((f) => /cycles/.test(f.textContent));
    const field = figure.querySelector(".field"), box = field.getBoundingClientRect();
    const legend = () => [".moment", "li b"].map((part) => figure.querySelector(part).textContent);
    const mouse = (type) => field.dispatchEvent(
      new view.PointerEvent(type, {clientX: box.left + 2, pointerType: "mouse"}));
    seen.drawn = figure.querySelector(".stroke").getBoundingClientRect().width / box.width;
    seen.legends = [legend()];
    mouse("pointermove");
    seen.legends.push(legend());
    field.dispatchEvent(new view.KeyboardEvent("keydown", {key: "ArrowRight"}));
    seen.legends.push(legend());
    await loaded(() => mouse("pointerup"));
    seen.opened = frame.contentWindow.location.href;
  }
  document.querySelector("p").textContent = JSON.stringify({...seen, links: [...links]});
};
</script>"""


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("served")
    long_name = "toy/a-name-that-is-a-good-deal-wider-than-the-screen-of-a-phone"
    wide = software_cell(long_name, "toy-v1.1-l5-gf256", "board", 1.4)
    runs = [stored(folder / "runs", day, modelled(1000 + day), wide) for day in (1, 2, 3)]
    publish(runs, folder / "a" / "b")
    (folder / "probe.html").write_text(PROBE)
    return folder


def probe(root, address):
    return findings_of(address, root / "profile", "--virtual-time-budget=60000")


@pytest.fixture(scope="module", params=["disk", pytest.param("server", marks=pytest.mark.full)])
def seen(request, root):
    if request.param == "disk":
        return probe(root, (root / "probe.html").as_uri()) | {"top": root}
    handler = partial(SimpleHTTPRequestHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            return probe(root, f"http://127.0.0.1:{server.server_port}/probe.html") | {"top": ""}
        finally:
            server.shutdown()


def test_every_page_is_reached_and_every_link_leads_to_a_file(root, seen):
    def file_of(address):
        return root / unquote(urlparse(address).path).removeprefix(f"{seen['top']}/")

    assert set(map(file_of, seen["pages"])) == set(root.glob("a/b/**/*.html"))
    assert [link for link in seen["links"] if not file_of(link).is_file()] == []
    homeless = [address for address, page in seen["pages"].items() if not page["linksHome"]]
    assert [file_of(address).name for address in homeless] == ["index.html"]


def test_no_page_fetches_anything_or_scrolls_sideways(seen):
    for address, page in seen["pages"].items():
        assert (page["overflow"], page["fetched"], page["scripted"]) == ([0, 0], 0, True), address


def test_a_plot_tells_the_commit_and_figure_of_each_run_and_opens_it(seen):
    assert seen["drawn"] == pytest.approx(2 / 3, abs=0.03)
    assert seen["legends"] == [
        [f"At {commit_of(day)[:7]}, 2025-01-0{day} 00:00", f"1,00{day}"] for day in (3, 1, 2)
    ]
    assert "/a/b/runs/20250102T000000Z-demo-" in seen["opened"]
