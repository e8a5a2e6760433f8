# No refusal says that the Well is bare. The power is spent, and leaves its trace.
format: 1
seed: example
scenario:
  map: |
    ........
  start: A1
  raft: A1
  powers: [{id: move-clue}]
  places: [{at: B1, name: Well}, {at: F1, name: Hut}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: move-clue, at: B1, to: F1}]
  orders: [{who: Ana, route: 'B1, investigate'}]
  night: calm
- powers: [{who: Cy, use: move-clue, at: B1, to: F1}]
expect:
  days:
  - refused: []
    characters: {Ana: {evidence: [trace/move-clue]}}
  - refused: [{why: spent}]
