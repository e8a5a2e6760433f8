// Saves the route as a draft while it is being planned. A draft is never an order.

const PAUSE = 700;
const RETRY = 5000;

const form = document.querySelector("#route-form");
const state = document.querySelector("#draft-state");
const queueWarning = document.querySelector("#queue-warning");
const { route, draft_version: version } = form.elements;

let timer;
let saving = false;
let unsaved = false;
let paused = false;

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function warn(...details) {
  state.classList.add("draft-unsaved");
  state.replaceChildren(element("b", "Not saved."), " ", ...details);
}

function settle({ version: latest, course }) {
  version.value = latest;
  state.classList.remove("draft-unsaved");
  state.replaceChildren(element("b", "Draft saved, not submitted."));
  document.querySelector("#adopt-draft")?.remove();
  if (course) form.dispatchEvent(new CustomEvent("course-changed", { detail: course }));
}

function button(label, choose) {
  const made = element("button", label, "btn btn-outline-dark btn-sm");
  made.type = "button";
  made.addEventListener("click", choose);
  return made;
}

function offerChoice({ problem, theirs, version: latest }) {
  const worksAt = document.activeElement; // the map or the box
  const keep = (text) => () => {
    paused = false;
    version.value = latest;
    route.value = text ?? route.value;
    route.dispatchEvent(new Event("input", { bubbles: true }));
    (worksAt.isConnected ? worksAt : route).focus({ preventScroll: true });
  };
  const choices = element("div", "", "actions");
  choices.append(button("Use that one", keep(theirs)), button("Keep mine", keep(null)));
  paused = true;
  warn(problem, choices);
}

async function save() {
  if (saving || paused || !unsaved) return;
  saving = true;
  unsaved = false;
  let wait = PAUSE;
  try {
    const body = new FormData(form);
    body.set("course", "1");
    const request = { method: "POST", body, keepalive: route.value.length < 9000 };
    const response = await fetch(form.dataset.draftUrl, request);
    const reply = await response.json();
    if (response.status === 409) offerChoice(reply);
    else if (!response.ok) warn(reply.problem);
    else settle(reply);
  } catch {
    warn("The site cannot be reached, or you have been signed out. Trying again…");
    unsaved = true;
    wait = RETRY;
  }
  saving = false;
  timer = setTimeout(save, wait);
}

form.addEventListener("input", () => {
  unsaved = true;
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
});
form.addEventListener("submit", () => {
  unsaved = false;
});
document.addEventListener("visibilitychange", save);
form.addEventListener("route-read", ({ detail }) => {
  if (queueWarning) queueWarning.hidden = detail.route === form.dataset.standing;
});
