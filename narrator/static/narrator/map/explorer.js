// The page holds every character's public trail. This shows the one that is picked.
// The address holds the choice, so that a link leads to what its sender saw.

import { Tag } from "./tag.js";
import { Zoom } from "./zoom.js";

const explorer = document.querySelector(".explorer");
const figure = explorer.querySelector(".map");
const links = new Map([...explorer.querySelectorAll(".roster a")].map((link) => [link.dataset.pick, link]));
const tag = new Tag(figure);
// The planner has a zoom of its own, and there a tap on a counter is a step towards it.
const zoom = figure.closest(".planner") ? null : new Zoom(figure);
if (zoom) explorer.querySelector(".explorer-bar").append(zoom.buttons);

const picked = () => explorer.querySelector(".roster [aria-current]")?.dataset.pick;
const castAt = (target) => target.closest("[data-cast]")?.dataset.cast.split(" ") ?? [];

function pick(serial) {
  for (const each of explorer.querySelectorAll("[data-track]")) each.toggleAttribute("hidden", each.dataset.track !== serial);
  for (const [own, link] of links) link.ariaCurrent = own === serial ? "true" : null;
  const url = new URL(location);
  if (links.has(serial)) url.searchParams.set("trail", links.get(serial).dataset.name);
  else url.searchParams.delete("trail");
  history.replaceState(null, "", url);
  tag.hide();
  const track = figure.querySelector(".map-stops:not([hidden])");
  if (track?.childElementCount) track.scrollIntoView({ block: "nearest", inline: "nearest" });
}

function point(link) {
  const counter = figure.querySelector(`.map-counter[data-cast~="${link.dataset.pick}"]`);
  if (counter) tag.show(counter, `${link.dataset.name}: ${counter.dataset.square}`);
}

explorer.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-pick]");
  if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    if (!link.dataset.pick) links.get(picked()).focus({ preventScroll: true }); // this link is about to go
    pick(link.dataset.pick === picked() ? "" : link.dataset.pick);
  } else if (zoom && event.target.closest(".map-sheet")) {
    // Each tap on a crowd picks the next in it, and a tap on open ground picks nobody.
    const here = castAt(event.target);
    if (here.length || !event.target.closest("[data-title]")) pick(here[here.indexOf(picked()) + 1] ?? "");
  }
});
explorer.addEventListener("keydown", ({ key }) => key === "Escape" && picked() && pick(""));

for (const link of links.values()) {
  for (const type of ["pointerenter", "focus"]) link.addEventListener(type, () => point(link));
  for (const type of ["pointerleave", "blur"]) link.addEventListener(type, () => tag.hide());
}

if (zoom) {
  tag.standInForTitles((target) => {
    const [serial, ...others] = castAt(target);
    if (!links.has(serial) || others.length) return null;
    return `${links.get(serial).dataset.name}: ${target.closest(".map-counter").dataset.where}`;
  });
}
