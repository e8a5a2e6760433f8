# Cy wakes at A1 and is shown at C1. A2 and D1 are each in reach of only one of them.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: false-camp, reach: 2}, {id: roadblock, reach: 1}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: false-camp, at: C1}]
  night: calm
- powers:
  - {who: Cy, use: roadblock, at: B2}
  - {who: Cy, use: roadblock, at: A2}
  - {who: Cy, use: roadblock, at: D1}
expect:
  days:
  - bulletin: {Cy: [C1]}
  - refused: [{why: out-of-range}, {why: out-of-range}]
    powers: [{at: B2}]
