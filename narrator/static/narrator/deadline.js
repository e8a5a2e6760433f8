// Keeps each deadline's countdown running, and adds the reader's own time beside the game's.

const MINUTE = 60;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

function timeLeft(seconds) {
  const part = (unit, within) => Math.floor((seconds % within) / unit);
  const days = Math.floor(seconds / DAY);
  if (days) return `${days} day${days > 1 ? "s" : ""} ${part(HOUR, DAY)} h left`;
  if (seconds >= HOUR) return `${part(HOUR, DAY)} h ${part(MINUTE, HOUR)} min left`;
  return `${part(MINUTE, HOUR)} min ${part(1, MINUTE)} s left`;
}

function inZone(moment, timeZone) {
  const day = { weekday: "short", day: "numeric", month: "short" };
  return moment.toLocaleString("en-GB", { ...day, hour: "2-digit", minute: "2-digit", timeZone });
}

for (const deadline of document.querySelectorAll(".deadline")) {
  // Counted from the server's figure, since the reader's clock may be wrong.
  const end = Date.now() + deadline.dataset.secondsLeft * 1000;
  const show = () => {
    const seconds = Math.round((end - Date.now()) / 1000);
    const left = seconds > 0 ? timeLeft(seconds) : deadline.dataset.passed;
    deadline.querySelector(".deadline-left").textContent = left;
    deadline.classList.toggle("deadline-soon", seconds < HOUR);
  };
  show();
  setInterval(show, 1000);

  const { gameZone } = deadline.dataset;
  const moment = new Date(deadline.querySelector("time").dateTime);
  if (gameZone && inZone(moment) !== inZone(moment, gameZone)) {
    deadline.querySelector(".deadline-own").textContent = `${inZone(moment)} for you`;
  }
}
