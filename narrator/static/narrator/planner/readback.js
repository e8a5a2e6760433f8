// Says under the text box how its text was understood, and tells the form.

import { html } from "./dom.js";
import { legWords } from "./words.js";

const LONGEST_QUOTE = 80;
const MOST_QUOTES = 6;

export class ReadBack {
  #route = null;

  constructor(form, box) {
    Object.assign(this, { form, box });
    this.element = html("div", { class: "planner-read-back", "aria-live": "polite", "aria-atomic": "true" });
    box.after(this.element);
  }

  show(journey, state, route) {
    const waiting = Boolean(journey && state.unread && !state.trouble);
    this.element.setAttribute("aria-busy", waiting);
    if (!waiting) this.#replace(journey ? this.#parts(journey, state) : stray(state));
    if (journey && !state.unread) {
      for (const older of document.querySelectorAll("[data-read-back]")) older.hidden = true;
    }
    this.#retireError(state);
    this.#report(journey ? route : "");
  }

  // The planner announces its own moves, and need not be echoed.
  hush(quiet) {
    this.element.setAttribute("aria-live", quiet ? "off" : "polite");
  }

  // The error that came with the page goes once it is out of date, or would be said twice.
  #retireError({ text, refusal }) {
    const error = this.box.parentElement.querySelector(".invalid-feedback");
    if (text === this.box.defaultValue && error?.textContent.trim() !== refusal) return;
    this.box.classList.remove("is-invalid");
    this.box.removeAttribute("aria-invalid");
  }

  #replace(parts) {
    const fresh = html("div", {}, ...parts);
    if (!fresh.isEqualNode(this.element.firstChild)) this.element.replaceChildren(fresh);
  }

  #parts({ island, legs, start }, { text, refusal, trouble, doubt, ignored = [] }) {
    if (trouble) return [html("p", { class: "planner-fault" }, trouble)];
    const blank = !text.trim() && this.box.required;
    const empty = blank ? "No route yet. Tap the map, or type one." : `You stay at ${island.describe(start.at)}.`;
    const lead = doubt ? "It may mean:" : refusal ? "Up to there, it reads:" : "This reads:";
    return [
      refusal && html("p", { class: "planner-fault" }, doubt ?? refusal),
      legs.length && html("p", { class: "quiet" }, lead),
      legs.length && html("ol", { class: "legs" }, ...legs.map((leg) => item(island, leg))),
      !legs.length && !refusal && html("p", { class: "quiet" }, empty),
      ignored.length && html("p", { class: "quiet" }, `Passed over: ${quoted(ignored)}`),
    ];
  }

  #report(route) {
    const field = this.form.querySelector("input[name=read_back]");
    if (field) field.value = route;
    if (route === this.#route) return;
    this.#route = route;
    this.form.dispatchEvent(new CustomEvent("route-read", { bubbles: true, detail: { route } }));
  }
}

// At a fork, until a passage is chosen.
function stray({ text }) {
  const words = "This route will not be walked. Choose a way that leads somewhere, or clear it.";
  return [text.trim() && html("p", { class: "planner-fault" }, words)];
}

function item(island, leg) {
  const number = html("b", {}, html("span", { class: "visually-hidden" }, "Step "), `${leg.step}`);
  const words = legWords(island, leg);
  return html("li", {}, number, " ", leg.lost ? html("s", {}, words) : words, leg.lost && " (cut off)");
}

function quoted(texts) {
  const shorten = (text) => (text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
  const quotes = texts.slice(0, MOST_QUOTES).map((text) => `“${shorten(text)}”`).join(", ");
  return texts.length > MOST_QUOTES ? `${quotes} and ${texts.length - MOST_QUOTES} more` : quotes;
}
