# Ana waits at step 4, so Ben, who reaches the boat on step 5, waits for her answer.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben, start: J1}
  - {name: Cy}
  murderer: Cy
  secrets:
  - {id: bog, at: B1, delay: 3, options: [{id: slide, to: G1}]}
  - {id: boat, at: G1, first_only: true, options: [{id: sail, to: A1}]}
days:
- orders: [{who: Ana, route: B1}, {who: Ben, route: wait wait I1 H1 G1}]
expect:
  days:
  - pending: [{who: Ana, fork: bog}]
