# The fins go on a cheaper move, though the day had steps to spare. So does the rope on a cliff.
format: 1
seed: example
scenario:
  map: |
    .o..
  start: A1
  raft: A1
  cliffs: [C1|D1]
  items:
  - {id: fins, effect: terrain, against: ocean, once: true}
  - {id: rope, effect: terrain, against: cliff, once: true}
  cast:
  - {name: Ana, item: fins}
  - {name: Ben, item: rope}
  - {name: Cy, item: rope}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: B1}
  - {who: Ben, route: 'B1, C1, D1'}
  - {who: Cy, route: 'B1, C1'}
expect:
  days:
  - characters:
      Ana: {stuff: [sticks, tail]}
      Ben: {ends: D1, stuff: [sticks, tail]}
      Cy: {stuff: [rope, sticks, tail]}
