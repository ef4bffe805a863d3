// The pointer or the arrow keys choose a run, and the legend shows its figures.
function followRuns(figure, runs) {
  const field = figure.querySelector(".field");
  const last = runs.length - 1;
  let lines = null;
  let chosen = last;

  function choose(place, withCursor = true) {
    chosen = Math.min(Math.max(place, 0), last);
    lines ??= [...figure.querySelectorAll("li")].map((item) => ({
      value: item.querySelector("b"),
      readings: JSON.parse(item.dataset.readings),
    }));
    for (const { value, readings } of lines) {
      value.textContent = readings.find(([from, to]) => from <= chosen && chosen <= to)?.[2] ?? "–";
    }
    const [, commit, started] = runs[chosen];
    figure.querySelector(".moment").textContent = `At ${commit && commit + ", "}${started}`;
    figure.querySelector(".cursor").setAttribute("d", withCursor ? `M${chosen + 0.5} 0V100` : "");
  }

  function point(event) {
    const box = field.getBoundingClientRect();
    choose(Math.floor(((event.clientX - box.left) / box.width) * runs.length));
  }

  function open() {
    location.href = `${document.body.dataset.root}runs/${runs[chosen][0]}/report.html`;
  }

  field.addEventListener("pointermove", point);
  field.addEventListener("pointerdown", point);
  // A finger cannot hover, so a tap only shows the figures.
  field.addEventListener("pointerup", (event) => event.pointerType === "mouse" && !event.button && open());
  field.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && choose(last, false));
  field.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) choose(chosen + step);
    if (event.key === "Enter") open();
  });
}

for (const holder of document.querySelectorAll("[data-runs]")) {
  const runs = JSON.parse(holder.dataset.runs);
  holder.querySelectorAll(".history").forEach((figure) => followRuns(figure, runs));
}
