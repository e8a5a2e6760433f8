# From open ground; to the raft, a lair, the same place, and somewhere cut off.
format: 1
seed: example
scenario:
  map: |
    ........
  start: A1
  raft: A1
  cliffs: [G1|H1]
  powers: [{id: move-clue}]
  places:
  - {at: A1, name: Raft}
  - {at: B1, name: Well}
  - {at: D1, name: Den, lair: true}
  - {at: H1, name: Ledge}
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- powers:
  - {who: Cy, use: move-clue, at: C1, to: B1}
  - {who: Cy, use: move-clue, at: B1, to: A1}
  - {who: Cy, use: move-clue, at: B1, to: D1}
  - {who: Cy, use: move-clue, at: B1, to: B1}
  - {who: Cy, use: move-clue, at: B1, to: H1}
expect:
  days:
  - refused:
    - {why: unfit-square}
    - {why: unfit-square}
    - {why: unfit-square}
    - {why: unfit-square}
    - {why: unfit-square}
