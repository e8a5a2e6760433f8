# Behind another leader, Cy is held up by his own roadblock.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: roadblock}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: roadblock, at: B1}]
  orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1'}
  - {who: Cy, tail: Ana}
expect:
  days:
  - characters: {Cy: {ends: G1}}
