# One of Ana's two flares serves for both her tail and her interrogation.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  items: [{id: flare, effect: reach, once: true}]
  cast:
  - {name: Ana, item: flare}
  - {name: Ben, start: D1}
  - {name: Cy, start: D1}
  murderer: Cy
days:
- rulings: [{who: Ana, kind: extra-item, value: flare, reason: A test}]
  orders: [{who: Ana, tail: Ben, interrogate: Cy}]
expect:
  days:
  - interrogations: [{who: Ana, target: Cy}]
    characters: {Ana: {ends: D1, stuff: [flare]}}
