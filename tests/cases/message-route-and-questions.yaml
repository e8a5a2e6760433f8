# A message gives a route and the Sticks. The squares in its questions are no steps.
format: 1
seed: example
scenario:
  map: |
    ......
    ......
    ......
  start: A1
  raft: A1
  places:
  - {at: C2, name: The Mill}
  cast:
  - {name: Ana}
  - {name: Ben, clue: C2}
  - {name: Cy}
  - {name: Dee, start: F3}
  murderer: Cy
days:
- orders:
  - who: Ana
    message: |
      Morning! Sticks on cy, please:
      1. Have you ever been to the mill?
      2. Is there a clue at B3?
      3. Where will you stop today?

      And then B1, C2, search
  night: calm
expect:
  days:
  - refused: []
    characters:
      Ana: {path: [B1, C2], clues: [Ben], stuff: [tail]}
    answers:
    - {who: Cy, question: "Have you been to The Mill (C2)?", answer: "no"}
    - {question: "Was there a clue at B3?", answer: unknown}
    - {answer: A1}
    warnings: ["Passed over in Ana’s order: “Morning!”"]
