# A game that offers none.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: second-lie}]
expect:
  days:
  - refused: [{who: Cy, part: power, why: no-power}]
