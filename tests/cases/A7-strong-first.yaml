# Ben is a runner with a strong case, and is heard before Ana, who never left the raft.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  days: 1
  strong_case: 1
  cast: [{name: Ana, clue: B1}, {name: Ben}, {name: Cy, start: E1}]
  murderer: Cy
days:
- orders: [{who: Ben, route: 'B1, investigate'}]
  accusations: [{who: Ana, names: Cy}, {who: Ben, names: Cy}]
expect:
  days:
  - verdicts: [{who: Ben, verdict: right}, {who: Ana, verdict: unheard}]
