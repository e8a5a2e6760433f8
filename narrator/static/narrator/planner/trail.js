// Draws a journey: its line, and the numbers of the steps taken on each square.

import { svg } from "./dom.js";
import { isPassage } from "./island.js";

const LANE = 14;
const LEAP = 45;
const LENS = "m-4.5-1.5a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0m6 3l3 3";

export function drawLine(sheet, from, legs) {
  const moves = legs
    .filter((leg) => leg.enters)
    .map((leg, index, all) => ({ ...leg, from: all[index - 1]?.at ?? from }));
  const paths = moves.map((move) => {
    const retraced = moves.some((other) => other.from === move.at && other.at === move.from);
    const d = sheet.arc(move.from, move.at, isPassage(move) ? LEAP : retraced ? LANE : 0);
    return { d, kind: `${isPassage(move) ? " map-dots" : ""}${move.lost ? " planner-lost" : ""}` };
  });
  return ["map-casing", "map-line"].flatMap((layer) =>
    paths.map(({ d, kind }) => svg("path", { class: layer + kind, d })),
  );
}

export function drawSteps(sheet, { legs, end }) {
  const [x, y] = sheet.corner(end);
  const size = sheet.cell;
  const squares = [...new Set(legs.map((leg) => leg.at))];
  return [
    svg("rect", { class: "planner-end", x, y, width: size, height: size, rx: 7, "data-end": end }),
    ...squares.map((square) => badge(sheet, square, legs.filter((leg) => leg.at === square))),
  ];
}

function badge(sheet, square, planned) {
  const taken = planned.filter((leg) => !leg.lost);
  const legs = taken.length ? taken : planned;
  const label = ranges(legs.map((leg) => leg.step));
  const searches = legs.some((leg) => leg.action === "investigate");
  const lens = searches ? 14 : 0;
  const width = Math.max(22, label.length * 8 + 10 + lens);
  const [x, y] = sheet.centre(square);
  const occupied = sheet.element.querySelector(`[data-square="${square}"]`);
  const place = occupied ? `translate(${x},${y + 16}) scale(.85)` : `translate(${x},${y})`;
  const lost = taken.length ? "" : " planner-lost";
  return svg(
    "g",
    { class: `planner-step${lost}`, transform: place, "data-at": square },
    svg("rect", { x: -width / 2, y: -11, width, height: 22, rx: 11 }),
    svg("text", { x: -lens / 2, dy: ".35em" }, label),
    searches && svg("path", { d: `M${width / 2 - 11} 0${LENS}` }),
  );
}

// 1, 2, 3, 6 gives "1–3,6".
function ranges(steps) {
  const runs = [];
  for (const step of new Set(steps)) {
    if (runs.at(-1)?.at(-1) === step - 1) runs.at(-1)[1] = step;
    else runs.push([step]);
  }
  return runs.map((run) => run.join("–")).join(",");
}
