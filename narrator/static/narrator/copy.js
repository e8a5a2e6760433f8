// Copy buttons. They stay hidden without scripts, when the boxes can still be copied by hand.

async function copy(box) {
  try {
    await navigator.clipboard.writeText(box.value);
    return true;
  } catch {
    // A site served over plain HTTP has no clipboard object.
    box.select();
    return document.execCommand("copy");
  }
}

for (const button of document.querySelectorAll("[data-copy]")) {
  const status = button.parentElement.querySelector("[role=status]");
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copy(document.getElementById(button.dataset.copy));
    // Only one post is on the clipboard, and pasting the wrong one gives secrets away.
    for (const other of document.querySelectorAll(".forum-box [role=status]")) other.textContent = "";
    status.textContent = copied ? "Copied." : "It is selected: copy it yourself.";
  });
}

// The queue of messages to send. A part is recorded only once it is on the clipboard.
for (const button of document.querySelectorAll("[data-copy-and-next]")) {
  const { form } = button;
  const byHand = form.querySelector("[data-by-hand]");
  let busy = false;
  [button.hidden, byHand.hidden] = [false, true];
  if ("focus" in button.dataset) button.focus({ preventScroll: true });
  // A held key or a double click would copy the next message before this one was pasted.
  button.addEventListener("keydown", (event) => event.repeat && event.key !== "Tab" && event.preventDefault());
  button.addEventListener("click", async (event) => {
    if (busy || event.detail > 1) return;
    busy = true;
    if (await copy(document.getElementById(button.dataset.copyAndNext))) {
      form.elements.copied.value = "yes";
      form.submit();
    } else {
      [busy, byHand.hidden] = [false, false];
      form.querySelector("[role=alert]").textContent =
        "It could not be copied, so nothing is marked. It is selected: copy it yourself, send it, and press “Sent, next”.";
    }
  });
}
