// The editor, the tabs, and Run and Submit without a reload.
import {Draft, csrfToken} from "./draft.js";
import {ask, pause, showResult} from "./requests.js";

const form = document.getElementById("work");
const [run, submit] = form.querySelectorAll("[name=action]");
const upload = form.elements.files;
const refusal = document.getElementById("refusal");
const tabs = [...document.querySelectorAll("[role=tab]")];
const panelOf = tab => document.getElementById(tab.getAttribute("aria-controls"));

function select(chosen) {
  for (const tab of tabs) {
    tab.ariaSelected = tab === chosen;
    tab.tabIndex = tab === chosen ? 0 : -1;
    panelOf(tab).hidden = tab !== chosen;
  }
}
tabs.forEach((tab, index) => {
  tab.onclick = () => select(tab);
  tab.onkeydown = ({key}) => {
    const next = tabs.at((index + {ArrowLeft: -1, ArrowRight: 1}[key]) % tabs.length);
    if (!key.match(/^Arrow(Left|Right)$/)) return;
    select(next);
    next.focus();
  };
});
tabs[0].parentElement.hidden = false;
select(tabs[0]);

function makeEditor(textarea) {
  ace.config.set("useStrictCSP", true);
  const holder = Object.assign(document.createElement("div"), {id: "editor"});
  textarea.after(holder);
  textarea.hidden = true;
  const editor = ace.edit(holder, {
    value: textarea.value,
    mode: "ace/mode/python",
    theme: {cssClass: "ace-site"},
    newLineMode: "unix",
    showPrintMargin: false,
    showFoldWidgets: false,
    wrap: true,
    useWorker: false,
    enableKeyboardAccessibility: true,
    textInputAriaLabel: "Your code",
  });
  editor.renderer.setScrollMargin(6, 6);
  editor.commands.addCommands([
    {name: "run", bindKey: {win: "Ctrl-Enter", mac: "Command-Enter|Ctrl-Enter"}, exec: () => run.click()},
    {name: "save", bindKey: {win: "Ctrl-S", mac: "Command-S"}, exec: () => draft.save()},
  ]);
  return editor;
}
const editor = makeEditor(form.elements.code);
const draft = new Draft(form, editor);

function showUpload() {
  const names = [...upload.files].map(file => file.name);
  const note = document.getElementById("chosen");
  note.hidden = !names.length;
  note.firstElementChild.textContent = `Run and Submit will send ${names.join(", ")}.`;
  form.classList.toggle("uploading", names.length > 0);
}
function dropUpload() {
  upload.value = "";
  showUpload();
}
upload.onchange = showUpload;
document.querySelector("#chosen button").onclick = dropUpload;
editor.on("change", dropUpload);
for (const type of ["dragover", "dragleave", "drop"]) {
  form.addEventListener(type, event => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    event.stopPropagation();
    form.classList.toggle("dropping", type === "dragover");
    if (type !== "drop") return;
    upload.files = event.dataTransfer.files;
    showUpload();
  }, true);
}

let busy = false;
function enableButtons() {
  run.ariaDisabled = busy;
  submit.ariaDisabled = busy || !form.querySelector("[data-can-submit=yes]");
}
document.addEventListener("site:updated", enableButtons);
enableButtons();

/** Sending it again is safe: the server knows the request by its nonce. */
async function deliver(body) {
  for (let tries = 1; ; tries++) {
    try {
      return await ask(form.getAttribute("action"), {method: "POST", body});
    } catch (error) {
      if (error.refused) throw error;
      if (tries === 4) throw new Error(`${error.message} Check History before you try again.`);
      await pause(1000 * tries);
    }
  }
}

async function request(action) {
  const files = [...upload.files];
  if (files.reduce((sum, file) => sum + file.size, 0) > form.dataset.maxUpload) {
    throw new Error(form.dataset.tooLarge);
  }
  const body = new FormData();
  body.set("csrfmiddlewaretoken", csrfToken());
  body.set("action", action);
  body.set("nonce", crypto.getRandomValues(new Uint32Array(4)).join("x"));
  if (!files.length) body.set("code", editor.getValue());
  for (const file of files) {
    const content = await file.arrayBuffer().catch(() => {
      dropUpload();
      throw new Error(`${file.name} has changed since you chose it. Choose it again.`);
    });
    body.append("files", new Blob([content]), file.name);
  }
  return body;
}

form.addEventListener("submit", async event => {
  event.preventDefault();
  if (busy) return;
  busy = refusal.hidden = true;
  enableButtons();
  let receipt;
  try {
    const body = await request(event.submitter.value);
    receipt = await deliver(body);
    if (body.has("code")) draft.saved(body.get("code"));
  } catch (error) {
    const outcome = event.submitter === run ? "Not run" : "Not submitted";
    refusal.textContent = `${outcome}. ${error.message}`;
    refusal.hidden = false;
  }
  if (receipt) {
    const text = receipt.attempt ? `Attempt ${receipt.attempt} is stored. Grading…` : "Running…";
    const waiting = Object.assign(document.createElement("p"), {className: "waiting", role: "status"});
    waiting.textContent = text;
    panelOf(tabs[1]).replaceChildren(waiting);
    select(tabs[1]);
    tabs[1].scrollIntoView({block: "nearest"});
    const shown = showResult(receipt.result).catch(error => waiting.replaceWith(error.message));
    // Long enough that a double click spends one attempt, but a slow report holds nobody up.
    await Promise.all([pause(400), Promise.race([shown, pause(3000)])]);
  }
  busy = false;
  enableButtons();
});
