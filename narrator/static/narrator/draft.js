// Saves the route as a draft while it is being planned. A draft is never an order.

const PAUSE = 700;
const RETRY = 5000;

const form = document.querySelector("#route-form");
const state = document.querySelector("#draft-state");
const queueWarning = document.querySelector("#queue-warning");
const { route, draft_version: version, use_draft: fallBack } = form.elements;

let timer;
let saving = false;
let unsaved = false;
let paused = false;

function element(tag, text, className = "") {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function say(headline, ...details) {
  state.replaceChildren(element("b", headline), " ", ...details);
}

function button(label, choose) {
  const made = element("button", label, "btn btn-outline-dark btn-sm");
  made.type = "button";
  made.addEventListener("click", choose);
  return made;
}

function offerChoice({ problem, theirs, version: latest }) {
  const keep = (text) => () => {
    paused = false;
    version.value = latest;
    route.value = text ?? route.value;
    route.dispatchEvent(new Event("input", { bubbles: true }));
    route.focus();
  };
  const choices = element("div", "", "actions");
  choices.append(button("Use that one", keep(theirs)), button("Keep mine", keep(null)));
  paused = true;
  say("Not saved.", problem, choices);
}

async function save() {
  if (saving || paused || !unsaved) return;
  saving = true;
  unsaved = false;
  let wait = PAUSE;
  try {
    const request = { method: "POST", body: new FormData(form), keepalive: route.value.length < 9000 };
    const response = await fetch(form.dataset.draftUrl, request);
    const reply = await response.json();
    if (response.status === 409) offerChoice(reply);
    else if (!response.ok) say("Not saved.", reply.problem);
    else {
      version.value = reply.version;
      const instead = fallBack?.checked && !("standing" in form.dataset);
      say("Draft saved, not submitted.", instead ? "If it is legal, it counts at the deadline." : "");
    }
  } catch {
    say("Not saved.", "The site cannot be reached, or you have been signed out. Trying again…");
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
