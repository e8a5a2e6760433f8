// The route planner. It knows no rules: it searches the moves that the page supplies.

import { Island } from "./island.js";
import { listenToKeys } from "./keyboard.js";
import { Planner } from "./planner.js";
import { listenToPointer } from "./pointer.js";

const root = document.querySelector(".planner");
const form = document.querySelector("#route-form");

if (form?.querySelector("textarea[name=route]")) {
  const island = new Island(JSON.parse(document.querySelector("#planner-data").textContent));
  const planner = new Planner(root, form, island);
  const { viewport, readBack } = planner;
  listenToPointer(planner);
  listenToKeys(planner);
  viewport.button.addEventListener("click", () => {
    viewport.zoom(!viewport.closeUp, planner.cursor ?? planner.focalSquare);
    planner.point(planner.cursor);
  });
  root.addEventListener("focusin", () => readBack.hush(true));
  root.addEventListener("focusout", () => readBack.hush(false));
  document.addEventListener("change", ({ target }) => target.name === "choice" && planner.begin());
  addEventListener("online", () => planner.route.settled());
  // Going back to a page restores its form without an input event.
  addEventListener("pageshow", () => {
    if (planner.route.box.value !== planner.route.state.text || !planner.journey) planner.begin();
  });
  planner.begin();
}
