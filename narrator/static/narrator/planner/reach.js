// Shades the squares that cannot be reached today, and puts a spot on those that can.
// A line round them would be taken for a wall.

import { svg } from "./dom.js";

const SPOT = 2.6;

export function drawReach(sheet, reachable) {
  const { margin, width, height } = sheet;
  const field = `M${margin},${margin}H${width - margin}V${height - margin}H${margin}z`;
  const holes = [...reachable].map((square) => sheet.outline(square)).join("");
  const spots = [...reachable].map((square) => spot(...sheet.centre(square))).join("");
  return [
    svg("path", { class: `planner-shade${reachable.size > 1 ? "" : " planner-dusk"}`, d: field + holes }),
    svg("path", { class: "planner-spots", d: spots }),
  ];
}

function spot(x, y) {
  const half = (across) => `a${SPOT},${SPOT} 0 0 0 ${across},0`;
  return `M${x - SPOT},${y}${half(2 * SPOT)}${half(-2 * SPOT)}`;
}
