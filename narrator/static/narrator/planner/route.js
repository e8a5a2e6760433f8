// The route as both text and legs, kept in step, with what Undo can bring back.

import { Reader } from "./reader.js";
import { routeText } from "./words.js";

export class Route {
  state = { text: "", legs: [] };
  enabled = false;
  #earlier = [];
  // Typing starts a new history, but faulty text that a tap replaced must stay within reach.
  #shelved = [];

  constructor(form, url, onChange) {
    this.box = form.querySelector("textarea[name=route]");
    this.onChange = onChange;
    this.reader = new Reader(url, form, (reading) => this.#hear(reading));
    this.box.addEventListener("input", () => {
      if (this.box.value !== this.state.text) this.read(this.state.legs);
    });
  }

  // The canonical text, once it has been read without fault.
  get accepted() {
    return isFaulty(this.state) ? "" : routeText(this.state.legs);
  }

  get replacedFaultyText() {
    return this.#earlier.slice(-1).some(isFaulty);
  }

  get canUndo() {
    if (this.#earlier.length) return true;
    return Boolean(this.accepted && (this.state.legs.length || this.#shelved.length));
  }

  // `legs` stay on the map until the server answers.
  read(legs = []) {
    this.#shelved.push(...this.#earlier.splice(0).filter(isFaulty));
    const text = this.box.value;
    const unread = Boolean(text.trim());
    this.#become({ text, legs: unread ? legs : [], unread });
  }

  async settled() {
    if (this.state.unread && this.enabled) await this.reader.now();
  }

  add(legs) {
    this.#earlier.push(this.state);
    this.#write(written([...this.state.legs, ...legs]));
  }

  clear() {
    this.#earlier.push(this.state);
    this.#write(written([]));
  }

  undo() {
    const { legs } = this.state;
    if (!this.canUndo) return;
    if (this.#earlier.length) this.#write(this.#earlier.pop());
    else if (legs.length) this.#write(written(legs.slice(0, -1)));
    else this.#write({ text: this.#shelved.pop().text, legs: [], unread: true });
  }

  #hear(reading) {
    const { text, legs } = this.state;
    this.state = reading.trouble ? { text, legs, unread: true, ...reading } : { text, ...reading };
    this.onChange();
  }

  #write(state) {
    this.box.value = state.text;
    this.#become(state);
    this.box.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #become(state) {
    this.state = state;
    if (state.unread && this.enabled) this.reader.soon();
    else this.reader.cancel();
    this.onChange();
  }
}

function written(legs) {
  return { text: legs.length ? routeText(legs) : "", legs };
}

function isFaulty(state) {
  return Boolean(state.refusal || state.unread);
}
