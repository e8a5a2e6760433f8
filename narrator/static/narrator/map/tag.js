// The name of whatever is pointed at. A title would come late to a mouse, and never to a finger.

import { html } from "../planner/dom.js";
import { clamp } from "../planner/sheet.js";

const GAP = 5;

export class Tag {
  constructor(figure) {
    this.figure = figure;
    this.pane = figure.querySelector(".map-window");
    this.element = html("div", { class: "map-tag", "aria-hidden": "true", hidden: "" });
    figure.append(this.element);
    this.pane.addEventListener("scroll", () => this.hide());
    addEventListener("keydown", ({ key }) => key === "Escape" && this.hide());
  }

  // `wordsFor` may have better words for a part of the map than its title.
  standInForTitles(wordsFor = () => null) {
    for (const title of this.pane.querySelectorAll("title")) {
      title.parentElement.dataset.title = title.textContent;
      title.remove();
    }
    this.pane.addEventListener("pointerover", ({ target }) => {
      const titled = target.closest("[data-title]");
      if (titled) this.show(titled, wordsFor(target) ?? titled.dataset.title);
      else this.hide();
    });
    this.pane.addEventListener("pointerleave", ({ pointerType }) => pointerType !== "touch" && this.hide());
  }

  show(thing, words) {
    const [box, pane, figure] = [thing, this.pane, this.figure].map((each) => each.getBoundingClientRect());
    const { element } = this;
    element.hidden = box.right < pane.left || box.left > pane.right || box.bottom < pane.top || box.top > pane.bottom;
    element.textContent = words;
    const { offsetWidth: width, offsetHeight: height } = element;
    const left = clamp(box.x + (box.width - width) / 2, pane.left + GAP, pane.right - width - GAP);
    const top = box.top - height - GAP < pane.top ? box.bottom + GAP : box.top - height - GAP;
    element.style.translate = `${left - figure.left}px ${top - figure.top}px`;
  }

  hide() {
    this.element.hidden = true;
  }
}
