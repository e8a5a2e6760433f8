# Ben's mistake leaves Ana two suspects, from the next day.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  strong_case: 2
  cast: [{name: Ana, clue: B1}, {name: Ben}, {name: Cy}, {name: Di}]
  murderer: Cy
days:
- orders: [{who: Ben, route: 'B1, investigate, A1'}]
  night: calm
  accusations: [{who: Ben, names: Di}, {who: Ana, names: Cy}]
- accusations: [{who: Ana, names: Cy}]
expect:
  days:
  - refused: [{who: Ana, why: thin-case}]
    verdicts: [{who: Ben, verdict: wrong}]
  - verdicts: [{who: Ana, verdict: right}]
