# The roadblock and the mud both cost steps, and the mud still gives its cure.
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
  secrets: [{id: mud, at: B1, delay: 1, item: cure}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: roadblock, at: B1}]
  orders: [{who: Ana, route: 'B1, C1, D1, E1, F1, G1, H1, I1'}]
  night: calm
expect:
  days:
  - characters: {Ana: {ends: F1, stuff: [cure, sticks, tail]}}
