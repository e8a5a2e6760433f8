# The refusal comes after A1's, and spends nothing: Ana is heard on the last day.
format: 1
seed: example
scenario:
  map: |
    .....
  start: A1
  raft: A1
  days: 2
  strong_case: 1
  cast:
  - {name: Ana}
  - {name: Ben}
  - {name: Cy}
  murderer: Cy
days:
- orders: [{who: Ben, route: B1}]
  night: calm
  accusations:
  - {who: Ana, names: Cy}
  - {who: Ben, names: Cy}
  - {who: Cy, names: Ana}
- accusations: [{who: Ana, names: Cy}]
expect:
  days:
  - refused:
    - {who: Ana, part: accusation, why: thin-case}
    - {who: Ben, why: not-at-raft}
    - {who: Cy, why: murderer}
    verdicts: []
  - verdicts: [{who: Ana, verdict: right}]
