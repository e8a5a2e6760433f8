// The planner's layers on the map. Shade and lines go under the places, numbers over them.

import { svg } from "./dom.js";
import { drawReach } from "./reach.js";
import { clamp } from "./sheet.js";
import { drawLine, drawSteps } from "./trail.js";

export class Overlay {
  constructor(sheet) {
    this.sheet = sheet;
    this.standing = [...sheet.element.querySelectorAll(".map-trail")];
    this.reach = svg("g", {});
    this.preview = svg("g", { class: "planner-preview" });
    this.line = svg("g", { class: "planner-line" });
    this.steps = svg("g", { class: "planner-steps" });
    this.cursor = svg("g", { class: "planner-cursor" });
    sheet.element.querySelector("image").after(this.reach);
    ([...sheet.element.querySelectorAll(".map-trail, .map-name")].at(-1) ?? this.reach).after(this.preview, this.line);
    sheet.element.append(this.steps, this.cursor);
  }

  // The server's trail of the standing order, with the searches that it only intends.
  hideStanding() {
    const { element, island } = this.sheet;
    const intended = [...element.querySelectorAll(".map-searched")].filter(
      (mark) => !(mark.dataset.square in island.searches),
    );
    for (const drawn of [...this.standing, ...intended]) drawn.remove();
  }

  show(journey, reachable) {
    const { sheet } = this;
    const { start, legs } = journey;
    const arrival = start.from ? [{ action: "take", at: start.at, enters: true }] : [];
    this.reach.replaceChildren(...drawReach(sheet, reachable));
    this.line.replaceChildren(...drawLine(sheet, start.from ?? start.at, [...arrival, ...legs]));
    this.steps.replaceChildren(...drawSteps(sheet, journey));
  }

  clear() {
    for (const layer of [this.reach, this.line, this.steps]) layer.replaceChildren();
  }

  point(square, from, way, label) {
    const legs = way?.whole.map((leg, index) => ({ ...leg, lost: index >= way.legs.length })) ?? [];
    const d = this.sheet.outline(square);
    this.preview.replaceChildren(...drawLine(this.sheet, from, legs));
    this.cursor.replaceChildren(svg("path", { class: "planner-halo", d }), svg("path", { d }));
    this.#tag(square, label);
  }

  unpoint() {
    this.preview.replaceChildren();
    this.cursor.replaceChildren();
  }

  // The tag is the same size at any zoom, and keeps inside the part of the map that is showing.
  #tag(square, label) {
    const { element, scale, cell } = this.sheet;
    const text = svg("text", { dy: ".35em" }, label);
    const tag = svg("g", { class: "planner-tag" }, text);
    this.cursor.append(tag);
    const width = text.getComputedTextLength() + 16;
    tag.prepend(svg("rect", { x: -width / 2, y: -12, width, height: 24, rx: 5 }));
    const { scrollLeft, scrollTop, clientWidth } = element.parentElement;
    const [x, y] = this.sheet.centre(square).map((at) => at * scale);
    const gap = (cell * scale) / 2 + 17;
    const right = Math.min(scrollLeft + clientWidth, this.sheet.width * scale);
    const tagX = clamp(x, scrollLeft + width / 2 + 28, right - width / 2 - 2);
    const tagY = y - gap < scrollTop + 40 ? y + gap : y - gap;
    tag.setAttribute("transform", `scale(${1 / scale}) translate(${tagX},${tagY})`);
  }
}
