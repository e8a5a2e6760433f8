// The page holds every moment of the day. This shows one of them, and picks out a character.

const slider = document.querySelector("#board-moment");
const picker = document.querySelector("#board-who");
const board = document.querySelector(".board");
const moments = board.querySelectorAll(".board-moment");

function showMoment() {
  const now = slider.valueAsNumber;
  const { name } = moments[now].dataset;
  slider.setAttribute("aria-valuetext", name);
  board.querySelector("#board-now").textContent = name;
  for (const layer of board.querySelectorAll("[data-first]")) {
    layer.toggleAttribute("hidden", now < layer.dataset.first || now > layer.dataset.last);
  }
  moments.forEach((moment, index) => {
    moment.classList.toggle("board-current", index === now);
    // One character's whole day is short enough to read at once.
    moment.open = index === now || Boolean(picker.value && moment.querySelector("li.board-own"));
  });
}

function pickOut() {
  board.classList.toggle("board-picking", Boolean(picker.value));
  for (const each of board.querySelectorAll("[data-who]")) {
    const own = Boolean(picker.value) && each.dataset.who.split(" ").includes(picker.value);
    each.classList.toggle("board-own", own);
  }
  showMoment();
}

slider.addEventListener("input", showMoment);
picker.addEventListener("change", pickOut);
board.querySelector(".board-controls").hidden = false;
pickOut();
