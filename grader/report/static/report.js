// Listeners are on the document, so that they also serve a report that is inserted later.
(() => {
  document.documentElement.classList.add("scripted");

  function go(card, wanted) {
    const slider = card.querySelector(".stepper input");
    slider.value = wanted;
    const taken = Number(slider.value);
    for (const part of card.querySelectorAll("[data-step]")) {
      const step = Number(part.dataset.step);
      part.classList.toggle("later", step >= taken);
      part.classList.toggle("now", step === taken - 1);
    }
    const words = [taken ? `Step ${taken} of ${slider.max}` : "Before the first step"];
    const row = card.querySelector(".trace tr.now");
    if (row) {
      const headings = row.closest("table").tHead.rows[0].cells;
      for (const cell of row.querySelectorAll("td")) {
        if (cell.textContent) words.push(`${headings[cell.cellIndex].textContent}: ${cell.textContent}`);
      }
      if (row.dataset.note) words.push(row.dataset.note);
    }
    card.querySelector(".stepper output").textContent = words.join(" · ");
  }

  function move(card, by) {
    const slider = card.querySelector(".stepper input");
    // The page opens on the whole picture, from which the first press of Next starts over.
    const fresh = by > 0 && !card.querySelector(".now, .later");
    go(card, fresh ? 1 : Number(slider.value) + by);
  }

  async function copy(button) {
    const code = button.closest("details").querySelector("code");
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent + "\n");
      button.textContent = "Copied";
    } catch {
      button.textContent = "Selected: now copy it";
    }
  }

  document.addEventListener("click", ({ target }) => {
    const card = target.closest(".failure");
    if (!card) return;
    if (target.dataset.by) move(card, Number(target.dataset.by));
    else if (target.dataset.to) go(card, target.dataset.to);
    else if ("copy" in target.dataset) copy(target);
  });
  document.addEventListener("input", ({ target }) => {
    if (target.matches(".stepper input")) go(target.closest(".failure"), target.value);
  });
  document.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && !event.altKey && !event.metaKey && event.target.matches(".stepper button")) {
      event.preventDefault();
      move(event.target.closest(".failure"), by);
    }
  });
  addEventListener("beforeprint", () => {
    for (const details of document.querySelectorAll("details.printed")) details.open = true;
  });
})();
