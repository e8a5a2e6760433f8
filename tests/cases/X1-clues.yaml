# A clue taken on the day it is found is never seen, and can be found again.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana, clue: B1}
  - {name: Ben, clue: B1}
  - {name: Cy}
  murderer: Cy
days:
- rulings:
  - {who: Ana, kind: take-clue, value: Ben, reason: The order was late}
  - {who: Ben, kind: give-clue, value: Ana, reason: Won in a scene}
  orders: [{who: Ana, route: "B1, investigate"}]
  night: calm
- orders: [{who: Ana, route: investigate}, {who: Ben, route: "B1, investigate"}]
  night: calm
expect:
  days:
  - characters: {Ana: {clues: []}, Ben: {clues: [Ana]}}
  - characters: {Ana: {clues: [Ben]}, Ben: {clues: []}}
