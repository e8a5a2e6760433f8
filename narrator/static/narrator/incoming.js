// What is pasted into the empty box is read at once. Reading enters nothing.

const box = document.querySelector("textarea[name=pasted]");
let wasEmpty = false;

box.addEventListener("beforeinput", () => {
  wasEmpty = !box.value;
});
box.addEventListener("input", ({ inputType }) => {
  if (wasEmpty && inputType === "insertFromPaste") box.form.requestSubmit(box.form.querySelector("[value=read]"));
});
