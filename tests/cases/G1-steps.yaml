# Lasting boots add two steps every day, and no more.
format: 1
seed: example
scenario:
  map: |
    ............
  start: A1
  raft: A1
  items: [{id: boots, effect: steps, amount: 2}]
  cast:
  - {name: Ana, item: boots}
  - {name: Ben, item: boots}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1, J1, K1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1, G1, H1, I1, J1, K1, L1'}
expect:
  days:
  - refused: [{who: Ben, why: too-long}]
    characters: {Ana: {ends: K1, stuff: [boots, sticks, tail]}}
