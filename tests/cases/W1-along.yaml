# The river may be followed here, and the beach may not.
format: 1
seed: example
scenario:
  map: |
    .ww.bb
  start: A1
  raft: A1
  terrains:
  - {letter: w, along: true}
  - {letter: b, along: false}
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
  - refused: [{who: Ben, why: river}]
    characters: {Ana: {ends: E1}}
