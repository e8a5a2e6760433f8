# Cy and Di woke within 1 of D2, Ed far off. Ben was tailing, so he fits too, which leaves Ana three.
format: 1
seed: example
scenario:
  map: |
    ..........
    ..........
    ..........
  start: A1
  raft: A1
  strong_case: 2
  powers: [{id: roadblock, reach: 1}]
  cast:
  - {name: Ana}
  - {name: Ben, start: J1}
  - {name: Cy, start: E2}
  - {name: Di, start: C1}
  - {name: Ed, start: J1}
  murderer: Cy
days:
- orders: [{who: Ben, tail: Ed}]
  night: calm
- powers: [{who: Cy, use: roadblock, at: D2}]
  orders:
  - {who: Ana, route: 'B2, C2, D2, C2, B2, A1'}
  - {who: Di, route: 'D2, C2, B2, A1'}
  accusations: [{who: Ana, names: Cy}, {who: Di, names: Cy}]
expect:
  days:
  - bulletin: {Ben: []}
  - refused:
    - who: Ana
      why: thin-case
      message: You have 3 suspects left. Before the last day, a case is heard only once you are down to 2.
  champion: Di
