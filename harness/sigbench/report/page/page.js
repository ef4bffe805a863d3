"use strict";

const collator = new Intl.Collator("en", { numeric: true });

// Rules off each run of rows that share their first entry.
function markRuns(body) {
  let previous = null;
  for (const row of [...body.rows].filter((row) => !row.hidden)) {
    const first = row.cells[0].textContent;
    row.className = first === previous ? "continues" : "opens";
    previous = first;
  }
}

// Clicks go through ascending, descending and the report's own order. Rows without a number stay
// last in both directions.
function makeSortable(table) {
  const body = table.tBodies[0];
  const original = [...body.rows];
  const headings = [...table.querySelectorAll("th[scope=col]")];
  headings.forEach((heading, column) => {
    heading.addEventListener("click", () => {
      const next = { null: "ascending", ascending: "descending" };
      const order = next[heading.getAttribute("aria-sort")];
      headings.forEach((other) => other.removeAttribute("aria-sort"));
      const keyed = original.map((row) => ({
        row,
        value: Number(row.cells[column].dataset.value),
        text: row.cells[column].textContent,
      }));
      if (order) {
        heading.setAttribute("aria-sort", order);
        const sign = order === "ascending" ? 1 : -1;
        keyed.sort(
          (a, b) =>
            isNaN(a.value) - isNaN(b.value) ||
            sign * (isNaN(a.value) ? collator.compare(a.text, b.text) : a.value - b.value),
        );
      }
      body.replaceChildren();
      keyed.forEach(({ row }) => body.append(row));
      markRuns(body);
    });
  });
  markRuns(body);
}

document.querySelectorAll("table").forEach(makeSortable);

// A browser may refuse storage, and the choice then lasts only for this page.
function tryStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

function recallTheme() {
  const chosen = tryStorage((storage) => storage.getItem("sigbench-theme"));
  if (chosen) document.documentElement.dataset.theme = chosen;
}
recallTheme();
addEventListener("pageshow", recallTheme);

const theme = document.getElementById("theme");
theme.hidden = false;
theme.addEventListener("click", () => {
  const root = document.documentElement.dataset;
  const preferred = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.theme = (root.theme ?? preferred) === "dark" ? "light" : "dark";
  tryStorage((storage) => storage.setItem("sigbench-theme", root.theme));
});
