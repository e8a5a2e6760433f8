// Zoom and pan. The wheel is left to the page, and a finger pans by the browser's own scrolling.

import { svg } from "../planner/dom.js";
import { clamp } from "../planner/sheet.js";

const STEP = 1.5;
const CLOSEST = 2.4; // in pixels to a unit of the drawing
const LEGIBLE = 0.67; // from here on, places have their names in place of numbers
const RULER = 26; // the strip of the drawing's edge that has its letters or numbers
const DRAG = 6;
const PAN = 60;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Zoom {
  #factor = 1; // how many times larger than the whole map would be

  constructor(figure) {
    this.figure = figure;
    this.pane = figure.querySelector(".map-window");
    this.sheet = figure.querySelector(".map-sheet");
    this.buttons = figure.querySelector(".map-zoom");
    const { width, height } = this.sheet.viewBox.baseVal;
    Object.assign(this, { width, height });
    figure.style.setProperty("--shape", width / height);
    figure.style.setProperty("--widest", `${this.sheet.getAttribute("width")}px`);
    figure.classList.add("map-zooming");
    this.pane.append(this.#ruler("rows", RULER, height), this.#ruler("columns", width, RULER));
    this.buttons.hidden = false;
    this.#listen();
    this.#set(1);
    new ResizeObserver(() => this.#set(this.#factor)).observe(this.pane);
  }

  get scale() {
    return this.#whole * this.#factor;
  }

  get #whole() {
    return Math.min(this.pane.clientWidth / this.width, this.pane.clientHeight / this.height);
  }

  // An edge of the ground's own picture, which stays in sight as the rest pans.
  #ruler(kind, width, height) {
    const ground = this.sheet.querySelector("image").cloneNode();
    return svg("svg", { class: `map-ruler map-${kind}`, viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" }, ground);
  }

  // Fills the window with a part of the drawing, but goes no closer than `closest`.
  frame({ x, y, width, height }, closest) {
    const { clientWidth, clientHeight } = this.pane;
    this.#set(Math.min(clientWidth / width, clientHeight / height, closest) / this.#whole);
    const [left, top] = [(x + width / 2) * this.scale - clientWidth / 2, (y + height / 2) * this.scale - clientHeight / 2];
    this.pane.scrollTo({ left, top, behavior: "instant" });
  }

  // Pans no further than it must to have a point well in sight.
  follow(x, y) {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.pane;
    const within = (now, at, size) => clamp(now, at * this.scale - size * 0.85, at * this.scale - size * 0.15);
    this.pane.scrollTo({ left: within(scrollLeft, x, clientWidth), top: within(scrollTop, y, clientHeight) });
  }

  // The spot of the screen that is given stays where it is. By default that is the window's middle.
  #set(factor, spot) {
    const [pane, before] = [this.pane.getBoundingClientRect(), this.sheet.getBoundingClientRect()];
    const { clientX, clientY } = spot ?? { clientX: pane.x + pane.width / 2, clientY: pane.y + pane.height / 2 };
    const most = Math.max(CLOSEST / this.#whole, STEP);
    this.#factor = clamp(factor, 1, most);
    const width = Math.floor(this.width * this.scale);
    this.figure.style.setProperty("--sheet", `${width}px`);
    this.figure.style.setProperty("--ruler", `${(width * RULER) / this.width}px`);
    this.figure.style.setProperty("--growth", clamp(LEGIBLE / this.scale, 1.2, 1.6));
    this.figure.classList.toggle("map-close", this.#factor > 1);
    this.figure.querySelector(".map-enlarge input").checked = this.scale >= LEGIBLE;
    this.figure.classList.toggle("map-far", this.scale < LEGIBLE);
    for (const button of this.buttons.children) {
      button.ariaDisabled = this.#factor === (button.dataset.zoom === "+" ? most : 1);
    }
    const after = this.sheet.getBoundingClientRect();
    const growth = after.width / before.width;
    const [left, top] = [after.x + (clientX - before.x) * growth - clientX, after.y + (clientY - before.y) * growth - clientY];
    this.pane.scrollBy({ left, top, behavior: "instant" });
  }

  #command(key) {
    const factor = { "+": this.#factor * STEP, "=": this.#factor * STEP, "-": this.#factor / STEP, 0: 1 }[key];
    if (factor) this.#set(factor < 1.05 ? 1 : factor);
    return Boolean(factor);
  }

  // Says whether the map moved. At its edge an arrow key is the page's again.
  #pan([across, down]) {
    const { scrollLeft, scrollTop } = this.pane;
    this.pane.scrollBy({ left: across * PAN, top: down * PAN, behavior: "instant" });
    return scrollLeft !== this.pane.scrollLeft || scrollTop !== this.pane.scrollTop;
  }

  #listen() {
    const { pane } = this;
    this.buttons.addEventListener("click", ({ target }) => this.#command(target.closest("button")?.dataset.zoom));
    const onKey = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS ? this.#pan(ARROWS[event.key]) : this.#command(event.key)) event.preventDefault();
    };
    for (const part of [pane, this.buttons]) part.addEventListener("keydown", onKey);
    // A pinch on a trackpad arrives as the wheel with Ctrl held.
    const pinch = (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.#set(this.#factor * Math.exp(-clamp(event.deltaY, -30, 30) / 100), event);
    };
    pane.addEventListener("wheel", pinch, { passive: false });

    let press = null;
    pane.addEventListener("pointerdown", ({ pointerType, clientX, clientY }) => {
      press = pointerType === "touch" ? null : { clientX, clientY, left: pane.scrollLeft, top: pane.scrollTop };
    });
    pane.addEventListener("pointermove", (event) => {
      if (!press || event.buttons !== 1 || this.#factor === 1) return;
      const [across, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!(press.dragged ||= Math.hypot(across, down) >= DRAG)) return;
      pane.setPointerCapture(event.pointerId);
      pane.scrollTo({ left: press.left - across, top: press.top - down, behavior: "instant" });
    });
    const endDrag = (event) => {
      if (press?.dragged) event.stopPropagation();
      press = null;
    };
    pane.addEventListener("click", endDrag, { capture: true });
  }
}
