// What each gesture does to the route, and showing the route wherever it appears.

import { Caption } from "./caption.js";
import { Dock } from "./dock.js";
import { Journey } from "./journey.js";
import { Overlay } from "./overlay.js";
import { ReadBack } from "./readback.js";
import { Route } from "./route.js";
import { Sheet } from "./sheet.js";
import { Viewport } from "./viewport.js";
import { Ways } from "./ways.js";
import * as words from "./words.js";

export class Planner {
  journey = null;
  cursor = null;

  constructor(root, form, island) {
    Object.assign(this, { root, form, island });
    root.classList.add("planner-on");
    this.sheet = new Sheet(root.querySelector(".map-sheet"), island);
    this.standsAt = root.querySelector(".map-counter.map-mine")?.dataset.square;
    this.overlay = new Overlay(this.sheet);
    this.dock = new Dock(this);
    this.caption = new Caption(root, form);
    this.viewport = new Viewport(root, this.sheet, () => this.focalSquare);
    this.route = new Route(form, root.dataset.reading, () => this.#show());
    this.readBack = new ReadBack(form, this.route.box);
  }

  get primary() {
    return this.form.querySelector("button.btn-primary");
  }

  get focalSquare() {
    return this.journey?.end ?? this.standsAt;
  }

  // Reads the text afresh, from where the day or the chosen passage starts.
  async begin() {
    const choice = new FormData(this.form).get("choice") ?? "";
    const known = Object.hasOwn(this.island.starts, choice);
    this.start = known ? { ...this.island.starts[choice], from: choice ? this.standsAt : null } : null;
    this.route.enabled = known;
    this.route.read();
    this.viewport.centre(this.focalSquare);
    await this.route.settled();
    this.viewport.centre(this.focalSquare);
  }

  go(square) {
    return this.#act(() => {
      const way = this.ways.to(square);
      const outcome = words.outcome(this.journey, square, way);
      if (way?.legs.length) this.route.add(way.legs);
      return outcome;
    });
  }

  pause(action) {
    return this.#act(() => this.#add(this.island.pause(action, this.journey.end), `You ${action} at`));
  }

  take({ from, leg }) {
    return this.#act(() => from === this.journey.end && this.#add(leg, "You take the passage to"));
  }

  undo() {
    return this.#act(() => {
      this.route.undo();
      return `Undone. Your route ends at ${this.island.describe(this.journey.end)}.`;
    });
  }

  clear() {
    return this.#act(() => {
      this.route.clear();
      return "Cleared. Undo brings it back.";
    });
  }

  point(square) {
    this.cursor = this.journey ? square : null;
    if (!this.cursor) return this.overlay.unpoint();
    const way = this.ways.to(square);
    const label = `${this.island.describe(square)}: ${words.price(this.journey, square, way)}`;
    this.overlay.point(square, this.journey.end, way, label);
  }

  survey(square) {
    this.viewport.follow(square, "instant");
    this.point(square);
    this.dock.announce(words.survey(this.journey, square, this.ways.to(square)));
  }

  #add(leg, deed) {
    if (!this.journey.fits(leg)) return "There is no time left for that.";
    this.route.add([leg]);
    return `${deed} ${this.island.describe(leg.at)}.`;
  }

  // A gesture builds on the text as it stands, so that must have been read first.
  async #act(change) {
    if (this.route.state.unread) await this.route.settled();
    if (!this.journey) return;
    const before = this.route.state;
    let said = change() || "Your route has changed. Try again.";
    const { journey, route } = this;
    if (route.state.text && route.replacedFaultyText && route.state !== before) {
      said += " Undo brings back what you typed.";
    }
    if (!route.state.refusal || route.state === before) this.dock.note(said);
    if (this.viewport.window.matches(":focus-visible")) this.survey(journey.end);
    const outlook = [`${words.stepsLeft(journey)}.`, "Night:", ...words.night(journey), ...words.warnings(journey)];
    this.dock.announce([said, ...outlook].join(" "));
  }

  #show() {
    const { state, accepted } = this.route;
    const ended = this.journey?.end;
    this.journey = this.start && new Journey(this.island, this.start, state.legs);
    this.readBack.show(this.journey, state, accepted);
    this.dock.show(this.journey, this.route);
    this.caption.show(this.journey, this.route);
    const fault = state.doubt ? "Is this the route that you mean?" : (state.refusal ?? state.trouble);
    this.dock.note(fault ?? words.invitation(this.journey), Boolean(fault));
    this.point(null);
    if (!this.journey) return this.overlay.clear();
    this.ways = new Ways(this.journey);
    if (!this.start.from && !state.unread) this.overlay.hideStanding();
    this.overlay.show(this.journey, this.ways.reachable);
    if (this.journey.end !== ended) this.viewport.follow(this.journey.end);
  }
}
