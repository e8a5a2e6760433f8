# With every terrain rule lifted, each square costs a step. Lifting one leaves the others.
format: 1
seed: example
scenario:
  map: |
    .ww.orm..
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
  cliffs: [C1|D1]
days:
- rulings:
  - {who: Ana, kind: ignore-terrain, value: river, reason: Born here}
  - {who: Ana, kind: ignore-terrain, value: cliff, reason: Born here}
  - {who: Ana, kind: ignore-terrain, value: ocean, reason: Born here}
  - {who: Ana, kind: ignore-terrain, value: rock, reason: Born here}
  - {who: Ana, kind: ignore-terrain, value: mountain, reason: Born here}
  - {who: Ben, kind: ignore-terrain, value: river, reason: A canoe}
  orders:
  - {who: Ana, route: B1 C1 D1 E1 F1 G1 H1 I1}
  - {who: Ben, route: B1 C1 D1}
  - {who: Cy, route: B1 C1}
  night: calm
expect:
  days:
  - characters: {Ana: {ends: I1}}
    refused: [{who: Ben, why: cliff}, {who: Cy, why: river}]
