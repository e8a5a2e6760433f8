# A lie in free text is the one lie. Questions stand though their asker is written out.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders:
  - who: Ana
    interrogate: Cy
    questions: &three
    - {kind: been, at: A1}
    - {kind: stop}
    - {kind: free, text: "Whom did you meet?", approved: true}
  - {who: Ben, interrogate: Cy, questions: *three}
  night: calm
  answers:
  - {who: Cy, to: Ana, say: ["yes", A1, Nobody at all], lie: 3}
  - {who: Cy, to: Ben, say: ["no", A1, Nobody at all], lie: 3}
  accusations: [{who: Ana, names: Ben}]
expect:
  days:
  - refused: [{who: Cy, part: answers, why: too-many-lies}]
    verdicts: [{who: Ana, verdict: wrong}]
    answers:
    - {to: Ana, answer: "yes"}
    - {to: Ana, answer: A1}
    - {to: Ana, question: "Whom did you meet?", answer: Nobody at all}
    - {to: Ben, answer: "yes"}
    - {to: Ben, answer: A1}
    - {to: Ben, answer: ""}
