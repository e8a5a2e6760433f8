# A sick member of a circle travels at the leader's pace from step 1.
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
- night: {Ana: nothing, Ben: sickness, Cy: nothing}
- orders: [{who: Ana, tail: Ben}, {who: Ben, tail: Ana}]
  joint: [{lead: Ana, route: B1 C1 D1 E1 F1 G1 H1 I1}]
  night: calm
expect:
  days:
  - {}
  - meetings:
    - {step: 1, at: B1, who: [Ana, Ben]}
    - {step: 2, at: C1}
    - {step: 3, at: D1}
    - {step: 4, at: E1}
    - {step: 5, at: F1}
    - {step: 6, at: G1}
    - {step: 7, at: H1}
    - {step: 8, at: I1}
