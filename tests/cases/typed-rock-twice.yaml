# Rock takes a step and a half, so writing it twice is ambiguous.
format: 1
seed: example
scenario:
  map: |
    .r.
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders: [{who: Ana, route: "B1, B1, C1"}]
  night: calm
expect:
  days:
  - refused: [{who: Ana, part: route, why: unreadable}]
