# A trace lies there from dawn, and moving the Well's clues leaves it behind.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: false-camp}, {id: move-clue}]
  places: [{at: B1, name: Well}, {at: F1, name: Hut}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: false-camp, at: B1}]
  orders: [{who: Ana, route: 'B1, investigate'}]
  night: calm
- powers: [{who: Cy, use: move-clue, at: B1, to: F1}]
  orders: [{who: Ben, route: 'B1, investigate'}]
expect:
  days:
  - characters: {Ana: {evidence: [trace/false-camp]}}
  - characters: {Ben: {evidence: [trace/false-camp, trace/move-clue]}}
