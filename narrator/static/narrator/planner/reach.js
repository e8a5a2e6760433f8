// Shades the squares that cannot be reached today, and draws a line round those that can.

import { svg } from "./dom.js";

const SIDES = [
  { way: [-1, 0], from: [0, 0], line: "h" },
  { way: [1, 0], from: [0, 1], line: "h" },
  { way: [0, -1], from: [0, 0], line: "v" },
  { way: [0, 1], from: [1, 0], line: "v" },
];

export function drawReach(sheet, reachable) {
  const { island, margin, width, height } = sheet;
  const field = `M${margin},${margin}H${width - margin}V${height - margin}H${margin}z`;
  const holes = [...reachable].map((square) => sheet.outline(square)).join("");
  const border = [...reachable].flatMap((square) =>
    SIDES.filter(({ way }) => {
      const beyond = island.beside(square, way);
      return beyond && !reachable.has(beyond) && island.barrier(square, beyond) !== "cliff";
    }).map((side) => edge(sheet, square, side)),
  );
  return [
    svg("path", { class: `planner-shade${reachable.size > 1 ? "" : " planner-dusk"}`, d: field + holes }),
    svg("path", { class: "planner-limit", d: border.join("") }),
  ];
}

function edge(sheet, square, { from, line }) {
  const start = sheet.corner(square).map((at, axis) => at + from[axis] * sheet.cell);
  return `M${start}${line}${sheet.cell}`;
}
