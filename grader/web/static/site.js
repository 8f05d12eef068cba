// What every page does. All but the editor and the live updates works without it.
import {ask, pause, showResult} from "./requests.js";

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
document.cookie = `zone=${zone}; path=/; max-age=31536000; samesite=lax`;

// The server knows the zone from the next page on.
if (document.querySelector("[data-zone]").dataset.zone !== zone) {
  const format = new Intl.DateTimeFormat("en-GB", {
    weekday: "short", day: "numeric", month: "short", year: "numeric",
    hour: "2-digit", minute: "2-digit", timeZoneName: "short",
  });
  for (const time of all("time")) time.textContent = format.format(new Date(time.dateTime));
}

function filter() {
  for (const box of all("[data-filter]")) {
    const wanted = box.value.trim().toLowerCase();
    for (const row of all(`${box.dataset.filter} tbody tr`)) {
      row.hidden = !row.textContent.toLowerCase().includes(wanted);
    }
  }
}
document.addEventListener("input", event => event.target.dataset.filter && filter());

document.addEventListener("click", async ({target}) => {
  if (!target.dataset.copy) return;
  getSelection().selectAllChildren(target.closest("tr").querySelector("code"));
  if (!navigator.clipboard) return;  // Over plain HTTP there is none, so the link is just selected.
  await navigator.clipboard.writeText(target.dataset.copy);
  target.textContent = "Copied";
});

/** Makes a framed report read as part of the page: no margin, no scroll bar, links that leave it. */
function fit(frame) {
  const page = frame.contentDocument;
  if (!page?.querySelector("main")) return;
  page.querySelector("main").style.padding = "0 2px";
  if (frame.dataset.live) page.querySelector("h1")?.classList.add("unseen");
  page.addEventListener("click", ({target}) => {
    const link = target.closest("a[href]:not([href^='#'])");
    if (link) link.target = "_top";
  });
  for (const type of ["click", "input"]) page.addEventListener(type, () => frame.touched = true);
  frame.touched = false;
  new frame.contentWindow.ResizeObserver(() => requestAnimationFrame(() => {
    frame.style.height = `${Math.ceil(page.documentElement.getBoundingClientRect().height) + 2}px`;
  })).observe(page.documentElement);
}
document.addEventListener("load", ({target}) => target.matches?.("iframe.fitted") && fit(target), true);
all("iframe.fitted").filter(frame => frame.contentDocument?.readyState === "complete").forEach(fit);

function refresh(live, html) {
  if (html) {
    const scrolled = live.querySelector(".scroll")?.scrollLeft;
    const focused = live.contains(document.activeElement) && document.activeElement.getAttribute("href");
    live.innerHTML = html;
    live.querySelector(".scroll")?.scrollTo(scrolled, 0);
    if (focused) live.querySelector(`[href="${focused}"]`)?.focus({preventScroll: true});
    filter();
    return;
  }
  // A reload would undo the reader's sorting and searching, so then it is their choice.
  const news = document.getElementById("news");
  const reload = () => {
    news.hidden = true;
    live.contentWindow.location.reload();
  };
  news.querySelector("button").onclick = reload;
  if (live.touched) news.hidden = false;
  else reload();
}

async function keepLive(live) {
  const state = document.getElementById("live-state");
  const usual = state.textContent;
  for (let took = 0; ;) {
    await pause(Math.max(live.matches("iframe") ? 4000 : 2000, 10 * took));
    if (document.hidden) continue;
    const start = performance.now();
    try {
      const reply = await ask(`${location.pathname}?since=${live.dataset.live}`);
      if (reply.revision !== live.dataset.live) refresh(live, reply.html);
      live.dataset.live = reply.revision;
      state.textContent = usual;
    } catch (error) {
      state.textContent = `Not updating. ${error.message}`;
    }
    took = Math.min(performance.now() - start, 3000);
  }
}
all("[data-live]").forEach(keepLive);

for (const outcome of all("[data-await]")) {
  showResult(outcome.dataset.await).catch(error => outcome.append(error.message));
}
