# An undecided circle holds Cy at the prize, but not Di at an ordinary fork.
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
  - {name: Di}
  murderer: Cy
  secrets:
  - {id: tunnel, at: B1, options: [{id: crawl, to: E1}]}
  - {id: boat, at: I1, first_only: true, options: [{id: sail, to: A1}]}
days:
- orders:
  - {who: Cy, route: I1}
  - {who: Di, route: B1}
  - {who: Ben, tail: Ana}
  - {who: Ana, tail: Ben}
expect:
  days:
  - pending: [{who: Ana, circle: [Ana, Ben]}, {who: Di, fork: tunnel}]
