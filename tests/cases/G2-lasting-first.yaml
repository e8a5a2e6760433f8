# Boots and coffee add up, and the boots are drawn on first.
format: 1
seed: example
scenario:
  map: |
    ............
  start: A1
  raft: A1
  items:
  - {id: coffee, effect: steps, once: true}
  - {id: boots, effect: steps}
  cast:
  - {name: Ana, item: coffee}
  - {name: Ben, item: coffee}
  - {name: Cy}
  murderer: Cy
days:
- rulings:
  - {who: Ana, kind: extra-item, value: boots, reason: A test}
  - {who: Ben, kind: extra-item, value: boots, reason: A test}
  orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1, J1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1, G1, H1, I1, J1, K1'}
expect:
  days:
  - characters:
      Ana: {stuff: [boots, coffee, sticks, tail]}
      Ben: {ends: K1, stuff: [boots, sticks, tail]}
