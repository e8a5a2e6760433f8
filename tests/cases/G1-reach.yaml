# A spyglass adds to its holder's reach, and not to anyone's reach for them.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  items: [{id: spyglass, effect: reach, amount: 2}]
  cast:
  - {name: Ana, item: spyglass}
  - {name: Ben, start: E1}
  - {name: Cy, start: F1}
  murderer: Cy
days:
- orders:
  - {who: Ana, tail: Ben, interrogate: Cy}
  - {who: Ben, interrogate: Ana}
expect:
  days:
  - refused: [{who: Ana, part: interrogate, why: out-of-range}, {who: Ben, why: out-of-range}]
    characters: {Ana: {ends: E1, stuff: [spyglass, sticks]}}
