# Questions sent later keep the route. Free text is not approved, and so it lapses.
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
  - {who: Ana, message: "B1, C1"}
  - {who: Ben, message: "Tail Ana"}
  - {who: Ana, message: "Also, I interrogate Cy."}
  - {who: Ben, message: "Ask Cy: Why the spade? Whose is it? Who lent it?"}
  - {who: Cy, message: ""}
  night: calm
expect:
  days:
  - refused:
    - {who: Cy, part: route, why: unreadable}
    characters:
      Ana: {path: [B1, C1], stuff: [tail]}
      Ben: {path: [B1, C1], stuff: [sticks]}
    interrogations:
    - {who: Ana, target: Cy}
