# An option that leads nowhere costs nothing and leaves the route alone. The last answer counts.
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
  secrets:
  - {id: box, at: B1, options: [{id: grab, item: cure}, {id: read, reveal: Ben}]}
days:
- orders: [{who: Ana, route: B1 C1 D1 E1 F1 G1 H1 I1}, {who: Cy, tail: Ana}]
  forks:
  - {who: Ana, fork: box, choice: grab}
  - {who: Ana, fork: box, choice: read, route: A1}
  night: calm
expect:
  days:
  - characters:
      Ana: {ends: I1, clues: [Ben], stuff: [sticks, tail]}
      Cy: {ends: I1, clues: [Ben], secrets: [box]}
