# Neither the day's route nor a spyglass brings a square into reach. A kidnapping does.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: roadblock, reach: 1}]
  items: [{id: spyglass, effect: reach, amount: 9}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy, item: spyglass}
  murderer: Cy
days:
- orders: [{who: Cy, route: 'B2, C2'}]
  powers: [{who: Cy, use: roadblock, at: D2}]
  night: {Cy: kidnap H2}
- powers: [{who: Cy, use: roadblock, at: I2}]
expect:
  days:
  - refused: [{who: Cy, why: out-of-range}]
    characters: {Cy: {ends: C2}}
  - powers: [{use: roadblock, at: I2}]
