# Three squares are in reach, and four are not.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  reach: 3
  cast:
  - {name: Ana}
  - {name: Ben, start: D1}
  - {name: Cy, start: H1}
  murderer: Cy
days:
- orders:
  - {who: Ana, tail: Ben}
  - {who: Cy, interrogate: Ben}
expect:
  days:
  - refused: [{who: Cy, part: interrogate, why: out-of-range}]
    characters: {Ana: {ends: D1}}
