# A false camp on the raft shuts out no runner.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  days: 1
  powers: [{id: false-camp}]
  cast: [{name: Ana, start: C1}, {name: Ben}, {name: Cy, start: D1}]
  murderer: Cy
days:
- powers: [{who: Cy, use: false-camp, at: A1}]
  accusations: [{who: Ana, names: Cy}]
expect:
  days:
  - bulletin: {Cy: [A1]}
  champion: Ana
