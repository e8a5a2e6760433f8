// Keeps a page up with its table, and sends its forms. The server decides everything.

import { forget, remember } from "./menus.js";
import { swap } from "./regions.js";

const PATIENCE = 8000;
const DOUBLE_CLICK = 350;
const SAY_HERE = 15_000;
const LOST = "The connection is lost. Trying again…";

const root = document.getElementById("live");
const trouble = document.getElementById("trouble");
const signedOut = document.getElementById("signed-out");
let screen = JSON.parse(document.getElementById("screen").textContent);
let onChange;
let sending = false;
let timer;
let clearTrouble;
let saidHereAt = -Infinity;

function say(words, seconds) {
  clearTimeout(clearTrouble);
  if (trouble.textContent !== words) trouble.textContent = words;
  if (seconds) clearTrouble = setTimeout(() => say(""), seconds * 1000);
}

// What comes next is another page at the same address, so the old scroll position means nothing.
function turnPage() {
  history.scrollRestoration = "manual";
  scrollTo({ top: 0, behavior: "instant" });
  location.reload();
}

function show(next) {
  if (next.version <= screen.version) return; // a slow answer, overtaken by a later one
  const before = screen;
  screen = next;
  if (before.stage === "gathering" && next.stage !== "gathering") return turnPage();
  if (before.signedIn && !next.signedIn) signedOut.hidden = false;
  swap(next.regions);
  onChange(next, before);
}

async function post(address, body = new URLSearchParams()) {
  body.set("csrfmiddlewaretoken", document.querySelector("body > [name=csrfmiddlewaretoken]").value);
  const response = await fetch(address, { method: "POST", body, signal: AbortSignal.timeout(PATIENCE) });
  // After signing in again in another tab the token is stale, and the same link brings a fresh one.
  if (response.status === 403) signedOut.hidden = false;
  return response;
}

// Idle polls are anonymous, so this is also how a waiting player learns that their session is over.
function sayHere() {
  const wanted = screen.seated && screen.stage !== "over" && !document.hidden;
  if (!wanted) saidHereAt = -Infinity;
  if (!wanted || Math.abs(Date.now() - saidHereAt) < SAY_HERE) return;
  saidHereAt = Date.now();
  post(root.dataset.here).catch(() => (saidHereAt = -Infinity));
}

async function poll() {
  clearTimeout(timer);
  try {
    const address = `${root.dataset.poll}?version=${screen.version}`;
    const response = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) });
    if (response.status === 404) return turnPage();
    if (!response.ok) throw new Error(response.statusText);
    const next = response.status === 200 && (await response.json());
    if (trouble.textContent === LOST) say("");
    // Outside the try, so that a fault in the page is not taken for a lost connection.
    if (next) queueMicrotask(() => show(next));
  } catch {
    say(LOST);
  }
  pollSoon();
}

function pollSoon() {
  clearTimeout(timer);
  sayHere();
  // The five seconds to press ACCUSE run from the reply, so the asker looks for it more often.
  const wait = screen.myGo && screen.phase === "asked" ? 250 : 1000;
  if (screen.stage !== "over") timer = setTimeout(poll, wait);
}

async function send(form, button) {
  const body = new URLSearchParams(new FormData(form, button));
  body.set("version", screen.version);
  let next;
  try {
    const response = await post(root.dataset.send, body);
    if ([404, 410].includes(response.status)) return location.assign(root.dataset.lobby);
    if (response.status === 403) return;
    next = await response.json();
  } catch {
    return say("That may not have arrived. If nothing changes, try again.", 6);
  }
  say(next.refused, 5);
  if (!next.refused) forget(form);
  show(next);
  pollSoon();
}

async function submit(event) {
  event.preventDefault();
  const form = event.target;
  if (sending || (form.dataset.confirm && !confirm(form.dataset.confirm))) return;
  sending = true;
  root.ariaBusy = "true";
  try {
    await send(form, event.submitter);
  } finally {
    sending = false;
    root.ariaBusy = null;
  }
}

// The second half of a double click must not land on whatever has taken the first one's place.
function ignoreSecondClicks() {
  let sentAt = -Infinity;
  root.addEventListener("submit", (event) => (sentAt = event.timeStamp));
  const ignore = (event) => {
    if (event.detail < 2 || event.timeStamp - sentAt > DOUBLE_CLICK) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", ignore, { capture: true });
}

export function goLive(changed) {
  onChange = changed;
  remember(root);
  ignoreSecondClicks();
  root.addEventListener("submit", submit);
  document.addEventListener("visibilitychange", () => document.hidden || poll());
  changed(screen, null);
  pollSoon();
}
