# Ben's mistake does not make Ana's case strong that day. A strong case may name anyone.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  days: 1
  strong_case: 1
  best_thin: 0
  first_thin: 0
  cast: [{name: Ana, clue: B1}, {name: Ben}, {name: Cy}]
  murderer: Cy
days:
- orders: [{who: Ben, route: 'B1, investigate, A1'}]
  accusations: [{who: Ana, names: Cy}, {who: Ben, names: Ana}]
expect:
  days:
  - verdicts: [{who: Ben, verdict: wrong}, {who: Ana, verdict: thin}]
