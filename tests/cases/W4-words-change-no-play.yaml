# The message has the scenario's word. The codes and the play are as ever.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  cliffs: [C1|D1]
  tiles: indoor
  words: {world: the house, people: guests, goal: the hall, cliff: wall}
  dangers: [{id: kidnap, name: the Ghost}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - {who: Ana, route: 'B1, C1, D1'}
  - {who: Ben, route: 'B1, C1'}
  night: {Ben: kidnap B1}
  accusations: [{who: Ben, names: Cy}]
expect:
  days:
  - refused:
    - {who: Ana, why: cliff, message: 'Step 3 (D1): a wall blocks the way from C1. Go round it.'}
    - {who: Ben, why: not-at-raft}
    characters: {Ben: {night: kidnap, wakes: B1}}
