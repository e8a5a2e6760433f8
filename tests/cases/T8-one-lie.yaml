# One lie is allowed. A square where the target pauses is a true place to stop.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana, clue: B1}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - who: Ana
    interrogate: Ben
    questions: [{kind: been, at: B1}, {kind: clue, at: B1}, {kind: stop}]
  - {who: Ben, route: "B1, investigate, C1"}
  night: calm
  answers: [{who: Ben, to: Ana, say: ["yes", unknown, B1]}]
expect:
  days:
  - {refused: [], answers: [{answer: "yes"}, {answer: unknown}, {answer: B1}]}
