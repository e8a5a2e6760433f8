# A ruled fate overrides shelter and items, which a replaced roll does not.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana, item: camouflage}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
  places: [{at: A1, name: Camp, safe: true}]
days:
- rulings:
  - {who: Ana, kind: fate, value: kidnap, reason: The plot needs it}
  - {who: Ana, kind: landing, value: F1, reason: The plot needs it}
  - {who: Cy, kind: fate, value: nothing, reason: Mercy}
  orders: [{who: Cy, route: B1}]
  night: {Ben: kidnap J1, Cy: sickness}
expect:
  days:
  - characters: {Ana: {night: kidnap}, Ben: {night: nothing}, Cy: {night: nothing}}
    bulletin: {Ana: [A1, F1], Ben: [A1], Cy: [B1]}
