# A silent target answers truly, by what they knew at dawn and today's route.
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
expect:
  days:
  - characters: {Ana: {stuff: [tail]}}
    answers:
    - {who: Ben, to: Ana, question: "Have you been to B1?", answer: "no"}
    - {who: Ben, to: Ana, question: "Was there a clue at B1?", answer: unknown}
    - {who: Ben, to: Ana, answer: C1}
