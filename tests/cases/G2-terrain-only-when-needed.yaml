# Crossing the river needs no canoe. Following it does, and one lasts the day.
format: 1
seed: example
scenario:
  map: |
    .w.www.
  start: A1
  raft: A1
  items: [{id: canoe, effect: terrain, against: river, once: true}]
  cast:
  - {name: Ana, item: canoe}
  - {name: Ben, item: canoe}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1, G1'}
  night: calm
- orders: [{who: Ben, route: 'F1, E1'}]
expect:
  days:
  - characters:
      Ana: {stuff: [canoe, sticks, tail]}
      Ben: {ends: G1, stuff: [sticks, tail]}
  - refused: [{who: Ben, why: river}]
