// The steps taken and left, the buttons, and what the route would mean.

import { html } from "./dom.js";
import * as words from "./words.js";

export class Dock {
  constructor(planner) {
    this.planner = planner;
    this.find = (selector) => planner.root.querySelector(selector);
    this.send = this.find(".planner-send");
    this.send.hidden = !planner.primary;
    this.send.addEventListener("click", () => planner.form.requestSubmit(planner.primary));
    for (const action of ["investigate", "wait"]) this.#button(action).onclick = () => planner.pause(action);
    this.#button("undo").onclick = () => planner.undo();
    this.#button("clear").onclick = () => planner.clear();
    for (const part of ["bar", "dock", "keys"]) this.find(`.planner-${part}`).hidden = false;
  }

  show(journey, route) {
    const focused = this.find(".planner-dock :focus");
    this.planner.root.classList.toggle("planner-idle", !journey);
    this.find(".planner-left").textContent = journey ? words.stepsLeft(journey) : "At the fork";
    if (!journey) return;
    this.find(".planner-pips").replaceChildren(...pips(journey));
    this.find(".planner-legs").replaceChildren(...steps(journey));
    this.#offer(journey, route);
    this.#foretell(journey);
    // A button that has gone would take the keyboard's place on the page with it.
    if (focused && (focused.disabled || !focused.isConnected)) {
      this.planner.viewport.window.focus({ preventScroll: true });
    }
  }

  note(text, fault = false) {
    this.find(".planner-note").textContent = text;
    this.find(".planner-note").classList.toggle("planner-fault", fault);
  }

  announce(text) {
    this.find(".planner-voice").replaceChildren(html("span", {}, text));
  }

  #button(action) {
    return this.find(`[data-do=${action}]`);
  }

  #offer(journey, { state, canUndo, box }) {
    const { island, end } = journey;
    for (const action of ["investigate", "wait"]) {
      this.#button(action).disabled = !journey.fits(island.pause(action, end));
    }
    this.#button("undo").disabled = !canUndo;
    this.#button("clear").disabled = !state.text;
    const sent = state.text && state.text === this.planner.form.dataset.standing;
    this.send.disabled = Boolean((state.refusal && !state.doubt) || sent) || (box.required && !state.text.trim());
    const buttons = island.passagesFrom(end).map((passage, index) => {
      const { leg, label } = passage;
      const text = `${label}: to ${island.describe(leg.at)}, ${words.inSteps(island, leg.cost)}`;
      const button = html("button", { type: "button", "data-key": index + 1, "aria-keyshortcuts": index + 1 }, text);
      button.disabled = !journey.fits(leg);
      button.onclick = () => this.planner.take(passage);
      return button;
    });
    this.find(".planner-passages").replaceChildren(...buttons);
  }

  #foretell(journey) {
    const { island, end } = journey;
    const facts = {
      end: [`${island.describe(end)}.`, words.ending(journey)],
      night: words.night(journey),
      home: words.wayHome(journey),
    };
    for (const [name, [gist, detail]] of Object.entries(facts)) {
      this.find(`[data-fact=${name}]`).replaceChildren(html("b", {}, gist), ` ${detail}`);
    }
    this.find("[data-fact=night]").dataset.risk = island.daysLeft ? island.riskAt(end) : "none";
    const warnings = [...words.warnings(journey), ...this.#formWarnings()];
    this.find(".planner-warnings").replaceChildren(...warnings.map((text) => html("li", {}, text)));
  }

  // Sending from here must not skip a warning that stands beside the form's own button.
  #formWarnings() {
    const { form, route } = this.planner;
    const showing = route.accepted ? form.querySelectorAll(":scope > .alert-warning:not([hidden])") : [];
    return [...showing].map((warning) => warning.textContent);
  }
}

function steps({ island, start, legs }) {
  const item = (leg) => html("li", {}, html(leg.lost ? "s" : "span", {}, words.legWords(island, leg)));
  return [html("li", {}, `From ${island.describe(start.at)}`), ...legs.map(item)];
}

// One pip for each step of the day, made of its halves. They empty from the right.
function pips({ island, spans, cutShort }) {
  const kindAt = (time) => spans.find(({ until }) => time < until)?.kind ?? (cutShort ? "spent" : "free");
  const halves = Array.from({ length: island.dusk }, (_, time) => html("i", { class: `planner-${kindAt(time)}` }));
  halves.reverse();
  return Array.from({ length: island.dusk / island.step }, () => html("span", {}, ...halves.splice(0, island.step)));
}
