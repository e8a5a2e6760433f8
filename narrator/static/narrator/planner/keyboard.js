// A cursor for the arrow keys, and a key for each button while the focus is in the planner.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export function listenToKeys(planner) {
  const { root, island, viewport } = planner;
  const pane = viewport.window;
  pane.setAttribute("role", "application");
  pane.setAttribute("aria-label", "Map: choose where to go");
  pane.setAttribute("aria-describedby", "planner-keys");

  function steer(key) {
    const { end } = planner.journey;
    const cursor = planner.cursor ?? end;
    if (key in ARROWS) planner.survey(island.beside(cursor, ARROWS[key]) ?? cursor);
    else if (key === "Enter" || key === " ") planner.go(cursor);
    else if (key === "r") planner.survey(island.raft);
    else if (key === "e") planner.survey(end);
    else return false;
    return true;
  }

  function press(key) {
    const wanted = key === "Backspace" ? "u" : key;
    const button = [...root.querySelectorAll("[data-key]")].find(({ dataset }) => dataset.key === wanted);
    if (button?.disabled) planner.dock.announce(`${button.textContent} is not possible now.`);
    else if (button && !button.hidden) button.click();
    return Boolean(button);
  }

  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !planner.journey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if ((event.target === pane && steer(key)) || press(key)) event.preventDefault();
  });
  pane.addEventListener("focus", () => {
    if (planner.journey && pane.matches(":focus-visible")) planner.point(planner.journey.end);
  });
  pane.addEventListener("blur", () => planner.point(null));
}
