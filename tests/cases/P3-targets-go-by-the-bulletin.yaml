# Ana is beside the false camp, and joins Cy where he really is. Ben is there, and out of range.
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
  cast: [{name: Ana, start: F1}, {name: Ben}, {name: Cy}]
  murderer: Cy
days:
- powers: [{who: Cy, use: false-camp, at: E1}]
  night: calm
- orders:
  - {who: Ana, tail: Cy}
  - {who: Ben, tail: Cy}
  - {who: Cy, route: A2}
expect:
  days:
  - bulletin: {Cy: [E1]}
  - refused: [{who: Ben, why: out-of-range}]
    characters: {Ana: {path: [A2]}}
