# Narrators are told what was passed over in orders, joint routes and routes from forks.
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
  secrets:
  - {id: gully, at: E3, options: [{id: slide, to: F1}]}
  cast:
  - {name: Ana}
  - {name: Ben, clue: C2}
  - {name: Cy}
  - {name: Dee, start: F3}
  murderer: Cy
days:
- orders:
  - {who: Ana, tail: Ben}
  - {who: Ben, tail: Ana}
  - {who: Cy, route: "B1, C1\n\nEDIT: B2, B3"}
  - {who: Dee, route: "> F2\nE2 (gingerly), E3"}
  forks:
  - {who: Dee, fork: gully, choice: slide, route: "Wheee!\nE1"}
  joint:
  - {lead: Ana, route: "A2\nThanks, both of us"}
  night: calm
expect:
  days:
  - refused:
    - {who: Cy, part: route, why: unreadable}
    warnings:
    - "Passed over in Dee’s order: “F2”, “(gingerly)”"
    - "Passed over in Ana’s joint route: “Thanks, both of us”"
    - "Passed over in Dee’s route from a fork: “Wheee!”"
