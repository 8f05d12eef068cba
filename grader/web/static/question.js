// Fills the answer boxes from clicks on the picture and on a row of keys. Typing needs none of it.
import {Draft} from "./draft.js";

const form = document.getElementById("answers");
const boxes = [...form.querySelectorAll("[data-entry]")];
const palette = form.querySelector(".palette");
const pictures = form.querySelector(".pictures");
const listeners = [];
let current;

// A line is too thin to click, so each edge gets a wide one that cannot be seen.
for (const line of pictures.querySelectorAll("g[data-edge] polyline")) {
  const target = line.cloneNode();
  target.setAttribute("class", "target");
  line.closest("[data-edge]").append(target);
}

/** What a click on this part of the picture adds to the current box, if anything. */
function token(shape) {
  const {name, node, from, to} = shape.dataset;
  const {pick, keys} = current.dataset;
  if (pick === "edge") return from && `${from}-${to}`;
  return pick === "node" && keys.split("|").find(key => key === (name ?? node));
}
const shapes = [...pictures.querySelectorAll("[data-node], [data-edge]")];
const entries = () => current.value.split(/[\s,]+/).filter(Boolean);

function highlight() {
  const chosen = entries().map(entry => entry.toUpperCase());
  for (const shape of shapes) {
    const name = token(shape);
    shape.classList.toggle("pickable", Boolean(name));
    shape.classList.toggle("picked", Boolean(name) && chosen.includes(name.toUpperCase()));
  }
}

function write(value) {
  current.value = value;
  current.dispatchEvent(new Event("input", {bubbles: true}));
}

function add(text) {
  const {entry} = current.dataset;
  if (entry === "one") write(text);
  else write(entry === "list" ? [...entries(), text].join(" ") : current.value + text);
}

function undo() {
  const isCharacter = current.dataset.entry === "characters";
  write(isCharacter ? current.value.slice(0, -1) : entries().slice(0, -1).join(" "));
}

function key(text, action) {
  const button = Object.assign(document.createElement("button"), {type: "button", tabIndex: -1});
  button.textContent = text;
  button.onmousedown = event => event.preventDefault();  // The box keeps the focus.
  button.onclick = action;
  return button;
}

function choose(box) {
  current?.classList.remove("current");
  (current = box).classList.add("current");
  const {keys, pick} = box.dataset;
  const texts = pick === "edge" ? keys.split("|").filter(text => /^(yes|no)$/.test(text)) : keys.split("|");
  const next = () => boxes[(boxes.indexOf(current) + 1) % boxes.length].focus();
  palette.lastElementChild.replaceChildren(
    ...texts.filter(Boolean).map(text => key(text.trim(), () => add(text))),
    key("Undo", undo),
    key("Next box", next),
  );
  const ways = pick ? `Click ${pick === "edge" ? "edges" : "on the picture"}, use these keys, or type` : "Use these keys, or type";
  palette.firstElementChild.textContent = `${ways}: ${box.ariaLabel}`;
  highlight();
}

pictures.addEventListener("mousedown", event => event.target.closest(".pickable") && event.preventDefault());
pictures.addEventListener("click", ({target}) => {
  const shape = target.closest(".pickable");
  if (!shape) return;
  // A claim such as "no, B" names its witness, whatever stood in the box before.
  const isClaim = current.dataset.keys.startsWith("yes|no");
  if (isClaim) write(`no ${token(shape)}`);
  else add(token(shape));
});
form.addEventListener("focusin", ({target}) => boxes.includes(target) && choose(target));
form.addEventListener("input", () => {
  highlight();
  listeners.forEach(listener => listener());
});
// Enter moves on, so that it never spends an attempt by accident.
form.addEventListener("keydown", event => {
  if (event.key !== "Enter" || !boxes.includes(event.target)) return;
  event.preventDefault();
  (boxes[boxes.indexOf(event.target) + 1] ?? form.querySelector(".primary")).focus();
});
palette.hidden = false;
choose(boxes.find(box => box.dataset.pick) ?? boxes[0]);

if (form.dataset.draft) {
  const name = box => box.name.replace("box.", "");
  new Draft(form, {
    getValue: () => JSON.stringify(Object.fromEntries(boxes.map(box => [name(box), box.value]))),
    setValue(text) {
      for (const box of boxes) box.value = JSON.parse(text)[name(box)] ?? "";
      form.dispatchEvent(new Event("input"));
    },
    on: (_, listener) => listeners.push(listener),
  });
}
