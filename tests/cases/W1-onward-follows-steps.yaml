# A mountain that is given only a cost has it on every square.
format: 1
seed: example
scenario:
  map: |
    .mmmmm
  start: A1
  raft: A1
  terrains: [{letter: m, steps: 2}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1'}
expect:
  days:
  - refused: [{who: Ben, why: too-long}]
    characters: {Ana: {ends: E1}}
