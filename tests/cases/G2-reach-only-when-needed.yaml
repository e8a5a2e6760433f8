# Ana's target is near enough without her flare.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  items: [{id: flare, effect: reach, once: true}]
  cast:
  - {name: Ana, item: flare, start: B1}
  - {name: Ben, item: flare}
  - {name: Cy, start: D1}
  murderer: Cy
days:
- orders:
  - {who: Ana, tail: Cy}
  - {who: Ben, tail: Cy}
expect:
  days:
  - characters:
      Ana: {stuff: [flare, sticks]}
      Ben: {ends: D1, stuff: [sticks]}
