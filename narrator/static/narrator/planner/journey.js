// A route laid against the day's clock, with the delays that the character knows of.

export class Journey {
  constructor(island, start, legs) {
    Object.assign(this, { island, start, end: start.at, clock: start.clock });
    this.entered = [];
    this.spans = [{ kind: "gone", until: start.clock }];
    if (start.from) this.#enter(start.at);
    let paid = start.clock;
    let lost = false;
    this.legs = legs.map((leg) => {
      paid = Math.max(paid, this.clock) + leg.cost;
      lost ||= !this.fits(leg);
      if (!lost) this.#take(leg);
      return { ...leg, lost, step: Math.ceil(paid / island.step) };
    });
    this.cutShort = lost;
  }

  get left() {
    return this.cutShort ? 0 : Math.max(this.island.dusk - this.clock, 0);
  }

  fits(leg) {
    return !this.cutShort && this.clock + leg.cost <= this.island.dusk;
  }

  plus(legs) {
    return new Journey(this.island, this.start, [...this.legs, ...legs]);
  }

  #take(leg) {
    this.#spend("spent", leg.cost);
    if (leg.enters) this.#enter(leg.at);
  }

  #enter(square) {
    this.end = square;
    this.entered.push(square);
    this.#spend("delayed", this.island.delayAt(square));
  }

  #spend(kind, cost) {
    this.clock += cost;
    this.spans.push({ kind, until: this.clock });
  }
}
