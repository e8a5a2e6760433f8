// Looks things up in what island/planning.py supplies. Costs are in half steps.

const BARRIERS = { c: "cliff", r: "river" };
const ZERO = "0".charCodeAt();
const RISKS = { s: "safe", "?": "unknown", l: "lived-in", x: "exposed" };

export class Island {
  #index;

  constructor(data) {
    Object.assign(this, data);
    this.width = data.columns.length;
    this.height = data.moves.length / this.width;
    this.squares = data.moves.map(
      (_, index) => data.columns[index % this.width] + (Math.floor(index / this.width) + 1),
    );
    this.#index = new Map(this.squares.map((square, index) => [square, index]));
  }

  squareAt(row, column) {
    const inside = row >= 0 && row < this.height && column >= 0 && column < this.width;
    return inside ? this.squares[row * this.width + column] : null;
  }

  coordinates(square) {
    const index = this.#index.get(square);
    return [Math.floor(index / this.width), index % this.width];
  }

  beside(square, [down, across]) {
    const [row, column] = this.coordinates(square);
    return this.squareAt(row + down, column + across);
  }

  movesFrom(square) {
    return this.#exits(square)
      .filter(({ at, sign }) => at && !BARRIERS[sign])
      .map(({ at, sign }) => ({ action: at, at, cost: sign.charCodeAt() - ZERO, enters: true }));
  }

  barrier(from, to) {
    return BARRIERS[this.#exits(from).find(({ at }) => at === to)?.sign];
  }

  passagesFrom(square) {
    return this.passages.filter((passage) => passage.from === square);
  }

  pause(action, at) {
    return { action, at, cost: this.pauses[action], enters: false };
  }

  delayAt(square) {
    return this.delays[square]?.cost ?? 0;
  }

  terrainAt(square) {
    return this.terrainNames[this.terrain[this.#index.get(square)]];
  }

  riskAt(square) {
    return RISKS[this.night[this.#index.get(square)]];
  }

  homeFrom(square) {
    return this.home[this.#index.get(square)];
  }

  describe(square) {
    return this.places[square] ? `${this.places[square]} (${square})` : square;
  }

  #exits(square) {
    const signs = this.moves[this.#index.get(square)];
    return this.directions.map((way, index) => ({ at: this.beside(square, way), sign: signs[index] }));
  }
}

export const isPassage = (leg) => leg.enters && leg.action !== leg.at;
