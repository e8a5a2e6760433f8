# A free option fits even when a delay has run the clock past 8. A passage does not.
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
  - {name: Cy}
  murderer: Cy
  secrets:
  - {id: pit, at: B1, delay: 9, options: [{id: grab, item: cure}, {id: dig, to: J1}]}
days:
- orders: [{who: Ana, route: B1 C1}, {who: Ben, route: B1 C1}]
  forks: [{who: Ana, fork: pit, choice: grab}, {who: Ben, fork: pit, choice: dig}]
  night: calm
expect:
  days:
  - characters:
      Ana: {ends: B1, stuff: [cure, sticks, tail]}
      Ben: {ends: B1, stuff: [sticks, tail]}
    refused: [{who: Ben, part: fork, why: too-long}]
