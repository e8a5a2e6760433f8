# It serves on the day of its use, for two lies at most, and is gone though it was not needed.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  powers: [{id: second-lie}]
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers: [{who: Cy, use: second-lie}]
  orders:
  - who: Ana
    interrogate: Cy
    questions: [{kind: been, at: B1}, {kind: been, at: C1}, {kind: stop}]
  answers: [{who: Cy, to: Ana, say: ["yes", "yes", E1]}]
  night: calm
- orders:
  - who: Ben
    interrogate: Cy
    questions: [{kind: been, at: B1}, {kind: been, at: C1}, {kind: stop}]
  answers: [{who: Cy, to: Ben, say: ["yes", "yes", A1]}]
expect:
  days:
  - refused: [{who: Cy, why: too-many-lies}]
  - refused: [{who: Cy, why: too-many-lies}]
