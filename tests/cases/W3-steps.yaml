# A day of five steps.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  steps: 5
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1, investigate'}
expect:
  days:
  - refused: [{who: Ben, why: too-long}]
    characters: {Ana: {ends: F1}}
