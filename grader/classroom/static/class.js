// Runs before the table is read, so that a browser lays out only its first rows.
document.documentElement.classList.add("scripted");
addEventListener("DOMContentLoaded", () => {
  const [table, search, shown, all] = ["students", "search", "shown", "all"]
    .map((id) => document.getElementById(id));
  const plain = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const rows = [...table.tBodies[0].rows].map((row) => ({ row, cells: null }));
  const cellsOf = (each) => (each.cells ??= [...each.row.cells].map((cell) => cell.textContent));
  let most = 200;

  function show() {
    const wanted = plain(search.value).split(/\s+/).filter(Boolean);
    let found = 0;
    for (const each of rows) {
      const fits = wanted.every((word) => (each.text ??= plain(cellsOf(each).join(" "))).includes(word));
      each.row.hidden = !fits;
      each.row.classList.toggle("extra", fits && ++found > most);
    }
    shown.textContent = `${Math.min(found, most)} of ${rows.length} shown`;
    all.hidden = found <= most;
  }

  function sort(heading) {
    const sign = heading.ariaSort === "ascending" ? -1 : 1;
    for (const each of heading.parentElement.cells) each.removeAttribute("aria-sort");
    heading.ariaSort = sign > 0 ? "ascending" : "descending";
    const { compare } = new Intl.Collator(undefined, { numeric: true });
    const score = (text) => (text && !isNaN(text) ? Number(text) : -1);
    const byScore = heading.classList.contains("number");
    rows.sort((a, b) => {
      const [x, y] = [a, b].map((each) => cellsOf(each)[heading.cellIndex]);
      return sign * ((byScore && score(x) - score(y)) || compare(x, y));
    });
    const body = document.createElement("tbody");
    table.tBodies[0].replaceChildren();
    for (const { row } of rows) body.append(row);
    table.tBodies[0].replaceWith(body);
    show();
  }

  search.addEventListener("input", show);
  all.addEventListener("click", () => { most = Infinity; show(); });
  table.tHead.addEventListener("click", ({ target }) => target.closest("th") && sort(target.closest("th")));
  show();
});
