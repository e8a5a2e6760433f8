# Healing gives back the two steps that sickness would take.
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
- night: {Ana: sickness, Ben: sickness, Cy: nothing}
- rulings: [{who: Ana, kind: heal, reason: The doctor called}]
  orders:
  - {who: Ana, route: B1 C1 D1 E1 F1 G1 H1 I1}
  - {who: Ben, route: B1 C1 D1 E1 F1 G1 H1 I1}
  night: calm
expect:
  days:
  - {}
  - {characters: {Ana: {ends: I1}}, refused: [{who: Ben, why: too-long}]}
