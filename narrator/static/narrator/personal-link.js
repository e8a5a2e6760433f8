// Moves a personal link's code from the fragment, which browsers never send, into the form.

const form = document.getElementById("personal-link");

if (location.hash.length > 1 && location.hash !== "#main") {
  form.elements.code.value = location.hash;
  document.getElementById("paste")?.setAttribute("hidden", "");
  if ("returning" in form.dataset) form.submit();
}

// Following a link while this page is open changes only the fragment. A reload could post again.
addEventListener("hashchange", () => {
  if (location.hash !== "#main") location.replace(`${location.pathname}${location.search ? "" : "?again"}${location.hash}`);
});
