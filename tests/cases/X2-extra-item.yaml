# An extra item is there at dawn. One that is given comes at dusk, in time for the night.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy, item: antidote}
  murderer: Cy
days:
- orders: [{who: Ana, tail: Cy}, {who: Ben, tail: Cy}]
  night: calm
- rulings:
  - {who: Ana, kind: extra-item, value: tail, reason: A prize}
  - {who: Ben, kind: give-item, value: tail, reason: A slip of ours}
  - {who: Ben, kind: give-item, value: antidote, reason: A slip of ours}
  - {who: Cy, kind: take-item, value: antidote, reason: Dealt in error}
  orders: [{who: Ana, tail: Cy}, {who: Ben, tail: Cy}]
  night: {Ben: sickness, Cy: sickness}
expect:
  days:
  - refused: []
  - refused: [{who: Ben, part: tail, why: spent}]
    characters:
      Ana: {sees: [Cy], stuff: [sticks]}
      Ben: {night: nothing, stuff: [antidote, sticks, tail]}
      Cy: {night: sickness, stuff: [sticks, tail]}
