# Eight steps keep the coffee, and nine drink it.
format: 1
seed: example
scenario:
  map: |
    ............
  start: A1
  raft: A1
  items: [{id: coffee, effect: steps, amount: 3, once: true}]
  cast:
  - {name: Ana, item: coffee}
  - {name: Ben, item: coffee}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1, G1, H1, I1, J1'}
expect:
  days:
  - characters:
      Ana: {stuff: [coffee, sticks, tail]}
      Ben: {ends: J1, stuff: [sticks, tail]}
