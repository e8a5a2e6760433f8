# One a day, in the ruling's order. None spends the power.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  powers: [{id: false-camp, reach: 2}, {id: second-lie}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- {night: calm, powers: [{who: Cy, use: roadblock, at: Z9}]}
- {night: calm, powers: [{who: Cy, use: false-camp}, {who: Cy, use: second-lie, at: Z9}]}
- {night: calm, powers: [{who: Cy, use: false-camp, at: Z9}]}
- {night: calm, powers: [{who: Cy, use: false-camp, at: D1}]}
- {night: calm, powers: [{who: Cy, use: false-camp, at: C3}]}
- {night: calm, powers: [{who: Cy, use: false-camp, at: Z9}]}
expect:
  days:
  - refused: [{why: no-power}]
  - refused: [{why: unreadable}, {why: unreadable}]
  - refused: [{why: off-map}]
  - refused: [{why: out-of-range}]
  - refused: []
    powers: [{who: Cy, use: false-camp, at: C3}]
  - refused: [{why: spent}]
