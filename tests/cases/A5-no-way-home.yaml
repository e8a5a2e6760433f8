# A runner with no way to the raft is heard last and is too late, even if the murderer has none.
format: 1
seed: example
scenario:
  map: |
    ..........
  start: A1
  raft: A1
  cast:
  - {name: Ana, start: I1}
  - {name: Ben, start: H1}
  - {name: Cy, start: J1}
  murderer: Cy
  days: 1
  cliffs: [H1|I1]
days:
- accusations: [{who: Ana, names: Cy}, {who: Ben, names: Ana}]
expect:
  champion: Cy
  days:
  - verdicts: [{who: Ben, verdict: wrong}, {who: Ana, verdict: too-late}]
