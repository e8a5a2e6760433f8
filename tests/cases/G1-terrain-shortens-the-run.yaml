# With fins Ana is 2 steps out, and the murderer 3. Ben has 4 to go.
format: 1
seed: example
scenario:
  map: |
    .o.....
  start: A1
  raft: A1
  days: 1
  items: [{id: fins, effect: terrain, against: ocean}]
  cast:
  - {name: Ana, item: fins, start: C1}
  - {name: Ben, start: C1}
  - {name: Cy, item: fins, start: D1}
  murderer: Cy
days:
- accusations: [{who: Ben, names: Cy}, {who: Ana, names: Ben}]
expect:
  days:
  - verdicts: [{who: Ana, verdict: wrong}, {who: Ben, verdict: too-late}]
