# Two questions, or one about a square off the map, are refused. The route stands.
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
  - {who: Ana, route: B1, interrogate: Cy, questions: [{kind: stop}, {kind: been, at: A1}]}
  - who: Ben
    interrogate: Cy
    questions: [{kind: stop}, {kind: been, at: A1}, {kind: clue, at: Z9}]
  night: calm
expect:
  days:
  - refused:
    - {who: Ana, part: interrogate, why: not-three}
    - {who: Ben, part: interrogate, why: off-map}
    characters: {Ana: {ends: B1, stuff: [sticks, tail]}}
    interrogations: []
