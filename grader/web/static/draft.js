// Keeps the editor's text on the server and, until it is there, in this browser.
import {ask} from "./requests.js";

const DELAY = 1000;
const RETRY = 5000;

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    return null;  // Storage is switched off, or full.
  }
}

export class Draft {
  constructor(form, editor) {
    this.form = form;
    this.editor = editor;
    this.key = form.dataset.key;
    this.state = document.getElementById("draft-state");
    this.onServer = editor.getValue();
    this.saving = Promise.resolve();
    const unsent = JSON.parse(stored(storage => storage.getItem(this.key)));
    editor.on("change", () => this.changed());
    if (unsent && !form.dataset.borrowed && !(unsent.at < Date.parse(form.dataset.saved))) {
      editor.setValue(unsent.text, -1);
    }
    document.addEventListener("visibilitychange", () => document.hidden && this.save());
  }

  changed() {
    const draft = JSON.stringify({text: this.editor.getValue(), at: Date.now()});
    stored(storage => storage.setItem(this.key, draft));
    this.state.textContent = "Saving…";
    // From here on it is the draft, and a reload must not bring the borrowed code back.
    document.getElementById("borrowed")?.remove();
    if (location.search) history.replaceState(null, "", location.pathname);
    this.saveIn(DELAY);
  }

  saveIn(delay) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.save(), delay);
  }

  /** One at a time, so that an older text never lands last. */
  save() {
    clearTimeout(this.timer);
    return this.saving = this.saving.then(async () => {
      const text = this.editor.getValue();
      try {
        if (text !== this.onServer) {
          const body = new FormData();
          body.set("csrfmiddlewaretoken", csrfToken());
          body.set("code", text);
          await ask(this.form.dataset.draft, {method: "POST", body, keepalive: text.length < 15000});
        }
        this.saved(text);
      } catch (error) {
        this.state.textContent = `Kept in this browser only. ${error.message}`;
        this.saveIn(RETRY);
      }
    });
  }

  saved(text) {
    this.onServer = text;
    if (text !== this.editor.getValue() || this.form.querySelector("#borrowed")) return;
    stored(storage => storage.removeItem(this.key));
    this.state.textContent = "Draft saved";
  }
}

/** From the cookie, which is renewed if the student signs in again in another tab. */
export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]*)/)?.[1] ?? "";
}
