# Water and land cut off from the raft take nobody, so Ana stays. Ben, afloat, has one landing.
format: 1
seed: example
scenario:
  map: |
    .ow.
  start: A1
  raft: A1
  cast:
  - {name: Ana}
  - {name: Ben, start: B1}
  - {name: Cy}
  murderer: Cy
  cliffs: [C1|D1]
days:
- night: {Ana: kidnap, Ben: kidnap, Cy: nothing}
expect:
  days:
  - characters: {Ana: {night: nothing}, Ben: {night: kidnap}}
    bulletin: {Ana: [A1], Ben: [B1, A1]}
