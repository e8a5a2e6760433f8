# Extra steps are one character's, and last until the exemption is ended.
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
- rulings: [{who: Ana, kind: extra-steps, value: 1, reason: A prize}]
  orders:
  - {who: Ana, route: B1 C1 D1 E1 F1 G1 H1 I1 J1}
  - {who: Ben, route: B1 C1 D1 E1 F1 G1 H1 I1 J1}
  night: calm
- orders: [{who: Ana, route: I1 H1 G1 F1 E1 D1 C1 B1 A1}]
  night: calm
- rulings: [{who: Ana, kind: end-exemptions, reason: Time is up}]
  orders: [{who: Ana, route: B1 C1 D1 E1 F1 G1 H1 I1 J1}]
  night: calm
expect:
  days:
  - characters: {Ana: {ends: J1}, Ben: {ends: A1}}
    refused: [{who: Ben, why: too-long}]
    warnings: ["The bulletin moves Ana from A1 to J1, more than a day's walk."]
  - {characters: {Ana: {ends: A1}}, refused: []}
  - {refused: [{who: Ana, why: too-long}], warnings: []}
