# A tail is read from a message and then judged by the rules. A doubt is a refusal.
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
  - {who: Ben, message: "B2, B3"}
  - {who: Ana, message: "[quote]B1, C1[/quote]\nThanks! I'll shadow Ben."}
  - {who: Cy, message: "B1\nunless I can tail Ana"}
  - {who: Dee, message: "tail ana"}
  night: calm
expect:
  days:
  - refused:
    - {who: Cy, part: route, why: unreadable}
    - {who: Dee, part: tail, why: out-of-range}
    characters:
      Ana: {path: [B2, B3], sees: [Ben]}
      Cy: {path: []}
