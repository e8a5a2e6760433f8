# Ana pays three steps twice. Ben wakes on the square, and pays nothing.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: roadblock, steps: 3}]
  cast: [{name: Ana}, {name: Ben, start: B1}, {name: Cy}]
  murderer: Cy
days:
- powers: [{who: Cy, use: roadblock, at: B1}]
  orders:
  - {who: Ana, route: 'B1, C1, B1, A1'}
  - {who: Ben, route: 'C1, D1, E1, F1, G1, H1, I1, J1'}
expect:
  days:
  - characters: {Ana: {path: [B1, C1, B1]}, Ben: {ends: J1}}
