# Ana's last move falls on step 9. Ben is delayed after his last, and needs nothing.
format: 1
seed: example
scenario:
  map: |
    ............
  start: A1
  raft: A1
  items: [{id: coffee, effect: steps, once: true}]
  secrets: [{id: mud, at: H1, delay: 1}]
  cast:
  - {name: Ana, item: coffee}
  - {name: Ben, item: coffee}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1'}
  - {who: Ben, route: 'wait, B1, C1, D1, E1, F1, G1, H1'}
expect:
  days:
  - characters:
      Ana: {ends: I1, stuff: [sticks, tail]}
      Ben: {ends: H1, stuff: [coffee, sticks, tail]}
