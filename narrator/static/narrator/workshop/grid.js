// The squares of a draft's map, as the server names and describes them.

export class Grid {
  constructor(state = JSON.parse(document.querySelector("#workshop-grid").textContent)) {
    Object.assign(this, { state, width: state.columns.length, height: state.rows.length });
  }

  squareAt(row, column) {
    return row in this.state.rows && column in this.state.columns ? `${this.state.columns[column]}${row + 1}` : null;
  }

  coordinates(square) {
    const [, letters, number] = square.match(/^([A-Z]+)(\d+)$/) ?? [];
    return [number - 1, this.state.columns.indexOf(letters)];
  }

  has(square) {
    return Boolean(this.squareAt(...this.coordinates(square)));
  }

  beside(square, [down, across]) {
    const [row, column] = this.coordinates(square);
    return this.squareAt(row + down, column + across);
  }

  around(square) {
    return [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => this.beside(square, [down, across]))).filter(Boolean);
  }

  box(one, other) {
    const [[row, column], [toRow, toColumn]] = [this.coordinates(one), this.coordinates(other)];
    return span(row, toRow).flatMap((down) => span(column, toColumn).map((across) => this.squareAt(down, across)));
  }

  thingsAt(square) {
    return this.state.things.filter(([at]) => at === square).map(([, what]) => what);
  }

  describe(square) {
    const [row, column] = this.coordinates(square);
    const cliffs = this.state.cliffs.filter((ends) => ends.includes(square));
    const walls = cliffs.map((ends) => `${this.state.cliff} towards ${ends.find((end) => end !== square)}`);
    const terrain = this.state.terrains[this.state.rows[row][column]];
    return `${square}: ${[terrain.toLowerCase(), ...this.thingsAt(square), ...walls].join(", ")}`;
  }
}

function span(from, to) {
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => Math.min(from, to) + step);
}
