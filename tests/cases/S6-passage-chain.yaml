# A passage that comes out on another fork sets it off. Later both can be taken in one route, for
# the movement alone, and whoever is carried through learns them.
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
  - {id: tunnel, at: B1, options: [{id: crawl, to: J1, item: cure}]}
  - {id: chute, at: J1, options: [{id: slide, to: C1}]}
days:
- orders: [{who: Ana, route: B1}]
  forks:
  - {who: Ana, fork: tunnel, choice: crawl}
  - {who: Ana, fork: chute, choice: slide}
  night: calm
- orders: [{who: Ana, route: "B1, take crawl, take slide"}, {who: Ben, tail: Ana}]
  night: calm
expect:
  days:
  - characters: {Ana: {path: [B1, J1, C1], secrets: [tunnel, chute], stuff: [cure, sticks, tail]}}
  - characters:
      Ana: {path: [B1, J1, C1], secrets: [], stuff: [cure, sticks, tail]}
      Ben: {ends: C1, secrets: [tunnel, chute]}
