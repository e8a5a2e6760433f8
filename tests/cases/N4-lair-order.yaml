# A lair gives its own clue, then the copies in the cast order of those scanned.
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
  - {name: Cy, start: J1}
  - {name: Di, clue: B1}
  - {name: Ed, clue: C1}
  - {name: Flo, clue: I1}
  murderer: Cy
  places: [{at: I1, name: Lair, lair: true}]
days:
- orders:
  - {who: Ben, route: "B1, investigate"}
  - {who: Ana, route: "B1, investigate, C1, investigate"}
  night: {Ben: smokie, Ana: smokie, Cy: nothing, Di: nothing, Ed: nothing, Flo: nothing}
- orders: [{who: Cy, route: "I1, investigate"}]
  night: calm
expect:
  days:
  - characters: {Ana: {clues: [Di, Ed]}, Ben: {clues: [Di]}}
  - characters: {Cy: {clues: [Flo, Ed, Di]}}
