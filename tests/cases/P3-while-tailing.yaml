# A tailer is shown at a false camp, and can be targeted there.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: false-camp}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: false-camp, at: B2}]
  orders: [{who: Ana, route: 'B1, C1, D1, E1'}, {who: Cy, tail: Ana}]
  night: calm
- orders: [{who: Ben, interrogate: Cy}]
expect:
  days:
  - bulletin: {Cy: [B2]}
    characters: {Cy: {ends: E1}}
  - interrogations: [{who: Ben, target: Cy}]
