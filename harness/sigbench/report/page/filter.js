// Narrows the page to what has every word of the box. The address holds those words.
const box = document.getElementById("filter");
const menus = [...document.querySelectorAll("nav select")];
const namesIn = (menu) => [...menu.options].map((option) => option.value).filter(Boolean);
const knownNames = new Set(menus.flatMap(namesIn));
const wordsOf = (text) => text.toLowerCase().split(/\s+/).filter(Boolean);

// A known name must stand whole, or ml-dsa-4 would bring ml-dsa-44, and x86 would bring x86-lab.
function mentions(text, word) {
  if (!knownNames.has(word)) return text.includes(word);
  return text.split(/[\s,:;()]+/).includes(word);
}

// Its own text, and that of the headings above it.
function textAround(item) {
  const parts = [item.dataset.names, ...[...item.children].map((child) => child.textContent)];
  const table = item.closest("table");
  const headings = table ? [...table.querySelectorAll("th")].map(nameOfColumn) : [];
  parts.push(table?.ariaLabel, ...headings.filter((name) => knownNames.has(name)));
  parts.push(item.closest("figure")?.querySelector("figcaption")?.textContent);
  parts.push(item.closest("section")?.querySelector("h2")?.textContent);
  return parts.join(" ").toLowerCase();
}

function nameOfColumn(heading) {
  return (heading.firstChild?.firstChild?.textContent ?? "").trim().toLowerCase();
}

const ITEMS = "tbody tr, .bar-row, .profile, .picture, .gallery > figure:not(.speedups, .profile *)";
const HOLDERS = ".bar-group, .speedups, .card, section";
const items = [...document.querySelectorAll(ITEMS)];
let texts = null;

// Where columns are named after schemes or platforms, only the chosen ones stay.
function narrowColumns(table, unwanted) {
  if (table.querySelector(".groups")) return;
  const hidden = [...table.querySelectorAll("th")].map((th) => unwanted.has(nameOfColumn(th)));
  if (!hidden.includes(true) && !table.querySelector("th[hidden]")) return;
  for (const row of table.rows) [...row.cells].forEach((cell, at) => (cell.hidden = hidden[at]));
}

function narrow() {
  const words = wordsOf(box.value);
  texts ??= items.map(textAround);
  items.forEach((item, at) => (item.hidden = !words.every((word) => mentions(texts[at], word))));
  const holding = (some) => new Set(some.flatMap((item) => [...holdersOf(item)]));
  const wanted = holding(items.filter((item) => !item.hidden));
  holding(items).forEach((holder) => (holder.hidden = !wanted.has(holder)));
  const unwanted = new Set();
  for (const menu of menus) {
    menu.value = namesIn(menu).find((name) => words.includes(name)) ?? "";
    if (menu.value) namesIn(menu).forEach((name) => words.includes(name) || unwanted.add(name));
  }
  for (const table of document.querySelectorAll("table")) {
    narrowColumns(table, unwanted);
    markRuns(table.tBodies[0]);
  }
  for (const link of document.querySelectorAll('.links a[href^="#"]')) {
    link.hidden = document.getElementById(link.hash.slice(1))?.hidden;
  }
  document.getElementById("nothing").hidden = !words.length || wanted.size > 0;
}

function* holdersOf(item) {
  for (let at = item; (at = at.parentElement?.closest(HOLDERS)); ) yield at;
}

function onEdit() {
  // The results begin right under the box, which therefore stays where it is.
  const top = Math.min(scrollY, document.querySelector("header").offsetHeight);
  narrow();
  scrollTo(0, top);
  const address = new URL(location);
  address.search = box.value.trim() && new URLSearchParams({ filter: box.value });
  address.hash = "";
  history.replaceState(null, "", address);
}

for (const menu of menus) {
  menu.addEventListener("change", () => {
    const others = wordsOf(box.value).filter((word) => !namesIn(menu).includes(word));
    box.value = [...others, menu.value].join(" ").trim();
    onEdit();
  });
}
box.addEventListener("input", onEdit);

function followAddress() {
  box.value = new URLSearchParams(location.search).get("filter") ?? "";
  if (box.value || texts) narrow();
}
followAddress();
addEventListener("pageshow", followAddress);
addEventListener("popstate", followAddress);
document.querySelector(".filters").hidden = false;
