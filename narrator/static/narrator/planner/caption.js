// Says whether the route on the map is the one that will be walked, and if not, what will be.

import * as words from "./words.js";

export class Caption {
  #drawn; // its plain text, "" if it is faulty, null for no route, and undefined until it is read

  constructor(root, form) {
    this.element = root.querySelector(".planner-caption");
    this.verdict = this.element.querySelector(".walked");
    // Their heights change, and buttons must not move under a finger.
    root.querySelector(".planner-facts").after(this.element);
    root.querySelector(".planner-send").before(this.verdict);
    form.addEventListener("course-changed", ({ detail }) => {
      this.element.dataset.route = detail.route;
      for (const parent of [this.element, form]) {
        for (const part of parent.querySelectorAll("[data-course]")) part.textContent = detail[part.dataset.course];
      }
      this.#judge();
    });
  }

  // While text is being read, the map keeps its last route, and this its last word.
  show(journey, { state, accepted }) {
    if (journey && state.unread) return;
    // What follows a passage is never the route that stands, whatever it reads.
    if (journey?.start.from) this.#drawn = "";
    else this.#drawn = journey && state.text.trim() ? accepted : null;
    this.#judge();
  }

  #judge() {
    if (this.#drawn === undefined) return;
    const walked = Boolean(this.#drawn) && this.#drawn === this.element.dataset.route;
    this.verdict.dataset.walked = walked ? "yes" : "no";
    this.verdict.textContent = this.#drawn === null ? "" : words.verdict(walked);
  }
}
