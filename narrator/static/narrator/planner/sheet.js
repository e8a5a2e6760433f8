// Where squares lie on the server's drawing of the map.

export class Sheet {
  constructor(element, island) {
    Object.assign(this, { element, island });
    this.cell = Number(element.dataset.cell);
    this.margin = Number(element.dataset.margin);
    this.width = element.viewBox.baseVal.width;
    this.height = element.viewBox.baseVal.height;
  }

  get scale() {
    return this.element.getBoundingClientRect().width / this.width;
  }

  corner(square) {
    const [row, column] = this.island.coordinates(square);
    return [this.margin + column * this.cell, this.margin + row * this.cell];
  }

  centre(square) {
    return this.corner(square).map((edge) => edge + this.cell / 2);
  }

  outline(square) {
    return `M${this.corner(square)}h${this.cell}v${this.cell}h${-this.cell}z`;
  }

  squareUnder({ clientX, clientY }) {
    const { left, top } = this.element.getBoundingClientRect();
    const cells = (pixels) => Math.floor((pixels / this.scale - this.margin) / this.cell);
    return this.island.squareAt(cells(clientY - top), cells(clientX - left));
  }

  // The path data of one move. It bows to the right, so that the way back never hides the way there.
  arc(from, to, bow) {
    const [[x, y], [toX, toY]] = [this.centre(from), this.centre(to)];
    const length = Math.hypot(toX - x, toY - y) || 1;
    const bendX = clamp((x + toX) / 2 - ((toY - y) / length) * bow, this.margin, this.width - this.margin);
    const bendY = clamp((y + toY) / 2 + ((toX - x) / length) * bow, this.margin, this.height - this.margin);
    return `M${x},${y}Q${bendX},${bendY} ${toX},${toY}`;
  }
}

export function clamp(value, least, most) {
  return Math.max(least, Math.min(value, most));
}
