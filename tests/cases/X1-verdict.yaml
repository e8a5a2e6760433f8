# Narrators may overrule a verdict. Only a wrong one writes its accuser out.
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
days:
- rulings: [{who: Ana, kind: verdict, value: too-late, reason: Sent after the close}]
  night: calm
  accusations: [{who: Ana, names: Cy}]
- rulings: [{who: Ben, kind: verdict, value: right, reason: He meant Cy}]
  night: calm
  accusations: [{who: Ben, names: Ana}, {who: Ana, names: Cy}]
expect:
  champion: Ben
  days:
  - verdicts: [{who: Ana, verdict: too-late}]
  - verdicts: [{who: Ben, verdict: right}, {who: Ana, verdict: unheard}]
