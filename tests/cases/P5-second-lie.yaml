# It waits a day, and serves for the first asker by name, though Ben's order came first.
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
  night: calm
- orders:
  - who: Ben
    interrogate: Cy
    questions: [{kind: been, at: B1}, {kind: been, at: C1}, {kind: stop}]
  - who: Ana
    interrogate: Cy
    questions: [{kind: been, at: B1}, {kind: been, at: C1}, {kind: stop}]
  answers:
  - {who: Cy, to: Ana, say: ["yes", "yes", A1]}
  - {who: Cy, to: Ben, say: ["yes", "yes", A1]}
expect:
  days:
  - powers: [{who: Cy, use: second-lie}]
  - refused: [{who: Cy, part: answers, why: too-many-lies}]
    answers:
    - {to: Ana, answer: "yes"}
    - {to: Ana, answer: "yes"}
    - {to: Ana, answer: A1}
    - {to: Ben, answer: "no"}
    - {to: Ben, answer: "no"}
    - {to: Ben, answer: A1}
