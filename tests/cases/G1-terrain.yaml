# A canoe follows the river and does nothing for the ocean. Fins make that one step a square.
format: 1
seed: example
scenario:
  map: |
    .wwooo
  start: A1
  raft: A1
  items:
  - {id: canoe, effect: terrain, against: river}
  - {id: fins, effect: terrain, against: ocean}
  cast:
  - {name: Ana, item: canoe}
  - {name: Ben, item: canoe}
  - {name: Cy, item: fins, start: C1}
  - {name: Di, item: fins}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1'}
  - {who: Cy, route: 'D1, E1, F1, E1, D1, E1, F1, E1'}
  - {who: Di, route: 'B1, C1'}
expect:
  days:
  - refused: [{who: Ben, why: too-long}, {who: Di, why: river}]
    characters: {Ana: {ends: E1}, Cy: {ends: E1}}
