# Two coffees give one step, and one is left for another day.
format: 1
seed: example
scenario:
  map: |
    ............
  start: A1
  raft: A1
  items: [{id: coffee, effect: steps, once: true}]
  cast:
  - {name: Ana, item: coffee}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- rulings: [{who: Ana, kind: extra-item, value: coffee, reason: A test}]
  orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1, J1'}
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1, J1, K1'}
expect:
  days:
  - refused: [{who: Ana, why: too-long}]
    characters: {Ana: {ends: J1, stuff: [coffee, sticks, tail]}}
