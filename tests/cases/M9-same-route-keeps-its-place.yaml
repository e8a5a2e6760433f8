# Retyping a route, adding an interrogation or sending a refused order costs no place in the queue.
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
  secrets: [{id: pack, at: C1, first_only: true, item: cure}]
days:
- orders:
  - {who: Ana, route: "B1, C1"}
  - {who: Ben, route: "B1, C1"}
  - {who: Ana, route: J1}
  - {who: Ana, route: "a1 -> b1 -> c1", interrogate: Cy}
  night: calm
expect:
  days:
  - characters: {Ana: {secrets: [pack], stuff: [cure, tail]}, Ben: {secrets: []}}
    interrogations: [{who: Ana, target: Cy}]
