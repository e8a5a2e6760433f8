# The third tail is refused, and so is the first interrogation.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  tails: 2
  sticks: 0
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders: [{who: Ana, tail: Ben, interrogate: Cy}]
  night: calm
- orders: [{who: Ana, tail: Ben}]
  night: calm
- orders: [{who: Ana, tail: Ben}]
  night: calm
expect:
  days:
  - refused: [{who: Ana, part: interrogate, why: spent}]
    characters: {Ana: {stuff: [tail]}, Ben: {stuff: [tail, tail]}}
  - refused: []
    characters: {Ana: {stuff: []}}
  - refused: [{who: Ana, part: tail, why: spent}]
