# The ocean is the only other square on which anyone can land.
format: 1
seed: example
scenario:
  map: |
    .bbbbo
  start: A1
  raft: A1
  terrains:
  - {letter: b, landing: false}
  - {letter: o, landing: true}
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- night: {Ana: kidnap, Ben: kidnap}
expect:
  days:
  - bulletin: {Ana: [A1, F1], Ben: [A1, F1]}
