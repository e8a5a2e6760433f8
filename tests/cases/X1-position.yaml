# Someone put on the raft at dusk may accuse, after those who walked there by step 7.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: H1
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- rulings: [{who: Ana, kind: position, value: H1, reason: Her post was lost}]
  orders: [{who: Ana, route: B1}, {who: Ben, route: B1 C1 D1 E1 F1 G1 H1}]
  night: calm
  accusations: [{who: Ana, names: Cy}, {who: Ben, names: Cy}]
expect:
  champion: Ben
  days:
  - characters: {Ana: {path: [B1], ends: H1}}
    bulletin: {Ana: [H1]}
    verdicts: [{who: Ben, verdict: right}, {who: Ana, verdict: unheard}]
    warnings: []
