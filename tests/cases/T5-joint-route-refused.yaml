# A refused joint route leaves each member alone where they were, with any outsider behind.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben, start: C1}
  - {name: Cy}
  murderer: Cy
days:
- orders: [{who: Ana, tail: Ben}, {who: Ben, tail: Ana}, {who: Cy, tail: Ben}]
  joint: [{lead: Ben, route: D1 F1}]
  night: {Ana: nothing, Ben: sickness}
expect:
  days:
  - refused: [{who: Ben, part: joint, why: not-adjacent}]
    characters:
      Ana: {ends: A1, night: nothing, sees: [Ben], stuff: [sticks]}
      Ben: {ends: C1, night: sickness, sees: [Ana], stuff: [sticks]}
      Cy: {ends: C1, night: sickness, sees: [Ana, Ben]}
    bulletin: {Ana: [A1], Ben: [C1], Cy: []}
