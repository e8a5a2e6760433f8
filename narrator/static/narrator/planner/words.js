// What the planner says.

import { isPassage } from "./island.js";

const lists = new Intl.ListFormat("en-GB");
const DAY_IS_FULL = "The day is full. Undo to go somewhere else.";
const capital = (words) => words[0].toUpperCase() + words.slice(1);

function detour(island, barrier, goal) {
  if (barrier === "cliff") return `${capital(island.words.cliff)} blocks the direct way, so this goes round.`;
  const terrain = island.terrainAt(goal);
  return `You can cross ${/^[aeiou]/i.test(terrain) ? "an" : "a"} ${terrain} but not follow it, so this goes beside it.`;
}

export function inSteps(island, cost) {
  const whole = Math.floor(cost / island.step);
  const number = cost % island.step ? `${whole || ""}½` : whole;
  return `${number} ${cost > 0 && cost <= island.step ? "step" : "steps"}`;
}

export function routeText(legs) {
  return legs.map((leg) => leg.action).join(", ") || "stay put";
}

export function legWords(island, leg) {
  if (isPassage(leg)) return `${leg.action} to ${island.describe(leg.at)}`;
  return leg.enters ? island.describe(leg.at) : leg.action;
}

export function invitation(journey) {
  if (!journey) return "Choose a way that leads somewhere, then plan the rest of your day here.";
  return journey.left ? "Tap a square to go. Shaded ones are out of reach." : DAY_IS_FULL;
}

export function verdict(walked) {
  return walked ? "This route will be walked." : "This route will not be walked unless it is sent.";
}

export function stepsLeft({ island, left }) {
  return left ? `${inSteps(island, left)} left` : "No steps left";
}

export function ending({ island, end, legs }) {
  if (end in island.searches) {
    return `Already searched${island.searches[end] ? ": you found a clue" : ""}.`;
  }
  const planned = legs.some((leg) => leg.action === "investigate" && leg.at === end && !leg.lost);
  return planned ? "You search it today." : "Not searched yet.";
}

export function night({ island, end }) {
  if (!island.daysLeft) return ["None.", "This is the last day."];
  const dangers = island.dangers.length ? `you risk ${lists.format(island.dangers)}` : "nothing can harm you";
  return {
    safe: ["Safe.", "The night passes you by."],
    unknown: ["Safe only if empty.", `If this ${island.terrainAt(end)} is lived in, ${dangers}.`],
    "lived-in": ["Exposed:", `this ${island.terrainAt(end)} is lived in, ${island.dangers.length ? "so" : "but"} ${dangers}.`],
    exposed: island.dangers.length ? ["Exposed:", `${dangers}.`] : ["Exposed,", `but ${dangers}.`],
  }[island.riskAt(end)];
}

export function wayHome({ island, end }) {
  const { daysLeft, laterDusk: dusk } = island;
  const cost = island.homeFrom(end);
  if (cost === null) return ["No way back", "on foot from here."];
  if (!cost) return ["You end on it,", "as an accuser must."];
  const away = `${inSteps(island, cost)} away,`;
  if (!daysLeft) return [away, "which you would have to run."];
  const days = `${daysLeft} more day${daysLeft > 1 ? "s" : ""} (${inSteps(island, daysLeft * dusk).replace(" ", "\u00a0")})`;
  return [away, cost > daysLeft * dusk ? `too far to walk in ${days}.` : `with ${days}.`];
}

export function warnings({ island, entered, end, legs }) {
  const said = [...new Set(entered)].filter((at) => island.delayAt(at)).map((at) => {
    const { title, cost } = island.delays[at];
    return `${title || "A roadblock"} (${at}) will delay you by ${inSteps(island, cost)}.`;
  });
  const lost = legs.filter((leg) => leg.lost);
  if (lost.length) said.push(`The day will end at ${end}, cutting off: ${routeText(lost)}.`);
  if (entered.includes(island.raft) && end !== island.raft) {
    said.push(`This route crosses ${island.words.goal} but does not end there. To accuse, you must end on it.`);
  }
  return [...said, ...needlessSearches(island, legs)];
}

function needlessSearches(island, legs) {
  const searched = legs.filter((leg) => leg.action === "investigate").map((leg) => leg.at);
  return [...new Set(searched)].flatMap((at) => {
    const name = island.describe(at);
    if (at in island.searches && !island.leads.includes(at)) return `You have already searched ${name}, so expect no new clue there.`;
    const twice = searched.indexOf(at) !== searched.lastIndexOf(at) && !island.lairs.includes(at);
    return twice ? `This route searches ${name} more than once. Once is enough.` : [];
  });
}

export function outcome({ island, end, left }, goal, way) {
  const name = island.describe(goal);
  if (goal === end) return `Your route already ends at ${name}.`;
  if (!way) return `There is no way to ${name}.`;
  const cost = inSteps(island, way.cost);
  const barrier = island.barrier(end, goal);
  if (!way.legs.length) {
    if (!left) return DAY_IS_FULL;
    return `${name} is ${cost} away, and you have only ${inSteps(island, left)}.`;
  }
  const passage = way.legs.some(isPassage) ? " by a passage you know" : "";
  const result = way.arrives
    ? `To ${name}${passage}: ${cost}.`
    : `${name} is ${cost} away, out of reach today. You get as far as ${way.legs.at(-1).at}.`;
  return way.whole.length > 1 && barrier ? `${detour(island, barrier, goal)} ${result}` : result;
}

export function price({ island, end }, goal, way) {
  if (goal === end) return "your route ends here";
  if (!way) return "no way there";
  return inSteps(island, way.cost) + (way.arrives ? "" : ", not today");
}

export function survey(journey, goal, way) {
  const { island, end } = journey;
  const barrier = island.barrier(end, goal);
  const remarks = [
    island.terrainAt(goal),
    barrier && { cliff: `behind ${island.words.cliff}`, river: `along the ${island.terrainAt(goal)}` }[barrier],
    island.riskAt(goal) === "safe" && "safe at night",
    island.delayAt(goal) && "roadblock",
    island.passagesFrom(goal).length && "passage",
    goal in island.searches && "searched",
  ];
  return `${island.describe(goal)}, ${remarks.filter(Boolean).join(", ")}: ${price(journey, goal, way)}.`;
}
