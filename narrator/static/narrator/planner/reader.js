// Asks the server to read the text. Only the answer to the latest question is passed on.

const TYPING_PAUSE = 350;
const RETRY = 4000;
const PATIENCE = 8000;
const OFFLINE = "This could not be checked, as the site is not answering. Your text is still here, and we will keep trying.";
const TURNED_AWAY = "This could not be checked: you may have been signed out. Copy your route, then reload the page.";
const TOO_BIG = "That is far too long to be a route. Paste only the route.";

export class Reader {
  #timer;
  #latest = null;

  constructor(url, form, onRead) {
    Object.assign(this, { url, form, onRead });
  }

  soon(pause = TYPING_PAUSE) {
    this.cancel();
    this.#timer = setTimeout(() => this.now(), pause);
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#latest = null;
  }

  now() {
    clearTimeout(this.#timer);
    if (this.#latest) return this.#latest;
    const asked = this.#ask().then((reading) => {
      if (asked !== this.#latest) return;
      this.#latest = null;
      if (reading.trouble === OFFLINE) this.soon(RETRY);
      this.onRead(reading);
    });
    this.#latest = asked;
    return asked;
  }

  async #ask() {
    const fields = new FormData(this.form);
    const body = new FormData();
    for (const name of ["csrfmiddlewaretoken", "route", "choice", "fork"]) {
      if (fields.has(name)) body.set(name, fields.get(name));
    }
    try {
      const signal = AbortSignal.timeout(PATIENCE);
      const response = await fetch(this.url, { method: "POST", body, signal, redirect: "manual" });
      if (response.headers.get("Content-Type") === "application/json") return await response.json();
      if ([400, 413].includes(response.status)) return { legs: [], refusal: TOO_BIG };
      return { trouble: response.status >= 500 ? OFFLINE : TURNED_AWAY };
    } catch {
      return { trouble: OFFLINE };
    }
  }
}
