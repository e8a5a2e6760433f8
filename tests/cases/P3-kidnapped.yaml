# The bulletin tells the truth. The power is spent, and its trace stays.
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
  night: {Cy: kidnap C3, Ana: nothing}
- powers: [{who: Cy, use: false-camp, at: B2}]
  orders: [{who: Ana, route: 'B2, investigate'}]
expect:
  days:
  - bulletin: {Cy: [A1, C3]}
  - refused: [{who: Cy, why: spent}]
    characters: {Ana: {evidence: [trace/false-camp]}}
