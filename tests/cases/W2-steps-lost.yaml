# This sickness is certain, and costs three steps.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  dangers:
  - {id: nothing, odds: 0}
  - {id: sickness, name: the Chill, odds: 100, steps: 3}
  - {id: smokie, odds: 0}
  - {id: kidnap, odds: 0}
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders: []
- orders:
  - {who: Ana, route: 'B1, C1, D1, E1, F1'}
  - {who: Ben, route: 'B1, C1, D1, E1, F1, G1'}
expect:
  days:
  - characters: {Ana: {night: sickness}, Ben: {night: sickness}, Cy: {night: sickness}}
  - refused: [{who: Ben, why: too-long}]
    characters: {Ana: {ends: F1}}
