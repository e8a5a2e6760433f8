// Taps, hovering and dragging. Fingers pan by the browser's own scrolling.

const DRAG = 6;
const FINGERTIP = 26;

export function listenToPointer(planner) {
  const { sheet, viewport } = planner;
  const pane = viewport.window;
  let press = null;

  pane.addEventListener("pointerdown", (event) => {
    const { clientX: x, clientY: y, pointerType: type } = event;
    press = { x, y, type, left: pane.scrollLeft, top: pane.scrollTop };
  });

  sheet.element.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse") return;
    if (event.buttons !== 1 || !press) return planner.point(sheet.squareUnder(event));
    const [across, down] = [event.clientX - press.x, event.clientY - press.y];
    const before = [pane.scrollLeft, pane.scrollTop];
    if (!press.dragged && Math.hypot(across, down) < DRAG) return;
    pane.scrollTo({ left: press.left - across, top: press.top - down, behavior: "instant" });
    press.dragged ||= before[0] !== pane.scrollLeft || before[1] !== pane.scrollTop;
  });

  sheet.element.addEventListener("pointerleave", () => planner.point(null));

  sheet.element.addEventListener("click", (event) => {
    const square = sheet.squareUnder(event);
    const { dragged, type } = press ?? {};
    press = null;
    if (!square || dragged) return;
    const tooFine = type === "touch" && !viewport.closeUp && sheet.cell * sheet.scale < FINGERTIP;
    if (tooFine) viewport.zoom(true, square);
    else planner.go(square);
  });
}
