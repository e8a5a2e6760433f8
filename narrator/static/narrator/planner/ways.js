// The cheapest ways on from a journey's end, counting known delays and remembered passages.

export class Ways {
  #best = new Map();

  constructor(journey) {
    this.journey = journey;
    this.#search(journey.island);
  }

  get reachable() {
    const { journey } = this;
    const today = [...this.#best].filter(([, way]) => journey.fits({ cost: way.arrives }));
    return new Set([journey.end, ...today.map(([square]) => square)]);
  }

  // `legs` is the part of the way that fits in the day. Null if there is no way at all.
  to(goal) {
    const { island, end, legs: before } = this.journey;
    if (!this.#best.has(goal)) return null;
    const step = island.movesFrom(end).find((leg) => leg.at === goal);
    const direct = step && this.journey.fits(step);
    const whole = direct ? [step] : this.#legsTo(goal);
    const legs = this.journey.plus(whole).legs.slice(before.length).filter((leg) => !leg.lost);
    const cost = direct ? step.cost : this.#best.get(goal).arrives;
    return { goal, whole, legs, cost, arrives: legs.length === whole.length };
  }

  #legsTo(goal) {
    const legs = [];
    for (let way = this.#best.get(goal); way.leg; way = way.before) legs.push(way.leg);
    return legs.reverse();
  }

  // Costs are small whole numbers, so a list for each time serves as the priority queue.
  #search(island) {
    const queue = [[{ at: this.journey.end, arrives: 0, leaves: 0, length: 0 }]];
    this.#best.set(this.journey.end, queue[0][0]);
    for (const ways of queue) {
      for (const before of ways ?? []) {
        if (this.#best.get(before.at) !== before) continue;
        const passages = island.passagesFrom(before.at).map((passage) => passage.leg);
        for (const leg of [...island.movesFrom(before.at), ...passages]) {
          const way = onward(island, before, leg);
          if (!beats(way, this.#best.get(way.at))) continue;
          this.#best.set(way.at, way);
          (queue[way.leaves] ??= []).push(way);
        }
      }
    }
  }
}

function onward(island, before, leg) {
  const [[row, column], [toRow, toColumn]] = [before.at, leg.at].map((at) => island.coordinates(at));
  const arrives = before.leaves + leg.cost;
  const length = before.length + Math.hypot(toRow - row, toColumn - column);
  return { at: leg.at, leg, before, arrives, leaves: arrives + island.delayAt(leg.at), length };
}

// Of two equally cheap ways the straighter wins, so that routes do not zigzag.
function beats(way, rival) {
  return !rival || (way.arrives - rival.arrives || way.length - rival.length + 1e-9) < 0;
}
