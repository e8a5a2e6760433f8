# Half a step a square, then 3 to enter and 2 to go on: exactly a day.
format: 1
seed: example
scenario:
  map: |
    .rrmm..
  start: A1
  raft: A1
  terrains:
  - {letter: r, name: walkway, steps: 0.5}
  - {letter: m, name: rubble, steps: 3, onward: 2}
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1, G1, F1'}
expect:
  days:
  - refused: [{who: Ben, part: route, why: too-long}]
    characters: {Ana: {ends: G1}}
