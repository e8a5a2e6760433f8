# E1 is 8 steps away, and F1 is 9.
format: 1
seed: example
scenario:
  map: |
    .oo...
  start: A1
  raft: A1
  powers: [{id: false-camp, reach: 5}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers:
  - {who: Cy, use: false-camp, at: E1}
  - {who: Cy, use: false-camp, at: F1}
  night: calm
expect:
  days:
  - refused: [{why: unfit-square}]
    bulletin: {Cy: [E1]}
