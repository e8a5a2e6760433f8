# The last lawful use stands. One that is replaced or taken back is not spent.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: false-camp}, {id: roadblock}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: false-camp, at: C2}, {who: Cy}]
  night: calm
- powers:
  - {who: Cy, use: false-camp, at: C2}
  - {who: Cy, use: roadblock, at: B2}
  - {who: Cy, use: false-camp, at: J1}
  night: calm
- powers: [{who: Cy, use: false-camp, at: C2}]
  night: calm
expect:
  days:
  - bulletin: {Cy: [A1]}
  - refused: [{why: out-of-range}]
    powers: [{use: roadblock, at: B2}]
    bulletin: {Cy: [A1]}
  - bulletin: {Cy: [C2]}
