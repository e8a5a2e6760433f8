# On the last day, the Hut takes 1 + 2 + 1 + 4 steps, and the Mill 1 + 3 + 1 + 5.
format: 1
seed: example
scenario:
  map: |
    ........
  start: A1
  raft: A1
  days: 2
  powers: [{id: move-clue}]
  places: [{at: C1, name: Well}, {at: E1, name: Hut}, {at: F1, name: Mill}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: move-clue, at: C1, to: F1}, {who: Cy}]
  night: calm
- powers:
  - {who: Cy, use: move-clue, at: C1, to: E1}
  - {who: Cy, use: move-clue, at: C1, to: F1}
expect:
  days:
  - refused: []
  - refused: [{why: unfit-square}]
    powers: [{to: E1}]
