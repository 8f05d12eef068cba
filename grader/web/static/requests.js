// Talking to the server, and waiting for a report.

export const pause = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

/** The reply's JSON. An error has `refused` if the server turned the request down for good. */
export async function ask(url, options = {}) {
  let response;
  try {
    response = await fetch(url, {...options, headers: {"X-Requested-With": "fetch"}});
  } catch {
    throw new Error("The site cannot be reached.");
  }
  const reply = await response.json().catch(() => null);
  if (response.ok && reply) return reply;
  const error = new Error(reply?.error ?? `The site answered ${response.status} ${response.statusText}.`);
  error.refused = response.status >= 400 && response.status < 500;
  throw error;
}

let latest = null;

/** Fills each [data-part] once the result at `url` is there. A later call takes over. */
export async function showResult(url) {
  const mine = latest = Symbol();
  for (let delay = 200; mine === latest; delay = Math.min(delay * 1.5, 3000)) {
    const reply = await ask(url).catch(error => {
      if (error.refused) throw error;
      return {waiting: true};  // The server may be restarting, and will grade the work when back.
    });
    if (!reply.waiting && mine === latest) {
      for (const part of document.querySelectorAll("[data-part]")) {
        part.innerHTML = reply.parts[part.dataset.part];
      }
      document.dispatchEvent(new Event("site:updated"));
      return;
    }
    await pause(delay);
  }
}
