# Ben follows for nine steps on Ana's coffee, and keeps his own.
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
  - {name: Ben, item: coffee}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1, J1'}
  - {who: Ben, tail: Ana}
expect:
  days:
  - characters:
      Ana: {stuff: [sticks, tail]}
      Ben: {ends: J1, stuff: [coffee, sticks]}
