# Neither the raft nor the only way through can be blocked. A dead end can.
format: 1
seed: example
scenario:
  map: |
    ....
  start: A1
  raft: A1
  powers: [{id: roadblock}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers:
  - {who: Cy, use: roadblock, at: D1}
  - {who: Cy, use: roadblock, at: A1}
  - {who: Cy, use: roadblock, at: C1}
expect:
  days:
  - refused: [{why: unfit-square}, {why: unfit-square}]
    powers: [{at: D1}]
