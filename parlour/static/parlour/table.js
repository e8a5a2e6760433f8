// A table in play: the board's clicks and keys, the accusation area, and the notepad's reasons.

import { setClocks } from "./clocks.js";
import { actOut } from "./cues.js";
import { goLive } from "./live.js";

const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
const byId = (id) => document.getElementById(id);
const [root, accusation, why] = ["live", "accusation", "why"].map(byId);
const title = document.title;

function showAccusation(open) {
  accusation.hidden = !open;
  (open ? byId("accuse-suspect") : byId("accuse"))?.focus();
}

async function explain(card) {
  const response = await fetch(`${root.dataset.why}?${new URLSearchParams({ card })}`).catch(() => null);
  why.lastElementChild.innerHTML = response?.ok ? await response.text() : "The reason did not arrive. Try again.";
  why.togglePopover(true);
}

root.addEventListener("click", ({ target }) => {
  // Everything that can be clicked on the board has a real button beside the dice.
  const [offer, row] = [target.closest("[data-press]"), target.closest("[data-card]")];
  if (offer) byId(offer.dataset.press).click();
  if (row) explain(row.dataset.card);
  if (target.id === "accuse" || target.id === "cancel") showAccusation(target.id === "accuse");
});

for (const kind of ["focusin", "pointerover"]) {
  root.addEventListener(kind, ({ target }) => {
    for (const offer of root.querySelectorAll("[data-press]")) {
      offer.classList.toggle("pointed", offer.dataset.press === target.id);
    }
  });
}

addEventListener("keydown", (event) => {
  const step = root.querySelector(`[data-heading=${ARROWS[event.key]}]`);
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) step.click();
});

// When it falls to this player to act, bring the means into view, and the focus if it was dropped.
function leadOn(screen) {
  const next = screen.phase === "answered" ? byId("end-turn") : root.querySelector("[data-first]");
  if (!next) return;
  if (document.activeElement === document.body) next.focus({ preventScroll: true });
  if (!["walking", "answered"].includes(screen.phase)) next.closest("form").scrollIntoView({ block: "nearest" });
}

goLive((screen, before) => {
  setClocks(screen);
  document.title = screen.awaited ? `Your go! ${title}` : title;
  if (!accusation.firstElementChild) accusation.hidden = true;
  if (screen.myGo && screen.phase === "accusing" && before?.phase !== "accusing") showAccusation(true);
  if (!before) return;
  actOut(screen, before);
  if (screen.cues.at(-1).number > before.cues.at(-1).number) {
    byId("spoken").textContent = root.querySelector(".latest li > :last-child")?.textContent ?? "";
  }
  if (screen.awaited && (screen.phase !== before.phase || !before.awaited || screen.phase === "walking")) leadOn(screen);
  if (screen.stage === "over") scrollTo(0, 0);
});
