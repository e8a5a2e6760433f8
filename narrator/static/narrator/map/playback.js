// Plays the reader's day: their counter walks its route as each beat of the story lights up.

import { Tag } from "./tag.js";
import { Zoom } from "./zoom.js";

const BEAT = 900; // milliseconds, and more for each letter there is to read
const A_LETTER = 28;
const LONGEST_BEAT = 9000;
const ELBOW_ROOM = 70; // round the route, in the drawing's units
const CLOSEST = 1.35;

const root = document.querySelector(".playback");
const stage = root.querySelector(".playback-stage");
const figure = stage.querySelector(".map");
const counter = figure.querySelector(".map-counter");
const button = stage.querySelector(".playback-play");
const beats = [...root.querySelectorAll(".beat")];
const frames = JSON.parse(stage.querySelector("#playback-frames").textContent);
const last = beats.length - 1;
let now = null; // the beat that is lit, or null while the whole day shows
let timer = null;

function draw(index) {
  const { position, moves, taken } = frames[index];
  const marked = frames.slice(0, index + 1).flatMap((frame) => (frame.marks ? frame.at : []));
  const [x, y] = position.split(" ").map(Number);
  counter.style.transform = `translate(${x}px, ${y}px)`;
  counter.dataset.square = frames[index].at;
  for (const route of figure.querySelectorAll("[data-moves]")) route.toggleAttribute("hidden", Number(route.dataset.moves) !== moves);
  for (const mark of figure.querySelectorAll(".map-mark")) mark.toggleAttribute("hidden", index < last && !marked.includes(mark.dataset.square));
  figure.querySelector(".map-kidnap")?.toggleAttribute("hidden", !taken);
  return [x, y];
}

function goTo(index) {
  now = index;
  root.classList.toggle("playback-on", index !== null);
  beats.forEach((beat, each) => {
    beat.ariaCurrent = each === index ? "step" : null;
    beat.classList.toggle("beat-ahead", index !== null && each > index);
  });
  tag.hide();
  const place = draw(index ?? last);
  if (index === null) return;
  zoom.follow(...place);
  // Where the map is over the story, the beat has to be clear of it.
  root.style.setProperty("--stage-height", `${stage.offsetHeight}px`);
  beats[index].scrollIntoView({ block: "nearest" });
  stage.querySelector(".playback-voice").textContent = beats[index].querySelector(".beat-headline").textContent;
}

function pause() {
  clearTimeout(timer);
  timer = null;
  button.textContent = now === null ? "Play the day" : now === last ? "Play again" : "Play";
}

function playFrom(index) {
  goTo(index);
  if (index === last) return pause();
  const reading = A_LETTER * beats[index].querySelector(".beat-body").textContent.length;
  timer = setTimeout(playFrom, Math.min(BEAT + reading, LONGEST_BEAT), index + 1);
  button.textContent = "Pause";
}

function stopAt(index) {
  goTo(index);
  pause();
}

function frameTheDay() {
  const points = frames.map(({ position }) => position.split(" ").map(Number));
  const [[x, width], [y, height]] = [0, 1].map((axis) => {
    const along = points.map((point) => point[axis]);
    return [Math.min(...along) - ELBOW_ROOM, Math.max(...along) - Math.min(...along) + 2 * ELBOW_ROOM];
  });
  zoom.frame({ x, y, width, height }, CLOSEST);
}

stage.querySelector(".playback-controls").hidden = false;
const zoom = new Zoom(figure);
const tag = new Tag(figure);
tag.standInForTitles();
// The counter walks over the places on its way, and only the signs in the corners lie on it.
zoom.sheet.append(counter, ...figure.querySelectorAll(".map-crowded, .map-mark"));
frameTheDay();
draw(last);
// Turning a phone would leave the route out of sight. Its height alone changes as the page scrolls.
let width = figure.offsetWidth;
new ResizeObserver(() => {
  if (width !== figure.offsetWidth) frameTheDay();
  width = figure.offsetWidth;
}).observe(figure);

button.addEventListener("click", () => {
  if (timer) pause();
  else playFrom(now === null || now === last ? 0 : now + 1);
});
for (const step of stage.querySelectorAll("[data-step]")) {
  const by = Number(step.dataset.step);
  step.addEventListener("click", () => stopAt(now === null ? (by > 0 ? 0 : last) : Math.max(0, Math.min(now + by, last))));
}
stage.querySelector(".playback-stop").addEventListener("click", () => {
  button.focus({ preventScroll: true }); // this button is about to go
  stopAt(null);
});
beats.forEach((beat, index) => beat.addEventListener("click", () => now !== null && stopAt(index)));
