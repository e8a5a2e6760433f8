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
