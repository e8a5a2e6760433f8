// A table in play: the board's clicks and keys, the accusation area, and the notepad's reasons.

import { setClocks } from "./clocks.js";
import { actOut } from "./cues.js";
import { goLive } from "./live.js";

const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
const byId = (id) => document.getElementById(id);
const [root, accusation, why] = ["live", "accusation", "why"].map(byId);
const board = root.querySelector(".board");
const narrow = matchMedia("(max-width: 991.98px)");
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

// Scrolls to the top of the table unless these are already in plain sight.
function showTop(...parts) {
  const status = root.querySelector(".status").getBoundingClientRect();
  const inSight = (part) => {
    const { top, bottom, right } = part.getBoundingClientRect();
    return top >= (right > status.left ? status.bottom : 0) && bottom <= innerHeight;
  };
  if (parts.every(inSight)) return;
  root.scrollTop = 0;
  const { top } = root.getBoundingClientRect();
  const below = Math.max(...parts.map((part) => part.getBoundingClientRect().bottom)) - innerHeight;
  // The nameplate may go too, if that makes room.
  scrollBy(0, Math.min(Math.max(top, below), top + root.querySelector(".nameplate").offsetHeight));
}

function showBoard() {
  if (narrow.matches) showTop(board, ...root.querySelectorAll(".shaker:has(*)"));
}

// When it falls to this player to act, bring the means into view, and the focus if it was dropped.
function leadOn(screen, fresh) {
  const next = screen.phase === "answered" ? byId("end-turn") : root.querySelector("[data-first]");
  if (!next) return;
  if (document.activeElement === document.body) next.focus({ preventScroll: true });
  if (!fresh) return;
  if (narrow.matches && ["start", "walking"].includes(screen.phase)) showBoard();
  else if (!["walking", "answered"].includes(screen.phase)) next.closest("form").scrollIntoView({ block: "nearest" });
}

matchMedia("(orientation: landscape)").addEventListener("change", showBoard);

goLive((screen, before) => {
  setClocks(screen);
  document.title = screen.awaited ? `Your go! ${title}` : title;
  if (!accusation.firstElementChild) accusation.hidden = true;
  if (screen.myGo && screen.phase === "accusing" && before?.phase !== "accusing") showAccusation(true);
  if (!before) return showBoard();
  actOut(screen, before);
  if (screen.cues.at(-1).number > before.cues.at(-1).number) {
    byId("spoken").textContent = root.querySelector(".latest li > :last-child")?.textContent ?? "";
  }
  const fresh = screen.phase !== before.phase || !before.awaited;
  if (screen.awaited && (fresh || screen.phase === "walking")) leadOn(screen, fresh);
  if (screen.stage === "over") showTop(root.querySelector(".verdict"));
});
